import json

from tests.rules.yggdrasill.play.party import MIO, VENOM, Party
from tests.support.rulings import rules_of

SLASH = {"actor": "akira", "target": "hound"}


def test_tied_allies_choose_and_initiative_is_paid_when_rolled(client):
    """ygg.round.initiative"""
    table = Party(client, akira={"action_value": 8})
    table.do("start_battle")
    table.do("declare_initiative", "p2", actor="mio", concentration=1, territory="Garden", pp_cost=4)
    assert table.broken("declare_initiative", actor="mio", concentration=10) == ["ygg.ae.concentration"]
    assert table.numbers("mio")[1] == 20
    table.do("roll_initiative", faces=[2, 2, 5, 1])
    assert (table.waiting(), table.numbers("mio")) == ([("akira", "attack"), ("mio", "attack")], (18, 15, 5, 1))
    table.do("end_turn", "p2", actor="mio")
    assert table.broken("attack", actor="hound", target="hound") == ["ygg.round.initiative", "ygg.round.action"]


def test_nothing_is_added_after_a_decline_and_no_technique_midway(client):
    """ygg.round.bidding, ygg.round.action"""
    table = Party(client).fight()
    table.do("attack", "p1", **SLASH, concentration=6)
    assert "ygg.round.action" in table.broken("end_turn", actor="hound")
    table.answer("hound", "react", defense_concentration=3)
    late = {"technique": {"name": "Second wind"}, "damage_bursts": 1, "concentration": 5}
    decision = table.decision("akira")
    assert table.broken("bid", "p1", decision=decision, **late) == [
        "ygg.burst.damage",
        "ygg.ae.concentration",
        "ygg.round.bidding",
    ]
    assert table.refused("decline", "p2", decision=decision)["status"] == 403
    # 9 + 6 + 2 = 17 against 11; 6 + 6 - (4 + 3).
    assert table.answer("akira", "decline", faces=[2, 5, 3, 3])["result"]["damage"] == 5
    assert table.refused("bid", "p1", decision=decision, boosts=1)["code"] == "decision_gone"


def test_a_replacement_costs_half_of_the_pp_at_the_start_of_the_turn(client):
    table = Party(client).fight()
    table.do("adjust", actor="akira", pp=-10)
    table.do("attack", **SLASH, replacement="strength", mental=True)
    # 16 + 2 against an SS of 5 + 5; 2 + 6 less a mental resistance of 1.
    result = table.answer("hound", "decline", faces=[2, 5, 1, 1])["result"]
    assert (result["actor_total"], result["target_total"], result["damage"], table.numbers("akira")[1]) == (
        18,
        10,
        7,
        5,
    )


def test_release_checks_come_before_the_pp_are_spent(client):
    """ygg.round.post_action, ygg.round.release"""
    table = Party(client, akira={"max_pp": 4}).fight()
    table.do("add_effect", actor="akira", effect=VENOM)
    assert table.broken("release_check", actor="akira", effect="venom") == ["ygg.round.post_action"]
    table.do("attack", **SLASH, boosts=1)
    assert table.answer("hound", "decline", faces=[2, 2, 2, 1, 1])["result"]["actor_total"] == 11  # 9 - 2 + 4
    assert (table.waiting(), table.numbers("akira")[1]) == ([("akira", "release_check")], 4)
    event = table.do("release_check", "p1", [4, 2], actor="akira", effect="venom", concentration=1)  # 12 against 11
    order = [rule for rule in rules_of(event["steps"]) if rule.startswith(("ygg.round", "ygg.runaway"))]
    assert order == ["ygg.round.release", "ygg.round.post_action", "ygg.runaway.rise"]
    assert (table["akira"]["effects"], table["akira"]["fatigued"]) == ([], True)


def test_a_counter_is_an_instant_contest(client):
    """ygg.attack.counter, ygg.attack.instant"""
    table = Party(client, counter_cost=2).fight()
    table.do("end_turn", actor="akira")
    table.do("attack", actor="hound", target="mio")
    table.answer("mio", "decline", faces=[1, 6, 2])
    barred = {"boosts": 1, "activation_burst": True, "modifier": 2}
    assert set(table.broken("counter", "p2", decision=table.decision("mio"), **barred)) == {
        "ygg.attack.instant",
        "ygg.burst.activation",
        "ygg.attack.counter",
    }
    table.answer("mio", "counter", modifier=2)
    assert table.broken("react", decision=table.decision("hound"), concentration=1) == ["ygg.attack.instant"]
    assert table.answer("hound", "decline", faces=[2, 2, 6])["result"]["actor_total"] == 10
    assert (table.numbers("mio")[1], table.waiting()) == (18, [("mio", "attack")])


