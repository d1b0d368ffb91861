"""Opposed checks (対抗ロール), and the derived checks (派生判定) built on them."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from ..core.errors import refuse
from ..core.model import Named, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .ae import replacement_violations
from .checks import Side, Total, roll_side
from .house_rules import HouseRules
from .skills import Skill

# Entered around whatever shows one side's numbers, so that a session can keep an enemy's to the GM.
Veil = Callable[[], AbstractContextManager[None]]

DerivedKind = Annotated[
    Literal["sense_strength", "ambush"], Named("YggdrasillDerivedKind", "A derived check: 強度感知 or 不意打ち.")
]


class Pairing(NamedTuple):
    own: tuple[Skill, ...]
    opposing: Skill


DERIVED: dict[DerivedKind, Pairing] = {
    "sense_strength": Pairing(("perception", "observation"), "technique"),
    "ambush": Pairing(("stealth",), "perception"),
}


@model
class OpposedCheck:
    """An opposed check (対抗ロール)."""

    actor: Side
    """The side that rolls first."""
    opponent: Side
    """The other side."""
    instant: bool = False
    """An instant contest (刹那対抗), which allows no AE."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class DerivedCheck(OpposedCheck):
    """A derived check (派生判定). Sensing strength is opposed by technique, and an ambush by perception."""

    kind: DerivedKind
    """Which one."""
    skill: Skill | None = None
    """The actor's skill, to have it checked: perception or observation to sense strength, stealth to ambush."""


@model
class OpposedResult:
    """The result of an opposed check."""

    success: bool
    """Whether the actor won."""
    actor: Total
    """What the actor rolled."""
    opponent: Total
    """What the opponent rolled."""


@model
class DerivedResult(OpposedResult):
    """The result of a derived check."""

    reveals_strength: bool
    """The GM tells the actor something of the opponent's strength."""
    halves_defense: bool
    """The opponent's defense (防御力) is halved for the damage: send `ambush` with the attack."""


def side_violations(*sides: Side, instant: bool = False, other_ae: bool = False) -> Iterator[Violation]:
    if instant and (other_ae or any(side.uses_ae for side in sides)):
        yield violation("ygg.attack.instant")
    for side in sides:
        yield from replacement_violations(side.replacement)


def skill_violations(skill: Skill | None, allowed: tuple[Skill, ...]) -> Iterator[Violation]:
    if skill and skill not in allowed:
        names = [say(f"ygg.term/{name}") for name in allowed]
        yield violation("ygg.check.skills/wrong", skill=say(f"ygg.term/{skill}"), allowed=names)


def break_tie(ref: Referee) -> bool:
    """Whether the first of two sides wins."""
    while True:
        first, second = ref.roll(2, 6, "tie_break")
        ref.step("ygg.check.opposed/tie", first=first, second=second)
        if first != second:
            return first > second


def wins(total: int, other: int, ref: Referee) -> bool:
    return break_tie(ref) if total == other else total > other


def judge_contest(total: int, other: int, ref: Referee) -> bool:
    success = wins(total, other, ref)
    ref.step("ygg.check.opposed" if success else "ygg.check.opposed/lost", total=total, other=other)
    return success


def contest(
    actor: Side, opponent: Side, ref: Referee, veils: tuple[Veil, Veil] = (nullcontext, nullcontext)
) -> OpposedResult:
    with veils[0]():
        own = roll_side(actor, ref)
    with veils[1]():
        other = roll_side(opponent, ref, "opposition")
    with veils[0](), veils[1]():
        success = judge_contest(own.total, other.total, ref)
    return OpposedResult(success=success, actor=own, opponent=other)


def explain_derived(kind: DerivedKind, success: bool, ref: Referee) -> None:
    if kind == "ambush":
        ref.step("ygg.check.ambush" if success else "ygg.check.ambush/noticed")
    else:
        ref.step("ygg.check.sense_strength" if success else "ygg.check.sense_strength/failed")


def roll_opposed(check: OpposedCheck, ref: Referee) -> OpposedResult:
    refuse(side_violations(check.actor, check.opponent, instant=check.instant))
    result = contest(check.actor, check.opponent, ref)
    outcome = say("ygg.term/success" if result.success else "ygg.term/failure")
    ref.summarize("ygg.summary/opposed", total=result.actor.total, other=result.opponent.total, outcome=outcome)
    return result


def roll_derived(check: DerivedCheck, ref: Referee) -> DerivedResult:
    sides = side_violations(check.actor, check.opponent, instant=check.instant)
    refuse([*skill_violations(check.skill, DERIVED[check.kind].own), *sides])
    result, ambush = roll_opposed(check, ref), check.kind == "ambush"
    explain_derived(check.kind, result.success, ref)
    return DerivedResult(
        success=result.success,
        actor=replace(result.actor, pp_cost=result.actor.pp_cost + ambush * check.house_rules.ambush_cost),
        opponent=result.opponent,
        reveals_strength=result.success and not ambush,
        halves_defense=result.success and ambush,
    )
