"""Commands and undo: one transaction locks the row, applies the change, and writes the state and the event."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from pydantic_core import from_json, to_json

from rules.core.dice import Dice
from rules.core.play import Assign, Command, Seat, Whispering
from rules.core.referee import Referee
from rules.core.wording import say

from ..http.heavy import SHORT_LINE, Metered, TooLong
from ..http.parsing import Json
from ..http.problems import Failure, bad_field
from . import fairness, room, seats, store
from .access import Caller, Visit
from .batches import SMALL_BYTES
from .commands import Note
from .models import Legality
from .records import seen_by
from .reducer import Applied
from .tables import FORMAT_VERSION, StoredEvent, StoredSession

# Gives what happened, and the command that then stands latest.
Action = Callable[[Visit], Awaitable[tuple[Applied, int | None]]]


@dataclass(frozen=True)
class Conditions:
    """What makes a write safe to retry, and safe to race."""

    idempotency_key: str | None = None
    body: bytes = b""
    if_match: str | None = None

    def fingerprint(self) -> str | None:
        """Of the body's meaning, since a client that retries may space it or order its keys anew."""
        return seats.digest(json.dumps(json.loads(self.body), sort_keys=True)) if self.idempotency_key else None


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


async def command(caller: Caller, asked: Command, conditions: Conditions) -> Json:
    return await write(caller, conditions, lambda visit: apply(visit, asked))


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
            large=len(record) + len(reverse) > SMALL_BYTES,
        )
        return applied, undone.previous

    return await write(caller, conditions, act)


async def _only_talk_since(visit: Visit, version: int) -> bool:
    """Whether that command still stands, and none that stands after it changed the state."""
    stood_before = await store.changeless_since(visit.connection, visit.row.id, version)
    latest = visit.row.undoable
    while latest in stood_before:
        latest = stood_before[latest]
    return latest == version


async def validate(caller: Caller, asked: Command) -> Legality:
    visit = await caller.look(with_state=True)
    room.require_open(visit.row)
    _check_against_session(visit.row, asked, visit.seat)
    violations = await visit.compute(lambda: tuple(caller.reducer.violations(visit.state, asked, visit.seat)))
    return Legality(legal=not violations, violations=violations)


async def write(caller: Caller, conditions: Conditions, act: Action) -> Json:
    """Add one event under the session's lock, and give it as the caller may see it."""
    key = conditions.idempotency_key
    async with caller.writing() as visit:
        row, seat = visit.row, visit.seat
        fingerprint = await visit.compute(conditions.fingerprint) if key else None
        if key and (first := await store.keyed_event(visit.connection, row.id, seat.id, key)):
            if first.fingerprint != fingerprint:
                raise Failure("idempotency_mismatch")
            return await _seen(visit, first.record)
        require_version(conditions.if_match, row.version)
        room.require_open(row)
        room.require_room_to_try(row, seat)
        try:
            applied, undoable = await act(visit)
            state = await visit.compute(caller.reducer.dump, applied.state)
            room.require_event_fits(len(applied.record))
            room.require_room(row, seat, len(state), len(applied.record))
            # Before the commit, so that an event that cannot be read is never stored.
            answer = await _seen(visit, applied.record)
        except Exception as error:
            if not visit.drew_for:
                raise
            failure = error
            await _spend_dice(visit, visit.drew_for)
        else:
            await _append(visit, applied, state.decode(), undoable, key, fingerprint)
            return answer
    raise failure


async def _seen(visit: Visit, record: str | bytes) -> Json:
    return await visit.compute(seen_by, visit.seat, record, visit.caller.voice, large=len(record) > SMALL_BYTES)


async def _spend_dice(visit: Visit, failed: Command) -> None:
    """That a command failed tells something of its dice, so no later command may get them. An event uses them up."""
    reducer, row = visit.caller.reducer, visit.row
    note = Note(type="note", text=failed.type, secret=failed.secret)
    noted = await visit.compute(
        lambda: reducer.apply(visit.state, note, visit.seat, row.version + 1, None, format_version=row.format_version)
    )
    summary = {"key": "summary/dice_spent", "args": {"command": failed.type}, "audience": None}
    record = from_json(noted.record) | {"type": fairness.SPENT, "command": None, "summaries": [summary]}
    state = await visit.compute(reducer.dump, noted.state)
    await _append(visit, Applied(noted.state, to_json(record), None), state.decode(), row.undoable)


async def _append(
    visit: Visit,
    applied: Applied,
    state: str,
    undoable: int | None,
    key: str | None = None,
    fingerprint: str | None = None,
) -> None:
    row, size = visit.row, len(applied.record)
    await store.change(
        visit.connection,
        row.id,
        state=state,
        format_version=FORMAT_VERSION,
        version=row.version + 1,
        undoable=undoable,
        log_bytes=row.log_bytes + size,
        seats=room.seats_after(row, visit.seat, size),
    )
    event = StoredEvent(
        session_id=row.id,
        version=row.version + 1,
        seat=visit.seat.id,
        format_version=FORMAT_VERSION,
        record=applied.record.decode(),
        position=row.log_bytes,
        reverse=applied.reverse.decode() if applied.reverse else None,
        previous=row.undoable,
        idempotency_key=key,
        fingerprint=fingerprint,
    )
    await store.append(visit.connection, [event])
    visit.caller.engine.states.keep(row.id, state, applied.state)


def require_version(if_match: str | None, version: int) -> None:
    # Proxies that compress weaken an ETag, and people forget its quotes; both still name a version.
    named = {tag.strip().removeprefix("W/").strip('"') for tag in (if_match or "*").split(",")}
    if not named & {"*", str(version)}:
        raise Failure("stale_version", say("problem/stale_version", version=version), {"ETag": f'"{version}"'})


def _check_against_session(row: StoredSession, asked: Command, seat: Seat) -> None:
    """What a game cannot know: who may supply dice, and which seats there are."""
    if asked.dice and not (row.supplied_dice == "players" or (row.supplied_dice == "gm" and seat.is_gm)):
        raise Failure("dice_not_allowed", say("problem/supplied_dice", setting=row.supplied_dice))
    if isinstance(asked, Whispering) and asked.to:
        seated = [other["id"] for other in seats.load(row.seats)]
        for index, id in enumerate(asked.to):
            if id not in seated:
                raise bad_field(f"/to/{index}", "input/unknown_id", id=id)
    if isinstance(asked, Assign):
        if not seat.is_gm:
            raise Failure("forbidden")
        actors = [other["id"] for other in seats.load(row.seats) if other["role"] != "spectator"]
        if asked.seat is not None and asked.seat not in actors:
            raise bad_field("/seat", "input/not_a_player", id=asked.seat)
