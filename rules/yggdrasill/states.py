"""What low HP does: dying, instant death and fainting."""

from typing import Annotated, Literal, NamedTuple

from ..core.model import Named, Number, model
from ..core.referee import Referee
from ..core.wording import say
from .house_rules import HouseRules

DEAD_AT = -20
FAINT_AT = 4

HpState = Annotated[
    Literal["alive", "dying", "dead"],
    Named("YggdrasillHpState", "`dying` (瀕死状態) is HP 0 to −19, and `dead` (即死状態) −20 or less."),
]


@model
class Fainting:
    """A fall in HP, or a knockout, that may cause fainting (気絶)."""

    hp_before: Number
    """HP before the blow."""
    hp: Number
    """HP after it."""
    knockout: bool = False
    """The GM rules that a knockout (ノックアウト) succeeded."""
    in_battle: bool = True
    """Outside battle no duration is rolled: fainting lasts this scene and the next."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class FaintResult:
    """Where a blow leaves a character."""

    state: HpState
    """The state that the HP stands for."""
    rolled: bool
    """Whether a faint roll (気絶判定) was due."""
    fainted: bool
    """Whether the character faints."""
    turns: int | None
    """For how many of its own turns; null outside battle or when it does not faint."""


class FaintRoll(NamedTuple):
    face: int
    fainted: bool
    turns: int | None


def hp_state(hp: int) -> HpState:
    return "alive" if hp > 0 else "dying" if hp > DEAD_AT else "dead"


def is_odd(face: int) -> bool:
    """The parity roll (偶奇判定), on which odd is the bad side."""
    return face % 2 == 1


def faint_due(before: int, hp: int, knockout: bool = False) -> bool:
    return hp > 0 and (knockout or (hp < before and hp <= FAINT_AT))


def roll_faint(ref: Referee, in_battle: bool = True) -> FaintRoll:
    [face] = ref.roll(1, 6, "faint")
    if not is_odd(face):
        ref.step("ygg.state.faint/even", face=face)
        return FaintRoll(face, False, None)
    if not in_battle:
        ref.step("ygg.state.faint/scenes", face=face)
        return FaintRoll(face, True, None)
    [turns] = ref.roll(1, 6, "faint_turns")
    ref.step("ygg.state.faint", face=face, turns=turns)
    return FaintRoll(face, True, turns)


def explain_state(hp: int, ref: Referee) -> None:
    if hp <= 0:
        ref.step("ygg.state.dying" if hp_state(hp) == "dying" else "ygg.state.dead", hp=hp)


def check_fainting(blow: Fainting, ref: Referee) -> FaintResult:
    explain_state(blow.hp, ref)
    roll = roll_faint(ref, blow.in_battle) if faint_due(blow.hp_before, blow.hp, blow.knockout) else None
    fainted, state = bool(roll and roll.fainted), hp_state(blow.hp)
    ref.summarize("ygg.summary/state", hp=blow.hp, state=say(f"ygg.term/{'fainted' if fainted else state}"))
    return FaintResult(state=state, rolled=roll is not None, fainted=fainted, turns=roll.turns if roll else None)
