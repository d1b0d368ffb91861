"""Distributions with holes: a fumble drops its modifier, which can leave it a million away from every other total."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from math import fsum

from ...core.odds import NEGLIGIBLE, Distribution

# Zeros are cheaper to convolve than a further run, up to about this many.
WIDEST_HOLE = 32

Totals = dict[int, float]


def collect(pairs: Iterable[tuple[int, float]]) -> Totals:
    """Each value's probability, lowest value first, without those too unlikely to matter."""
    found: Totals = defaultdict(float)
    for value, weight in pairs:
        found[value] += weight
    return {value: found[value] for value in sorted(found) if found[value] > NEGLIGIBLE / 1000}


def _runs(totals: Totals) -> Iterator[Distribution]:
    run: list[tuple[int, float]] = []
    for value, weight in totals.items():
        if run and value - run[-1][0] > WIDEST_HOLE:
            yield Distribution.of(run)
            run = []
        run.append((value, weight))
    yield Distribution.of(run)


def add(first: Totals, second: Totals) -> Totals:
    """The sum of two independent rolls."""
    others = list(_runs(second))
    return collect(pair for run in _runs(first) for other in others for pair in run + other)


def expected(totals: Totals, function: Callable[[int], int] = int) -> float:
    # Measured from the likeliest value, so that a large one does not magnify the mass that was cut off.
    origin = function(max(totals, key=totals.__getitem__))
    return origin + fsum((function(value) - origin) * weight for value, weight in totals.items())
