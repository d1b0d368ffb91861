"""The chance of coming back, for each way to roll a backtrack."""

from functools import lru_cache
from itertools import product

from ...core.model import model
from ...core.odds import Distribution, percent
from ...core.referee import Referee
from ...core.wording import say
from ..backtrack import LOST_AT, Backtrack
from .attacks import D10, sum_width


@model
class BacktrackOption:
    """One way to roll a backtrack (バックトラックの振り方), and its odds."""

    doubled: bool
    """Whether it rolls 2d10 for each Lois (2倍振り)."""
    extra: bool
    """Whether it takes the extra roll (追加振り) when still at 100% or more."""
    success: float
    """The chance to end below 100% (生還率)."""
    extra_rolled: float
    """The chance that the extra roll is made."""
    mean: float
    """The expected final encroachment (最終侵蝕率の期待値)."""


@model
class BacktrackOdds:
    """The odds of a backtrack (バックトラックの確率), computed and right to 1e-9."""

    success: float
    """The chance to end below 100% with `doubled` and `extra` as sent."""
    options: tuple[BacktrackOption, ...]
    """All four ways: plain, with the extra roll, doubled, and doubled with the extra roll."""


def _option(backtrack: Backtrack, e_loises: Distribution, doubled: bool, extra: bool) -> BacktrackOption:
    start, loises = backtrack.encroachment, D10.times(backtrack.loises)
    down = e_loises + loises.times(2 if doubled else 1)
    extra_rolled = 0.0
    if extra and backtrack.loises:
        extra_rolled = down.chance(lambda faces: start - faces >= LOST_AT)
        again = Distribution.of((faces, chance) for faces, chance in down if start - faces >= LOST_AT)
        back = [(faces, chance) for faces, chance in down if start - faces < LOST_AT]
        down = Distribution.of([*back, *(again + loises if again.weights else ())])
    final = down.map(lambda faces: max(0, start - faces))
    success = final.chance(lambda left: left < LOST_AT)
    return BacktrackOption(doubled=doubled, extra=extra, success=success, extra_rolled=extra_rolled, mean=final.mean)


def backtrack_odds(backtrack: Backtrack, ref: Referee) -> BacktrackOdds:
    e_loises = D10.times(backtrack.e_loises)
    options = {way: _option(backtrack, e_loises, *way) for way in product((False, True), repeat=2)}
    ways = dict(zip(options, ("plain", "extra", "doubled", "doubled_extra"), strict=True))
    for way, option in options.items():
        ref.step("dx3.backtrack/odds", way=say(f"dx3.odds/{ways[way]}"), chance=percent(option.success))
    way = backtrack.doubled, backtrack.extra
    ref.summarize("dx3.backtrack/odds", way=say(f"dx3.odds/{ways[way]}"), chance=percent(options[way].success))
    return BacktrackOdds(success=options[way].success, options=tuple(options.values()))


@lru_cache(maxsize=256)
def chance_home(encroachment: int, dice: int) -> float:
    """That so many d10 in all bring a character below 100%."""
    return D10.times(dice).chance(lambda faces: encroachment - faces < LOST_AT)


def backtrack_work(backtrack: Backtrack) -> int:
    width = sum_width(backtrack.e_loises + 3 * backtrack.loises)
    return 2 * width**2 + 1_000 * width
