"""Odds against icepool, modelled as the rules read, and against every way that our own dice can fall."""

from collections import defaultdict
from functools import cache

import icepool
import pytest
from icepool import d6

from rules.core.referee import Referee
from rules.yggdrasill.attacks import Damage, roll_attack
from rules.yggdrasill.checks import Check, Side, roll_check
from rules.yggdrasill.ending import Settlement, Standing, settle
from rules.yggdrasill.house_rules import HouseRules
from rules.yggdrasill.odds import AttackQuestion, attack_odds, check_odds, suppression_odds
from tests.support.dice_tree import walk
from tests.support.rulings import problem, ruling

V1 = "/v1/yggdrasill"


def near(expected):
    return pytest.approx(expected, abs=1e-9)


def assert_same(chances, expected):
    ours = {chance.value: chance.probability for chance in chances}
    assert max(abs(ours.get(value, 0) - expected.get(value, 0)) for value in {*ours, *expected}) < 1e-9


def floats(die):
    return {outcome: quantity / die.denominator() for outcome, quantity in die.items()}


@cache
def pool(count):
    """The sum of the dice and the number of criticals."""
    added = d6.map(lambda face: icepool.Vector((face, 0)))
    for _ in range(15):
        added = icepool.Die([*(icepool.Vector((face, 0)) for face in range(1, 6)), added + icepool.Vector((6, 1))])
    fumble = d6.map(lambda face: icepool.Vector((1 - face, 0)))
    first = {1: fumble, 6: added + icepool.Vector((6, 1))}
    return count @ d6.map(lambda face: first.get(face, icepool.Vector((face, 0))))


@pytest.mark.parametrize(("dice", "fatigued", "tie"), [(1, False, False), (3, False, True), (2, True, False)])
def test_check_odds_match_icepool(dice, fatigued, tie):
    total = (pool(dice).marginals[0] + 7) // (2 if fatigued else 1)
    switches = HouseRules(tie_succeeds=tie)
    check = Check(value=5, concentration=2, boosts=dice - 1, fatigued=fatigued, target=9, house_rules=switches)
    odds = check_odds(check, Referee())
    assert_same(odds.distribution, floats(total))
    assert odds.success == near(float(total.probability(">=" if tie else ">", 9)))
    assert odds.great_success == near(float(total.probability(">=", 18)))
    assert odds.great_failure == near(float(total.probability("<=", 4)))
    assert odds.mean == near(float(total.mean()))


def test_check_odds_match_our_own_dice():
    check = Check(value=22, concentration=5, yells=1, fatigued=True, target=15)
    results, unwalked = walk(lambda ref: roll_check(check, ref), smallest=1e-12)
    odds, totals = check_odds(check, Referee()), defaultdict(float)
    for result, chance in results.items():
        totals[result.total] += chance
    assert unwalked < 1e-9
    assert_same(odds.distribution, totals)
    assert odds.critical == near(sum(chance for result, chance in results.items() if result.criticals))
    assert odds.fumble == near(sum(chance for result, chance in results.items() if result.fumbles))


def test_a_huge_pool_keeps_its_mean():
    assert check_odds(Check(value=0, boosts=599), Referee()).mean == near(600 * 217 / 60)


