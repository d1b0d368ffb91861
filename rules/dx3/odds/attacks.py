"""The odds of an attack. The total decides both the hit and the number of damage dice, so they are followed together."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from math import fsum
from typing import Annotated

from annotated_types import Interval

from ...core.model import MAX_NUMBER, model
from ...core.odds import AttackOdds, Chance, Distribution, percent, probability
from ...core.referee import Referee
from ..attacks import Attack, Defender, can_be_dodged, damage_dice, damage_taken, plan_attack
from ..checks import Pool
from ..combos.model import Combo
from .checks import chance_to_beat, pool_work, surviving_totals
from .totals import waves

D10 = Distribution.die(10)


@model
class AttackQuestion(Attack):
    """An attack (攻撃) to weigh before making it."""

    hp: Annotated[int, Interval(ge=1, le=MAX_NUMBER)] | None = None
    """The HP to take from a target, for `takedown`."""


@model
class AttackOddsResult(AttackOdds):
    """The odds of an attack (攻撃の確率) on its first target, and on any others."""

    other_targets: tuple[AttackOdds, ...]
    """The odds for the second target onward, as sent. Targets share the rolls, so these are not independent."""
    combo: Combo
    """The merged combo."""


def hits_by_damage_dice(
    combo: Combo, totals: Iterable[tuple[int, float]], wins: Callable[[int], float]
) -> dict[int, float]:
    """The chance to hit and roll each number of damage dice, given the totals that stand."""
    if combo.difficulty == "automatic":
        return {damage_dice(0, combo.damage_dice): 1.0}
    dodged, difficulty = can_be_dodged(combo), combo.difficulty
    counts: dict[int, float] = defaultdict(float)
    for total, chance in totals:
        if not isinstance(difficulty, int) or total >= difficulty:
            counts[damage_dice(total, combo.damage_dice)] += chance * wins(total) if dodged else chance
    return counts


def with_further_dice(totals: Distribution, dice: int) -> Distribution:
    """Negative dice are taken off. A sum of d10 is symmetric, so that only moves it down."""
    return totals + (D10.times(abs(dice)) + 11 * min(dice, 0)) if dice and totals.weights else totals


def sums_of_d10() -> Callable[[int], Distribution]:
    """The sum of so many d10. Asked in rising order, each costs one more die."""
    known: dict[int, Distribution] = {}

    def sum_of(count: int) -> Distribution:
        if count not in known:
            known[count] = (known[count - 1] + D10).trimmed() if count - 1 in known else D10.times(count)
        return known[count]

    return sum_of


def _against(
    target: Defender, combo: Combo, counts: dict[int, float], sum_of: Callable[[int], Distribution], hp: int | None
) -> AttackOdds:
    rolled: dict[int, float] = defaultdict(float)
    for count, chance in sorted(counts.items()):
        faces = sum_of(count)
        for value, weight in enumerate(faces.weights, faces.low):
            rolled[value] += chance * weight
    hit = probability(fsum(counts.values()))
    damage: dict[int, float] = defaultdict(float, {0: 1 - hit})
    for value, chance in rolled.items():
        taken = damage_taken(
            value + combo.attack, target.armor, target.guard or 0, combo.ignores_armor, target.reduction
        )
        damage[taken] += chance
    return AttackOdds(
        hit=hit,
        takedown=None if hp is None else probability(fsum(chance for value, chance in damage.items() if value >= hp)),
        mean=fsum(value * chance for value, chance in damage.items()),
        distribution=tuple(Chance(value=v, probability=probability(damage[v])) for v in sorted(damage) if damage[v]),
        tail=probability(1 - fsum(damage.values())),
    )


def attack_odds(attack: AttackQuestion, ref: Referee) -> AttackOddsResult:
    combo, pool, targets, extra = plan_attack(attack, ref)
    totals, sum_of = with_further_dice(surviving_totals(pool), extra.achievement_dice), sums_of_d10()

    @cache
    def counts(dodge: Pool | None) -> dict[int, float]:
        return hits_by_damage_dice(combo, totals, chance_to_beat(dodge))

    odds = [_against(target, combo, counts(target.dodge), sum_of, attack.hp) for target in targets]
    if not extra.deals_damage:
        harmless = (Chance(value=0, probability=1.0),)
        takedown = None if attack.hp is None else 0.0
        odds = [replace(one, takedown=takedown, mean=0.0, distribution=harmless, tail=0.0) for one in odds]
    for target, against in zip(attack.targets, odds, strict=True):
        ref.step("dx3.damage/odds", name=target.name, hit=percent(against.hit), mean=against.mean)
    ref.summarize("dx3.damage/odds", name=attack.targets[0].name, hit=percent(odds[0].hit), mean=odds[0].mean)
    return AttackOddsResult(**vars(odds[0]), other_targets=tuple(odds[1:]), combo=combo)


def sum_width(count: int) -> int:
    """How many sums of so many d10 are likely enough to keep: about nine standard deviations each way."""
    return min(9 * count, int(54 * count**0.5)) + 1


def attack_work(attack: AttackQuestion) -> int:
    combo, pool, targets, extra = plan_attack(attack, Referee())
    further = abs(extra.achievement_dice)
    counts = waves(pool.pool, pool.critical_value) + 1 + further
    width = sum_width(damage_dice(10 * counts + pool.modifier, combo.damage_dice))
    each = 4 * counts * width + 100 * (width + 6 * counts)
    dodges = sum(pool_work(dodge) + pool_work(pool) for dodge in {target.dodge for target in targets})
    return (
        2 * width**2
        + 40 * counts * sum_width(further) * bool(further)
        + 25 * counts * width
        + each * len(attack.targets)
        + dodges
    )


# Released names.
landing = hits_by_damage_dice
