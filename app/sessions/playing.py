"""Commands and undo: one transaction locks the row, applies the change, and writes the state and the event."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from rules.core.play import Assign, Command, Seat, Whispering
from rules.core.wording import say

from ..http.parsing import Json
from ..http.problems import Failure, bad_field
from . import fairness, limits, seats, store
from .access import Caller, Visit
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


async def command(caller: Caller, asked: Command, conditions: Conditions) -> Json:
    async def act(visit: Visit) -> tuple[Applied, int | None]:
        return apply(visit, asked)

    return await write(caller, conditions, act)


def apply(visit: Visit, asked: Command) -> tuple[Applied, int | None]:
    _check_against_session(visit.row, asked, visit.seat)
    version = visit.row.version + 1
    dice = fairness.dice_of(fairness.load(visit.row.epochs), version)
    reducer, stored = visit.caller.reducer, visit.row.format_version
    return reducer.apply(visit.state, asked, visit.seat, version, dice, format_version=stored), version


async def undo(caller: Caller, version: int, conditions: Conditions) -> Json:
    async def act(visit: Visit) -> tuple[Applied, int | None]:
        row = visit.row
        if row.undoable is None:
            raise Failure("undo_conflict", say("problem/undo_nothing"))
        if version != row.undoable and not await _only_talk_since(visit, version):
            raise Failure("undo_conflict", say("problem/undo_latest", version=row.undoable))
        undone = await store.event(visit.connection, row.id, version)
        assert undone.reverse is not None
        applied = caller.reducer.undo(
            visit.state,
            undone.record,
            undone.reverse,
            visit.seat,
            row.version + 1,
            format_version=row.format_version,
            undone_format=undone.format_version,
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
    _require_open(visit.row)
    _check_against_session(visit.row, asked, visit.seat)
    violations = tuple(caller.reducer.violations(visit.state, asked, visit.seat))
    return Legality(legal=not violations, violations=violations)


async def write(caller: Caller, conditions: Conditions, act: Action) -> Json:
    """Add one event under the session's lock, and give it as the caller may see it."""
    key, fingerprint = conditions.idempotency_key, conditions.fingerprint()
    async with caller.writing() as visit:
        connection, row, seat = visit.connection, visit.row, visit.seat
        if key and (first := await store.keyed_event(connection, row.id, seat.id, key)):
            if first.fingerprint != fingerprint:
                raise Failure("idempotency_mismatch")
            return seen_by(seat, first.record, caller.voice)
        require_version(conditions.if_match, row.version)
        _require_open(row)
        applied, undoable = await act(visit)
        state = caller.reducer.dump(applied.state)
        _require_room(row, len(state), len(applied.record))
        text, version, log_bytes = state.decode(), row.version + 1, row.log_bytes + len(applied.record)
        await store.change(
            connection,
            row.id,
            state=text,
            format_version=FORMAT_VERSION,
            version=version,
            undoable=undoable,
            log_bytes=log_bytes,
        )
        event = StoredEvent(
            session_id=row.id,
            version=version,
            seat=seat.id,
            format_version=FORMAT_VERSION,
            record=applied.record.decode(),
            position=row.log_bytes,
            reverse=applied.reverse.decode() if applied.reverse else None,
            previous=row.undoable,
            idempotency_key=key,
            fingerprint=fingerprint,
        )
        await store.append(connection, [event])
        # Before the commit, so that an event that cannot be read is never stored.
        answer = seen_by(seat, applied.record, caller.voice)
    caller.engine.states.keep(row.id, text, applied.state)
    return answer


def require_version(if_match: str | None, version: int) -> None:
    # Proxies that compress weaken an ETag, and people forget its quotes; both still name a version.
    named = {tag.strip().removeprefix("W/").strip('"') for tag in (if_match or "*").split(",")}
    if not named & {"*", str(version)}:
        raise Failure("stale_version", say("problem/stale_version", version=version), {"ETag": f'"{version}"'})


def _require_open(row: StoredSession) -> None:
    if row.closed:
        raise Failure("session_closed")
    if row.version >= limits.MAX_EVENTS:
        raise Failure("session_full", say("problem/full_events", limit=limits.MAX_EVENTS))


def _require_room(row: StoredSession, state_bytes: int, event_bytes: int) -> None:
    for size, limit, key in (
        (state_bytes, limits.MAX_STATE_BYTES, "problem/full_state"),
        (event_bytes, limits.MAX_EVENT_BYTES, "problem/full_event"),
        (row.log_bytes + event_bytes, limits.MAX_LOG_BYTES, "problem/full_log"),
    ):
        if size > limit:
            raise Failure("session_full", say(key, limit=limit))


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
