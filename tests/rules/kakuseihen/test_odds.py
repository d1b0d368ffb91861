import json
from collections import defaultdict

import icepool
import pytest

from app.http.parsing import parse
from rules.core.odds import WORK_BUDGET
from rules.kakuseihen.attacks import AttackQuestion, roll_attack
from rules.kakuseihen.checks import CheckQuestion, roll_check
from rules.kakuseihen.odds import AttackOddsQuestion, attack_work
from tests.support.dice_tree import walk
from tests.support.rulings import problem, rules_of, ruling

CHECKS, ATTACKS = "/v1/kakuseihen/checks/odds", "/v1/kakuseihen/attacks/odds"
DIGIT = icepool.d10 - 1


def near(value):
    return pytest.approx(value, abs=1e-9)


def listed(result):
    return defaultdict(float, {entry["value"]: entry["probability"] for entry in result["distribution"]})


def reading(pick):
    return icepool.map(lambda a, b: pick(10 * a + b, 10 * b + a), DIGIT, DIGIT)


@pytest.mark.parametrize(("mode", "pick"), [("swap", min), ("reverse", max), ("plain", lambda first, _: first)])
def test_readings_agree_with_icepool(client, mode, pick):
    die = reading(pick)
    result = ruling(client, CHECKS, value=47, mode=mode)["result"]
    assert listed(result) == near({value: float(die.probability(value)) for value in die})
    assert (result["success"], result["mean"]) == near((float(die.probability("<=", 47)), float(die.mean())))
    assert (result["critical"], result["fumble"]) == near((0.05, 0.05))  # 00 to 44, and 55 to 99


@pytest.mark.parametrize(
    "check",
    [
        {"value": -5},
        {"value": 120, "mode": "plain"},
        {"value": 60, "cursed": True, "with_minor": True, "focus_turns": 3, "advanced": 10, "semi_auto": True},
        {"value": 30, "fate_raise": True, "house_rules": {"fate_raise": 20}, "accident_value": 66},
        {"value": 60, "magic": True, "take_automatic": True, "accident_value": 10},
    ],
)
def test_check_odds_agree_with_rolling(client, check):
    question = parse(json.dumps(check).encode(), CheckQuestion)
    rolled, _ = walk(lambda ref: roll_check(question, ref))
    result = ruling(client, CHECKS, **check)["result"]

    def chance(test):
        return sum(weight for end, weight in rolled.items() if test(end))

    failure = chance(lambda end: end.outcome in ("failure", "fumble"))
    assert (result["success"], result["success_with_reroll"]) == near((1 - failure, 1 - failure**2))
    assert result["critical"] == near(chance(lambda end: end.outcome == "critical"))
    assert result["fumble"] == near(chance(lambda end: end.outcome == "fumble"))
    if "accident_value" in check:
        assert result["weapon_break"] == near(chance(lambda end: end.weapon.broken))
        assert result["weapon_wear"] == near(chance(lambda end: end.weapon.accident_value < check["accident_value"]))


def test_an_illegal_check_has_no_odds(client):
    refusal = problem(client, CHECKS, value=50, magic=True, take_automatic=True)
    assert rules_of(refusal["violations"]) == ["smt.check.automatic"]


def test_attack_odds_agree_with_icepool(client):
    """Attack 70 - 10 against a dodge of 45 - 10 - 10; spread base 15 and 2 + 1 dice; a weakness; defense 21."""

    def defense(hit, dodge):
        return -1 if hit > 60 or dodge <= 25 else 0 if dodge == 99 else 10 if dodge % 11 == 0 else 21

    counted = icepool.map(defense, reading(min), reading(min))
    power = 7 + 3 @ icepool.d6.explode(depth=18)
    damage = icepool.map(lambda armor, rolled: 0 if armor < 0 else max(0, 2 * rolled - armor), counted, power)
    result = ruling(
        client,
        ATTACKS,
        weapon={"name": "W", "value": 70, "base_power": 15, "power_dice": 2, "area": "spread"},
        advanced=10,
        fate_points=1,
        hp=25,
        target_index=1,
        targets=[
            {},
            {"defense": 21, "affinities": [{"element": "物理", "affinity": "weak"}], "reaction": {"book_evasion": 45}},
        ],
    )["result"]
    ours = listed(result)
    assert [ours[value] for value in damage] == near([float(damage.probability(value)) for value in damage])
    assert result["hit"] == near(float(counted.probability(">=", 0)))
    assert (result["mean"], result["takedown"], result["tail"]) == near(
        (float(damage.mean()), float(damage.probability(">=", 25)), 0)
    )


SPELL = {"name": "S", "kind": "magic", "value": 60, "base_power": 9, "element": "ice"}


@pytest.mark.parametrize(
    "body",
    [
        {
            "skill": {**SPELL, "power_dice": 1},
            "take_automatic": True,
            "targets": [{"magic_defense": 11, "cursed": True, "reaction": {"value": 70}}],
        },
        {
            "skill": SPELL,
            "value": 11,
            "targets": [{"magic_defense": 2, "reaction": {"kind": "defend", "value": 30, "guard": 4}}],
        },
        {
            "skill": SPELL,
            "value": 3,
            "targets": [{"magic_defense": 5, "reaction": {"value": 40}}],
            "house_rules": {
                "critical_needs_critical_dodge": True,
                "critical_hit": {"power_dice": 1, "multiplier": 2, "ignores_defense": True},
            },
        },
        {"skill": SPELL, "targets": [{"affinities": [{"element": "ice", "affinity": "absorb"}]}]},
        {"skill": SPELL, "targets": [{"fate_cancel": True}]},
    ],
)
def test_attack_odds_agree_with_rolling(client, body):
    question = parse(json.dumps(body).encode(), AttackQuestion)

    def damage(ref):
        impact = roll_attack(question, ref).targets[0].impact
        return impact and impact.damage

    rolled, unwalked = walk(damage)
    result = ruling(client, ATTACKS, **body)["result"]
    missed = rolled.pop(None, 0)
    rolled[0] = rolled.get(0, 0) + missed
    assert unwalked < 1e-10
    assert result["hit"] == near(1 - missed)
    assert {value: listed(result)[value] for value in rolled} == near(rolled)


def test_the_largest_base_and_a_large_pool(client):
    body = {"skill": {**SPELL, "base_power": 1_000_000, "power_dice": 200}, "take_automatic": True, "targets": [{}]}
    assert attack_work(parse(json.dumps(body).encode(), AttackOddsQuestion)) < WORK_BUDGET
    # A d6 that rolls again on a 6 averages 3.5 × 6/5.
    assert ruling(client, ATTACKS, **body)["result"]["mean"] == pytest.approx(1_000_000 + 200 * 4.2, rel=1e-12)
    assert problem(client, ATTACKS, **body, target_index=1)["errors"][0]["pointer"] == "/target_index"
