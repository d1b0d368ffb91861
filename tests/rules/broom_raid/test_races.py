import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.broom_raid.teams import SEVEN, team
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/broom-raid/races/score"


def race(client, faces, *teams, difficulty=4, **more):
    return ruling(client, PATH, faces, course={"difficulty": difficulty}, teams=teams, **more)


def test_five_judges_are_summed_and_equal_totals_share_a_place(client):
    """broom.r3.total"""
    boosted = team("C", bonuses={"luck": {"prana": 2}, "attack": {"modifier": 1}})
    answer = race(client, SEVEN * 20, team("A"), team("slow", broom={"agility": 19}), team("B"), boosted)
    # 27 + 17 + 16 + 15 + 37 = 112
    assert [(s["index"], s["name"], s["place"], s["total"]) for s in answer["result"]["standings"]] == [
        (3, "C", 1, 115),
        (0, "A", 2, 112),
        (2, "B", 2, 112),
        (1, "slow", 4, 111),
    ]


@pytest.mark.parametrize(("difficulty", "arrival", "score"), [(1, 1, 10), (3, 1, 10), (4, 9, 2), (10, 57, -46)])
def test_arrival_rounds_down_and_sets_the_score(client, difficulty, arrival, score):
    """broom.r3.arrival, broom.r3.score: (160 − 112) ÷ 5 = 9.6, and (400 − 112) ÷ 5 = 57.6."""
    (standing,) = race(client, SEVEN * 5, team(), difficulty=difficulty)["result"]["standings"]
    assert (standing["arrival_round"], standing["score"]) == (arrival, score)


def test_every_fumble_but_agility_misses_one_checkpoint(client):
    """broom.r3.checkpoints"""
    (standing,) = race(client, [1, 2] * 4 + [2, 2], team(), difficulty=1)["result"]["standings"]
    # 10 + 0 − 1 − 2 + 20 = 27; (40 − 27) ÷ 5 = 2; 11 − 2 − 4 = 5
    assert (standing["total"], standing["missed_checkpoints"], standing["score"]) == (27, 4, 5)


@pytest.mark.parametrize(
    ("bonus", "table", "agility"),
    [(1, None, 30), (2, None, 35), (1, [1, 20, 40], 40), (5, [1, 20, 40], 40), (1, [1, 20], 27), (1, [30, 50], 50)],
)
def test_a_move_bonus_raises_the_agility_judge_by_ranks(client, bonus, table, agility):
    """broom.r3.move_bonus, on a judge of 27."""
    answer = race(client, SEVEN * 5, team(move_bonus=bonus), house_rules={"move_table": table})
    assert answer["result"]["standings"][0]["judges"]["agility"]["total"] == agility
    assert ("broom.move.table" in rules_of(answer["steps"])) == (table is None)


def test_every_release_over_its_riders_limit_is_reported(client):
    bonuses = {"agility": {"prana": 3}, "luck": {"prana": 2}, "attack": {"prana": 2}}
    greedy = team(pilot={"release_limit": 2}, partner={"release_limit": 1}, bonuses=bonuses)
    refusal = problem(client, PATH, course={"difficulty": 4}, teams=[greedy])
    assert [v["text"].partition(":")[0] for v in refusal["violations"]] == ["Ember (agility)", "Ember (attack)"]


def test_bad_input_names_its_field(client):
    refusal = problem(client, PATH, course={"difficulty": 11}, teams=[team()], house_rules={"move_table": [0, 5, 5]})
    assert {error["pointer"] for error in refusal["errors"]} == {"/course/difficulty", "/house_rules/move_table/2"}


@settings(max_examples=25)
@given(seed=st.text("abc123", min_size=1, max_size=8), count=st.integers(1, 6), prana_dice=st.booleans())
def test_replaying_the_rolls_repeats_a_race(client, seed, count, prana_dice):
    teams = [team(str(n), pilot={"critical_values": [6, 7]}, bonuses={"luck": {"prana": n}}) for n in range(count)]
    first = race(client, None, *teams, dice={"seed": seed}, house_rules={"prana_dice": prana_dice})
    again = race(client, [roll["face"] for roll in first["rolls"]], *teams, house_rules={"prana_dice": prana_dice})
    assert again["result"] == first["result"]
    totals = [standing["total"] for standing in first["result"]["standings"]]
    assert totals == sorted(totals, reverse=True)


def test_the_summary_tells_a_dead_heat_and_a_lone_run(client):
    assert race(client, SEVEN * 10, team("A"), team("B"))["summary"] == (
        "A dead heat at a total of 112: A, B share first place. "
        "#1 A (total 112, home in round 9, score 2), #1 B (total 112, home in round 9, score 2)."
    )
    assert race(client, SEVEN * 5, team("A"))["summary"].startswith("A finishes alone, with a total of 112.")
