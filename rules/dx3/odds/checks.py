"""The odds of a check, and of winning an opposed one."""

from collections.abc import Callable
from itertools import accumulate
from math import fsum

from ...core.model import model
from ...core.odds import Chance, CheckOdds, Distribution, percent, probability
from ...core.referee import Referee
from ..checks import Check, OpposedCheck, Pool
from .totals import critical_chance, scores, waves


def chance_to_fail_outright(dice: Pool) -> float:
    """The chance to fail outright, by a fumble or for want of dice."""
    return 0.1**dice.pool if dice.pool > 0 else 1.0


def surviving_totals(dice: Pool) -> Distribution:
    """The totals of the rolls that do not fail outright."""
    if dice.pool <= 0:
        return Distribution(0, ())
    return Distribution.of(pair for pair in scores(dice.pool, dice.critical_value) if pair[0] > 1) + dice.modifier


def chance_to_beat(reaction: Pool | None) -> Callable[[int], float]:
    """The chance that a total which stands wins against this reaction, if there is one."""
    if reaction is None:
        return lambda total: 1.0
    theirs = surviving_totals(reaction)
    below = tuple(accumulate(theirs.weights, initial=chance_to_fail_outright(reaction)))
    return lambda total: below[min(max(total - theirs.low, 0), len(below) - 1)]


def pool_work(dice: Pool | None) -> int:
    return 1_000 * waves(dice.pool, dice.critical_value) if dice else 0


def check_odds(check: Check, ref: Referee) -> CheckOdds:
    totals, failed, difficulty = surviving_totals(check), chance_to_fail_outright(check), check.difficulty
    # A large modifier puts the total of a fumble far from the rest, so these are not one run of values.
    chances = dict(totals)
    chances[0] = chances.get(0, 0.0) + failed
    odds = CheckOdds(
        success=None if difficulty is None else totals.chance(lambda total: total >= difficulty),
        critical=critical_chance(check.pool, check.critical_value),
        fumble=failed if check.pool > 0 else 0.0,
        mean=check.modifier * (1 - failed) + fsum((total - check.modifier) * chance for total, chance in totals),
        distribution=tuple(
            Chance(value=total, probability=chances[total]) for total in sorted(chances) if chances[total]
        ),
        tail=probability(1 - fsum(chances.values())),
    )
    if check.pool > 0:
        ref.step("dx3.check.roll/odds", pool=check.pool, critical=check.critical_value, chance=percent(odds.critical))
        ref.step("dx3.check.fumble/odds", chance=percent(odds.fumble))
    else:
        ref.step("dx3.check.no_dice", pool=check.pool)
    if difficulty is None or odds.success is None:
        ref.summarize("dx3.summary/check_odds", mean=odds.mean)
    else:
        ref.summarize("dx3.summary/success_odds", mean=odds.mean, difficulty=difficulty, chance=percent(odds.success))
    return odds


@model
class OpposedOdds:
    """The odds of an opposed check (対決の確率), computed and right to 1e-9."""

    success: float
    """The chance that the acting side wins."""


def opposed_odds(check: OpposedCheck, ref: Referee) -> OpposedOdds:
    wins = chance_to_beat(check.reaction)
    success = probability(fsum(chance * wins(total) for total, chance in surviving_totals(check.action)))
    ref.step("dx3.check.success/odds", chance=percent(success))
    ref.summarize("dx3.check.success/odds", chance=percent(success))
    return OpposedOdds(success=success)


def opposed_work(check: OpposedCheck) -> int:
    return pool_work(check.action) + pool_work(check.reaction)


# Released names.
standing = surviving_totals
beating = chance_to_beat
failing = chance_to_fail_outright
