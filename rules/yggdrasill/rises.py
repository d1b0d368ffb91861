"""A rise in runaway, and all that follows from it: activation, factor dice and the rolls that fall due."""

from dataclasses import replace
from typing import Annotated

from annotated_types import Interval, MaxLen

from ..core.errors import Invalid
from ..core.model import MAX_NUMBER, Amount, Checked, DiceCount, model
from ..core.referee import Referee
from ..core.wording import say
from .attacks import AttackPower
from .checks import halved
from .gauges import Gauges, damaged, recovered
from .healing import Recovery
from .house_rules import HouseRules
from .runaway import (
    ACTIVATION_DICE,
    ACTIVATION_LEVELS,
    CRITICAL_LEVELS,
    LOST_AT,
    ROLL_THRESHOLDS,
    ActivationType,
    ConditionResult,
    RunawayRoll,
    crossed,
    reached,
    roll_condition,
    roll_threshold,
)
from .states import explain_state


def _threshold(value: int) -> int:
    if value not in ROLL_THRESHOLDS:
        raise Invalid("", "ygg.input/threshold", thresholds=ROLL_THRESHOLDS)
    return value


CriticalLevel = Annotated[int, Interval(ge=0, le=len(CRITICAL_LEVELS))]
DueRolls = Annotated[tuple[Annotated[int, Checked(_threshold)], ...], MaxLen(len(ROLL_THRESHOLDS))]


@model
class Power:
    """The part of a sheet that runaway uses."""

    activation_type: ActivationType | None = None
    """What activation (活性) gives this character; null for no bonus by type."""
    power_attack: AttackPower
    """Its power's attack roll (能力攻撃力), for a seizure, self-blast or misfire."""
    highest_attack: AttackPower | None = None
    """Its highest attack roll, for self-destruction; null when that is `power_attack`."""


@model
class RunawayRise(Power):
    """A rise in runaway (暴走率上昇)."""

    gauges: Gauges
    """The gauges before the rise."""
    rise: Amount = 0
    """A fixed rise, such as the PP just spent."""
    rise_dice: DiceCount = 0
    """D6 added to the rise, as on entering a scene."""
    critical_level: CriticalLevel = 0
    """The highest critical level (臨界Lv) that has already earned its factor die."""
    deferred: DueRolls = ()
    """The `deferred` thresholds of an earlier answer, to roll them after a revival."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class RunawayOutcome(RunawayRoll):
    """One threshold's roll, with its damage. A misfire is left to the attack route."""

    damage: int
    """The HP that the character loses to itself."""


@model
class RunawayRiseResult:
    """What a rise in runaway brought."""

    gauges: Gauges
    """The gauges afterwards."""
    activation_level: int
    """The activation level (活性Lv), 0 to 3."""
    activation_dice: int
    """The dice added to every check (活性ダイス), 0 to 2."""
    critical_level: int
    """The highest critical level (臨界Lv) reached so far."""
    factor_dice_earned: int
    """Factor dice from new critical levels."""
    outcomes: tuple[RunawayOutcome, ...]
    """The rolls made, lowest threshold first."""
    deferred: tuple[int, ...]
    """Thresholds whose rolls wait until the character is revived."""
    lost: bool
    """Runaway reached 150% (キャラロスト)."""


@model
class ConditionRoll:
    """A condition roll (コンディションロール) at the start of play."""

    house_rules: HouseRules = HouseRules()
    """The table's switches."""


def raise_runaway(
    gauges: Gauges, amount: int, power: Power, due: tuple[int, ...], ref: Referee
) -> tuple[Gauges, tuple[int, ...]]:
    """The gauges after a rise and its activation, and `due` with the thresholds that it crossed."""
    if not amount:
        return gauges, due
    before, after = gauges.runaway, min(MAX_NUMBER, gauges.runaway + amount)
    ref.step("ygg.runaway.rise", amount=amount, before=before, after=after)
    gauges = replace(gauges, runaway=after)
    for threshold in crossed(before, after, ACTIVATION_LEVELS):
        gift = say(f"ygg.term/activation_{power.activation_type or 'none'}")
        ref.step("ygg.runaway.activation", threshold=threshold, level=reached(threshold, ACTIVATION_LEVELS), gift=gift)
        if power.activation_type == "regeneration" and gauges.hp > 0:
            [healed] = ref.roll(1, 6, "activation")
            ref.step("ygg.runaway.activation/healed", amount=healed)
            gauges = recovered(gauges, Recovery(hp=healed, pp=healed))
    for threshold in crossed(before, after, ACTIVATION_DICE):
        ref.step("ygg.runaway.activation/dice", threshold=threshold, dice=reached(threshold, ACTIVATION_DICE))
    return gauges, tuple(sorted({*due, *crossed(before, after, ROLL_THRESHOLDS)}))


