"""The odds against icepool, modelled as the rules read, and against the dice tree of our own rolling functions."""

from collections import defaultdict
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from app.http.parsing import adapter
from rules.broom_raid.house_rules import HouseRules
from rules.broom_raid.judges import Judge, roll_judge
from rules.broom_raid.odds.judges import judge_odds
from rules.broom_raid.races import Race, score_race
from rules.core.dice import TableDice
from rules.core.referee import Referee
from tests.rules.broom_raid.teams import team
from tests.support.dice_tree import walk
from tests.support.rulings import problem, rules_of, ruling

JUDGE = "/v1/broom-raid/judges/odds"
RACE = "/v1/broom-raid/races/odds"
ALL = list(range(2, 13))
TWO_DICE = 2 @ icepool.d6


def close(value):
    return approx(value, abs=1e-9, rel=0)


def oracle(ability, critical_values, fumble_values, bonus=0, depth=30):
    later = TWO_DICE
    for _ in range(depth):
        later = TWO_DICE.map(dict.fromkeys(critical_values, later + 10))
    first = {total: total + bonus for total in ALL}
    first |= dict.fromkeys(critical_values, later + 10 + bonus) | dict.fromkeys(fumble_values, -10)
    return TWO_DICE.map(first) + ability


@pytest.mark.parametrize(
    ("criticals", "fumbles", "modifier", "prana", "prana_dice"),
    [
        ([7], [5], 0, 0, False),
        ([6, 8, 8], [8, 2], -3, 4, False),
        ([12], [7], 1, 3, True),
        ([], [], -1000, 0, True),
        ([9], [4], 1_000_000, 0, False),
        ([7], ALL, 5, 2, True),
    ],
)
def test_a_judge_agrees_with_icepool(client, criticals, fumbles, modifier, prana, prana_dice):
    """broom.judge.critical, broom.judge.fumble, broom.judge.prana"""
    die = oracle(10, criticals, fumbles, modifier + (prana @ icepool.d6 if prana_dice else prana))
    rider = {"ability": 10, "critical_values": criticals, "fumble_values": fumbles, "modifier": modifier}
    odds = ruling(client, JUDGE, **rider, prana=prana, target=20, house_rules={"prana_dice": prana_dice})["result"]
    ours = {chance["value"]: chance["probability"] for chance in odds["distribution"]}
    for total in {*ours, *die}:
        assert ours.get(total, 0) == close(float(die.probability(total)))
    assert odds["success"] == close(float(die.probability(">=", 20)))
    assert (odds["mean"], odds["tail"]) == (close(float(die.mean())), close(0))


@pytest.mark.parametrize(
    "more", [{"opposed": True, "prana": 2}, {"prana": 1, "house_rules": HouseRules(prana_dice=True)}]
)
def test_a_judge_agrees_with_its_own_dice_tree(more):
    judge = Judge(ability=5, critical_values=(2, 12), fumble_values=(2, 6), modifier=1, target=15, **more)
    results, unwalked = walk(lambda ref: roll_judge(judge, ref), smallest=1e-12)
    odds = judge_odds(judge, Referee())
    assert unwalked < 1e-9
    assert odds.success == close(sum(chance for result, chance in results.items() if result.success))
    assert odds.critical == close(sum(chance for result, chance in results.items() if result.criticals))
    assert odds.fumble == close(sum(chance for result, chance in results.items() if result.fumble))
    for chance in odds.distribution:
        assert chance.probability == close(sum(p for result, p in results.items() if result.total == chance.value))


SUMS = st.lists(st.integers(2, 12), max_size=8).map(tuple)


@settings(max_examples=40)
@given(criticals=SUMS, fumbles=SUMS, prana=st.integers(0, 30))
def test_a_judges_listed_totals_hold_all_the_probability(criticals, fumbles, prana):
    rules = HouseRules(prana_dice=True)
    odds = judge_odds(
        Judge(ability=0, critical_values=criticals, fumble_values=fumbles, prana=prana, house_rules=rules), Referee()
    )
    assert sum(chance.probability for chance in odds.distribution) == close(1)
    assert odds.success is None