@pytest.mark.parametrize(("dice", "value", "fatigued"), [(1, 0, False), (3, 4, False), (2, 9, True)])
def test_attack_odds_match_icepool(dice, value, fatigued):
    def extra_dice(rolled, evade):
        hit = (rolled[0] + value) // (2 if fatigued else 1)
        on_hit = rolled[1] // 2 + (hit > evade and hit >= 2 * max(evade, 1))
        return icepool.Die([on_hit, -1]) if hit == evade else on_hit if hit > evade else -1

    extra = icepool.map(extra_dice, pool(dice), pool(1).marginals[0] + 2, star=False)
    damage = extra.map(
        lambda more: 0 if more < 0 else (((2 + more) @ d6 + 3) // (1 + fatigued) - 15 // 2).clip(1, None)
    )
    hit = Side(value=value, boosts=dice - 1, fatigued=fatigued)
    attack = AttackQuestion(
        hit=hit, evade=Side(value=2), damage=Damage(d6=1, bursts=1, flat=3), defense=15, ambush=True, hp=6
    )
    odds = attack_odds(attack, Referee())
    assert_same(odds.distribution, floats(damage))
    assert odds.hit == near(float(extra.probability(">=", 0)))
    assert (odds.mean, odds.takedown) == (near(float(damage.mean())), near(float(damage.probability(">=", 6))))


class Shortcut:
    """Follows the checks' dice, but settles a tie with two faces and rolls 1s for damage, to keep the tree small."""

    def __init__(self, dice, tie_break):
        self.dice, self.tie_break = dice, tie_break

    def throw(self, sides, count, purpose):
        return {"tie_break": self.tie_break, "damage": [1] * count}.get(purpose) or self.dice.throw(
            sides, count, purpose
        )


def test_attack_odds_match_our_own_dice():
    sides = {"hit": Side(value=1), "evade": Side(value=3, fatigued=True)}
    attack = AttackQuestion(**sides, damage=Damage(d6=1, flat=4), defense=3)
    odds, found = attack_odds(attack, Referee()), defaultdict(float)
    for tie_break in ([2, 1], [1, 2]):
        results, unwalked = walk(lambda ref, tie=tie_break: roll_attack(attack, Referee(Shortcut(ref.dice, tie))))
        assert unwalked < 1e-10
        for result, chance in results.items():
            for field in ("hit", "decisive", "counter_available"):
                found[field] += chance / 2 * getattr(result, field)
            # Each die showed 1, for 3.5 on average, above a fixed part of 4 - 3 ÷ 2 = 3.
            found["mean"] += chance / 2 * result.hit * (3 + 3.5 * (result.damage - 3))
    assert [odds.hit, odds.decisive, odds.counter, odds.mean] == near(list(found.values()))


@pytest.mark.parametrize(("runaway", "factor_dice"), [(106, 1), (91, -3), (3, 0)])
def test_suppression_odds_match_icepool_and_our_own_dice(runaway, factor_dice):
    end = {"runaway": runaway, "factor_dice": factor_dice, "initial_runaway": 5}
    options = suppression_odds(Standing(**end), Referee()).options
    held = factor_dice + 2
    assert [option.dice for option in options] == list(range(max(held, 0) + 1))
    for option in options:
        risen = runaway + max(0, -2 * held) @ d6
        assert option.safe == near(float((risen - option.dice @ d6).probability("<", 100)))
        assert option.safe_as_sublimator == near(float((risen - 2 * (option.dice @ d6)).probability("<", 100)))
        results, _ = walk(lambda ref, dice=option.dice: settle(Settlement(**end, suppression_dice=dice), ref))
        starts = defaultdict(float)
        for result, chance in results.items():
            starts[result.next_runaway] += chance
            assert result.kept_dice == option.kept_dice
        assert_same(option.next_runaway, starts)
        assert option.mean == near(sum(result.final_runaway * chance for result, chance in results.items()))


def test_a_large_fixed_part_costs_nothing_and_a_huge_question_is_refused(client):
    body = {"hit": {"value": 900}, "evade": {"value": 0}, "damage": {"d6": 0, "flat": 1_000_000}}
    assert len(ruling(client, f"{V1}/attacks/odds", **body)["result"]["distribution"]) < 200
    assert (
        problem(client, f"{V1}/attacks/odds", **body | {"hit": {"value": 0, "boosts": 1000}})["code"] == "work_budget"
    )
    assert problem(client, f"{V1}/settlements/odds", runaway=0, pp_spent=1_000_000)["code"] == "work_budget"
