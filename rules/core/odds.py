"""Exact distributions over integers, and the shapes that odds are reported in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import fsum
from operator import mul

from .errors import OverWorkBudget
from .model import model

# One unit is one multiply-and-add of a convolution; the budget is about two seconds of one core.
WORK_BUDGET = 50_000_000
# An open-ended roll is followed until less than this is left, far inside the promised 1e-9.
NEGLIGIBLE = 1e-15


def require_budget(work: int) -> None:
    if work > WORK_BUDGET:
        raise OverWorkBudget(work, WORK_BUDGET)


@model
class Chance:
    """The probability (確率) of one value."""

    value: int
    """The value."""
    probability: float
    """Its probability, from 0 to 1."""


@dataclass(frozen=True)
class Distribution:
    """`weights[i]` is the probability of `low + i`. What they lack of 1 is the tail that was not followed."""

    low: int
    weights: tuple[float, ...]

    @staticmethod
    def of(pairs: Iterable[tuple[int, float]]) -> "Distribution":
        """From values and probabilities; repeats add up. Memory grows with the span of the values."""
        found: dict[int, float] = {}
        for value, probability in pairs:
            found[value] = found.get(value, 0.0) + probability
        low, high = min(found, default=0), max(found, default=-1)
        return Distribution(low, tuple(found.get(value, 0.0) for value in range(low, high + 1)))

    @staticmethod
    def constant(value: int) -> "Distribution":
        return Distribution(value, (1.0,))

    @staticmethod
    def die(sides: int) -> "Distribution":
        return Distribution(1, (1 / sides,) * sides)

    def __iter__(self) -> Iterator[tuple[int, float]]:
        return ((value, weight) for value, weight in enumerate(self.weights, self.low) if weight)

    def __add__(self, other: "Distribution | int") -> "Distribution":
        """The sum of independent rolls. Its work is the product of their lengths."""
        if isinstance(other, int):
            return Distribution(self.low + other, self.weights)
        short, long = sorted((self.weights, other.weights), key=len)
        width, backward = len(short), short[::-1]
        padded = (0.0,) * (width - 1) + long
        sums = (sum(map(mul, backward, padded[start : start + width])) for start in range(len(padded)))
        return Distribution(self.low + other.low, tuple(sums))

    def times(self, count: int) -> "Distribution":
        """The sum of `count` independent copies, by doubling, without its negligible ends."""
        if count <= 1:
            return self if count == 1 else Distribution.constant(0)
        half = self.times(count // 2)
        double = (half + half).trimmed()
        return (double + self).trimmed() if count % 2 else double

    def trimmed(self) -> "Distribution":
        """Without the values at either end that are too unlikely to matter even in a sum of many."""
        kept = [index for index, weight in enumerate(self.weights) if weight > NEGLIGIBLE / 1000]
        return Distribution(self.low + kept[0], self.weights[kept[0] : kept[-1] + 1]) if kept else self

    def map(self, function: Callable[[int], int]) -> "Distribution":
        return Distribution.of((function(value), weight) for value, weight in self)

    def chance(self, test: Callable[[int], bool]) -> float:
        return probability(fsum(weight for value, weight in self if test(value)))

    @property
    def mean(self) -> float:
        # Measured from the low end, so that a large modifier does not magnify the mass that was cut off.
        return self.low + fsum(index * weight for index, weight in enumerate(self.weights))

    @property
    def tail(self) -> float:
        return probability(1 - fsum(self.weights))

    @property
    def chances(self) -> tuple[Chance, ...]:
        return tuple(Chance(value=value, probability=probability(weight)) for value, weight in self)


def probability(value: float) -> float:
    """Rounding must not take a probability outside 0 to 1."""
    return min(1.0, max(0.0, value))


def percent(value: float) -> str:
    """A probability for people: never 0% or 100% unless it is so, to the promised precision."""
    if 1e-9 < value < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= value < 1 - 1e-9 else f"{value:.1%}"


@model
class CheckOdds:
    """The odds of a check (判定の確率), computed and right to 1e-9."""

    success: float | None
    """The chance of success (成功率); null with no target."""
    critical: float
    """The chance of at least one critical (クリティカル)."""
    fumble: float
    """The chance of at least one fumble (ファンブル)."""
    mean: float
    """The expected value (期待値)."""
    distribution: tuple[Chance, ...]
    """Each value that can come up, lowest first."""
    tail: float
    """The probability beyond the listed values."""


@model
class AttackOdds:
    """The odds of an attack (攻撃の確率), computed and right to 1e-9."""

    hit: float
    """The chance to hit (命中率)."""
    takedown: float | None
    """The chance to deal at least the given `hp`; null when none is given."""
    mean: float
    """The expected damage (ダメージ期待値), a miss counting as 0."""
    distribution: tuple[Chance, ...]
    """Each amount of damage, lowest first, a miss counting as 0."""
    tail: float
    """The probability beyond the listed values."""
