"""Reading the events: by the page, and as a live stream."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from rules.core.wording import Speaker

from ..http.parsing import read_integer
from ..http.problems import Failure
from ..http.replies import json_reply, speaker
from . import seats, store
from .access import Engine, engine_of, private_reply, seated, session_id
from .limits import MAX_EVENTS, MIB
from .records import seen_by
from .reducer import Reducer
from .seats import Claim

MAX_PAGE = 1_000
_PAGE_BYTES = 2 * MIB
# A reader that stalls holds one batch, and nothing queues behind it.
_BATCH_BYTES = 32 * 1024
_KEEP_ALIVE_SECONDS = 15


async def page(request: Request, reducer: Reducer) -> Response:
    claim, id, query = Claim.of(request), session_id(request), request.query_params
    async with engine_of(request).database.reading() as connection:
        row, seat = seated(await store.read(connection, id), reducer, claim)
        after = read_integer(query.get("after"), "/query/after", 0, MAX_EVENTS) or 0
        limit = read_integer(query.get("limit"), "/query/limit", 1, MAX_PAGE) or 100
        records = await store.records(connection, id, after + 1, min(after + limit, row.version), _PAGE_BYTES)
    voice, items, size = speaker(request), [], 0
    for record in records:
        items.append(to_json(seen_by(seat, record, voice)))
        # An event with many dice is far larger as sent than as stored.
        if (size := size + len(items[-1])) > _PAGE_BYTES:
            break
    next_after = after + len(items) if items and after + len(items) < row.version else None
    body = b'{"items":[' + b",".join(items) + b'],"next_after":' + to_json(next_after) + b"}"
    return json_reply(body, voice, headers={"cache-control": "no-store"})


async def ticket(request: Request, reducer: Reducer) -> Response:
    claim, id = Claim.of(request), session_id(request)
    async with engine_of(request).database.reading() as connection:
        _, seat = seated(await store.read(connection, id), reducer, claim)
    return private_reply(request, {"ticket": claim.ticket(seat), "expires_in": seats.TICKET_SECONDS}, 201)


async def stream(request: Request, reducer: Reducer) -> Response:
    engine, id, query = engine_of(request), session_id(request), request.query_params
    claim = None if query.get("ticket") else Claim.of(request)
    async with engine.database.reading() as connection:
        found = await store.read(connection, id)
    claim = claim or Claim.of_ticket(query["ticket"], seats.load(found.seats) if found else [])
    row, _ = seated(found, reducer, claim)
    after = read_integer(request.headers.get("last-event-id") or None, "/header/Last-Event-ID", 0, row.version)
    if after is None:
        after = read_integer(query.get("after"), "/query/after", 0, row.version)
    if engine.wakeups.streams >= engine.settings.max_streams:
        raise Failure("busy")
    events = _follow(engine, reducer, id, claim, row.version if after is None else after, speaker(request))
    return EventSourceResponse(events, headers={"cache-control": "no-store", "x-accel-buffering": "no"})


async def _follow(
    engine: Engine, reducer: Reducer, id: str, claim: Claim, after: int, voice: Speaker
) -> AsyncIterator[bytes]:
    with engine.wakeups.watch(id) as watcher:
        # The id lets a client that is cut off before its first event resume from here.
        yield format_sse_event(id=str(after), retry=1000)
        while not engine.wakeups.stopping:
            watcher.woken.clear()
            watcher.mark = None
            try:
                # A client that leaves cancels this task, which must not happen halfway through a query.
                row, records = await asyncio.shield(_read(engine, id, after))
            except Failure:
                pass  # The poll wakes this stream once the database is back.
            else:
                try:
                    row, seat = seated(row, reducer, claim)
                except Failure:
                    yield _end("revoked" if row else "deleted")
                    return
                for record in records:
                    after += 1
                    yield format_sse_event(id=str(after), data_str=to_json(seen_by(seat, record, voice)).decode())
                if after < row.version:
                    continue
                if row.closed:
                    yield _end("closed")
                    return
                watcher.mark = row.version, row.revision
            while not watcher.woken.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(watcher.woken.wait(), _KEEP_ALIVE_SECONDS)
                    break
                yield format_sse_event(comment="keep-alive")


async def _read(engine: Engine, id: str, after: int) -> tuple[store.Found | None, Sequence[str]]:
    async with engine.database.reading() as connection:
        row = await store.read(connection, id)
        if row is None or row.version <= after:
            return row, ()
        return row, await store.records(connection, id, after + 1, min(after + 100, row.version), _BATCH_BYTES)


def _end(reason: str) -> bytes:
    return format_sse_event(event="end", data_str=to_json({"reason": reason}).decode())
