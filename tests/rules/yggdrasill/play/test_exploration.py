from tests.rules.yggdrasill.play.party import Party

LOCK = {"actor": "akira", "skill": "technique"}


def test_a_yell_needs_its_helpers_consent_once(client):
    """ygg.ae.yell"""
    table = Party(client)
    assert table.broken("make_check", "p1", **LOCK, yells=["mio", "akira"]) == ["ygg.ae.yell"] * 2
    table.do("offer_yell", "p2", actor="mio", target="akira")
    table.do("make_check", "p1", [2, 2], **LOCK, yells=["mio"])
    assert (table.numbers("akira")[1], table.numbers("mio")[1]) == (30, 16)
    assert table.broken("make_check", "p1", **LOCK, yells=["mio"]) == ["ygg.ae.yell"]
    assert table.refused("make_check", "p2", **LOCK)["status"] == 403


def test_replacements_halve_the_pp_twice_a_session(client):
    """ygg.ae.replace"""
    table = Party(client)
    for pp in (15, 8):
        assert table.do("make_check", faces=[2], **LOCK, replacement="strength")["result"]["total"] == 18
        assert table.numbers("akira")[1] == pp
    assert table.broken("make_check", **LOCK, replacement="luck", boosts=2) == ["ygg.ae.replace", "ygg.state.fatigue"]


def test_the_last_pp_fatigue_only_the_next_roll(client):
    table = Party(client, akira={"max_pp": 2})
    assert table.do("make_check", faces=[4], **LOCK, concentration=2)["result"]["total"] == 14
    assert table.do("make_check", faces=[4], **LOCK)["result"]["total"] == 6


def test_sensory_activation_and_activation_dice(client):
    table = Party(client, akira={"activation_type": "sensory"}, runaway=80)
    assert table.do("make_check", faces=[2, 3], **LOCK)["result"]["total"] == 16  # 8 + 3 + 5


def test_first_aid_waits_two_scenes_only_after_it_healed(client):
    """ygg.heal.first_aid"""
    table, aid = Party(client), {"actor": "mio", "target": "akira"}
    table.do("adjust", actor="akira", hp=-12)
    table.do("first_aid", faces=[2], **aid, skill="technique")
    assert table.broken("first_aid", **aid) == ["ygg.heal.first_aid"]
    table.do("start_scene")
    table.do("first_aid", faces=[2, 4], **aid)  # 17 heals 4 + 3
    assert (table.numbers("akira")[0], table.numbers("mio")[1:3]) == (13, (18, 2))
    for _ in range(2):
        table.do("start_scene")
        assert table.broken("first_aid", **aid) == ["ygg.heal.first_aid"]
    table.do("start_scene")
    table.do("first_aid", **aid)
    table.fight()
    assert table.broken("first_aid", actor="akira", target="mio") == ["ygg.heal.first_aid"]


def test_rest_takes_the_scene_and_sleep_the_day(client):
    table = Party(client, runaway=40)
    table.do("adjust", actor="akira", hp=-13, pp=-20)
    table.do("rest", "p1", [2], actor="akira")
    assert table.numbers("akira") == (7, 12, 38, 0)
    assert table.broken("rest", actor="akira") == table.broken("make_check", **LOCK) == ["ygg.heal.rest"]
    table.do("make_check", actor="mio", skill="speech")
    assert table.broken("rest", actor="mio") == ["ygg.heal.rest"]
    table.do("start_day", faces=[1, 2, 6, 6], sleepers=["akira"])  # 3 + 3, and 3 + 12
    assert (table.numbers("akira"), table.state()["day"], table.state()["scene"]) == ((13, 18, 23, 0), 2, 2)


def test_the_condition_roll_is_made_once(client):
    table = Party(client)
    table.do("roll_condition", "p1", [1, 2, 3, 4], actor="akira")
    assert table["akira"]["gauges"] == {"hp": 21, "max_hp": 21, "pp": 37, "max_pp": 37, "runaway": 17}
    assert table.broken("roll_condition", actor="akira") == ["ygg.runaway.rise"]


def test_items_and_powers(client):
    """ygg.heal.item, ygg.heal.power"""
    table = Party(client, items={"magnum_z": 1, "magnum_black": 1})
    table.do("use_item", "p1", [4], actor="akira", item="magnum_z")
    assert (table.numbers("akira")[2], table.broken("use_item", actor="akira", item="magnum_z")) == (
        6,
        ["ygg.heal.item"],
    )
    table.do("adjust", faces=[3], actor="mio", hp=-25)
    mend = {"actor": "akira", "name": "Mend", "target": "mio", "pp_cost": 2, "healing": {"d6": 1, "flat": 2}}
    assert table.broken("use_power", **mend, restores="pp") == ["ygg.heal.power"] * 2
    table.do("use_item", "p1", [1, 2], actor="akira", item="magnum_black", target="mio")
    table.do("use_power", "p1", [6], **mend)
    assert (table.numbers("mio")[0], table.numbers("akira")[1], table.waiting()) == (11, 28, [])


def test_a_faint_lasts_this_scene_and_the_next(client):
    table = Party(client, knockout_cost=2)
    table.do("knock_out", faces=[3], actor="mio", target="akira")
    table.do("start_scene")
    assert (table.broken("make_check", **LOCK), table.numbers("mio")[1]) == (["ygg.state.faint"], 18)
    table.do("start_scene")
    assert table["akira"]["status"] == "alive"


