import pytest

from tests.rules.broom_raid.teams import SEVEN, team
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/broom-raid/rounds"


def entry(name="Ember", agility=20, squares=4, **more):
    """A team that moves exactly `squares` in revision 2, with no dice unless it supports."""
    steady = team(name, broom={"agility": agility, "move": squares}, exempt_at_normal_move=True)
    return {"team": steady, "move": "normal", "abilities": ["dexterity"], **more}


def body(*teams, revision=2, round=1, length=20, spans=(), **course):
    checkpoints = [{"start": start, "end": end} for start, end in spans]
    course = {"difficulty": 3, "length": length, "checkpoints": checkpoints, **course}
    return {"revision": revision, "round": round, "course": course, "teams": teams}


def play(client, faces, *teams, **more):
    return ruling(client, PATH, faces, **body(*teams, **more))["result"]


def column(result, field):
    return [standing[field] for standing in result["standings"]]


@pytest.mark.parametrize(("warning", "nearing"), [(None, [0, 1]), (0, [0]), (5, [0, 1, 2])])
def test_moves_add_up_and_a_team_is_told_what_it_nears(client, warning, nearing):
    """broom.leg.distance"""
    result = play(client, [], entry(distance=3), spans=[(6, 8), (11, 11), (12, 14)], warning_distance=warning)
    assert (result["teams"][0]["distance"], result["teams"][0]["nearing"]) == (7, nearing)


@pytest.mark.parametrize(
    ("start", "plan", "status"),
    [
        (2, {}, "open"),
        (2, {"check": "partner"}, "checked"),
        (2, {"check": "pilot"}, "open"),  # acting costs a square, so it stops at 5
        (3, {"check": "pilot", "support": True}, "checked"),
        (4, {"support": True}, "open"),
        (5, {}, "checked"),
        (5, {"support": True}, "missed"),
        (7, {"support": True, "check": "pilot"}, "checked"),
        (9, {"support": True}, "checked"),  # already behind it
        (9, {"checkpoints": ["missed"]}, "missed"),
    ],
)
def test_checking_a_span_from_six_to_eight(client, start, plan, status):
    """broom.leg.checkpoint"""
    result = play(client, SEVEN * plan.get("support", False), entry(distance=start, **plan), spans=[(6, 8)])
    assert result["teams"][0]["checkpoints"] == [status]


def test_support_from_the_reaction_slot_frees_the_action_but_spoils_a_passing_check(client):
    """The full move of 6 is halved to 3, and one action checks one span."""
    plan = entry(move="full", support=True, support_slot="reaction", check="partner")
    result = play(client, SEVEN * 3, plan, spans=[(1, 2), (3, 4), (3, 5)])
    assert result["teams"][0]["checkpoints"] == ["missed", "checked", "open"]


def test_the_race_ends_only_past_the_length(client):
    """broom.leg.finish"""
    assert play(client, [], entry(distance=16))["standings"] is None
    result = play(client, [], entry("A", distance=3), entry("B", distance=17), entry("C", distance=18))
    assert result["finished"]
    assert (column(result, "name"), column(result, "index")) == (["C", "B", "A"], [2, 1, 0])


def test_revision_1_breaks_ties_by_the_brooms_agility(client):
    result = play(client, [], entry("A"), entry("B", 21), entry("C"), entry("D", 99, 3), revision=1)
    assert (column(result, "name"), column(result, "place")) == (["B", "A", "C", "D"], [1, 2, 2, 4])


def test_revision_2_rolls_agility_until_the_tied_teams_differ(client):
    # A 27, B 27, C 26; then A 22 and B 24, which are not compared with C's 26.
    faces = [*SEVEN, *SEVEN, 3, 3, 1, 1, 2, 2]
    result = play(client, faces, entry("A"), entry("B"), entry("C"), entry("D", squares=1), length=3)
    assert (column(result, "name"), column(result, "place")) == (["B", "A", "C", "D"], [1, 2, 3, 4])


def test_scores_follow_the_arrival_round_or_the_average_pace(client):
    """broom.leg.score"""
    teams = [
        entry("home", distance=17),
        entry("level", distance=16, checkpoints=["missed"]),  # 10 a round is past 20 in round 3
        entry("slow", squares=2, distance=2, checkpoints=["missed"]),  # 2 a round: round 11, worth −5
        entry("still", squares=0),
    ]
    result = play(client, [], *teams, round=2, spans=[(1, 1)])
    assert column(result, "arrival_round") == [2, 3, 11, None]
    assert column(result, "score") == [4, 2, -6, 0]


def test_every_teams_violations_are_reported_together(client):
    teams = [entry(distance=21), entry(move="full", check="pilot"), entry(support=True, check="partner")]
    refusal = problem(client, PATH, **body(*teams))
    assert rules_of(refusal["violations"]) == ["broom.leg.finish", "broom.r2.move", "broom.leg.checkpoint"]


@pytest.mark.parametrize(
    ("asked", "pointer"),
    [
        (body(entry(), spans=[(5, 4)]), "/course/checkpoints/0/end"),
        (body(entry(), spans=[(1, 2), (5, 21)]), "/course/checkpoints/1/end"),
        (body(entry(checkpoints=[]), spans=[(5, 6)]), "/teams/0/checkpoints"),
    ],
)
def test_checkpoints_that_do_not_fit_are_refused(client, asked, pointer):
    assert [error["pointer"] for error in problem(client, PATH, **asked)["errors"]] == [pointer]


def test_a_tie_that_no_roll_can_break_is_shared(client):
    hopeless = {**entry(), "team": team(pilot={"fumble_values": list(range(2, 13))}, exempt_at_normal_move=True)}
    assert column(play(client, SEVEN * 2, hopeless, hopeless, length=3), "place") == [1, 1]


def test_a_tie_break_takes_no_declared_bonus(client):
    boosted = entry("A")
    boosted["team"]["bonuses"] = {"agility": {"modifier": 9}}
    # A 20 + 6 and B 20 + 7.
    assert column(play(client, [3, 3, *SEVEN], boosted, entry("B"), length=3), "name") == ["B", "A"]


@pytest.mark.parametrize(
    ("agilities", "verdict"),
    [
        ([20], "T0 comes home alone in round 1."),
        ([20, 21], "T1 comes home level with T0 in round 1, and wins on its broom's agility."),
        ([20, 20], "A dead heat in round 1: T0, T1 share first place."),
    ],
)
def test_the_last_rounds_summary_says_who_won_and_how(client, agilities, verdict):
    teams = [entry(f"T{index}", agility) for index, agility in enumerate(agilities)]
    assert ruling(client, PATH, [], **body(*teams, revision=1))["summary"].startswith(f"{verdict} #1 ")
