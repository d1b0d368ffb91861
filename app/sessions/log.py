"""Reading the events: by the page, and as a live stream."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from anyio import CancelScope
from fastapi.sse import format_sse_event
from pydantic_core import to_json

from rules.core.play import Seat
from rules.core.wording import Speaker

from ..http.problems import Failure, bad_field
from ..http.replies import in_pieces
from . import seats, store
from .access import Caller
from .batches import SMALL_BYTES, render_batch
from .limits import MIB
from .models import StreamTicket
from .records import seen_by
from .tables import StoredSession
from .wakeups import Watcher

MAX_PAGE = 1_000
_PAGE_BYTES = 2 * MIB
_KEEP_ALIVE_SECONDS = 15


async def page(caller: Caller, after: int, limit: int) -> bytes:
    """An `EventPage`, as JSON."""
    visit = await caller.look()
    version = visit.row.version

    def render(records: Sequence[str]) -> bytes:
        items, size = [], 0
        for record in records:
            items.append(to_json(seen_by(visit.seat, record, caller.voice)))
            # An event with many dice is far larger as sent than as stored.
            if (size := size + len(items[-1])) > _PAGE_BYTES:
                break
        next_after = after + len(items) if items and after + len(items) < version else None
        return b'{"items":[' + b",".join(items) + b'],"next_after":' + to_json(next_after) + b"}"

    return await render_batch(caller, after + 1, min(after + limit, version), _PAGE_BYTES, render)


async def ticket(caller: Caller) -> StreamTicket:
    visit = await caller.look()
    return StreamTicket(ticket=visit.claim.ticket(visit.seat), expires_in=seats.TICKET_SECONDS)


async def stream(caller: Caller, after: int | None, pointer: str) -> AsyncIterator[bytes]:
    """Server-sent events after a version, or from now. `pointer` says where the version was given."""
    visit = await caller.look()
    if after is not None and after > visit.row.version:
        raise bad_field(pointer, "input/at_most", limit=visit.row.version)
    # The stream outlives its ticket, but not the token behind it.
    caller = replace(caller, proof=visit.claim)
    caller.engine.streams.require_room(caller.owner)
    return _hold_place(caller, visit.row.version if after is None else after)


async def _hold_place(caller: Caller, after: int) -> AsyncIterator[bytes]:
    """A stream that has no place, or loses it, just ends. Its client reconnects."""
    engine = caller.engine
    with (
        suppress(Failure),
        engine.wakeups.watch(caller.session) as watcher,
        engine.streams.take(caller.owner, watcher.dismiss),
    ):
        # The id lets a client that is cut off before its first event resume from here.
        yield format_sse_event(id=str(after), retry=1000)
        async for piece in _follow(caller, watcher, after):
            yield piece


async def _follow(caller: Caller, watcher: Watcher, after: int) -> AsyncIterator[bytes]:
    while not (caller.engine.wakeups.stopping or watcher.dismissed):
        watcher.woken.clear()
        watcher.mark = None
        # If the database is away or the server busy, the poll wakes this stream again.
        with suppress(Failure):
            found = await _read_row(caller)
            try:
                row, _, seat = caller.admit(found)
            except Failure:
                yield _end("revoked" if found else "deleted")
                return
            if after < row.version:
                render = partial(_messages, seat, caller.voice, after + 1)
                pieces, count = await render_batch(
                    caller, after + 1, min(after + 100, row.version), SMALL_BYTES, render
                )
                async for piece in pieces:
                    yield piece
                after += count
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


async def _read_row(caller: Caller) -> StoredSession | None:
    # A client that leaves cancels the stream, which must not happen halfway through a query.
    with CancelScope(shield=True):
        async with caller.engine.database.reading() as connection:
            row = await store.read(connection, caller.session)
    return row


def _messages(seat: Seat, voice: Speaker, first: int, records: Sequence[str]) -> tuple[AsyncIterator[bytes], int]:
    messages = [
        format_sse_event(id=str(version), data_str=to_json(seen_by(seat, record, voice)).decode())
        for version, record in enumerate(records, first)
    ]
    return in_pieces(b"".join(messages)), len(records)


def _end(reason: str) -> bytes:
    return format_sse_event(event="end", data_str=to_json({"reason": reason}).decode())
