"""Techniques on the sheet, several targets, lasting effects and territories."""

from tests.rules.yggdrasill.play.party import HOUND, Party
from tests.support.rulings import rules_of

WAVE = {"name": "Shock wave", "pp_cost": 4, "attack": {"d6": 1, "flat": 9}, "max_targets": 2}
HEX = {"name": "Hex", "pp_cost": 1, "kind": "attack", "leaves": [{"evade": -3, "defense": -2, "rounds": 2}]}
FOCUS = {"name": "Focus", "pp_cost": 2, "leaves": [{"on": "user", "hit": 2, "skill": 4, "until": "scene"}]}
FOG = {"name": "Fog", "kind": "territory", "pp_cost": 5, "leaves": [{"hit": -2}, {"on": "user", "evade": 1}]}
MEND = {"name": "Mend", "pp_cost": 3, "healing": {"d6": 1, "flat": 2}, "max_targets": 2}
WARD = {"name": "Ward", "pp_cost": 2, "leaves": [{"damage": 3, "rounds": 3}]}
WALL = {"name": "Wall", "defense": 9, "traits": ["heavy_defense"]}


def party(client, **house_rules):
    akira, mio = {"techniques": [WAVE, HEX, FOCUS]}, {"techniques": [FOG, MEND, WARD, WALL]}
    table = Party(client, akira=akira, mio=mio, **house_rules)
    table.do("add_character", id="crow", name="Crow", side="enemy", sheet=HOUND | {"action_value": 1, "defense": 1})
    return table


def effects(table, id):
    return [(effect["name"], effect["spans_left"]) for effect in table[id]["effects"]]


def test_several_targets_share_one_payment_one_hit_roll_and_one_damage_roll(client):
    table = party(client).fight()
    table.do("attack", "p1", actor="akira", targets=["hound", "crow"], technique={"name": "ＳＨＯＣＫ wave"})
    assert table.answer("hound", "decline", faces=[])["result"] is None
    # 9 + 5 = 14 beats 6 + 5, and doubles 6 + 1 - 4. The crow alone takes the decisive die: 9 + 3 - 4, 9 + 3 + 6 - 1.
    event = table.answer("crow", "decline", faces=[5, 5, 1, 4, 3, 6])
    assert [(one["target"], one["decisive"], one["damage"]) for one in event["result"]["targets"]] == [
        ("hound", False, 8),
        ("crow", True, 17),
    ]
    assert "ygg.attack.many_targets" in rules_of(event["steps"])
    assert (table.numbers("akira")[1], table.waiting()) == (26, [("hound", "attack")])


def test_every_target_may_answer_a_raise_and_each_may_counter(client):
    table = party(client)
    table.do("attack", actor="hound", targets=["akira", "mio"])
    table.answer("akira", "decline", "p1")
    table.answer("mio", "react", "p2", concentration=1)
    table.answer("hound", "bid", concentration=1)
    assert table.waiting() == [("akira", "bid")]
    table.answer("akira", "decline", "p1")
    table.answer("mio", "decline", faces=[1, 6, 2, 2])  # 7 + 1 + 1 - 6 = 3 against 10 and 10
    table.answer("akira", "counter", "p1")
    table.answer("hound", "decline", faces=[2, 2, 1, 1])
    assert (table.waiting(), table.numbers("mio")[1]) == ([("mio", "counter")], 20)
    table.answer("mio", "decline", "p2")
    assert (table.waiting(), table.numbers("mio")[1]) == ([], 19)


def test_an_ambush_halves_only_its_own_targets_defense(client):
    table = party(client)
    table.do("opposed_check", actor="akira", target="hound", kind="ambush", skill="stealth")
    table.answer("hound", "decline", faces=[3, 3])
    table.do("adjust", actor="crow", hp=-1)
    table.do("attack", actor="akira", targets=["crow", "hound"], technique={"name": "Shock wave"})
    table.answer("crow", "decline")
    result = table.answer("hound", "decline", faces=[2, 2, 2, 1])["result"]
    assert [one["damage"] for one in result["targets"]] == [9, 8]  # 10 - 1, 10 - 4 / 2


def test_a_sheets_technique_is_checked_and_its_fields_can_be_replaced(client):
    table, blow = party(client), {"actor": "akira", "target": "hound"}
    [error] = table.refused("attack", **blow, technique={"name": "Shock wav"})["errors"]
    assert (error["pointer"], "Shock wave" in error["text"]) == ("/technique/name", True)
    both = {"actor": "akira", "targets": ["hound", "crow"]}
    assert table.broken("attack", **both, technique={"name": "Hex"}) == ["ygg.attack.many_targets"]
    assert table.refused("attack", **both, target="hound")["code"] == "invalid_request"
    assert table.refused("attack", actor="akira")["code"] == "invalid_request"
    assert table.broken("use_power", actor="akira", name="Shock wave") == ["ygg.attack.hit"]
    assert table.broken("use_power", actor="mio", name="Fog") == ["ygg.round.initiative"]
    table.do("attack", **blow, technique={"name": "Shock wave", "pp_cost": 1})
    assert table.answer("hound", "decline", faces=[2, 2, 3])["result"]["damage"] == 8  # 9 + 3 - 4
    assert table.numbers("akira")[1] == 29
    twice = HOUND | {"techniques": [WAVE, WAVE | {"name": "shock  wave"}]}
    assert table.refused("add_character", id="twin", name="Twin", sheet=twice)["code"] == "invalid_request"


