"""Runaway (暴走率): its thresholds, what they activate, and the rolls that they call for."""

from typing import Annotated, Literal, NamedTuple

from ..core.model import Named, model
from ..core.referee import Referee
from ..core.wording import say
from .states import is_odd

LOST_AT = 150
ACTIVATION_LEVELS = (50, 60, 70)
ACTIVATION_DICE = (80, 90)
CRITICAL_LEVELS = (100, 110, 120, 130, 140)
ROLL_THRESHOLDS = (50, 70, 90, 110, 120, 130, 140, LOST_AT)

ActivationType = Annotated[
    Literal["awakening", "enhancement", "reaction", "sensory", "regeneration"],
    Named("YggdrasillActivationType", "What activation (活性) gives: 覚醒型, 増強型, 反応型, 感覚型, 回復型."),
]
RunawayEffect = Annotated[
    Literal["nothing", "seizure", "surge", "self_blast", "misfire", "symptom", "self_destruction", "recovery", "lost"],
    Named(
        "YggdrasillRunawayEffect",
        "What a runaway roll brings: `seizure` 発作, `surge` more runaway, `self_blast` 自爆, `misfire` 暴発, "
        "`symptom` 暴走症状, `self_destruction` 自壊, `recovery` of HP and PP, or the character is `lost`.",
    ),
]
Symptom = Annotated[
    Literal["power", "speech", "memory", "mind", "trance", "control", "overload", "hearing", "sight", "body"],
    Named(
        "YggdrasillSymptom",
        "A symptom: 能力異常, 言語異常, 記憶異常, 精神異常, 忘我, 制御異常, 過負荷, 聴覚異常, 視覚異常, 身体異常.",
    ),
]

_ODD_SYMPTOMS: tuple[Symptom | None, ...] = ("power", "speech", "memory", "mind", "trance", None)
_EVEN_SYMPTOMS: tuple[Symptom | None, ...] = ("control", "overload", "hearing", "sight", "body", None)
_TABLES: dict[int, tuple[RunawayEffect, ...]] = {
    50: ("seizure", "surge", "surge", "nothing", "nothing", "nothing"),
    70: ("self_blast", "self_blast", "misfire", "surge", "symptom", "nothing"),
}
SURGE_DICE = {50: 1, 70: 2}


@model
class RunawayRoll:
    """One threshold's roll (暴走ロール, 臨界ロール)."""

    threshold: int
    """The threshold, in percent."""
    face: int | None
    """The die on the threshold's table; null at 90 and 150, which have none."""
    effect: RunawayEffect
    """What it brings."""
    amount: int
    """The rise of a surge, or the HP and PP of a recovery; otherwise 0."""
    symptom: Symptom | None
    """The symptom, if one came up."""


@model
class ConditionResult:
    """A condition roll (コンディションロール)."""

    max_hp: int
    """Added to maximum HP."""
    max_pp: int
    """Added to maximum PP."""
    runaway: int
    """Added to runaway: the same as `max_pp`."""


class SymptomRoll(NamedTuple):
    parity: int
    face: int
    symptom: Symptom | None


def reached(runaway: int, thresholds: tuple[int, ...]) -> int:
    return sum(runaway >= threshold for threshold in thresholds)


def crossed(before: int, after: int, thresholds: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(threshold for threshold in thresholds if before < threshold <= after)


def roll_condition(ref: Referee) -> ConditionResult:
    hp, pp = sum(ref.roll(2, 6, "condition_hp")), sum(ref.roll(2, 6, "condition_pp"))
    ref.step("ygg.runaway.rise/condition", hp=hp, pp=pp)
    return ConditionResult(max_hp=hp, max_pp=pp, runaway=pp)


def roll_symptom(ref: Referee) -> SymptomRoll:
    parity, face = ref.roll(2, 6, "symptom")
    symptom = (_ODD_SYMPTOMS if is_odd(parity) else _EVEN_SYMPTOMS)[face - 1]
    name = say(f"ygg.term/symptom_{symptom}") if symptom else say("ygg.term/nothing")
    ref.step("ygg.runaway.symptom", parity=parity, face=face, symptom=name)
    return SymptomRoll(parity, face, symptom)


def effect_of(threshold: int, face: int) -> RunawayEffect:
    """A face on the table of 50%, 70%, or 110% to 140%."""
    if threshold in _TABLES:
        return _TABLES[threshold][face - 1]
    return "self_destruction" if is_odd(face) else "recovery"


def roll_threshold(threshold: int, ref: Referee) -> RunawayRoll:
    """One of `ROLL_THRESHOLDS`, with the dice of a surge, recovery or symptom. Damage needs a sheet: not here."""
    face, amount, symptom = None, 0, None
    effect: RunawayEffect
    if threshold in (90, LOST_AT):
        effect = "symptom" if threshold == 90 else "lost"
        ref.step("ygg.runaway.roll/certain", threshold=threshold, effect=say(f"ygg.term/{effect}"))
    else:
        [face] = ref.roll(1, 6, "runaway")
        effect = effect_of(threshold, face)
        ref.step("ygg.runaway.roll", threshold=threshold, face=face, effect=say(f"ygg.term/{effect}"))
    if effect == "surge":
        amount = sum(ref.roll(SURGE_DICE[threshold], 6, "surge"))
    elif effect == "recovery":
        amount = sum(ref.roll(2, 6, "healing"))
        ref.step("ygg.runaway.roll/recovery", amount=amount)
    elif effect == "symptom":
        symptom = roll_symptom(ref).symptom
    return RunawayRoll(threshold=threshold, face=face, effect=effect, amount=amount, symptom=symptom)
