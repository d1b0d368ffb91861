"""Backtrack, in a session: each PC is asked in turn, and may take the extra roll."""

from typing import Literal

from ...core.errors import refuse
from ...core.model import DiceCount, Id, model, replace
from ...core.play import Command, Preview
from ...core.wording import say
from ..backtrack import LOST_AT, come_down, conclude
from .handling import handles
from .member import Member
from .previews import as_known, preview_coming_home
from .stances import Stance, bearing
from .table import Table, require_phase


@model
class StartBacktrack(Command):
    """Ask every PC for its backtrack (バックトラック), after the last scene."""

    type: Literal["start_backtrack"]
    e_loises: DiceCount | None = None
    """The E-Loises (Eロイス) on offer; null counts those on the enemies' sheets."""


@model
class BacktrackCommand(Command):
    """Roll a backtrack (バックトラック). Dice: the E-Loises, then the Loises."""

    type: Literal["backtrack"]
    decision: Id
    """The decision that this answers."""
    doubled: bool = False
    """Whether to roll 2d10 for each Lois (2倍振り)."""
    use_e_loises: bool = True
    """Whether to take a d10 for each E-Lois on offer."""


@model
class RollExtra(Command):
    """Roll a further d10 for each Lois (追加振り)."""

    type: Literal["roll_extra"]
    decision: Id
    """The decision that this answers."""


def remaining_loises(member: Member) -> int:
    return sum(lois.kind == "normal" and lois.state == "lois" for lois in member.sheet.loises)


def check_start(table: Table, command: StartBacktrack) -> int:
    refuse([*require_phase(table.state, "between_scenes"), *table.busy()])
    enemies = (member for member in table.cast if member.sheet.side == "enemy" and not member.unseen)
    held = sum(lois.kind == "e" for enemy in enemies for lois in enemy.sheet.loises)
    return held if command.e_loises is None else command.e_loises


def start_backtrack(table: Table, e_loises: int) -> None:
    table.state = replace(table.state, phase="backtrack", e_loises=e_loises)
    for member in table.cast:
        if member.sheet.side == "pc":
            table.put(replace(member, backtrack="due", resting=False))
    table.tell(say("dx3.summary/backtrack" if e_loises else "dx3.summary/backtrack_begins", e_loises=e_loises))


def end_backtrack(table: Table, member: Member, encroachment: int) -> None:
    with table.about(member):
        lost = conclude(encroachment, member.backtrack == "extra", table.ref).lost
    table.tell_of("dx3.summary/lost" if lost else "dx3.summary/returned", member, encroachment=encroachment)
    table.put(replace(table[member.id], encroachment=encroachment, backtrack="lost" if lost else "returned"))


def check_backtrack(table: Table, command: BacktrackCommand) -> tuple[Member, BacktrackCommand]:
    return table.answerer(command.decision, command), command


def _own_dice(table: Table, stance: Stance, doubled: bool) -> int:
    more = bearing(table.state, stance).total("backtrack").fixed
    return max(0, remaining_loises(stance.member) * (2 if doubled else 1) + more)


def preview_backtrack(table: Table, plan: tuple[Member, BacktrackCommand]) -> Preview:
    member, command = plan
    dice = _own_dice(table, as_known(table, Stance(member)), command.doubled)
    dice += table.state.e_loises if command.use_e_loises else 0
    return preview_coming_home(member, dice, extra=remaining_loises(member))


def backtrack(table: Table, plan: tuple[Member, BacktrackCommand]) -> None:
    member, command = plan
    loises = remaining_loises(member)
    with table.about(member):
        left = come_down(member.encroachment, table.state.e_loises if command.use_e_loises else 0, "e_lois", table.ref)
        left = come_down(left, _own_dice(table, Stance(member), command.doubled), "backtrack", table.ref)
    if left >= LOST_AT and loises:
        table.put(replace(table[member.id], encroachment=left, backtrack="extra"))
        table.tell_of("dx3.summary/still_encroached", member, encroachment=left)
        table.announced.add("extra_roll")
    else:
        end_backtrack(table, member, left)


def check_extra(table: Table, command: RollExtra) -> Member:
    return table.answerer(command.decision, command)


def preview_extra(table: Table, member: Member) -> Preview:
    return preview_coming_home(member, remaining_loises(member))


def roll_extra(table: Table, member: Member) -> None:
    with table.about(member):
        left = come_down(member.encroachment, remaining_loises(member), "extra", table.ref)
    end_backtrack(table, member, left)


HANDLERS = [
    handles(check_start, start_backtrack, {}, gm_only=True),
    handles(check_backtrack, backtrack, {"decision": "40.1", "doubled": True}, preview=preview_backtrack),
    handles(check_extra, roll_extra, {"decision": "41.1"}, preview=preview_extra),
]
