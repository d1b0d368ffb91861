"""What keeps a character going: Resurrect, Loises, Tituses and backtrack."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, Refused, refuse
from ...core.model import Amount, DiceCount, Id, Name, model
from ...core.play import Command, Handler, Seat
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..backtrack import LOST_AT, come_down, conclude
from ..characters import MAX_LOISES, Lois, named
from ..combos.model import Waivers
from ..effects import Cost, at_level
from ..encroachment import rise
from ..terms import name_key, stem_of
from .cast import cleared
from .figures import bonus_of, standing
from .flow import Played, play_on
from .scenes import require_phase
from .state import Lasting, Member, State
from .table import Table

RESURRECT_BELOW = 100


@model
class Resurrect(Command):
    """Use Resurrect (リザレクト): when downed, or once just after a scene's end. Dice: its level in d10."""

    type: Literal["resurrect"]
    actor: Id
    """Who uses it."""
    waive: Waivers = ()
    """Rules whose violations are set aside; GMs only."""


@model
class AddLois(Command):
    """Take a new Lois (ロイスの取得)."""

    type: Literal["add_lois"]
    actor: Id
    """Who takes it."""
    lois: Name
    """Its name."""


@model
class MakeTitus(Command):
    """Turn a Lois into a Titus (タイタス化)."""

    type: Literal["make_titus"]
    actor: Id
    """Its holder."""
    lois: Name
    """Its name."""


@model
class Benefit:
    """What a discarded Titus gives (昇華の効果), with the numbers from your book."""

    dice: DiceCount = 0
    """Dice for the next check."""
    achievement: Amount = 0
    """Added to the next check's total, or to the holder's attack until a target has dodged or guarded it."""
    critical: bool = False
    """Critical value -1 for the next check, after effects' floors and down to 2."""
    hp: Amount = 0
    """HP to get up with."""
    clear: Annotated[tuple[Name, ...], MaxLen(20)] = ()
    """Conditions to clear."""


@model
class DiscardTitus(Command):
    """Discard a Titus for a benefit (タイタスの昇華). A Lois named here becomes a Titus first."""

    type: Literal["discard_titus"]
    actor: Id
    """Its holder."""
    lois: Name
    """Its name."""
    benefit: Benefit
    """What it gives."""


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


def resurrect(state: State, command: Resurrect, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor, ruling=bool(command.waive))
    effect = next((effect for effect in member.sheet.effects if stem_of(effect.name) == "resurrect"), None)
    if not effect:
        raise Refused(violation("dx3.resurrect/lacking", name=member.name))
    faults = []
    if member.hp > 0 and not member.resting:
        faults.append(violation("dx3.resurrect/standing", name=member.name))
    if member.encroachment >= RESURRECT_BELOW:
        faults.append(violation("dx3.resurrect/encroached", encroachment=member.encroachment))
    table.refuse(member, faults, command.waive)
    ref.summarize("dx3.summary/uses_hidden", name=member.name)
    with table.private(member):
        level = at_level(effect, bonus_of(member, table.rules).level).level
        healed = max(0, min(sum(ref.roll(level, 10, "resurrect")), member.sheet.max_hp - member.hp))
        after = member.encroachment + rise(standing(member, table.rules), Cost(fixed=healed), ref)
        ref.step("dx3.resurrect", name=member.name, dice=level, healed=healed, encroachment=after)
        ref.summarize("dx3.resurrect", name=member.name, dice=level, healed=healed, encroachment=after)
    table.change(member.id, resting=False)
    table.set_hp(member.id, member.hp + healed)
    table.set_encroachment(member.id, after)
    return play_on(table, public=not member.hidden)


def add_lois(state: State, command: AddLois, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor)
    loises = member.sheet.loises
    if any(name_key(lois.name) == name_key(command.lois) for lois in loises):
        raise Invalid("/lois", "input/duplicate", id=command.lois)
    full = [violation("dx3.titus/full", name=member.name, limit=MAX_LOISES)] if len(loises) >= MAX_LOISES else []
    refuse([*full, *_too_late(state)])
    table.change(member.id, sheet=replace(member.sheet, loises=(*loises, Lois(name=command.lois))))
    _tell(table, member, "dx3.titus/lois", command.lois)
    return play_on(table, public=not member.hidden)


def _too_late(state: State) -> list[Violation]:
    return list(require_phase(state)) if state.phase == "backtrack" else []


def _tell(table: Table, member: Member, key: str, lois: str) -> None:
    table.ref.summarize("dx3.summary/adjusted", name=member.name)
    with table.private(member):
        table.ref.step(key, name=member.name, lois=lois)
        table.ref.summarize(key, name=member.name, lois=lois)