def test_resuscitation_gets_harder_and_other_actions_use_up_tries(client):
    """ygg.state.resuscitate, ygg.state.dying"""
    table, attempt = Party(client, resuscitation_cost=1), {"actor": "mio", "target": "akira"}
    table.do("adjust", faces=[3], actor="akira", hp=-37)
    assert table.broken("start_scene") == ["ygg.state.dying"]
    assert table.do("resuscitate", "p2", [3], **attempt)["result"]["target"] == 18
    table.do("make_check", actor="mio", skill="speech")
    assert table["akira"]["tally"]["tries_left"] == 1
    assert table.do("resuscitate", "p2", [4, 5, 6], **attempt, concentration=2)["result"]["target"] == 20
    assert (table.numbers("akira")[0], table.numbers("mio")[1]) == (11, 16)
    table.do("adjust", faces=[1], actor="akira", hp=-11)
    assert table.do("resuscitate", "p2", [5], **attempt)["result"]["target"] == 22
    assert table["akira"]["status"] == "lost"
    assert table.broken("burst", actor="akira", revival=True) == ["ygg.state.dying"]


def test_the_dead_have_one_chance(client):
    """ygg.state.dead"""
    table = Party(client)
    table.do("adjust", faces=[], actor="akira", hp=-38)
    table.do("burst", faces=[4, 4], actor="akira", revival=True)
    assert table.numbers("akira") == (8, 30, 10, -4)
    table.do("adjust", faces=[], actor="akira", hp=-28)
    table.do("make_check", actor="mio", skill="speech")
    assert table["akira"]["status"] == "lost"


def test_an_ambush_halves_defense_for_the_next_attack(client):
    table, pair = Party(client, ambush_cost=2), {"actor": "akira", "target": "hound"}
    assert table.broken("opposed_check", **pair, kind="ambush", skill="speech") == ["ygg.check.skills"]
    table.do("opposed_check", "p1", **pair, kind="ambush", skill="stealth")
    assert table.answer("hound", "decline", faces=[2, 3])["result"]["target_total"] == 8
    for damage in (10, 8):  # 6 + 6, less 2 and then 4
        table.do("attack", "p1", **pair)
        assert table.answer("hound", "decline", faces=[2, 2, 3, 3])["result"]["damage"] == damage
    assert table.numbers("akira")[1] == 28


def test_critical_levels_pay_once_and_150_is_lost(client):
    table = Party(client, runaway=99)
    for change in (1, -1, 1):
        table.do("adjust", faces=[], actor="akira", runaway=change)
    assert table.numbers("akira")[2:] == (100, 1)
    table.do("adjust", faces=[2, 1, 1] * 4, actor="akira", runaway=50)
    assert (table["akira"]["status"], table.numbers("akira")[3]) == ("lost", 5)


def test_the_settlement(client):
    """ygg.factor.transfer, ygg.factor.debt"""
    table = Party(client, runaway=95)
    table.do("adjust", actor="akira", factor_dice=-4)
    table.do("end_scenario")
    assert table.broken("transfer_dice", actor="mio", target="hound", count=3) == ["ygg.factor.transfer"] * 2
    table.do("transfer_dice", "p2", actor="mio", target="akira", count=1)
    assert table.broken("suppress", decision=table.decision("akira"), suppression_dice=1) == ["ygg.ending.suppression"]
    table.answer("akira", "suppress", "p1", [2, 3, 6], suppression_dice=0)
    carried = table["akira"]["carry_over"]
    assert (carried["runaway"], carried["factor_dice"], carried["history"]["aftereffects"]) == (10, 0, ["memory"])
    assert table.broken("transfer_dice", actor="mio", target="akira", count=1) == ["ygg.factor.transfer"]


def test_leave_and_offers_end_with_the_scene_and_a_yell_must_be_paid_for(client):
    """ygg.ae.yell, ygg.burst.recovery"""
    table = Party(client, mio={"max_pp": 4})
    table.do("grant_leave", actor="akira")
    table.do("offer_yell", actor="mio", target="akira")
    table.do("start_scene")
    assert table.broken("burst", "p1", actor="akira", recover_pp=1) == ["ygg.burst.recovery"]
    assert table.broken("make_check", "p1", **LOCK, yells=["mio"]) == ["ygg.ae.yell"]
    table.do("adjust", actor="mio", pp=-1)
    assert table.broken("make_check", **LOCK, yells=["mio"]) == ["ygg.state.fatigue"]


def test_a_knockout_is_an_action_on_another(client):
    """ygg.state.resuscitate, ygg.round.action"""
    table = Party(client)
    assert table.broken("knock_out", actor="mio", target="mio") == ["ygg.round.action"]
    table.do("adjust", faces=[3], actor="akira", hp=-18)
    table.do("knock_out", faces=[2], actor="mio", target="hound")
    assert table["akira"]["tally"]["tries_left"] == 2


def test_a_pc_corrected_back_to_its_feet_is_neither_waited_for_nor_lost(client):
    table = Party(client)
    for way_on in ("decline", "start_scene"):
        table.do("adjust", faces=[3], actor="akira", hp=-18)
        table.do("correct", changes=[{"op": "replace", "path": "/characters/0/gauges/hp", "value": 18}])
        table.do(way_on, **({"decision": table.decision("akira")} if way_on == "decline" else {}))
        assert (table["akira"]["status"], table.waiting()) == ("alive", [])


def test_treating_oneself_names_one_character(client):
    table = Party(client, items={"magnum_z": 1})
    event = table.do("use_item", faces=[4], actor="akira", item="magnum_z")
    assert (event["summary"], event["steps"][0]["text"]) == (
        "Akira uses Magnum Toughness Z. Recovered: 4% of runaway (10→6%).",
        "Magnum Toughness Z lowers runaway by 4%.",
    )
    table.do("adjust", actor="mio", hp=-6)
    summary = table.do("first_aid", faces=[2, 1], actor="mio", target="mio")["summary"]
    assert summary.startswith("Mio uses first aid. The total is 17. Recovered: 4 HP (12→16).")
