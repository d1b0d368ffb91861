"""Commands and undo: one transaction locks the row, applies the change, and writes the state and the event."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection
from starlette.requests import Request
from starlette.responses import Response

from rules.core.play import Assign, Command, Seat
from rules.core.wording import say

from ..http.parsing import parse, read_bytes
from ..http.problems import Failure, bad_field
from ..http.replies import reply, speaker
from . import fairness, limits, seats, store
from .access import engine_of, private_reply, seated, session_id
from .models import Legality, Undo
from .records import seen_by
from .reducer import Applied, Reducer
from .seats import Claim
from .store import Found
from .tables import FORMAT_VERSION

MAX_KEY_LENGTH = 200

# Gives what happened, and the command that then stands latest.
Action = Callable[[AsyncConnection, Found, Any, Any, Seat], Awaitable[tuple[Applied, int | None]]]


async def command(request: Request, reducer: Reducer) -> Response:
    async def act(_: AsyncConnection, row: Found, state: Any, asked: Command, seat: Seat) -> tuple[Applied, int | None]:
        _check_against_session(row, asked, seat)
        version = row.version + 1
        return reducer.apply(state, asked, seat, version, fairness.dice_of(fairness.load(row.epochs), version)), version

    return await _write(request, reducer, reducer.command_type, act, gm_only=False)


async def undo(request: Request, reducer: Reducer) -> Response:
    async def act(
        connection: AsyncConnection, row: Found, state: Any, asked: Undo, seat: Seat
    ) -> tuple[Applied, int | None]:
        if row.undoable is None:
            raise Failure("undo_conflict", say("problem/undo_nothing"))
        if asked.version != row.undoable:
            raise Failure("undo_conflict", say("problem/undo_latest", version=row.undoable))
        undone = await store.event(connection, row.id, asked.version)
        return reducer.undo(state, undone.record, undone.reverse, seat, row.version + 1), undone.previous

    return await _write(request, reducer, Undo, act, gm_only=True)


async def validate(request: Request, reducer: Reducer) -> Response:
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    body = await read_bytes(request)
    async with engine.database.reading() as connection:
        row, seat = seated(await store.read(connection, id, with_state=True), reducer, claim)
    asked = _read_as_actor(body, reducer.command_type, seat)
    _require_open(row)
    _check_against_session(row, asked, seat)
    violations = tuple(reducer.violations(engine.states.of(row, reducer), asked, seat))
    return reply(request, Legality(legal=not violations, violations=violations), headers={"cache-control": "no-store"})


async def _write(request: Request, reducer: Reducer, kind: Any, act: Action, *, gm_only: bool) -> Response:
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    body = await read_bytes(request)
    key = request.headers.get("idempotency-key") or None
    async with engine.database.writing() as connection:
        row, seat = seated(await store.lock(connection, id), reducer, claim, gm_only=gm_only)
        asked = _read_as_actor(body, kind, seat)
        fingerprint = _fingerprint(key, body) if key else None
        if key and (first := await store.keyed_event(connection, id, seat.id, key)):
            if first.fingerprint != fingerprint:
                raise Failure("idempotency_mismatch")
            return _answer(request, seat, first.record)
        _require_version(request.headers.get("if-match"), row.version)
        _require_open(row)
        applied, undoable = await act(connection, row, engine.states.of(row, reducer), asked, seat)
        state = reducer.dump(applied.state)
        _require_room(row, len(state), len(applied.record))
        text, version, log_bytes = state.decode(), row.version + 1, row.log_bytes + len(applied.record)
        await store.change(
            connection,
            id,
            state=text,
            format_version=FORMAT_VERSION,
            version=version,
            undoable=undoable,
            log_bytes=log_bytes,
        )
        event = {
            "session_id": id,
            "version": version,
            "seat": seat.id,
            "format_version": FORMAT_VERSION,
            "record": applied.record.decode(),
            "position": row.log_bytes,
            "reverse": applied.reverse.decode() if applied.reverse else None,
            "previous": row.undoable,
            "idempotency_key": key,
            "fingerprint": fingerprint,
        }
        await store.append(connection, [event])
        # Before the commit, so that an event that cannot be read is never stored.
        answer = _answer(request, seat, applied.record)
    engine.states.keep(id, text, applied.state)
    engine.wakeups.announce(id)
    return answer


def _answer(request: Request, seat: Seat, record: str | bytes) -> Response:
    event = seen_by(seat, record, speaker(request))
    return private_reply(request, event, 200, event["version"])


def _read_as_actor(body: bytes, kind: Any, seat: Seat) -> Any:
    if seat.role == "spectator":
        raise Failure("forbidden")
    return parse(body, kind)


def _fingerprint(key: str, body: bytes) -> str:
    """Of the body's meaning, since a client that retries may space it or order its keys anew."""
    if len(key) > MAX_KEY_LENGTH:
        raise bad_field("/header/Idempotency-Key", "input/too_long", limit=MAX_KEY_LENGTH)
    return seats.digest(json.dumps(json.loads(body), sort_keys=True))


def _require_version(if_match: str | None, version: int) -> None:
    # Proxies that compress weaken an ETag, and people forget its quotes; both still name a version.
    if if_match and not {tag.strip().removeprefix("W/").strip('"') for tag in if_match.split(",")} & {
        "*",
        str(version),
    }:
        raise Failure("stale_version", say("problem/stale_version", version=version), {"ETag": f'"{version}"'})


def _require_open(row: Found) -> None:
    if row.closed:
        raise Failure("session_closed")
    if row.version >= limits.MAX_EVENTS:
        raise Failure("session_full", say("problem/full_events", limit=limits.MAX_EVENTS))


def _require_room(row: Found, state_bytes: int, event_bytes: int) -> None:
    for size, limit, key in (
        (state_bytes, limits.MAX_STATE_BYTES, "problem/full_state"),
        (event_bytes, limits.MAX_EVENT_BYTES, "problem/full_event"),
        (row.log_bytes + event_bytes, limits.MAX_LOG_BYTES, "problem/full_log"),
    ):
        if size > limit:
            raise Failure("session_full", say(key, limit=limit))


def _check_against_session(row: Found, asked: Command, seat: Seat) -> None:
    """What a game cannot know: who may supply dice, and which seats there are."""
    if asked.dice and not (row.supplied_dice == "players" or (row.supplied_dice == "gm" and seat.is_gm)):
        raise Failure("dice_not_allowed", say("problem/supplied_dice", setting=row.supplied_dice))
    if isinstance(asked, Assign):
        if not seat.is_gm:
            raise Failure("forbidden")
        actors = [other["id"] for other in seats.load(row.seats) if other["role"] != "spectator"]
        if asked.seat is not None and asked.seat not in actors:
            raise bad_field("/seat", "input/not_a_player", id=asked.seat)
