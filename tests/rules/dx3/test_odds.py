"""Odds against icepool, and against every way the dice can fall through the rolling functions."""

import json
from collections import Counter
from functools import cache, partial
from itertools import product
from operator import attrgetter

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.http.parsing import parse
from rules.dx3.attacks import Attack, roll_attack
from rules.dx3.backtrack import Backtrack, roll_backtrack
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


def strike(difficulty="opposed", **modifiers):
    return {"name": "一撃", "timings": ["major"], "skills": ["melee"], "difficulty": difficulty, "modifiers": modifiers}


@pytest.mark.parametrize("target", [{"dodge": {"pool": 3, "critical_value": 9, "modifier": 2}}, {"guard": 7}])
def test_attack_odds_match_icepool(client, target):
    """dx3.damage: the total that hits also gives the damage dice."""
    body = {
        "ability": 3,
        "skill_level": 2,
        "effects": [strike(critical=-2, attack=4, dice=1) | {"target": "area"}],
        "hp": 20,
    }
    targets = [{"name": "的", "armor": 1_000}, {"name": "敵", "armor": 9, **target}]
    answer = ruling(client, "/v1/dx3/attacks/odds", **body, targets=targets)["result"]
    dodges, damage, hit = oracle(**target.get("dodge", {"pool": 0})), Counter(), 0
    for total, chance in oracle(4, 8, 2).items():
        lands = 0 if total is None else sum(p for dodge, p in dodges.items() if dodge is None or dodge < total)
        hit += chance * lands
        damage[0] += chance * (1 - lands)
        rolled = ((total or 0) // 10 + 1) @ D10 + 4
        for value, ways in rolled.items():
            damage[max(0, value - 9 - target.get("guard", 0))] += chance * lands * ways / rolled.denominator()
    (odds,) = answer["other_targets"]
    assert_same(listed(odds), damage)
    assert odds["hit"] == near(hit)
    assert odds["mean"] == near(sum(value * chance for value, chance in damage.items()))
    assert odds["takedown"] == near(sum(chance for value, chance in damage.items() if value >= 20))
    # Only four 1s miss a target that does not react, and nothing gets through its armor.
    assert (answer["hit"], answer["mean"]) == (near(0.9999), near(0))


@pytest.mark.parametrize("difficulty", ["opposed", "automatic", 6])
def test_attack_odds_match_the_rolling_function(client, difficulty):
    dodge = {"pool": 1, "critical_value": 11, "modifier": -1}
    body = {
        "ability": 1,
        "effects": [strike(difficulty, critical=1, attack=2)],
        "targets": [{"name": "敵", "armor": 4, "dodge": dodge}],
    }
    attack = parse(json.dumps(body).encode(), Attack)
    outcomes, _ = walk(lambda ref: attrgetter("hit", "damage")(roll_attack(attack, ref).targets[0]))
    odds, damage = ruling(client, "/v1/dx3/attacks/odds", **body)["result"], Counter()
    for (_, value), chance in outcomes.items():
        damage[value] += chance
    assert_same(listed(odds), damage)
    assert odds["hit"] == near(sum(chance for (hit, _), chance in outcomes.items() if hit))


def test_an_illegal_or_enormous_attack_is_refused(client):
    path, targets = "/v1/dx3/attacks/odds", [{"name": "敵"}]
    illegal = problem(client, path, ability=3, effects=[strike(), strike()], targets=targets)
    assert rules_of(illegal["violations"]) == ["dx3.combo.duplicate"]
    assert problem(client, path, ability=3, skill_level=1_000_000, targets=targets)["code"] == "work_budget"
    assert ruling(client, path, ability=60, effects=[strike(critical=-8)], targets=targets)["result"]["hit"] == near(1)


@pytest.mark.parametrize(("encroachment", "loises", "e_loises"), [(109, 1, 0), (7, 0, 1), (100, 0, 0)])
def test_backtrack_odds_match_the_rolling_function(client, encroachment, loises, e_loises):
    """dx3.backtrack"""
    body = {"encroachment": encroachment, "loises": loises, "e_loises": e_loises}
    odds = ruling(client, "/v1/dx3/backtracks/odds", **body, doubled=True)["result"]
    assert [(o["doubled"], o["extra"]) for o in odds["options"]] == list(product((False, True), repeat=2))
    assert odds["success"] == odds["options"][2]["success"]
    for option in odds["options"]:
        outcomes, _ = walk(partial(roll_backtrack, Backtrack(**body, doubled=option["doubled"], extra=option["extra"])))
        assert option["success"] == near(sum(p for result, p in outcomes.items() if not result.lost))
        assert option["extra_rolled"] == near(sum(p for result, p in outcomes.items() if result.extra_rolled))
        assert option["mean"] == near(sum(p * result.encroachment for result, p in outcomes.items()))


def test_backtrack_odds_match_icepool(client):
    odds = ruling(client, "/v1/dx3/backtracks/odds", encroachment=160, loises=5, e_loises=2)["result"]
    # 2 dice for the E-Loises, 5 or 10 for the Loises, and 5 more if they are needed.
    expected = [float((160 - dice @ D10).probability("<", 100)) for dice in (7, 12, 12, 17)]
    assert [option["success"] for option in odds["options"]] == near(expected)
