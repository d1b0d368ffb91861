import json

import pytest

from tests.rules.broom_raid.play.table import CRUISE, EMBER, columns, declare, resolve, seated, start
from tests.rules.broom_raid.teams import SEVEN, team
from tests.support.rulings import rules_of


def pointer(refusal):
    return refusal["errors"][0]["pointer"]


def test_a_race_needs_a_course_that_suits_its_revision_and_no_other_race(client):
    table = seated(client)
    table.do("add_course", id="wall", name="Wall", difficulty=11)
    assert rules_of(table.refused("start_race", course="wall", revision=3)["violations"]) == ["broom.r3.arrival"]
    assert rules_of(table.refused("start_race", course="wall", revision=1)["violations"]) == ["broom.leg.finish"]
    start(table, 1)
    assert rules_of(table.refused("start_race", course="canyon", revision=2)["violations"]) == ["broom.leg.finish"]


def test_what_is_in_a_race_can_be_removed_once_it_is_called_off(client):
    table = start(seated(client), 1)
    assert pointer(table.refused("remove_team", actor="ember")) == "/actor"
    assert pointer(table.refused("remove_course", course="canyon")) == "/course"
    table.do("cancel_race")
    table.do("remove_team", actor="ember")
    table.do("remove_course", course="canyon")
    state = table.state()
    assert (columns(state["teams"], "id"), state["courses"], state["results"], state["awaiting"]) == (
        [("gale",)],
        [],
        [],
        [],
    )


def test_a_team_needs_a_new_id_and_judges_that_end(client):
    table = seated(client)
    assert pointer(table.refused("add_team", **EMBER)) == "/id"
    endless = {**EMBER, **team(partner={"critical_values": list(range(2, 13))}), "id": "loop"}
    assert rules_of(table.refused("add_team", **endless)["violations"]) == ["broom.judge.critical"]


def test_a_retired_team_is_not_waited_for_and_scores_nothing(client):
    table = start(seated(client), 1, length=10)
    table.do("declare_leg", "p2", decision=table.decision("gale"), **CRUISE)
    table.do("retire", actor="ember")
    resolve(table, SEVEN)
    placings = table.state()["results"][0]["placings"]
    assert columns(placings, "team", "place", "score") == [("gale", 1, 5), ("ember", None, 0)]


def test_the_race_ends_when_its_last_team_retires(client):
    table = seated(client)
    table.do("add_course", id="hill", name="Hill", difficulty=3)
    table.do("start_race", course="hill", revision=3, teams=["gale"])
    assert pointer(table.refused("retire", actor="ember")) == "/actor"
    table.do("retire", actor="gale")
    state = table.state()
    assert (state["race"], columns(state["results"][0]["placings"], "team", "place")) == (None, [("gale", None)])
    assert columns(state["series"], "place", "score") == [(1, 0), (1, 0)]


def test_conditions_on_all_and_on_one_add_up(client):
    """broom.move.modifiers"""
    table = start(seated(client), 1)
    declare(table, CRUISE, CRUISE)
    unknown = table.refused("resolve_round", decision=table.decision(None), conditions=[{"target": "nobody"}])
    assert pointer(unknown) == "/conditions/0/target"
    resolve(table, SEVEN * 2, conditions=[{"before": -1}, {"target": "gale", "before": 2, "after": 1}])
    assert columns(table.state()["race"]["racers"], "distance") == [(17,), (23,)]  # 10 + 7, and 15 + 7 + 1


def test_a_hidden_checkpoint_shows_once_a_team_nears_it(client):
    """broom.leg.distance"""
    spans = [{"start": 40, "end": 45}, {"start": 987654, "end": 987654}]
    table = start(seated(client), 1, length=999999, checkpoints=spans, hide_checkpoints=True)
    assert table.state("p2")["courses"][0]["checkpoints"] == [None, None]
    declare(table, CRUISE, CRUISE)
    resolve(table, SEVEN * 2)
    assert table.state("p2")["courses"][0]["checkpoints"] == [spans[0], None]
    assert table.state()["courses"][0]["checkpoints"] == spans
    assert "987654" not in json.dumps(table.events("p2"))


def test_the_gm_can_correct_a_distance_and_a_score(client):
    table = start(seated(client), 1)
    table.do("correct", changes=[{"op": "replace", "path": "/race/racers/1/distance", "value": 101}])
    declare(table, CRUISE, CRUISE)
    resolve(table, SEVEN * 2)
    # Ember, at 22 a round, is past 100 in round 5.
    assert columns(table.state()["series"], "team", "score") == [("gale", 5), ("ember", 1)]
    table.do("correct", changes=[{"op": "replace", "path": "/results/0/placings/1/score", "value": 9}])
    assert columns(table.state()["series"], "team", "score") == [("ember", 9), ("gale", 5)]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("/race/course", "nowhere"),
        ("/race/round", 0),
        ("/race/racers/0/id", "gale"),
        ("/race/racers/0/distance", -1),
        ("/race/racers/0/checkpoints", ["open"]),
        ("/race/racers/0/declaration", {"type": "judges"}),
        ("/courses/0/length", None),
        ("/awaiting", []),
    ],
)
def test_a_correction_that_would_break_the_race_is_refused(client, path, value):
    table = start(seated(client), 1)
    assert table.refused("correct", changes=[{"op": "replace", "path": path, "value": value}])["status"] == 422


def test_a_hidden_checkpoint_shows_once_it_is_passed_unannounced(client):
    spans = [{"start": 3, "end": 5}]
    table = start(seated(client), 1, checkpoints=spans, hide_checkpoints=True)
    declare(table, CRUISE, CRUISE)
    resolve(table, SEVEN * 2)  # 22 and 17
    assert table.state("p2")["courses"][0]["checkpoints"] == spans
