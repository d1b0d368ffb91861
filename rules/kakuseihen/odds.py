"""Exact odds of checks and attacks. Every throw is put through the same rules that rolling uses."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import fsum, isqrt
from typing import Annotated

from annotated_types import Interval

from ..core import odds
from ..core.errors import Invalid, refuse
from ..core.model import MAX_NUMBER, model
from ..core.odds import Chance, Distribution, percent, probability
from ..core.referee import Referee
from .attacks import MAX_TARGETS, AttackQuestion, Target, prepare_attack, reaction_check
from .checks import (
    Check,
    CheckOutcome,
    CheckQuestion,
    Mode,
    breaks,
    check_violations,
    effective_value,
    mode_of,
    outcome_of,
    read_digits,
    succeeded,
)
from .damage import affinity_to, apply_power
from .fate import fate_dice
from .gear import Blow
from .hits import critical_bonus, defense_against, power_pool
from .house_rules import HouseRules
from .reactions import Defense, settle_reaction

# A chain of this many sixes is rarer than 1e-18, which stays negligible over the largest pool.
_LONGEST_CHAIN = 24
_POWER_DIE = Distribution.of(
    (6 * sixes + face, 6.0 ** -(sixes + 1)) for sixes in range(_LONGEST_CHAIN) for face in range(1, 6)
)


@model
class CheckOdds(odds.CheckOdds):
    """The odds of a check (判定の確率). Its values are the readings; an automatic success has none, and a mean of 0."""

    success_with_reroll: float
    """The chance of success when a fate point rerolls one failure (振り直し)."""
    weapon_break: float | None
    """The chance that the weapon breaks (武器破壊); null with no accident value."""
    weapon_wear: float | None
    """The chance that its accident value (事故値) drops; null with no accident value."""


@model
class AttackOddsQuestion(AttackQuestion):
    """An attack (攻撃) whose odds are wanted."""

    hp: Annotated[int, Interval(ge=1, le=MAX_NUMBER)] | None = None
    """The target's HP, for the chance to take it all."""
    target_index: Annotated[int, Interval(ge=0, le=MAX_TARGETS - 1)] = 0
    """Which of `targets` the odds are for, counted from 0."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.target_index >= len(self.targets):
            raise Invalid("/target_index", "smt.input/no_target", count=len(self.targets))


@model
class AttackOdds(odds.AttackOdds):
    """The odds of one attack on one target (攻撃の確率). A hit that the affinity negates is a hit for 0."""

    weapon_break: float | None
    """The chance that the weapon breaks (武器破壊); null with no accident value."""


@cache
def _readings(mode: Mode) -> dict[int, int]:
    """How many of the 100 throws give each reading."""
    return Counter(sorted(read_digits(first, second, mode) for first in range(10) for second in range(10)))


def _results(check: Check, house_rules: HouseRules, ref: Referee) -> list[tuple[int | None, CheckOutcome, int]]:
    """Each reading with its outcome and its chance in 100."""
    value = effective_value(check, house_rules, ref)
    if check.take_automatic:
        ref.step("smt.check.automatic", value=value)
        return [(None, "automatic_success", 100)]
    if check.cursed:
        ref.step("smt.status.curse")
    results = [(reading, outcome_of(reading, value), ways) for reading, ways in _readings(mode_of(check)).items()]
    ref.step("smt.check.roll/odds", value=value, ways=sum(ways for _, outcome, ways in results if succeeded(outcome)))
    return list(results)


def chance_of(check: Check, house_rules: HouseRules) -> float:
    """The chance that a legal check succeeds."""
    return _chance(effective_value(check, house_rules, Referee()), mode_of(check), check.take_automatic)


@lru_cache(maxsize=1024)
def _chance(value: int, mode: Mode, automatic: bool) -> float:
    results = _results(Check(value=value, mode=mode, take_automatic=automatic), HouseRules(), Referee())
    return sum(ways for _, outcome, ways in results if succeeded(outcome)) / 100


def _accidents(check: Check) -> tuple[float | None, float | None]:
    """The chances that the weapon breaks, and that it wears."""
    if (limit := check.accident_value) is None:
        return None, None
    readings = {} if check.take_automatic else _readings(mode_of(check))
    over = sum(ways for reading, ways in readings.items() if reading > limit)
    broken = sum(ways for reading, ways in readings.items() if breaks(reading, limit))
    return broken / 100, (over - broken) / 100


def check_odds(question: CheckQuestion, ref: Referee) -> CheckOdds:
    refuse(check_violations(question, question.house_rules))
    results = _results(question, question.house_rules, ref)
    success = sum(ways for _, outcome, ways in results if succeeded(outcome)) / 100
    critical = sum(ways for _, outcome, ways in results if outcome == "critical") / 100
    fumble = sum(ways for _, outcome, ways in results if outcome == "fumble") / 100
    readings = [(reading, ways) for reading, _, ways in results if reading is not None]
    broken, worn = _accidents(question)
    ref.summarize(
        "smt.summary/check_odds", success=percent(success), critical=percent(critical), fumble=percent(fumble)
    )
    return CheckOdds(
        success=success,
        critical=critical,
        fumble=fumble,
        mean=sum(reading * ways for reading, ways in readings) / 100,
        distribution=tuple(Chance(value=reading, probability=ways / 100) for reading, ways in readings),
        tail=0.0,
        success_with_reroll=1 - (1 - success) ** 2,
        weapon_break=broken,
        weapon_wear=worn,
    )


def _defenses(
    question: AttackQuestion, target: Target, blow: Blow, ref: Referee
) -> Iterator[tuple[bool, Defense, float]]:
    """The chance of each end of the reaction, given a plain attack and given a critical one."""
    reaction, rules = target.reaction, question.house_rules
    if target.fate_cancel or not reaction:
        yield from ((critical, Defense(avoided=target.fate_cancel), 1.0) for critical in (False, True))
        return
    results = _results(reaction_check(reaction, target, blow, question.advanced, ref), rules, ref)
    for critical in (False, True):
        ends: Counter[Defense] = Counter()
        for reading, outcome, ways in results:
            ends[settle_reaction(reaction.kind, reading, outcome, reaction.guard, critical, rules, Referee())] += ways
        yield from ((critical, defense, ways / 100) for defense, ways in ends.items())


def attack_work(question: AttackOddsQuestion) -> int:
    parts = (question.weapon, question.skill, question.support, question.house_rules.critical_hit)
    dice = sum(part.power_dice for part in parts if part) + question.fate_points * question.awakening_stage
    if question.weapon and (auto := question.weapon.full_auto):
        dice += max(auto.single.power_dice, auto.area.power_dice)
    # The values worth keeping span about 18 standard deviations, of 3.3 a die.
    span = 130 + 60 * isqrt(dice)
    return 3 * span * span + 600 * span


def attack_odds(question: AttackOddsQuestion, ref: Referee) -> AttackOdds:
    blow, check = prepare_attack(question, ref)
    rules, target = question.house_rules, question.targets[question.target_index]
    results = _results(check, rules, ref)
    lands = {
        critical: sum(ways for _, end, ways in results if succeeded(end) and (end == "critical") == critical) / 100
        for critical in (False, True)
    }
    defenses = list(_defenses(question, target, blow, ref))
    added = fate_dice(question.fate_points, question.awakening_stage, ref)
    affinity, pool = affinity_to(blow.element, target.affinities), cache(_POWER_DIE.times)
    # A dict, since a miss and a hit may lie millions apart.
    damages: defaultdict[int, float] = defaultdict(float)
    hit = 0.0
    for critical, defense, chance in defenses:
        if defense.avoided or not lands[critical]:
            continue
        unheard, bonus = Referee(), critical_bonus(critical, rules)
        hit += lands[critical] * chance
        base, dice = power_pool(blow, critical, rules, unheard)
        armor = defense_against(blow, target, defense, bonus.ignores_defense, unheard)
        for rolled, weight in pool(dice + added):
            result = apply_power((base + rolled) * bonus.multiplier, affinity, armor, defense.dodge_fumble, unheard)
            damages[result.damage] += lands[critical] * chance * weight
    if hit < 1 - 1e-12:
        damages[0] += 1 - hit
    if lands[True] and rules.critical_hit is None:
        ref.step("smt.check.doubles/open_attack")
    mean, hp = fsum(damage * weight for damage, weight in damages.items()), question.hp
    takedown = None if hp is None else probability(fsum(weight for dealt, weight in damages.items() if dealt >= hp))
    ref.summarize("smt.summary/attack_odds", hit=percent(hit), mean=f"{mean:.1f}")
    if hp is not None and takedown is not None:
        ref.summarize("smt.summary/takedown", hit=percent(hit), mean=f"{mean:.1f}", hp=hp, takedown=percent(takedown))
    return AttackOdds(
        hit=probability(hit),
        takedown=takedown,
        mean=mean,
        distribution=tuple(Chance(value=dealt, probability=probability(damages[dealt])) for dealt in sorted(damages)),
        tail=probability(1 - fsum(damages.values())),
        weapon_break=_accidents(check)[0],
    )