def test_enhancement_adds_to_attack_and_defense(client):
    table = Party(client, akira={"activation_type": "enhancement"}, runaway=60).fight()
    table.do("attack", **SLASH)
    assert table.answer("hound", "decline", faces=[2, 2, 1, 1])["result"]["damage"] == 6  # 2 + 6 + 2 - 4
    table.do("attack", actor="hound", target="akira")
    assert table.answer("akira", "decline", faces=[5, 2, 4, 4])["result"]["damage"] == 6  # 8 + 3 - (3 + 2)


def test_a_fatigued_misfire_is_halved_and_may_hit_its_owner(client):
    """ygg.runaway.roll, ygg.state.fatigue"""
    table = Party(client, akira={"max_pp": 1}, runaway=69).fight()
    table.do("use_power", faces=[3, 2], actor="akira", name="Flare", pp_cost=1)
    assert (table.state()["clash"]["kind"], table.waiting()) == ("misfire", [("mio", "react")])
    # (9 + 6 + 5) ÷ 2 = 10 against 9; (12 + 6) ÷ 2 - 2.
    assert table.answer("mio", "decline", faces=[6, 5, 2, 6, 6])["result"]["damage"] == 7
    table.do("adjust", actor="akira", runaway=-1)
    table.do("adjust", faces=[3, 1, 6, 6], actor="akira", runaway=1)
    assert table.numbers("akira")[0] == 9


def test_a_faint_costs_turns_and_ends_with_the_battle(client):
    """ygg.state.faint"""
    table = Party(client).fight()
    table.do("adjust", faces=[1, 2], actor="mio", hp=-14)
    table.do("attack", faces=[2, 5], actor="hound", target="mio", free=True)
    table.next_round()
    assert table["mio"]["faint"]["turns"] == 1
    table.next_round()
    assert table["mio"]["status"] == "alive"
    table.do("adjust", faces=[5, 6], actor="mio", hp=-1)
    table.do("end_battle")
    assert table["mio"]["status"] == "alive"


def test_a_wipe_ends_the_battle_before_any_end_phase(client):
    """ygg.round.wipe"""
    table = Party(client).fight()
    table.do("adjust", faces=[1, 6], actor="mio", hp=-14)
    table.do("adjust", faces=[4], actor="akira", hp=-18)
    state = table.state()
    assert (state["phase"], state["defeated"], table["akira"]["tally"]["tries_left"]) == ("exploration", True, 4)
    table.answer("akira", "decline", "p1")
    assert table["akira"]["status"] == "lost"


def test_an_enemys_numbers_stay_with_the_gm_until_revealed(client):
    table = Party(client).fight()
    table.do("attack", "p1", **SLASH)
    table.answer("hound", "react", concentration=2, technique={"name": "Iron hide", "defense": 7771})
    stake = table.state("p1")["clash"]["target"]
    assert (stake["concentration"], stake["terms"]) == (2, None)
    table.answer("akira", "decline", faces=[5, 2, 3, 3])
    event = table.events("p1")[-1]
    assert [event["result"][key] for key in ("success", "actor_total", "target_total", "damage")] == [
        True,
        14,
        None,
        None,
    ]
    assert [roll["purpose"] for roll in event["rolls"]] == ["hit", "damage", "damage"]
    assert "Iron hide" not in json.dumps(table.events("p1"))
    assert table.state("p1")["characters"][2]["gauges"] is None
    table.do("reveal", actor="hound")
    assert table.state("p1")["characters"][2]["gauges"]["hp"] == 39


def test_a_correction_cannot_leave_a_battle_unplayable(client):
    table = Party(client).fight()
    for path, value in [("/battle", None), ("/battle/queue/0/0", "nobody"), ("/awaiting/0/actor", "mio")]:
        problem = table.refused("correct", changes=[{"op": "replace", "path": path, "value": value}])
        assert problem["status"] == 422
    table.do("correct", changes=[{"op": "replace", "path": "/characters/0/gauges/hp", "value": 9}])
    assert table.numbers("akira")[0] == 9


def test_each_turn_resets_the_price_of_a_replacement(client):
    """ygg.ae.replace"""
    table = Party(client)
    table.do("start_battle")
    table.do("declare_initiative", actor="akira", concentration=10)
    table.do("roll_initiative")
    table.do("make_check", faces=[2], actor="akira", skill="might", replacement="strength")
    assert table.numbers("akira")[1] == 10  # half of 30 - 10, not of the 30 at the battle's start


