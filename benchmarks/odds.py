"""The distribution of 40 dice at critical value 7, by us and by icepool. Run as `python -m benchmarks.odds`."""

from collections.abc import Callable
from statistics import median
from time import perf_counter

import icepool

from rules.dx3.checks import Pool
from rules.dx3.odds.checks import chance_to_fail_outright, surviving_totals

POOL, CRITICAL = 40, 7
ROUNDS = 21
# icepool follows a chain only until the rest is below our promise of 1e-9. We follow it to 1e-15.
DEPTH = 26


def ours() -> dict[int, float]:
    dice = Pool(pool=POOL, critical_value=CRITICAL)
    return {0: chance_to_fail_outright(dice), **dict(surviving_totals(dice))}


def theirs() -> dict[int, float]:
    """The highest of 40 chains, from new dice, so that nothing is cached from the last round.

    `Die.highest` is its fastest form: `icepool.highest`, a `Pool` and `Again` each take twice as long or more.
    """
    chain = icepool.Die(range(1, 11))
    for _ in range(DEPTH):
        chain = icepool.Die([*range(1, CRITICAL), *[chain + 10] * (11 - CRITICAL)])
    best = chain.highest(POOL)
    ways = best.denominator()
    return {total: quantity / ways for total, quantity in best.items()}


def _seconds(function: Callable[[], object]) -> float:
    start = perf_counter()
    function()
    return perf_counter() - start


def measure() -> tuple[float, float]:
    """Our seconds and icepool's: medians of interleaved rounds."""
    mine, other = ours(), theirs()
    if max(abs(mine.get(total, 0) - other.get(total, 0)) for total in mine | other) > 1e-9:
        raise RuntimeError("the two distributions differ")
    rounds = [(_seconds(ours), _seconds(theirs)) for _ in range(ROUNDS)]
    return median(pair[0] for pair in rounds), median(pair[1] for pair in rounds)


if __name__ == "__main__":
    us, them = measure()
    print(f"Saitei {us * 1000:.2f} ms, icepool {them * 1000:.1f} ms: {them / us:.0f} times as fast")