def earn_critical(runaway: int, level: int, ref: Referee) -> int:
    """The factor dice, and so the levels, gained beyond the critical level already reached."""
    earned = max(0, reached(runaway, CRITICAL_LEVELS) - level)
    if earned:
        ref.step("ygg.factor.earn/critical", level=level + earned, dice=earned)
    return earned


def activation_bonus(power: Power, runaway: int, kind: ActivationType) -> int:
    """The +1 a level that activation gives to the numbers of one type."""
    return reached(runaway, ACTIVATION_LEVELS) if power.activation_type == kind else 0


def own_damage(roll: RunawayRoll, power: Power, runaway: int, ref: Referee) -> int:
    """The damage of a seizure, self-blast or self-destruction, which neither defense nor fatigue reduces."""
    if roll.effect not in ("seizure", "self_blast", "self_destruction"):
        return 0
    attack = power.highest_attack if roll.effect == "self_destruction" and power.highest_attack else power.power_attack
    rolled = roll_own_attack(attack, power, runaway, ref)
    damage = halved(rolled) if roll.effect == "seizure" else rolled
    ref.step("ygg.runaway.roll/damage", rolled=rolled, damage=damage)
    return damage


def roll_own_attack(attack: AttackPower, power: Power, runaway: int, ref: Referee) -> int:
    return max(0, sum(ref.roll(attack.d6, 6, "damage")) + attack.flat + activation_bonus(power, runaway, "enhancement"))


def next_roll(due: tuple[int, ...], hp: int) -> int | None:
    """The threshold to roll now. A character that is down waits, unless no revival could save it."""
    if hp > 0 and due:
        return due[0]
    return LOST_AT if LOST_AT in due else None


def resolve_rise(rise: RunawayRise, ref: Referee) -> RunawayRiseResult:
    amount = rise.rise + sum(ref.roll(rise.rise_dice, 6, "rise"))
    gauges, due = raise_runaway(rise.gauges, amount, rise, tuple(sorted(set(rise.deferred))), ref)
    outcomes = []
    while threshold := next_roll(due, gauges.hp):
        roll = roll_threshold(threshold, ref)
        due = () if roll.effect == "lost" else due[1:]
        if damage := own_damage(roll, rise, gauges.runaway, ref):
            gauges = damaged(gauges, damage)
            explain_state(gauges.hp, ref)
        elif roll.effect == "surge":
            gauges, due = raise_runaway(gauges, roll.amount, rise, due, ref)
        elif roll.effect == "recovery":
            gauges = recovered(gauges, Recovery(hp=roll.amount, pp=roll.amount))
        outcomes.append(RunawayOutcome(**vars(roll), damage=damage))
    if due:
        ref.step("ygg.round.deferred_rolls", thresholds=due)
    level = max(rise.critical_level, reached(rise.gauges.runaway, CRITICAL_LEVELS))
    earned = earn_critical(gauges.runaway, level, ref)
    effects = [say(f"ygg.term/{outcome.effect}") for outcome in outcomes]
    key = "ygg.summary/rise_with_rolls" if effects else "ygg.summary/rise"
    ref.summarize(key, before=rise.gauges.runaway, after=gauges.runaway, effects=effects)
    return RunawayRiseResult(
        gauges=gauges,
        activation_level=reached(gauges.runaway, ACTIVATION_LEVELS),
        activation_dice=reached(gauges.runaway, ACTIVATION_DICE),
        critical_level=level + earned,
        factor_dice_earned=earned,
        outcomes=tuple(outcomes),
        deferred=due,
        lost=gauges.runaway >= LOST_AT or LOST_AT in rise.deferred,
    )


def open_with_condition(_: ConditionRoll, ref: Referee) -> ConditionResult:
    result = roll_condition(ref)
    ref.summarize("ygg.summary/condition", hp=result.max_hp, pp=result.max_pp)
    return result
