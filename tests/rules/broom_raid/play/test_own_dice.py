"""A team's own dice, sent with its declaration."""

from tests.rules.broom_raid.play.table import CRUISE, columns, resolve, seated, start
from tests.rules.broom_raid.teams import SEVEN
from tests.support.rulings import rules_of


def declare(table, faces, type="declare_leg", **plan):
    """Ember with its own dice, and Gale without."""
    event = table.do(type, "p1", faces, decision=table.decision("ember"), **plan)
    table.do(type, "p2", decision=table.decision("gale"), **({} if type == "declare_judges" else CRUISE))
    return event


def test_five_judges_are_logged_once_and_shown_to_rivals_when_resolved(client):
    table = start(seated(client), 3)
    event = declare(table, SEVEN * 5, "declare_judges")
    assert (len(event["rolls"]), event["dice_source"]) == (10, "supplied")
    seen = table.events("p2")[-2]
    assert (seen["rolls"], seen["steps"], table.state("p2")["race"]["racers"][0]["faces"]) == ([], [], [])
    resolved = resolve(table, [4, 4] * 5, "resolve_race")
    # Ember 77 + 5 × 7, and Gale 81 + 5 × 8.
    assert columns(resolved["result"]["standings"], "name", "total") == [("Gale", 121), ("Ember", 112)]
    assert len(resolved["rolls"]) == 10
    assert "Ember (agility): 20 + 7 = 27." in [step["text"] for step in table.events("p2")[-1]["steps"]]


def test_own_dice_meet_the_conditions_that_the_gm_names_later(client):
    table = start(seated(client), 2, difficulty=0)
    declare(table, [1, 2, 6, 5], move="normal", abilities=["dexterity", "perception"])
    # A fumble is 19 − 10 = 9: enough for 1 square in the fog, so the 11 damage is not dealt.
    leg = resolve(table, SEVEN, conditions=[{"target": "ember", "before": -3}])["result"]["teams"][0]["leg"]
    assert (leg["piloting_target"], leg["distance"], leg["pilot_damage"]) == (5, 1, 0)
    declare(table, [1, 2, 6, 5], move="normal", abilities=["dexterity", "perception"])
    leg = resolve(table, SEVEN)["result"]["teams"][0]["leg"]
    assert (leg["piloting_target"], leg["distance"], leg["pilot_damage"]) == (20, 2, 11)


def test_faces_that_do_not_fit_the_declaration_are_refused_at_once(client):
    table = start(seated(client), 1)
    plan = {"decision": table.decision("ember"), "move": "full", "abilities": ["luck"]}
    assert table.refused("declare_leg", "p1", SEVEN, **plan)["needed"]["purpose"] == "piloting"
    assert table.refused("declare_leg", "p1", SEVEN * 2, **plan, ask_support=True)["status"] == 422
    assert table.refused("declare_leg", "p1", [3, 7], **plan, ask_support=True)["status"] == 422


def test_only_the_gm_takes_back_a_declaration_that_has_been_rolled(client):
    table = start(seated(client), 1)
    declare(table, [1, 1], **CRUISE)
    assert rules_of(table.refused("withdraw_declaration", "p1", actor="ember")["violations"]) == ["broom.judge.roll"]
    table.do("withdraw_declaration", actor="ember")
    assert table.state()["race"]["racers"][0]["faces"] == []
