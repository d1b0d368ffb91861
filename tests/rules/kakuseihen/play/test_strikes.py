import json

import pytest

from tests.rules.kakuseihen.play.cast import AOI, GHOUL, HIT, MISS, Party, but, value

SHOT = {"actor": "aoi", "targets": ["ghoul"], "weapon": "Pistol"}


@pytest.fixture
def table(client):
    """The ghoul's turn. Aoi has no fate, so that no check waits."""
    return Party(client, but(AOI, fate=0)).fight("ghoul")


def test_a_defense_ignores_the_advanced_technique_and_a_counter_follows(table):
    """smt.reaction.advanced and smt.reaction.resolve"""
    table.claw(advanced=20)
    assert value(table.answer("react", "aoi", HIT, "p1", skill="Brace")) == 50
    assert table.of("aoi")["hp"] == 43  # 60 - (33 - 6 - 10)
    assert table.broken_rules("counter", decision=table.decision("aoi"), skill="Aim") == ["smt.timing.use"]
    table.answer("counter", "aoi", HIT, "p1", skill="Answer")
    assert (table.of("aoi")["hp"], table.of("ghoul")["hp"], table.state()["awaiting"]) == (41, 77, [])  # 11 - 8


def test_a_dodge_counter_strikes_back_on_its_one_check(table):
    table.claw(advanced=20)
    assert value(table.answer("react", "aoi", [*HIT, 2], "p1", skill="Slip", weapon="Pistol")) == 20
    assert (table.of("aoi")["hp"], table.of("ghoul")["hp"], table.state()["awaiting"]) == (60, 67, [])  # 14 + 5 + 2 - 8


def test_a_curse_and_its_penalty_until_the_battle_ends(table):
    """smt.status.curse, smt.status.advanced and smt.status.after_battle"""
    table.claw(skill="Hex", advanced=20)
    table.answer("decline", "aoi", by="p1")
    recover = {"actor": "aoi", "status": "呪い"}
    assert table.broken_rules("recover", **recover) == ["smt.status.after_battle"]
    check = table.next_turn_of("aoi").do("recover", "p1", [1, 4], **recover)["result"]["checks"][0]["check"]
    assert (check["effective_value"], check["reading"]) == (20, 41)  # 45 - 5 - 20
    assert table.broken_rules("recover", **recover) == ["smt.status.after_battle"]
    table.do("end_battle")
    assert table.broken_rules("recover", "p1", **recover, value=99) == ["smt.status.after_battle"]
    assert value(table.do("recover", "p1", [1, 4], **recover)) == 45
    assert table.statuses("aoi") == []


def test_normal_skills_allow_no_reaction_and_cost_what_they_say(table):
    table.do("adjust", actor="aoi", hp=-5)
    mend = {"actor": "ren", "skill": "Mend", "targets": ["aoi"], "take_automatic": True}
    assert table.turn_of("ren").do("use_skill", "p2", **mend)["result"]["heals"] == [
        {"target": "aoi", "hp": 5, "mp": 0}
    ]
    assert table.next_turn_of("ren").broken_rules("use_skill", "p2", **mend) == ["smt.reaction.resolve"]
    table.do("use_skill", "p2", HIT, actor="ren", skill="Lull", targets=["ghoul", "aoi"])
    assert table.statuses("ghoul") == table.statuses("aoi") == ["眠り"]


def test_a_missing_evasion_is_asked_for_by_name(table):
    table.claw("ren")
    assert "book_evasion.melee" in table.refused("react", "p2", decision=table.decision("ren"))["violations"][0]["text"]


def test_reflected_power_meets_the_attackers_defense(client):
    """smt.damage.negated"""
    mirror = but(GHOUL, {"affinities": [{"element": "物理", "affinity": "reflect"}]})
    table = Party(client, but(AOI, fate=0), ghoul=mirror).fight()
    table.do("attack", "p1", [*HIT, 3], **SHOT)
    table.answer("react", "ghoul", [9, 9])
    assert (table.of("aoi")["hp"], table.of("ghoul")["hp"]) == (49, 80)  # 17 - 6


def test_criticals_and_death_go_to_the_gm(table):
    table.do("adjust", actor="aoi", hp=-40)
    table.claw(faces=[1, 1, 3])
    assert table.answer("decline", "aoi", by="p1")["result"]["for_gm"] == ["critical_attack", "death"]
    assert table.of("aoi")["hp"] == -7  # 20 - (33 - 6)


@pytest.mark.parametrize("dodge_first", [False, True])
def test_fate_cancels_an_attack(client, dodge_first):
    """smt.fate.cancel"""
    table = Party(client).fight("ghoul")
    table.claw()
    if dodge_first:
        table.answer("react", "aoi", [9, 9], "p1")
    decision = table.decision("aoi")
    table.do("cancel_attack", "p1", decision=decision)
    assert (table.of("aoi")["hp"], table.of("aoi")["fate"]["points"], table.state()["awaiting"]) == (60, 13, [])
    assert table.refused("decline", "p1", decision=decision)["code"] == "decision_gone"


