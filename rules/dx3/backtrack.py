"""Backtrack (バックトラック): coming back from encroachment at a scenario's end."""

from typing import Annotated

from annotated_types import Interval

from ..core.model import Amount, DiceCount, model
from ..core.referee import Referee
from .characters import MAX_LOISES
from .house_rules import HouseRules

LOST_AT = 100


@model
class Backtrack:
    """One character's backtrack (バックトラック)."""

    encroachment: Amount
    """The encroachment at the scenario's end (侵蝕率)."""
    loises: Annotated[int, Interval(ge=0, le=MAX_LOISES)]
    """The Loises that remain (ロイス), without Tituses, D-Loises and E-Loises."""
    e_loises: DiceCount = 0
    """The enemies' E-Loises (Eロイス) that the character takes a d10 for."""
    doubled: bool = False
    """Whether to roll 2d10 for each Lois (2倍振り), declared beforehand."""
    extra: bool = False
    """Whether to roll a further 1d10 for each Lois (追加振り) if still at 100% or more."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class BacktrackResult:
    """How a backtrack came out."""

    encroachment: int
    """The final encroachment (最終侵蝕率), at least 0."""
    extra_rolled: bool
    """Whether the extra roll (追加振り) was made."""
    lost: bool
    """Whether the character ends at 100% or more and is lost (ジャーム化)."""


def come_down(encroachment: int, dice: int, purpose: str, ref: Referee) -> int:
    """One of backtrack's rolls: `e_lois`, `backtrack` or `extra`."""
    faces = sum(ref.roll(dice, 10, purpose))
    after = max(0, encroachment - faces)
    if dice:
        ref.step(f"dx3.backtrack/{purpose}", dice=dice, faces=faces, before=encroachment, after=after)
    return after


def conclude(encroachment: int, extra_rolled: bool, ref: Referee) -> BacktrackResult:
    lost = encroachment >= LOST_AT
    ref.step("dx3.backtrack/lost" if lost else "dx3.backtrack/returns", encroachment=encroachment)
    ref.summarize("dx3.backtrack/lost" if lost else "dx3.backtrack/returns", encroachment=encroachment)
    return BacktrackResult(encroachment=encroachment, extra_rolled=extra_rolled, lost=lost)


def roll_backtrack(backtrack: Backtrack, ref: Referee) -> BacktrackResult:
    left = come_down(backtrack.encroachment, backtrack.e_loises, "e_lois", ref)
    left = come_down(left, backtrack.loises * (2 if backtrack.doubled else 1), "backtrack", ref)
    extra = backtrack.extra and left >= LOST_AT and backtrack.loises > 0
    return conclude(come_down(left, backtrack.loises, "extra", ref) if extra else left, extra, ref)
