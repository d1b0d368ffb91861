"""Support chosen once the move value is known. Ember's judges on 3 and 4 are in `teams.py`."""

from tests.rules.broom_raid.play.table import CRUISE, columns, declare, resolve, seated, start
from tests.rules.broom_raid.teams import SEVEN
from tests.support.rulings import rules_of

ASK = {"move": "full", "abilities": ["dexterity"], "ask_support": True}


def choose(table, faces, seat="p1", team="ember", **fields):
    return table.do("choose_support", seat, faces, decision=table.decision(team), **fields)


def awaited(table):
    return columns(table.state("p2")["awaiting"], "actor", "commands")


def test_the_round_waits_at_the_move_value_and_goes_on_with_the_answer(client):
    table = start(seated(client), 1, difficulty=3)
    declare(table, {**ASK, "bonuses": {"agility": {"prana": 6}}}, CRUISE)
    # Ember: 20 + 11 + 6 = 37 is 8 squares, so 15 + 2 × 5 = 25. Gale: 17 is 4 squares, and 17 meets 12.
    moved = resolve(table, [5, 6, *SEVEN])
    assert "broom.leg.support_timing" in rules_of(moved["steps"])
    assert (moved["result"]["teams"], awaited(table)) == ([], [("ember", ["choose_support"])])
    assert columns(table.state("p2")["race"]["racers"], "move_value", "distance") == [(37, 0), (17, 0)]
    assert rules_of(table.refused("withdraw_declaration", "p1", actor="ember")["violations"]) == [
        "broom.leg.support_timing"
    ]
    # Support 30 + 7 + 3 = 40 takes 4 off, and 10 + 11 meets 21.
    result = choose(table, [*SEVEN, 5, 6], support=True, bonuses={"attack": {"prana": 3}})["result"]
    assert (result["leg"]["piloting_target"], columns(result["round"]["teams"], "distance")) == (21, [(37,), (17,)])
    state = table.state()
    assert (state["race"]["round"], columns(state["teams"], "pilot_prana", "partner_prana")[0]) == (2, (0, 1))


def test_only_support_that_is_given_costs_a_checkpoint(client):
    table = start(seated(client), 1, difficulty=9, checkpoints=[{"start": 5, "end": 9}])
    declare(table, ASK, ASK)
    resolve(table, SEVEN * 2)
    assert choose(table, SEVEN * 2, support=True)["result"]["round"] is None
    choose(table, SEVEN, "p2", "gale")
    assert columns(table.state()["race"]["racers"], "checkpoints") == [(["missed"],), (["checked"],)]


def test_a_team_that_has_already_chosen_support_is_not_asked(client):
    table = start(seated(client), 1)
    declare(table, {**ASK, "support": True}, CRUISE)
    assert len(resolve(table, SEVEN * 4)["result"]["teams"]) == 2


def test_the_answer_keeps_to_the_rules_of_a_declaration(client):
    table = start(seated(client), 1)
    declare(table, {**ASK, "check": "partner"}, CRUISE)
    resolve(table, SEVEN * 2)
    too_much = {"support": True, "abilities": ["luck", "dexterity"], "bonuses": {"attack": {"prana": 5}}}
    refusal = table.refused("choose_support", "p1", decision=table.decision("ember"), **too_much)
    assert rules_of(refusal["violations"]) == ["broom.r1.piloting", "broom.leg.checkpoint", "broom.judge.prana"]
    assert table.refused("choose_support", "p2", decision=table.decision("ember"))["status"] == 403


def test_the_gm_rolls_a_tie_break_that_follows_the_answer(client):
    table = start(seated(client), 2, difficulty=0, length=2)
    both = {"move": "normal", "abilities": ["dexterity", "perception"]}
    declare(table, {**both, "pilot_acts": True, "ask_support": True}, both)
    resolve(table, SEVEN)
    assert choose(table, SEVEN)["result"]["round"] is None
    assert awaited(table) == [(None, ["resolve_round"])]
    # Both are at 3, whatever conditions come now. Agility: 20 + 11 against 24 + 2.
    closed = resolve(table, [5, 6, 1, 1], conditions=[{"after": 5}])
    assert columns(closed["result"]["standings"], "name", "distance") == [("Ember", 3), ("Gale", 3)]


def test_the_gm_closes_a_round_whose_last_chooser_retires(client):
    table = start(seated(client), 1)
    declare(table, ASK, CRUISE)
    resolve(table, SEVEN * 2)
    table.do("retire", actor="ember")
    assert columns(resolve(table, [])["result"]["teams"], "name", "distance") == [("Gale", 17)]


def test_a_team_whose_prana_is_taken_away_can_still_answer(client):
    table = start(seated(client), 1)
    declare(table, {**ASK, "bonuses": {"dexterity": {"prana": 5}}}, CRUISE)
    resolve(table, SEVEN * 2)
    table.do("adjust", actor="ember", pilot_prana=-6)
    answers = [one for one in table.call("GET", "/options", "p1").json()["items"] if one["group"] == "answer"]
    assert [one["label"] for one in answers] == ["Support", "No support"]
