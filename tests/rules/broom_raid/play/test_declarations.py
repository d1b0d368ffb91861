import json

from tests.rules.broom_raid.play.table import CRUISE, columns, declare, resolve, seated, start
from tests.rules.broom_raid.teams import SEVEN
from tests.support.rulings import rules_of


def test_rivals_see_a_declaration_only_once_it_is_resolved(client):
    table = start(seated(client), 1)
    table.seat("fan", "spectator")
    declare(table, {**CRUISE, "bonuses": {"dexterity": {"modifier": 987654}}}, CRUISE)
    for seat, sees in ("gm", True), ("p1", True), ("p2", False), ("fan", False):
        assert ("987654" in json.dumps(table.state(seat))) == sees
        assert ("987654" in json.dumps(table.events(seat))) == sees
    resolve(table, SEVEN * 2)
    opened = table.events("p2")[-1]["result"]["declarations"][0]
    assert (opened["team"], opened["declaration"]["bonuses"]["dexterity"]["modifier"]) == ("ember", 987654)


def test_a_player_declares_for_their_own_team_only_and_once(client):
    table = start(seated(client), 2)
    decision = table.decision("ember")
    assert table.refused("declare_leg", "p2", decision=decision, **CRUISE)["status"] == 403
    assert table.refused("declare_judges", "p1", decision=decision)["errors"][0]["pointer"] == "/type"
    table.do("declare_leg", "p1", decision=decision, **CRUISE)
    assert table.refused("declare_leg", "p1", decision=decision, **CRUISE)["code"] == "decision_gone"
    table.do("declare_leg", decision=table.decision("gale"), **CRUISE)
    assert table.refused("resolve_round", "p1", decision=table.decision(None))["status"] == 403


def test_withdrawing_reopens_the_teams_decision_and_closes_the_gms(client):
    table = start(seated(client), 3)
    assert table.refused("withdraw_declaration", "p1", actor="ember")["errors"][0]["pointer"] == "/actor"
    declare(table, {}, {}, "declare_judges")
    stale = table.decision(None)
    assert table.refused("withdraw_declaration", "p2", actor="ember")["status"] == 403
    table.do("withdraw_declaration", "p1", actor="ember")
    assert columns(table.state()["awaiting"], "actor", "commands") == [("ember", ["declare_judges"])]
    assert table.refused("resolve_race", decision=stale)["code"] == "decision_gone"


def test_an_illegal_declaration_is_refused_with_every_violation(client):
    table = start(seated(client), 1)
    plan = {"move": "full", "check": "pilot", "abilities": ["luck"], "bonuses": {"agility": {"prana": 7}}}
    refusal = table.refused("declare_leg", "p1", decision=table.decision("ember"), **plan)
    assert rules_of(refusal["violations"]) == ["broom.r1.move", "broom.judge.prana"]


def test_prana_is_checked_again_before_the_dice_and_a_fumble_still_spends_it(client):
    """broom.judge.prana"""
    table = start(seated(client), 3)
    declare(
        table,
        {"bonuses": {"agility": {"prana": 3}, "luck": {"prana": 3}, "attack": {"prana": 4}}},
        {},
        "declare_judges",
    )
    table.do("adjust", actor="ember", partner_prana=-1)
    refusal = table.refused("resolve_race", decision=table.decision(None))
    assert refusal["violations"][0]["text"] == "Ember: the partner declares 4 prana, but has 3."
    table.do("adjust", actor="ember", partner_prana=2)
    resolve(table, [1, 2] + SEVEN * 9, "resolve_race")
    assert columns(table.state()["teams"], "pilot_prana", "partner_prana") == [(0, 1), (6, 4)]
