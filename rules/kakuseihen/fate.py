"""Fate (命運): how much can be spent, and what a point buys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval

from ..core.errors import refuse
from ..core.model import Amount, Named, model
from ..core.referee import Referee
from ..core.wording import Violation, violation
from .house_rules import HouseRules

Stage = Annotated[int, Interval(ge=1, le=4)]
FatePoints = Annotated[int, Interval(ge=0, le=100)]
FateSource = Annotated[
    Literal["daily", "scenario"],
    Named(
        "KakuseihenFateSource", "`daily` is the character's own fate (命運), `scenario` the GM's gift (シナリオ命運)."
    ),
]


@model
class Fate:
    """A character's fate (命運)."""

    points: int
    """The character's own points."""
    uses_left: int
    """How many of them may still be spent today (使用回数)."""
    scenario: int
    """Scenario fate (シナリオ命運), which ignores the daily limit."""


def daily_limit(points: int) -> int:
    return -(-points // 10)


def spendable(fate: Fate, source: FateSource | None = None) -> int:
    daily = 0 if source == "scenario" else max(0, min(fate.points, fate.uses_left))
    return daily + (0 if source == "daily" else max(0, fate.scenario))


def spending_violations(fate: Fate, points: int, source: FateSource | None) -> Iterator[Violation]:
    if points > (left := spendable(fate, source)):
        yield violation(
            "smt.fate.scenario/short" if source == "scenario" else "smt.fate.limit/short", points=points, left=left
        )


def spend(fate: Fate, points: int, source: FateSource | None, ref: Referee) -> Fate:
    """Scenario fate goes first unless the player says otherwise: it would lapse, and their own points would not."""
    if gift := 0 if source == "daily" else min(points, spendable(fate, "scenario")):
        fate = replace(fate, scenario=fate.scenario - gift)
        ref.step("smt.fate.scenario/spent", points=gift, left=fate.scenario)
    if own := points - gift:
        fate = replace(fate, points=fate.points - own, uses_left=fate.uses_left - own)
        ref.step("smt.fate.limit/spent", points=own, left=fate.uses_left)
    return fate


def fate_dice(points: int, stage: int, ref: Referee) -> int:
    if points:
        ref.step("smt.fate.power", points=points, stage=stage, dice=points * stage)
    return points * stage


def fate_healing(points: int, stage: int, ref: Referee) -> int:
    amount = points * (stage + 1) ** 2 * 3
    ref.step("smt.fate.heal", points=points, stage=stage, amount=amount)
    return amount


@model
class AllowanceQuestion:
    """A character's fate (命運) on one in-game day."""

    fate: Amount
    """Fate at the start of the day."""
    used: Amount = 0
    """Points of it already spent today."""
    scenario_fate: Annotated[int, Interval(ge=0, le=3)] = 0
    """Scenario fate (シナリオ命運) in hand."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class AllowanceResult:
    """How much fate can be spent (命運の使用回数)."""

    daily_limit: int
    """Uses for the whole day."""
    uses_left: int
    """Those not yet used."""
    spendable: int
    """Points that can be spent now, scenario fate included."""


def count_allowance(question: AllowanceQuestion, ref: Referee) -> AllowanceResult:
    limit = daily_limit(question.fate)
    fate = Fate(points=question.fate, uses_left=limit, scenario=question.scenario_fate)
    refuse(spending_violations(fate, question.used, "daily"))
    ref.step("smt.fate.limit", fate=question.fate, limit=limit)
    fate = spend(fate, question.used, "daily", ref)
    if fate.scenario:
        ref.step("smt.fate.scenario", points=fate.scenario)
    ref.summarize("smt.summary/allowance", points=spendable(fate))
    return AllowanceResult(daily_limit=limit, uses_left=fate.uses_left, spendable=spendable(fate))


@model
class FateEffectQuestion:
    """Fate points (命運) to be spent."""

    awakening_stage: Stage
    """The spender's awakening stage (覚醒段階)."""
    points: FatePoints = 1
    """How many points."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class FateEffectResult:
    """What the points buy: one or the other (命運の効果)."""

    healing: int
    """HP or MP restored (回復量)."""
    power_dice: int
    """Power dice added (威力ダイス)."""


def price_fate(question: FateEffectQuestion, ref: Referee) -> FateEffectResult:
    healing = fate_healing(question.points, question.awakening_stage, ref)
    dice = fate_dice(question.points, question.awakening_stage, ref)
    ref.summarize("smt.summary/fate_effect", points=question.points, healing=healing, dice=dice)
    return FateEffectResult(healing=healing, power_dice=dice)