def test_a_bid_counts_what_was_declared_before(client):
    """ygg.round.bidding, ygg.ae.replace, ygg.ae.yell, ygg.state.fatigue, ygg.burst.activation"""
    table = Party(client).fight()
    table.do("attack", **SLASH, replacement="strength", boosts=4, yells=["mio"])  # 15 + 12 of 30 PP
    table.answer("hound", "react", concentration=1)
    bid = {"decision": table.decision("akira")}
    assert table.broken("bid", **bid, yells=["mio"]) == ["ygg.ae.yell"]
    assert table.broken("bid", **bid, concentration=4) == ["ygg.state.fatigue"]
    assert table.broken("bid", **bid, replacement="luck") == ["ygg.ae.replace", "ygg.state.fatigue"]
    assert table.broken("bid", **bid, activation_burst=True) == ["ygg.burst.activation"]
    table.do("bid", **bid, concentration=3)


def test_only_the_gm_makes_an_attack_free_or_instant(client):
    table = Party(client).fight()
    assert [table.refused("attack", "p1", **SLASH, **{mark: True})["status"] for mark in ("free", "instant")] == [
        403
    ] * 2


def test_no_counter_follows_an_activation_burst_or_a_faint(client):
    """ygg.attack.counter, ygg.burst.activation"""
    table, bite = Party(client), {"actor": "hound", "target": "mio"}
    table.do("attack", **bite)
    table.answer("mio", "react", activation_burst=True)
    event = table.answer("hound", "decline", faces=[1, 6, 2])  # 7 + 1 - 6 = 2 against 9
    assert (event["result"]["counter_available"], table.waiting()) == (False, [])
    assert "activation burst allows no AE" in event["steps"][-1]["text"]
    table.do("knock_out", faces=[1], **bite)
    assert table.do("attack", faces=[1, 6, 2], **bite)["steps"][-1]["text"].startswith("But Mio cannot act")


def test_a_party_that_falls_in_the_end_phase_may_still_revive(client):
    """ygg.round.wipe, ygg.round.end"""
    table = Party(client).fight()
    table.pass_turns()
    for actor in ("akira", "mio"):
        table.do("adjust", faces=[], actor=actor, hp=-18)
    table.do("burst", "p1", actor="akira", revival=True)
    table.do("end_battle", faces=[3, 4, 5])  # the declared revival, then Mio's tries
    assert (table.state()["defeated"], table.numbers("akira")[0], table["mio"]["tally"]["tries_left"]) == (False, 7, 5)


def test_a_battle_may_break_out_over_a_dying_pc(client):
    """ygg.state.dying, ygg.state.dead"""
    table = Party(client)
    table.do("adjust", faces=[2], actor="akira", hp=-18)
    table.fight().pass_turns()
    assert ("akira", "burst") in table.waiting()
    table.do("end_battle", faces=[])
    assert table["akira"]["tally"]["tries_left"] == 2
    table.do("adjust", faces=[], actor="akira", hp=-20)
    assert table["akira"]["tally"]["tries_left"] == 1
    assert table.broken("start_battle") == ["ygg.state.dying"]


def test_a_latecomer_to_a_battle_cannot_rest_in_its_scene(client):
    """ygg.heal.rest"""
    table = Party(client).fight()
    table.do("add_character", id="ren", name="Ren", sheet=MIO)
    table.do("end_battle")
    assert table.broken("rest", actor="ren") == ["ygg.heal.rest"]


def test_a_roll_that_falls_due_for_a_fallen_pc_is_announced(client):
    """ygg.round.deferred_rolls"""
    table = Party(client, runaway=49).fight()
    table.do("attack", actor="hound", target="akira", free=True, technique={"name": "Maul", "damage": 20})
    table.answer("akira", "react", concentration=1)
    event = table.answer("hound", "decline", faces=[5, 2, 1, 1])  # 12 against 11; 2 + 23 - 3
    assert (table.numbers("akira")[:3], rules_of(event["steps"])[-1]) == ((-4, 29, 50), "ygg.round.deferred_rolls")


def test_a_hidden_enemys_total_and_wounds_reach_no_player(client):
    table = Party(client)
    table.do("attack", actor="hound", target="mio", modifier=7000)
    assert table.answer("mio", "decline", faces=[2, 2, 1, 1, 1])["result"]["actor_total"] == 7009
    table.do("adjust", actor="hound", hp=-7777)
    seen = json.dumps([[event[part] for part in ("result", "steps", "summary")] for event in table.events("p2")])
    assert [secret for secret in ("7009", "7737") if secret in seen] == []
