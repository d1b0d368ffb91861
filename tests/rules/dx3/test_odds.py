"""Odds against icepool, and against every way the dice can fall through the rolling functions."""

from collections import Counter
from functools import cache

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dx3.checks import Check, OpposedCheck, Pool, roll_check, roll_opposed
from tests.support.dice_tree import walk
from tests.support.rulings import problem, rules_of, ruling

D10 = icepool.d10


def near(value, tolerance=1e-9):
    return pytest.approx(value, abs=tolerance, rel=0)


def listed(odds):
    return {chance["value"]: chance["probability"] for chance in odds["distribution"]}


def assert_same(ours, theirs, tolerance=1e-9):
    assert max(abs(ours.get(value, 0) - float(theirs.get(value, 0))) for value in {*ours, *theirs}) < tolerance


@cache
def wave(dice, critical):
    """One wave of icepool's dice: how many are criticals, and the highest face if none is."""
    one = D10.map(lambda face: (1, 0) if face >= critical else (0, face))
    both = icepool.reduce(lambda a, b: (a[0] + b[0], max(a[1], b[1])), [one] * dice)
    return {outcome: ways / both.denominator() for outcome, ways in both.items()}


def oracle(pool, critical_value=10, modifier=0):
    """The check as the rule reads, wave by wave and not by chains. None is failing outright."""
    if pool <= 0:
        return {None: 1.0}
    totals, rolling, tens = Counter(), {pool: 1.0}, 0
    while sum(rolling.values()) > 1e-14:
        again = Counter()
        for dice, reached in rolling.items():
            for (criticals, highest), chance in wave(dice, critical_value).items():
                if criticals:
                    again[criticals] += reached * chance
                else:
                    totals[None if (tens, highest) == (0, 1) else tens + highest + modifier] += reached * chance
        rolling, tens = again, tens + 10
    return totals


@settings(max_examples=40)
@given(st.integers(-1, 8), st.integers(2, 12), st.integers(-15, 15), st.integers(-5, 45))
def test_check_odds_match_icepool(client, pool, critical, modifier, difficulty):
    """dx3.check.roll, dx3.check.fumble, dx3.check.no_dice, dx3.check.success"""
    body = {"pool": pool, "critical_value": critical, "modifier": modifier, "difficulty": difficulty}
    odds, expected = ruling(client, "/v1/dx3/checks/odds", **body)["result"], oracle(pool, critical, modifier)
    totals = Counter()
    for total, chance in expected.items():
        totals[total or 0] += chance
    assert_same(listed(odds), totals)
    assert odds["success"] == near(sum(p for total, p in expected.items() if total is not None and total >= difficulty))
    assert odds["fumble"] == near(expected[None] if pool > 0 else 0)
    assert odds["critical"] == near(sum(p for (hits, _), p in wave(pool, critical).items() if hits) if pool > 0 else 0)
    assert odds["mean"] == near(sum(total * chance for total, chance in totals.items()))
    assert odds["tail"] < 1e-12


def test_check_odds_match_the_rolling_function(client):
    body = {"pool": 2, "critical_value": 10, "modifier": -3, "difficulty": 0}

    def roll(ref):
        result = roll_check(Check(**body), ref)
        return result.total, result.success, result.critical, result.fumble

    outcomes, unwalked = walk(roll)
    assert unwalked < 1e-10
    odds, totals = ruling(client, "/v1/dx3/checks/odds", **body)["result"], Counter()
    for outcome, chance in outcomes.items():
        totals[outcome[0]] += chance
    assert_same(listed(odds), totals)
    for index, field in enumerate(("success", "critical", "fumble"), 1):
        assert odds[field] == near(sum(chance for outcome, chance in outcomes.items() if outcome[index]))


def test_the_largest_check_is_answered_whole(client):
    answer = ruling(client, "/v1/dx3/checks/odds", pool=1000, critical_value=2, modifier=1_000_000)
    assert sum(listed(answer["result"]).values()) == near(1)
    assert answer["result"]["success"] is None
    assert rules_of(answer["steps"]) == ["dx3.check.roll", "dx3.check.fumble"]
    assert problem(client, "/v1/dx3/checks/odds", pool=1, dice={"seed": "a"})["errors"][0]["pointer"] == "/dice"


@pytest.mark.parametrize("reaction", [{"pool": 1, "critical_value": 11, "modifier": -4}, {"pool": 0}])
def test_opposed_odds_match_the_rolling_function(client, reaction):
    """dx3.check.success: a tie goes to the reaction, and failing outright loses even to a negative total."""
    action = {"pool": 1, "modifier": -5}
    outcomes, _ = walk(
        lambda ref: roll_opposed(OpposedCheck(action=Pool(**action), reaction=Pool(**reaction)), ref).success
    )
    odds = ruling(client, "/v1/dx3/opposed-checks/odds", action=action, reaction=reaction)["result"]
    assert odds["success"] == near(outcomes[True])
