"""Reading the events: by the page, and as a live stream."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from fastapi.sse import format_sse_event
from pydantic_core import to_json

from ..http.problems import Failure, bad_field
from . import seats, store
from .access import Caller, Engine
from .limits import MIB
from .models import StreamTicket
from .records import seen_by
from .tables import StoredSession

MAX_PAGE = 1_000
_PAGE_BYTES = 2 * MIB
# A reader that stalls holds one batch, and nothing queues behind it.
_BATCH_BYTES = 32 * 1024
_KEEP_ALIVE_SECONDS = 15


async def page(caller: Caller, after: int, limit: int) -> bytes:
    """An `EventPage`, as JSON."""
    async with caller.reading() as visit:
        row, seat = visit.row, visit.seat
        records = await store.records(visit.connection, row.id, after + 1, min(after + limit, row.version), _PAGE_BYTES)
    voice, items, size = caller.voice, [], 0
    for record in records:
        items.append(to_json(seen_by(seat, record, voice)))
        # An event with many dice is far larger as sent than as stored.
        if (size := size + len(items[-1])) > _PAGE_BYTES:
            break
    next_after = after + len(items) if items and after + len(items) < row.version else None
    return b'{"items":[' + b",".join(items) + b'],"next_after":' + to_json(next_after) + b"}"


async def ticket(caller: Caller) -> StreamTicket:
    visit = await caller.look()
    return StreamTicket(ticket=visit.claim.ticket(visit.seat), expires_in=seats.TICKET_SECONDS)


async def stream(caller: Caller, after: int | None, pointer: str) -> AsyncIterator[bytes]:
    """Server-sent events after a version, or from now. `pointer` says where the version was given."""
    visit = await caller.look()
    if after is not None and after > visit.row.version:
        raise bad_field(pointer, "input/at_most", limit=visit.row.version)
    if caller.engine.wakeups.streams >= caller.engine.settings.max_streams:
        raise Failure("busy")
    # The stream outlives its ticket, but not the token behind it.
    return _follow(replace(caller, proof=visit.claim), visit.row.version if after is None else after)


async def _follow(caller: Caller, after: int) -> AsyncIterator[bytes]:
    engine, id, voice = caller.engine, caller.session, caller.voice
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
                    row, _, seat = caller.admit(row)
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


async def _read(engine: Engine, id: str, after: int) -> tuple[StoredSession | None, Sequence[str]]:
    async with engine.database.reading() as connection:
        row = await store.read(connection, id)
        if row is None or row.version <= after:
            return row, ()
        return row, await store.records(connection, id, after + 1, min(after + 100, row.version), _BATCH_BYTES)


def _end(reason: str) -> bytes:
    return format_sse_event(event="end", data_str=to_json({"reason": reason}).decode())
