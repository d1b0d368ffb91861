"""Adding one event to a session: the new state and the event are saved together, or neither is."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from rules.core.play import Command, Whispering
from rules.core.wording import say

from ..http.parsing import Json
from ..http.problems import Failure
from . import fairness, room, seats, store
from .access import Caller, Visit
from .commands import Note
from .limits import SMALL_BATCH
from .records import seen_by
from .reducer import Applied
from .tables import FORMAT_VERSION, StoredEvent, StoredSession

# Gives what happened, and the command that then stands latest. It writes nothing, and may be called twice.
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


class _Change(NamedTuple):
    row: StoredSession
    event: StoredEvent
    state: Any
    state_json: bytes


async def write(caller: Caller, conditions: Conditions, act: Action, *, reads_log: bool = False) -> Json:
    """Add one event, and give it as the caller may see it. Only an action that `reads_log` may use the connection."""
    async with caller.turn():
        answer = None if reads_log else await _from_memory(caller, conditions, act)
        return answer or await _under_lock(caller, conditions, act)


async def _from_memory(caller: Caller, conditions: Conditions, act: Action) -> Json | None:
    """The usual case on Postgres, in one round trip: this worker wrote last, and the command is small and succeeds.

    In any other case nothing is written or answered, since the remembered row may be stale.
    """
    engine = caller.engine
    if (row := engine.last_written.pop(caller.session, None)) is None:
        return None
    try:
        change, answer = await _attempt(Visit(caller, None, *caller.admit(row), row_is="remembered"), conditions, act)
    except Exception:
        return None
    if not await engine.committer.commit(store.Advance(row, change.row, change.event, change.state_json)):
        return None
    engine.wakeups.announce(row.id)
    engine.remember(change.row, change.state)
    return answer


async def _under_lock(caller: Caller, conditions: Conditions, act: Action) -> Json:
    key, failure = conditions.idempotency_key, None
    async with caller.locking() as visit:
        if key and (first := await store.keyed_event(visit.connection, visit.row.id, visit.seat.id, key)):
            if first.fingerprint != await visit.compute(conditions.fingerprint):
                raise Failure("idempotency_mismatch")
            return await _seen(visit, first.record)
        try:
            change, answer = await _attempt(visit, conditions, act)
        except Exception as error:
            if not visit.drew_for:
                raise
            failure, change = error, await _spending_dice(visit, visit.drew_for)
        await store.advance(visit.connection, change.row, change.event)
    caller.engine.remember(change.row, change.state)
    if failure:
        raise failure
    return answer


async def _attempt(visit: Visit, conditions: Conditions, act: Action) -> tuple[_Change, Json]:
    row, seat = visit.row, visit.seat
    require_version(conditions.if_match, row.version)
    room.require_open(row)
    room.require_room_to_try(row, seat)
    applied, undoable = await act(visit)
    room.require_event_fits(len(applied.record))
    change = await _change(visit, applied, undoable)
    room.require_room(row, seat, len(change.state_json), len(applied.record))
    if conditions.idempotency_key:
        change.event.idempotency_key = conditions.idempotency_key
        change.event.fingerprint = await visit.compute(conditions.fingerprint)
    # Before the commit, so that an event that cannot be read is never stored.
    return change, await _seen(visit, applied.record)


async def _seen(visit: Visit, record: str | bytes) -> Json:
    return await visit.compute(seen_by, visit.seat, record, visit.caller.voice, large=len(record) > SMALL_BATCH)


async def _spending_dice(visit: Visit, failed: Command) -> _Change:
    """That a command failed tells something of its dice, so no later command may get them. An event uses them up."""
    reducer, row = visit.caller.reducer, visit.row
    # Any other command may have been secret for what it named or answered, and its type would tell of that.
    open_roll = isinstance(failed, Whispering) and not (failed.secret or failed.to)
    note = Note(type="note", text=failed.type, secret=not open_roll)
    noted = await visit.compute(
        lambda: reducer.apply(visit.state, note, visit.seat, row.version + 1, None, format_version=row.format_version)
    )
    summary = {"key": "summary/dice_spent", "args": {"command": failed.type}, "audience": None}
    record = from_json(noted.record) | {"type": fairness.SPENT, "command": None, "summaries": [summary]}
    return await _change(visit, Applied(noted.state, to_json(record), None), row.undoable)


async def _change(visit: Visit, applied: Applied, undoable: int | None) -> _Change:
    row, size = visit.row, len(applied.record)
    if applied.state is visit.state and row.format_version == FORMAT_VERSION:
        state = row.state.encode()
    else:
        state = await visit.compute(visit.caller.reducer.stored_text, applied.state)
    columns = {
        "state": state.decode(),
        "format_version": FORMAT_VERSION,
        "version": row.version + 1,
        "undoable": undoable,
        "log_bytes": row.log_bytes + size,
        "seats": room.seats_after(row, visit.seat, size),
    }
    event = StoredEvent(
        session_id=row.id,
        version=row.version + 1,
        seat=visit.seat.id,
        format_version=FORMAT_VERSION,
        record=applied.record.decode(),
        position=row.log_bytes,
        reverse=applied.reverse.decode() if applied.reverse else None,
        previous=row.undoable,
    )
    return _Change(row.model_copy(update=columns), event, applied.state, state)


def require_version(if_match: str | None, version: int) -> None:
    # Proxies that compress weaken an ETag, and people forget its quotes; both still name a version.
    named = {tag.strip().removeprefix("W/").strip('"') for tag in (if_match or "*").split(",")}
    if not named & {"*", str(version)}:
        raise Failure("stale_version", say("problem/stale_version", version=version), {"ETag": f'"{version}"'})
