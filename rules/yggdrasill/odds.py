"""Exact odds of checks, attacks and the suppression roll."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import comb, fsum, isqrt

from ..core.errors import refuse
from ..core.model import Amount, model
from ..core.odds import NEGLIGIBLE, AttackOdds, Chance, CheckOdds, Distribution, percent, probability
from ..core.referee import Referee
from .ae import concentrated, replacement_violations
from .attacks import Attack, attack_violations, damage_dealt, double_of, effective_defense, smash_dice
from .checks import SUCCESSES, Check, Side, halved, outcome_of
from .ending import COLLAPSE_AT, DEBT_DICE, Standing, final_runaway, kept_dice, next_start, suppression

_D6 = Distribution.die(6)
# An initial die that is not a 6: a 1 less another die, or its own face.
_CALM = Distribution.of([*((1 - face, 1 / 30) for face in range(1, 7)), *((face, 1 / 5) for face in range(2, 6))])
# A chain of 6s ends on a face from 1 to 5. One of 26 is less likely than 1e-20.
_CHAIN_END = Distribution.die(5)
_DIE = Distribution.of(
    [
        *((value, weight * 5 / 6) for value, weight in _CALM),
        *((6 * sixes + face, 6.0 ** -(sixes + 1)) for sixes in range(1, 26) for face in range(1, 6)),
    ]
)


@model
class GradedCheckOdds(CheckOdds):
    """The odds of a check (判定の確率), computed and right to 1e-9."""

    great_success: float | None
    """The chance of a great success (大成功), which `success` includes; null with no target."""
    great_failure: float | None
    """The chance of a great failure (大失敗); null with no target."""


@model
class AttackQuestion(Attack):
    """An attack to give the odds of."""

    hp: Amount | None = None
    """The target's HP, for the chance of taking all of it."""


@model
class CounterableAttackOdds(AttackOdds):
    """The odds of an attack (攻撃の確率), computed and right to 1e-9."""

    decisive: float
    """The chance of a decisive hit (会心)."""
    counter: float
    """The chance that the target may counter (カウンター)."""


@model
class SuppressionOption:
    """The odds when a number of factor dice are committed."""

    dice: int
    """The dice committed."""
    kept_dice: int
    """The dice that then carry over."""
    safe: float
    """The chance of ending below 100%."""
    safe_as_sublimator: float | None
    """The same with the karma 昇華者; null when the scenario was not cleared."""
    mean: float
    """The expected final runaway, without 昇華者."""
    next_runaway: tuple[Chance, ...]
    """The next session's starting runaway, without 昇華者. A collapse starts at the initial value."""


@model
class SuppressionOdds:
    """The odds of the suppression roll (抑制ロール), computed and right to 1e-9."""

    factor_dice: int
    """The dice held; negative for a debt, which the odds include."""
    options: tuple[SuppressionOption, ...]
    """One for each number of dice that can be committed, from 0."""


def _final(side: Side, dice: Distribution) -> Distribution:
    totals = dice + side.fixed
    for _ in range(side.fatigued + side.impaired):
        totals = totals.map(halved)
    return totals


def _totals(side: Side) -> Distribution:
    dice = _DIE.times(side.pool)
    # Rounding drifts with the size of the pool, and far more than the tail that was cut.
    mass = fsum(dice.weights)
    return _final(side, Distribution(dice.low, tuple(weight / mass for weight in dice.weights)))


def _pool_work(pool: int) -> int:
    return 2 * (150 + 65 * isqrt(pool - 1)) ** 2


def check_work(check: Check) -> int:
    return _pool_work(check.pool)


def check_odds(check: Check, ref: Referee) -> GradedCheckOdds:
    refuse(replacement_violations(check.replacement))
    totals, target = _totals(check), check.target

    def chance(*outcomes: str) -> float | None:
        if target is None:
            return None
        return totals.chance(lambda total: outcome_of(total, target, check.house_rules) in outcomes)

    success, any_die, mean = chance(*SUCCESSES), 1 - (5 / 6) ** check.pool, f"{totals.mean:.2f}"
    ref.step("ygg.check.roll/odds", fixed=check.fixed, pool=check.pool, chance=percent(any_die))
    if success is None:
        ref.summarize("ygg.summary/mean", mean=mean)
    else:
        ref.summarize("ygg.summary/check_odds", chance=percent(success), mean=mean)
    return GradedCheckOdds(
        success=success,
        great_success=chance("great_success"),
        great_failure=chance("great_failure"),
        critical=any_die,
        fumble=any_die,
        mean=totals.mean,
        distribution=totals.chances,
        tail=totals.tail,
    )


def opposed_chance(actor: Side, opponent: Side) -> float:
    """The chance that the actor wins an opposed check. A tie-break is an even chance."""
    margins = _totals(actor) + _totals(opponent).map(lambda total: -total)
    return probability(margins.chance(lambda margin: margin > 0) + margins.chance(lambda margin: margin == 0) / 2)