def test_a_reroll_saves_the_gun_and_fate_adds_power(client):
    """smt.fate.reroll and smt.fate.power"""
    table = Party(client).fight()
    table.do("attack", "p1", [8, 8], **SHOT)
    assert table.refused("reroll", "p2", decision=table.decision("aoi"))["status"] == 403
    table.answer("reroll", "aoi", HIT, "p1")
    table.answer("decline", "aoi", [3], "p1")
    table.answer("react", "ghoul", MISS)
    table.answer("add_power", "aoi", [4, 5], "p1")
    assert (table.of("ghoul")["hp"], table.of("aoi")["weapons"][0]["broken"]) == (62, False)  # 14 + 3 + 4 + 5 - 8


def test_a_plain_attack_is_two_calls(client):
    table = Party(client).fight()
    table.do("attack", "p1", [*HIT, 3], **SHOT, ask_fate="on_failure")
    table.answer("react", "ghoul", MISS)
    assert (table.of("ghoul")["hp"], table.state()["awaiting"]) == (71, [])


def test_scenario_fate_comes_before_play_goes_first_and_lapses(client):
    """smt.fate.scenario, smt.fate.heal and smt.fate.limit"""
    table = Party(client, but(AOI, fate=11))
    table.do("give_scenario_fate", actor="aoi", points=3)
    table.do("start_scene")
    assert table.broken_rules("give_scenario_fate", actor="aoi", points=1) == ["smt.fate.scenario"]
    table.do("adjust", actor="aoi", mp=-10)
    table.do("fate_heal", "p1", actor="aoi", gauge="mp")
    table.do(
        "make_check", "p1", HIT, actor="aoi", ability="agility", fate_raise=True, fate_from="daily", ask_fate="never"
    )
    # Today's limit was counted from 11; tomorrow's is counted from 10.
    assert (table.of("aoi")["mp"], table.of("aoi")["fate"]) == (10, {"points": 10, "uses_left": 1, "scenario": 2})
    table.do("end_scenario")
    table.do("start_day")
    assert table.of("aoi")["fate"] == {"points": 10, "uses_left": 1, "scenario": 0}


def test_an_enemy_is_hidden_until_revealed(client):
    table = Party(client, but(AOI, fate=0)).fight()
    table.do("attack", "p1", [*HIT, 3], **SHOT)
    table.answer("react", "ghoul", MISS)
    seen = table.events("p1")[-1]
    assert (seen["result"]["hits"][0]["hit"], seen["result"]["hits"][0]["damage"], seen["rolls"]) == (True, None, [])
    assert "9 damage" in table.events()[-1]["summary"]
    assert "damage" not in seen["summary"] + json.dumps(seen["steps"])
    assert (table.of("ghoul", "p1")["hp"], table.of("ghoul", "p1")["sheet"]) == (None, None)
    table.do("reveal", actor="ghoul")
    assert table.of("ghoul", "p1")["hp"] == 71


@pytest.mark.parametrize(
    "change",
    [
        {"op": "remove", "path": "/characters/0"},
        {"op": "replace", "path": "/active", "value": None},
        {"op": "replace", "path": "/awaiting", "value": []},
        {"op": "replace", "path": "/attacks/0/targets/0/decision", "value": None},
    ],
)
def test_a_correction_cannot_strand_an_attack(table, change):
    table.claw()
    assert table.refused("correct", changes=[change])["code"] == "invalid_request"
    table.do("correct", changes=[{"op": "replace", "path": "/attacks/0/power", "value": 16}])
    table.answer("decline", "aoi")
    assert table.of("aoi")["hp"] == 50


def test_a_curse_holds_for_the_reroll(client):
    """smt.status.curse"""
    table = Party(client)
    table.do("inflict", actor="aoi", status={"name": "curse"})
    table.do("make_check", "p1", MISS, actor="aoi", value=40)
    assert table.answer("reroll", "aoi", [1, 7], "p1")["result"]["checks"][0]["check"]["reading"] == 71


def test_a_sleeper_cannot_dodge_but_may_cancel_with_fate(client):
    """smt.fate.cancel"""
    table = Party(client).fight("ghoul")
    table.do("inflict", actor="aoi", status={"name": "sleep"})
    table.claw()
    assert [decision["commands"] for decision in table.state()["awaiting"]] == [["cancel_attack", "decline"]]
    table.answer("cancel_attack", "aoi", by="p1")
    assert (table.of("aoi")["hp"], table.statuses("aoi")) == (60, ["sleep"])


def test_the_tables_critical_multiplies_fate_dice_too(client):
    table = Party(client, critical_hit={"power_dice": 1, "multiplier": 2, "ignores_defense": True}).fight()
    table.do("attack", "p1", [1, 1], **SHOT)
    table.answer("decline", "aoi", [3, 2], "p1")
    table.answer("decline", "ghoul")
    table.answer("add_power", "aoi", [4, 5], "p1")
    assert table.of("ghoul")["hp"] == 24  # 80 - (14 + 3 + 2 + 4 + 5) × 2


def test_absorbing_heals_no_mp(client):
    """smt.damage.absorb"""
    sponge = but(AOI, {"affinities": [{"element": "physical", "affinity": "absorb"}]}, fate=0)
    table = Party(client, sponge).fight("ghoul")
    table.do("adjust", actor="aoi", hp=-40, mp=-10)
    table.claw()
    table.answer("decline", "aoi", by="p1")
    assert (table.of("aoi")["hp"], table.of("aoi")["mp"]) == (53, 0)  # 20 + 33