def test_an_attack_leaves_its_effect_only_on_a_hit_and_for_its_rounds(client):
    table, hex = party(client).fight(), {"actor": "akira", "target": "hound", "technique": {"name": "Hex"}}
    table.do("attack", **hex)
    table.answer("hound", "decline", faces=[2, 6, 2])  # 11 against 14
    assert effects(table, "hound") == []
    table.next_round()
    table.do("attack", **hex)
    event = table.answer("hound", "decline", faces=[2, 2, 1, 1])
    assert ("ygg.effect.lasting" in rules_of(event["steps"]), event["result"]["damage"]) == (True, 4)  # 8 - 4
    table.next_round()
    table.do("attack", actor="akira", target="hound")
    result = table.answer("hound", "decline", faces=[2, 4, 1, 1])["result"]
    assert (result["target_total"], result["damage"], effects(table, "hound")) == (7, 6, [("Hex", 1)])  # 6 - 3 + 4
    table.next_round()
    assert effects(table, "hound") == []


def test_a_scenes_effect_outlasts_a_battle_and_is_renewed_not_stacked(client):
    table = party(client)
    for _ in range(2):
        table.do("use_power", "p1", actor="akira", name="Focus")
    table.do("use_power", "p2", actor="mio", name="Ward", target="akira")
    assert table.do("make_check", faces=[2], actor="akira", skill="technique")["result"]["total"] == 14  # 8 + 4 + 2
    table.fight().do("attack", actor="akira", target="hound")
    result = table.answer("hound", "decline", faces=[2, 2, 1, 1])["result"]
    assert (result["actor_total"], result["damage"]) == (13, 7)  # 9 + 2 + 2; 2 + 6 + 3 - 4
    table.do("end_battle")
    assert effects(table, "akira") == [("Focus", 1)]
    assert "“Focus” ends for Akira." in table.do("start_scene")["summary"]
    assert (effects(table, "akira"), table.numbers("akira")[1]) == ([], 26)


def test_a_territory_is_on_everybody_for_one_round(client):
    table = party(client)
    table.do("start_battle")
    assert table.broken("declare_initiative", actor="mio", territory="Mend") == ["ygg.round.initiative"]
    table.do("declare_initiative", "p2", actor="mio", territory="Fog")
    table.do("roll_initiative")
    assert ([len(effects(table, id)) for id in ("akira", "mio", "hound")], table.numbers("mio")[1]) == ([1, 2, 1], 15)
    table.do("end_turn", actor="akira")
    table.do("attack", actor="hound", target="mio")
    result = table.answer("mio", "decline", faces=[4, 2])["result"]
    assert (result["actor_total"], result["target_total"]) == (9, 10)  # 7 - 2 + 4; 7 + 1 + 2
    table.next_round()
    assert [effects(table, id) for id in ("akira", "mio", "hound")] == [[], [], []]


def test_one_healing_roll_serves_every_target(client):
    table = party(client)
    for actor in ("akira", "mio"):
        table.do("adjust", actor=actor, hp=-10)
    table.do("use_power", "p2", [4], actor="mio", name="Mend", targets=["akira", "mio"])
    assert (table.numbers("akira")[0], table.numbers("mio")[:2]) == (14, (14, 17))


def test_a_link_burst_after_the_declaration_applies_once(client):
    table, link = party(client).fight(), {"actor": "mio", "target": "akira"}
    table.do("attack", "p1", actor="akira", target="hound")
    assert table.broken("link_burst", **link, technique={"name": "Wall"}) == ["ygg.burst.link"]
    table.do("link_burst", "p2", **link, technique={"name": "Ward"})
    assert table.broken("link_burst", **link, technique={"name": "Ward"}) == ["ygg.burst.link"]
    assert table.answer("hound", "decline", faces=[4, 3, 4, 4])["result"]["damage"] == 13  # 8 + 6 + 3 - 4
    assert (effects(table, "akira"), table.numbers("mio")) == ([], (18, 18, 2, -1))


def test_a_release_check_can_use_the_bearers_parameter(client):
    table = party(client)
    bind = {"id": "bind", "name": "Bind", "release": {"value": 12, "parameter": "strength"}}
    table.do("add_effect", actor="akira", effect=bind)
    result = table.do("release_check", "p1", [2, 5], actor="akira", effect="bind")["result"]
    assert (result["actor"]["total"], result["success"], effects(table, "akira")) == (18, True, [])