def _by_criticals(pool: int) -> Iterator[tuple[int, Distribution]]:
    """Each number of criticals, with the part of the dice's distribution that has exactly so many.

    Given how many initial dice show a 6, the further 6s are negative binomial and independent of all other faces.
    """
    shares = ((chains, comb(pool, chains) * 5 ** (pool - chains) / 6**pool) for chains in range(pool + 1))
    parts: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for chains, share in shares:
        if share < NEGLIGIBLE:
            continue
        rest = list((_CALM.times(pool - chains) + _CHAIN_END.times(chains)).trimmed())
        further, weight = 0, share * (5 / 6) ** chains
        while weight > NEGLIGIBLE or further < chains // 5:
            part = parts[chains + further]
            for value, chance in rest:
                part[value] += weight * chance
            further += 1
            weight *= (chains + further - 1) / further / 6
    for criticals, part in parts.items():
        yield criticals, Distribution.of(part.items()) + 6 * criticals


def attack_work(attack: AttackQuestion) -> int:
    pool, dice = attack.hit.pool, attack.damage.d6 + attack.damage.bursts
    chains, width = min(pool, 7 * isqrt(pool) + 7), min(10 * pool, 50 * isqrt(pool) + 50)
    hit_roll = chains * width * (width + 200) + 100_000
    damage = (35 * isqrt(dice)) ** 2 + 40 * (chains + 15) * (35 * isqrt(dice) + 5 * chains + 75)
    return hit_roll + _pool_work(attack.evade.pool) + damage


def attack_odds(attack: AttackQuestion, ref: Referee) -> CounterableAttackOdds:
    refuse(attack_violations(attack))
    evade = _totals(attack.evade)
    running = [0.0, *accumulate(evade.weights)]

    def evade_below(total: int) -> float:
        return running[max(0, min(len(evade.weights), total - evade.low))]

    # The chance of a hit, by the damage dice that its criticals and its margin earn.
    earned: dict[int, float] = defaultdict(float)
    decisive = counter = 0.0
    for criticals, part in _by_criticals(attack.hit.pool):
        for total, weight in _final(attack.hit, part):
            wins = (evade_below(total) + evade_below(total + 1)) / 2
            by_double = evade_below(total // 2 + 1) if total >= double_of(0) else 0.0
            earned[smash_dice(criticals)] += weight * (wins - by_double)
            earned[smash_dice(criticals) + 1] += weight * by_double
            decisive += weight * by_double
            counter += weight * (1 - evade_below(double_of(total)))

    hit, defense = probability(fsum(earned.values())), effective_defense(attack, ref)
    flat = concentrated(attack.damage.flat, attack.damage.concentration)
    rolled = _D6.times(attack.damage.d6 + attack.damage.bursts) + flat
    # A dict, since a large fixed part would leave a long gap after the 0 of a miss.
    damage: dict[int, float] = defaultdict(float, {0: 1 - hit})
    for extra in range(max(earned) + 1):
        for value, weight in rolled:
            dealt = damage_dealt(halved(value) if attack.damage.impaired else value, defense, attack.weakened)
            damage[dealt] += earned[extra] * weight
        rolled = (rolled + _D6).trimmed()

    hp, mean = attack.hp, fsum(value * weight for value, weight in damage.items())
    ref.step("ygg.attack.hit/odds", hit=percent(hit), decisive=percent(decisive), counter=percent(counter))
    ref.summarize("ygg.summary/attack_odds", chance=percent(hit), mean=f"{mean:.2f}")
    return CounterableAttackOdds(
        hit=hit,
        decisive=probability(decisive),
        counter=probability(counter),
        takedown=None if hp is None else probability(fsum(weight for value, weight in damage.items() if value >= hp)),
        mean=mean,
        distribution=tuple(Chance(value=v, probability=probability(p)) for v, p in sorted(damage.items()) if p > 0),
        tail=probability(1 - fsum(damage.values())),
    )


def suppression_work(end: Standing) -> int:
    if end.held < 0:
        return 2_500 * -end.held
    return 1_500 * end.held * (isqrt(end.held) + 1) * end.cleared


def _option(end: Standing, dice: int, debt: Distribution, rolled: Distribution) -> SuppressionOption:
    def finals(sublimator: bool) -> Distribution:
        return Distribution.of(
            (final_runaway(end.runaway, rise, suppression(fall, sublimator)), p * q)
            for rise, p in debt
            for fall, q in rolled
        )

    def is_safe(final: int) -> bool:
        return final < COLLAPSE_AT

    plain = finals(False)
    return SuppressionOption(
        dice=dice,
        kept_dice=kept_dice(end.held, dice),
        safe=plain.chance(is_safe),
        safe_as_sublimator=finals(True).chance(is_safe) if end.cleared else None,
        mean=plain.mean,
        next_runaway=plain.map(lambda final: next_start(end.initial_runaway, final)).chances,
    )


def suppression_option(end: Standing, dice: int) -> SuppressionOption:
    return _option(end, dice, _D6.times(DEBT_DICE * max(0, -end.held)), _D6.times(dice))


def suppression_odds(end: Standing, ref: Referee) -> SuppressionOdds:
    debt, rolled = _D6.times(DEBT_DICE * max(0, -end.held)), Distribution.constant(0)
    options = []
    for dice in range(max(0, end.held) * end.cleared + 1):
        options.append(_option(end, dice, debt, rolled))
        rolled = (rolled + _D6).trimmed()
    ref.step("ygg.factor.earn", earned=end.earned, held=end.held)
    ref.summarize("ygg.summary/suppression_odds", dice=options[-1].dice, chance=percent(options[-1].safe))
    return SuppressionOdds(factor_dice=end.held, options=tuple(options))