def _turn_lois(table: Table, member: Member, name: str, to: Literal["titus", "discarded"], *faults: Violation) -> Lois:
    lois = named(member.sheet.loises, name, "/lois")
    if lois.kind != "normal":
        raise Refused(violation("dx3.titus/special", lois=lois.name), *faults)
    if lois.state in (to, "discarded"):
        raise Refused(
            violation("dx3.titus/already" if lois.state == "titus" else "dx3.titus/spent", lois=lois.name), *faults
        )
    refuse(faults)
    loises = tuple(replace(other, state=to) if other is lois else other for other in member.sheet.loises)
    table.change(member.id, sheet=replace(member.sheet, loises=loises))
    return lois


def make_titus(state: State, command: MakeTitus, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor)
    _tell(table, member, "dx3.titus/made", _turn_lois(table, member, command.lois, "titus").name)
    return play_on(table, public=not member.hidden)


def discard_titus(state: State, command: DiscardTitus, seat: Seat, ref: Referee) -> Played:
    table, benefit, action = Table(state, command, seat, ref), command.benefit, state.action
    member = table.own(command.actor)
    standing = [violation("dx3.titus/standing", name=member.name)] if benefit.hp and member.hp > 0 else []
    lois = _turn_lois(table, member, command.lois, "discarded", *standing)
    table.change(member.id, conditions=cleared(member, benefit.clear, "/benefit/clear"))
    _tell(table, member, "dx3.titus", lois.name)
    if benefit.hp:
        table.set_hp(member.id, benefit.hp)
    achievement = benefit.achievement
    if (
        achievement
        and action
        and action.actor == member.id
        and action.total is not None
        and not any(aim.reaction in ("dodge", "guard") for aim in action.targets)
    ):
        table.change_action(total=action.total + achievement)
        ref.step("dx3.titus/total", bonus=achievement, total=action.total + achievement)
        achievement = 0
    if benefit.dice or achievement or benefit.critical:
        boost = Lasting(
            name=lois.name,
            until="action",
            titus=True,
            dice=benefit.dice,
            achievement=achievement,
            critical=-1 if benefit.critical else 0,
        )
        table.change(member.id, lasting=(*member.lasting, boost))
    return play_on(table, public=not member.hidden)


def _remaining(member: Member) -> int:
    return sum(lois.kind == "normal" and lois.state == "lois" for lois in member.sheet.loises)


def start_backtrack(state: State, command: StartBacktrack, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    refuse([*require_phase(state, "between_scenes"), *table.busy()])
    held = sum(lois.kind == "e" for m in state.characters if m.sheet.side == "enemy" for lois in m.sheet.loises)
    table.set(phase="backtrack", e_loises=held if command.e_loises is None else command.e_loises)
    for member in state.characters:
        if member.sheet.side == "pc":
            table.change(member.id, backtrack="due", resting=False)
    ref.summarize("dx3.summary/backtrack", e_loises=table.state.e_loises)
    return play_on(table)


def end_backtrack(table: Table, member: Member, encroachment: int) -> None:
    with table.private(member):
        lost = conclude(encroachment, member.backtrack == "extra", table.ref).lost
        table.ref.summarize(
            "dx3.summary/lost" if lost else "dx3.summary/returned", name=member.name, encroachment=encroachment
        )
    table.change(member.id, encroachment=encroachment, backtrack="lost" if lost else "returned")


def backtrack(state: State, command: BacktrackCommand, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.answerer(command.decision)
    left = come_down(member.encroachment, state.e_loises if command.use_e_loises else 0, "e_lois", ref)
    left = come_down(left, _remaining(member) * (2 if command.doubled else 1), "backtrack", ref)
    ref.summarize("dx3.summary/still_encroached", name=member.name, encroachment=left)
    if left >= LOST_AT and _remaining(member):
        table.change(member.id, encroachment=left, backtrack="extra")
    else:
        end_backtrack(table, member, left)
    return play_on(table)


def roll_extra(state: State, command: RollExtra, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.answerer(command.decision)
    ref.summarize("dx3.summary/adjusted", name=member.name)
    end_backtrack(table, member, come_down(member.encroachment, _remaining(member), "extra", ref))
    return play_on(table)


HANDLERS = [
    Handler(resurrect, {"actor": "goro"}),
    Handler(add_lois, {"actor": "akari", "lois": "Goro"}),
    Handler(make_titus, {"actor": "akari", "lois": "Her old teacher"}),
    Handler(discard_titus, {"actor": "akari", "lois": "Her old teacher", "benefit": {"critical": True}}),
    Handler(start_backtrack, {}, gm_only=True),
    Handler(backtrack, {"decision": "40.1", "doubled": True}),
    Handler(roll_extra, {"decision": "41.1"}),
]
