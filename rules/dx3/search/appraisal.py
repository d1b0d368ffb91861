"""The chance to hit and the expected damage of many combos against one target, sharing what they have in common."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import fsum
from operator import mul
from typing import NamedTuple

from ...core.odds import Distribution, probability
from ..attacks import combo_pool, damage_taken
from ..checks import Pool
from ..combos.model import Combo
from ..odds.attacks import hits_by_damage_dice, sum_width, sums_of_d10, with_further_dice
from ..odds.checks import chance_to_beat, pool_work, surviving_totals
from ..odds.work import Meter
from .model import ComboSearch


class Landing(NamedTuple):
    """How one check lands."""

    counts: dict[int, float]
    """The chance to hit with each number of damage dice."""
    hit: float
    fewest: int
    surplus: float
    """The expected faces beyond the lowest possible roll, a miss counting as 0."""


class Appraiser:
    def __init__(self, search: ComboSearch, meter: Meter) -> None:
        self._search, self._meter = search, meter
        self._wins = cache(chance_to_beat(search.dodge))
        self._sum_of = sums_of_d10()
        self._summed: set[int] = set()
        self._scores = cache(self._score)
        self._means: Callable[[int, bool], Callable[[int], float]] = cache(
            lambda *how: cache(partial(self._mean, *how))
        )

    def _score(self, dice: Pool) -> Distribution:
        self._meter.spend(pool_work(dice) // 3)
        return surviving_totals(dice)

    def landing(self, combo: Combo, further_dice: int = 0) -> Landing:
        dice = combo_pool(combo, self._search.ability, self._search.skill_level)
        totals = self._scores(replace(dice, modifier=0)) + dice.modifier
        if further_dice:
            self._meter.spend(4 * sum_width(abs(further_dice)) * (len(totals.weights) + sum_width(abs(further_dice))))
            totals = with_further_dice(totals, further_dice)
        self._meter.spend(900 + 14 * len(totals.weights))
        counts = hits_by_damage_dice(combo, totals, self._wins)
        fewest = min(counts, default=0)
        surplus = fsum(chance * (5.5 * count - fewest) for count, chance in counts.items())
        return Landing(counts, probability(fsum(counts.values())), fewest, surplus)

    def damage(self, lands: Landing, attack: int, ignores_armor: bool) -> float:
        counts, hit, fewest, surplus = lands
        if least := damage_taken(fewest + attack, self._search.armor, self._search.guard or 0, ignores_armor):
            return hit * least + surplus
        self._meter.spend(40 + 3 * len(counts))
        return float(sum(map(mul, counts.values(), map(self._means(attack, ignores_armor), counts))))

    def _mean(self, attack: int, ignores_armor: bool, count: int) -> float:
        def taken(faces: int) -> int:
            return damage_taken(faces + attack, self._search.armor, self._search.guard or 0, ignores_armor)

        self._meter.spend(50)
        # Where the lowest roll gets through, or the highest does not, damage is linear in the roll.
        if taken(count) or not taken(10 * count):
            return (taken(count) + taken(10 * count)) / 2
        width = sum_width(count)
        self._meter.spend(width * (12 if count in self._summed else 40 if count - 1 in self._summed else 2 * width))
        self._summed.add(count)
        return fsum(chance * taken(faces) for faces, chance in self._sum_of(count))
