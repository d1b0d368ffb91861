"""What a character does with an action that is no effect: moving, leaving an engagement, shaking off a status."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Name, model, replace
from ...core.play import Command
from ...core.wording import Violation, say, violation
from ..clauses import status_named
from ..combos.model import Waivers
from ..terms import Timing, word
from .endings import end_own, ending_of, named_ending
from .figures import numbers_of
from .handling import handles, moves_play_on, pass_over_the_downed
from .labels import condition_word, place_word
from .lasting import use_up
from .member import Lasting, Member
from .places import breaks_out, holding, obstacles, relocate
from .rounds import mistimed, take_timing
from .state import BATTLE, Distance
from .statuses import barred, clear, held_conditions
from .table import Table, require_phase, unable

MAX_DISTANCES = 200


@model
class Move(Command):
    """Move to an engagement (移動). In a battle it takes the minor action, or the major for a dash or an escape."""

    type: Literal["move"]
    actor: Id
    """Who moves."""
    engagement: Id
    """Where to (エンゲージ); a new id makes a new engagement."""
    dash: bool = False
    """Whether it is a dash (全力移動), which goes twice as far. Out of an engagement with an enemy it is an escape."""
    escape: bool = False
    """Whether it is an escape (離脱), which can leave enemies and goes as far as a combat move."""
    waive: Waivers = ()
    """Rules whose violations are set aside; GMs only."""


@model
class Place(Command):
    """Put a character that is in the scene into an engagement, at no cost and whatever holds it (配置)."""

    type: Literal["place"]
    actor: Id
    """Who is placed."""
    engagement: Id
    """Where (エンゲージ); a new id makes a new engagement."""


@model
class SetDistance(Command):
    """Say how far apart two engagements are, so that ranges and moves between them are checked."""

    type: Literal["set_distance"]
    first: Id
    """One engagement (エンゲージ)."""
    second: Id
    """The other."""
    meters: Amount | None
    """The distance; null forgets it."""


@model
class ShakeOff(Command):
    """Spend an action to end 重圧, 硬直 or 暴走 (バッドステータスの回復), or end an effect that allows it."""

    type: Literal["shake_off"]
    actor: Id
    """Who has it."""
    status: Name
    """The bad status, by its id or its Japanese name, or the effect; `?` is one whose name is hidden."""
    timing: Literal["minor", "major"] = "minor"
    """The action that is spent."""


@dataclass(frozen=True)
class Moving:
    command: Move
    timing: Timing
    escapes: bool


def check_move(table: Table, command: Move) -> Moving:
    state, member = table.state, table.actor(command.actor)
    table.gm_only_if(command.waive)
    timing: Timing = "major" if command.dash or command.escape else "minor"
    faults, escapes = [*require_phase(state, "scene", *BATTLE), *unable(member), *table.busy()], False
    if state.phase in BATTLE:
        numbers = numbers_of(state, member)
        held = command.engagement != member.engagement and bool(holding(table, member))
        escapes = held and timing == "major" and (command.escape or not numbers.bearing.permits("escape"))
        reach = numbers.dash if command.dash and not escapes else numbers.movement
        faults += [*mistimed(state, member, timing), *obstacles(table, member, command.engagement, reach, escapes)]
        faults += barred(member, numbers.bearing, "move")
        faults += barred(member, numbers.bearing, "minor" if timing == "minor" else "major")
    table.refuse(member, faults, command.waive)
    return Moving(command, timing, escapes)


def move(table: Table, plan: Moving) -> None:
    command, member = plan.command, table[plan.command.actor]
    pass_over_the_downed(table)
    take_timing(table, member.id, plan.timing)
    if plan.escapes:
        table.explain("dx3.escape", member)
    if command.engagement == member.engagement or "dx3.escape" in command.waive or breaks_out(table, member):
        key = "dx3.summary/escapes" if plan.escapes else "dx3.summary/moves"
        relocate(table, member.id, command.engagement, key, by=member.id)
    use_up(table, member.id, [numbers_of(table.state, member).bearing], ["move"])


def check_place(table: Table, command: Place) -> Place:
    member = table.find(command.actor, "/actor")
    refuse([] if member.engagement else [violation("dx3.engagement/absent", name=member.name)])
    return command


def place(table: Table, command: Place) -> None:
    moved = table[command.actor].moved
    relocate(table, command.actor, command.engagement)
    table.put(replace(table[command.actor], moved=moved))


def check_distance(table: Table, command: SetDistance) -> tuple[SetDistance, tuple[Distance, ...]]:
    pair = {command.first, command.second}
    if len(pair) < 2:
        raise Invalid("/second", "input/duplicate", id=command.second)
    distances = [known for known in table.state.distances if {known.first, known.second} != pair]
    if command.meters is not None:
        distances.append(Distance(first=command.first, second=command.second, meters=command.meters))
    if len(distances) > MAX_DISTANCES:
        raise Invalid("/meters", "input/too_many", limit=MAX_DISTANCES)
    return command, tuple(distances)


def set_distance(table: Table, plan: tuple[SetDistance, tuple[Distance, ...]]) -> None:
    command, distances = plan
    table.state = replace(table.state, distances=distances)
    meters = word(None) if command.meters is None else say("dx3.term/meters", meters=command.meters)
    first, second = place_word(command.first), place_word(command.second)
    table.tell(say("dx3.summary/distance", first=first, second=second, meters=meters))


def _unspendable(table: Table, member: Member, timing: Timing) -> Iterator[Violation]:
    yield from (*unable(member), *table.busy(), *mistimed(table.state, member, timing))
    yield from barred(member, numbers_of(table.state, member).bearing, "minor" if timing == "minor" else "major")


def check_shake_off(table: Table, command: ShakeOff) -> tuple[ShakeOff, str | Lasting]:
    member = table.actor(command.actor)
    if ending := named_ending(member, table.viewer, command.status):
        refuse(unable(member) if ending[1].by == "auto" else _unspendable(table, member, ending[1].by))
        return command, ending[0]
    try:
        [condition] = held_conditions(table, member, [command.status], "")
    except Invalid:
        raise Invalid("/status", "input/unknown_id", id=command.status) from None
    faults = list(_unspendable(table, member, command.timing))
    if not ((status := status_named(condition)) and status.shaken_off):
        faults.append(violation("dx3.status.cure/stays", status=condition_word(condition)))
    else:
        faults += barred(member, numbers_of(table.state, member).bearing, "shake_off", status.id)
    refuse(faults)
    return command, condition


def shake_off(table: Table, plan: tuple[ShakeOff, str | Lasting]) -> None:
    command, ended = plan
    if isinstance(ended, str):
        take_timing(table, command.actor, command.timing)
        clear(table, command.actor, [ended])
        return
    take_timing(table, command.actor, ending_of(ended).by)
    end_own(table, command.actor, ended)


HANDLERS = [
    moves_play_on(check_move, move, {"actor": "goro", "engagement": "gate"}, shown_to="everyone"),
    handles(check_place, place, {"actor": "hound", "engagement": "main"}, gm_only=True),
    handles(check_distance, set_distance, {"first": "main", "second": "gate", "meters": 10}, gm_only=True),
    handles(check_shake_off, shake_off, {"actor": "akari", "status": "berserk"}),
]