def test_a_race_agrees_with_icepool(client):
    """broom.r3.total, broom.r3.move_bonus, broom.r3.arrival, broom.r3.score"""
    teams = [
        team("A"),
        team("B", broom={"agility": 15}, move_bonus=1, bonuses={"luck": {"prana": 2}}),
        team("C", partner={"attack": -20}, bonuses={"attack": {"modifier": 52}}),
    ]
    pilot = oracle(0, [12], [3], depth=8)
    rest = pilot + 10 + pilot + 9
    dice = [
        pilot + 20 + rest + pilot + 8 + oracle(30, [11], [4], depth=10),
        (pilot + 15).map(lambda total: total // 5 * 5 + 5)
        + rest
        + oracle(8, [12], [3], 2, 8)
        + oracle(30, [11], [4], depth=10),
        pilot + 20 + rest + pilot + 8 + oracle(-20, [11], [4], 52, 10),
    ]
    odds = ruling(client, RACE, course={"difficulty": 3}, teams=teams)["result"]["teams"]
    for index, (ours, die) in enumerate(zip(odds, dice, strict=True)):
        best_rival = icepool.highest(*dice[:index], *dice[index + 1 :])
        assert ours["win"] == close(float((die >= best_rival).probability(True)))
        assert ours["win_alone"] == close(float((die > best_rival).probability(True)))
        assert ours["expected_total"] == close(float(die.mean()))
        arrival = float(die.map(lambda total: max(1, (120 - total) // 5)).mean())
        # Three judges fumble on a 3 and one on a 4: (2 + 2 + 2 + 3) ÷ 36.
        assert ours["expected_score"] == close(11 - arrival - 9 / 36)


def test_a_race_agrees_with_every_way_that_score_race_can_go(client):
    """Only the partners' dice matter: the pilots fumble on anything, so 36 × 36 races are all there are."""
    hopeless = {"fumble_values": ALL}
    teams = [
        team("A", pilot=hopeless, partner={"critical_values": []}, move_bonus=1),
        team("B", pilot=hopeless, partner={"critical_values": [], "attack": 33, "fumble_values": [7]}),
    ]
    body = {"course": {"difficulty": 2}, "teams": teams, "house_rules": {"move_table": [0, 8, 14]}}
    race = adapter(Race).validate_python(body)
    wins, scores = defaultdict(float), defaultdict(float)
    for a, b, c, d in product(range(1, 7), repeat=4):
        for standing in score_race(race, Referee(TableDice([*[1] * 8, a, b, *[1] * 8, c, d]))).standings:
            wins[standing.name] += (standing.place == 1) / 6**4
            scores[standing.name] += standing.score / 6**4
    for ours in ruling(client, RACE, **body)["result"]["teams"]:
        assert (ours["win"], ours["expected_score"]) == (close(wins[ours["name"]]), close(scores[ours["name"]]))


def test_a_full_field_fits_the_budget_and_equal_teams_have_equal_chances(client):
    teams = [team(pilot={"critical_values": [7]})] * 64
    odds = ruling(client, RACE, course={"difficulty": 4}, teams=teams)["result"]["teams"]
    assert odds[0]["win_alone"] < 1 / 64 < odds[0]["win"] == close(odds[63]["win"])


def test_a_lone_team_wins(client):
    (odds,) = ruling(client, RACE, course={"difficulty": 4}, teams=[team()])["result"]["teams"]
    assert (odds["win"], odds["win_alone"]) == (close(1), close(1))


def test_endless_and_enormous_questions_are_refused(client):
    endless = problem(client, JUDGE, ability=1, critical_values=ALL, fumble_values=[])
    assert rules_of(endless["violations"]) == ["broom.judge.critical"]
    looping = problem(client, RACE, course={"difficulty": 4}, teams=[team(partner={"critical_values": ALL})])
    assert rules_of(looping["violations"]) == ["broom.judge.critical"]
    enormous = problem(client, RACE, course={"difficulty": 4}, teams=[team(pilot={"critical_values": ALL[1:]})])
    assert enormous["code"] == "work_budget"
