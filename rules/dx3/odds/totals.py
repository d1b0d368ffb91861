"""The closed form of a check.

Each die starts a chain of its own, scoring 10 for every critical and then its last face. The last wave of the pool
is the last link of the longest chains, so the pool scores what its best chain does.
"""

from collections.abc import Iterator
from math import ceil, expm1, log, log1p

from ...core.odds import NEGLIGIBLE


def waves(pool: int, critical_value: int) -> int:
    """How many waves to follow until the chance of one more is negligible."""
    again = _again(critical_value)
    return ceil(log(NEGLIGIBLE / max(pool, 1)) / log(again)) if again else 1


def any_of(pool: int, chance: float) -> float:
    """The chance that something happens to at least one of the dice."""
    return -expm1(pool * log1p(-chance)) if chance < 1 else 1.0


def critical_chance(pool: int, critical_value: int) -> float:
    return any_of(pool, _again(critical_value)) if pool > 0 else 0.0


def scores(pool: int, critical_value: int) -> Iterator[tuple[int, float]]:
    """Each score of one or more dice, before any modifier, and its probability. Only a fumble scores 1."""
    again, above = _again(critical_value), 1.0
    for wave in range(waves(pool, critical_value)):
        reached = again**wave
        for face in range(1, min(critical_value, 11)):
            higher = any_of(pool, reached * (10 - face) / 10)
            # A difference of numbers near 1 would lose the fumble of a large pool, which players ask about.
            yield 10 * wave + face, 0.1**pool if (wave, face) == (0, 1) else max(0.0, above - higher)
            above = higher


def _again(critical_value: int) -> float:
    return max(0, 11 - critical_value) / 10
