"""Commands, asking about one, and undo."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rules.core.dice import Dice
from rules.core.model import replace
from rules.core.play import Assign, Command, Seat, Whispering
from rules.core.referee import Referee
from rules.core.wording import say

from ..http.heavy import SHORT_LINE, Metered, TooLong
from ..http.parsing import Json, writer
from ..http.problems import Failure, bad_field
from . import fairness, room, seats, store
from .access import Caller, Visit
from .limits import SMALL_BATCH
from .models import Legality
from .options import options_after
from .reducer import Applied
from .tables import StoredSession
from .writing import Action, Conditions, write


@dataclass
class _Watched:
    """The server's dice, which tell the visit that they have been drawn."""

    dice: Dice
    visit: Visit
    command: Command

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        self.visit.drew_for = self.command
        return self.dice.throw(sides, count, purpose)

    def finish(self) -> None:
        self.dice.finish()


async def command(caller: Caller, asked: Command, conditions: Conditions, *, with_options: bool = False) -> Json:
    return await play(caller, conditions, lambda visit: apply(visit, asked), with_options=with_options)


async def play(caller: Caller, conditions: Conditions, act: Action, *, with_options: bool) -> Json:
    """Write an event, and add to the answer what the seat can do after it if that is asked for."""
    if not with_options:
        return await write(caller, conditions, act)
    after: dict[int, tuple[Visit, Any]] = {}

    async def noting(visit: Visit) -> tuple[Applied, int | None]:
        applied, undoable = await act(visit)
        # The event will have been written, so listing the options must not be refused as other work can be.
        after[visit.row.version + 1] = replace(visit, row_is="locked"), applied.state
        return applied, undoable

    event = await write(caller, conditions, noting)
    # A repeat under an idempotency key applies nothing, and gets today's options.
    visit, state = after.get(event["version"]) or (await caller.look(with_state=True), None)
    return {**event, "options": await options_after(visit, state)}


async def apply(
    visit: Visit, asked: Command, rolled_first: Callable[[Referee], Command] | None = None
) -> tuple[Applied, int | None]:
    row, seat = visit.row, visit.seat
    _check_against_session(row, asked, seat)
    version = row.version + 1

    def run(metered: bool) -> Applied:
        dice = fairness.dice_of(fairness.load(row.epochs), version)
        assert dice is not None
        watched = _Watched(Metered(dice) if metered else dice, visit, asked)
        return visit.caller.reducer.apply(
            visit.state, asked, seat, version, watched, format_version=row.format_version, rolled_first=rolled_first
        )

    line = getattr(asked, "command", "")
    if not (visit.is_large or len(line) > SHORT_LINE):
        with suppress(TooLong):
            return run(True), version
    return await visit.compute(run, False, large=True), version


async def undo(caller: Caller, version: int, conditions: Conditions) -> Json:
    async def act(visit: Visit) -> tuple[Applied, int | None]:
        row = visit.row
        if row.undoable is None:
            raise Failure("undo_conflict", say("problem/undo_nothing"))
        if version != row.undoable and not await _only_talk_since(visit, version):
            raise Failure("undo_conflict", say("problem/undo_latest", version=row.undoable))
        undone = await store.event(visit.connection, row.id, version)
        record, reverse = undone.record, undone.reverse
        assert reverse is not None
        formats = {"format_version": row.format_version, "undone_format": undone.format_version}
        applied = await visit.compute(
            lambda: caller.reducer.undo(visit.state, record, reverse, visit.seat, row.version + 1, **formats),
            large=len(record) + len(reverse) > SMALL_BATCH,
        )
        return applied, undone.previous

    return await write(caller, conditions, act, reads_log=True)


async def _only_talk_since(visit: Visit, version: int) -> bool:
    """Whether that command still stands, and none that stands after it changed the state."""
    stood_before = await store.changeless_since(visit.connection, visit.row.id, version)
    latest = visit.row.undoable
    while latest in stood_before:
        latest = stood_before[latest]
    return latest == version


async def validate(caller: Caller, asked: Command) -> Json:
    visit = await caller.look(with_state=True)
    room.require_open(visit.row)
    _check_against_session(visit.row, asked, visit.seat)
    violations, preview = await visit.compute(lambda: caller.reducer.preview(visit.state, asked, visit.seat))
    legality = Legality(legal=not violations, violations=tuple(violations), preview=preview)
    dumped: Json = writer(Legality).to_python(legality, context=caller.voice, exclude_defaults=preview is None)
    return dumped


def _check_against_session(row: StoredSession, asked: Command, seat: Seat) -> None:
    """What a game cannot know: who may supply dice, and which seats there are."""
    if asked.dice and not (row.supplied_dice == "players" or (row.supplied_dice == "gm" and seat.is_gm)):
        raise Failure("dice_not_allowed", say("problem/supplied_dice", setting=row.supplied_dice))
    if isinstance(asked, Whispering) and asked.to:
        seated = [other["id"] for other in seats.load(row.seats)]
        for index, id in enumerate(asked.to):
            if id not in seated:
                raise bad_field(f"/to/{index}", "input/unknown_id", id=id)
    if isinstance(asked, Assign) and seat.is_gm:
        actors = [other["id"] for other in seats.load(row.seats) if other["role"] != "spectator"]
        if asked.seat is not None and asked.seat not in actors:
            raise bad_field("/seat", "input/not_a_player", id=asked.seat)
