"""The odds of one judge. Its chain is geometric: k criticals and a last throw."""

from collections.abc import Iterable
from math import ceil, fsum, isqrt, log

from ...core.errors import refuse
from ...core.odds import NEGLIGIBLE, Chance, CheckOdds, Distribution, percent, probability
from ...core.referee import Referee
from ...core.wording import say
from ..judges import ALL_SUMS, CRITICAL_WORTH, FUMBLE_WORTH, Judge, endless_violations, prana_violations
from .totals import Totals, collect, expected


def _chance(sums: Iterable[int]) -> float:
    """That 2D6 shows one of these."""
    return sum(6 - abs(total - 7) for total in set(sums)) / 36


def fumble_chance(judge: Judge) -> float:
    return _chance(judge.fumble_values)


def _critical_chance(judge: Judge) -> float:
    return _chance(set(judge.critical_values) - set(judge.fumble_values))


def _depth(judge: Judge) -> int:
    """How many criticals to follow."""
    again = _chance(judge.critical_values)
    return ceil(log(NEGLIGIBLE) / log(again)) if _critical_chance(judge) and again < 1 else 0


def _unfumbled_chain(judge: Judge) -> Distribution:
    stops = [(total, _chance([total])) for total in ALL_SUMS if total not in judge.critical_values]
    values = [(total, weight) for total, weight in stops if total not in judge.fumble_values]
    reach, again = _critical_chance(judge), _chance(judge.critical_values)
    for criticals in range(1, _depth(judge) + 1):
        values += [(CRITICAL_WORTH * criticals + total, reach * weight) for total, weight in stops]
        reach *= again
    return Distribution.of(values)


def judge_totals(judge: Judge) -> Totals:
    totals = _unfumbled_chain(judge) + (judge.ability + judge.modifier)
    if totals.weights:
        totals += Distribution.die(6).times(judge.prana) if judge.house_rules.prana_dice else judge.prana
    return collect([(judge.ability + FUMBLE_WORTH, fumble_chance(judge)), *totals])


def success_chance(judge: Judge, totals: Totals) -> float:
    return probability(fsum(weight for total, weight in totals.items() if judge.succeeds(total)))


def chain_width(judge: Judge) -> int:
    """How many values the chain spreads over."""
    return CRITICAL_WORTH * _depth(judge) + len(ALL_SUMS)


def prana_width(judge: Judge) -> int:
    """How many values prana spreads over: for many dice, nine standard deviations each way."""
    return min(5 * judge.prana, 32 * isqrt(judge.prana)) if judge.house_rules.prana_dice else 0


def judge_work(judge: Judge) -> int:
    chain, prana = chain_width(judge), prana_width(judge)
    return (chain + 2 * prana) * (prana + 50)


def judge_odds(judge: Judge, ref: Referee) -> CheckOdds:
    label = say("broom.term/judge")
    refuse([*prana_violations(judge, label), *endless_violations(judge.critical_values, judge.fumble_values, label)])
    totals = judge_totals(judge)
    critical, fumble, mean = _critical_chance(judge), fumble_chance(judge), expected(totals)
    ref.step("broom.judge.critical/odds", chance=percent(critical))
    ref.step("broom.judge.fumble/odds", chance=percent(fumble), total=judge.ability + FUMBLE_WORTH)
    success = None
    if judge.target is None:
        ref.summarize("broom.summary/judge_mean", mean=f"{mean:.1f}")
    else:
        success = success_chance(judge, totals)
        ref.summarize("broom.summary/judge_odds", target=judge.target, chance=percent(success), mean=f"{mean:.1f}")
    return CheckOdds(
        success=success,
        critical=critical,
        fumble=fumble,
        mean=mean,
        distribution=tuple(Chance(value=total, probability=probability(weight)) for total, weight in totals.items()),
        tail=probability(1 - fsum(totals.values())),
    )
