"""Reading the events: by the page, and as a live stream."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from anyio import CancelScope
from fastapi.sse import format_sse_event
from pydantic_core import to_json

from rules.core.model import replace
from rules.core.play import Seat
from rules.core.wording import Speaker

from ..http.problems import Failure, bad_field
from ..http.replies import in_pieces, json_in_steps
from . import seats, store
from .access import Caller
from .batches import render_batch
from .feeds import Listener, News, messages
from .limits import MIB, SMALL_BATCH
from .models import StreamTicket
from .records import seen_by
from .tables import StoredSession

MAX_PAGE = 1_000
_PAGE_BYTES = 2 * MIB
_KEEP_ALIVE = format_sse_event(comment="keep-alive")


async def page(caller: Caller, after: int, limit: int) -> bytes:
    """An `EventPage`, as JSON."""
    visit = await caller.look()
    version = visit.row.version

    def render(records: Sequence[str]) -> bytes:
        items, size = [], 0
        for record in records:
            items.append(json_in_steps(seen_by(visit.seat, record, caller.voice), "rolls"))
            # An event with many dice is far larger as sent than as stored.
            if (size := size + len(items[-1])) > _PAGE_BYTES:
                break
        next_after = after + len(items) if items and after + len(items) < version else None
        return b'{"items":[%b],"next_after":%b}' % (b",".join(items), to_json(next_after))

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
    return _follow(caller, visit.row.version if after is None else after, visit.row.version, visit.row.revision)


async def _follow(caller: Caller, after: int, version: int, revision: int) -> AsyncIterator[bytes]:
    """A stream that has no place, or loses it, just ends. Its client reconnects."""
    engine = caller.engine
    with (
        suppress(Failure),
        engine.feeds.listen(caller.session, version, revision) as listener,
        engine.streams.take(caller.owner, listener.dismiss),
    ):
        # The id lets a client that is cut off before its first event resume from here.
        yield format_sse_event(id=str(after), retry=1000)
        reader = _Reader(caller, listener, after)
        while not reader.done:
            listener.woken.clear()
            if (shared := reader.take(listener.news)) is not None:
                yield shared or _KEEP_ALIVE
            else:
                try:
                    async for piece in reader.catch_up():
                        yield piece
                except Failure:
                    # The database is away or the server busy.
                    yield _KEEP_ALIVE
                    await asyncio.sleep(engine.settings.stream_poll_seconds)
                    continue
            if not reader.done:
                await listener.woken.wait()


@dataclass
class _Reader:
    """How far one stream has come."""

    caller: Caller
    listener: Listener
    after: int
    seat: Seat | None = None
    revision: int | None = None
    """The session's revision when the seat was last checked, and the stream had caught up."""
    ended: bool = False

    @property
    def done(self) -> bool:
        return self.ended or self.listener.dismissed or self.caller.engine.wakeups.stopping

    def take(self, news: News | None) -> bytes | None:
        """What the feed has for this stream. While the revision stands, so do its seat and the session."""
        if news is None or self.seat is None or news.revision != self.revision:
            return None
        if self.after >= news.after + len(news.records):
            return b""
        if self.after != news.after:
            return None
        self.after += len(news.records)
        return news.seen_by(self.seat, self.caller.voice)

    async def catch_up(self) -> AsyncIterator[bytes]:
        self.revision = None
        while self.revision is None and not self.done:
            found = await _read_row(self.caller)
            try:
                row, _, self.seat = self.caller.admit(found)
            except Failure:
                self.ended = True
                yield _end("revoked" if found else "deleted")
                return
            if self.after < row.version:
                first, last = self.after + 1, min(self.after + 100, row.version)
                render = partial(_pieces, self.seat, self.caller.voice, first)
                pieces, count = await render_batch(self.caller, first, last, SMALL_BATCH, render)
                async for piece in pieces:
                    yield piece
                self.after += count
            if self.after >= row.version:
                self.revision, self.ended = row.revision, row.closed
                if row.closed:
                    yield _end("closed")


async def _read_row(caller: Caller) -> StoredSession | None:
    # A client that leaves cancels the stream, which must not happen halfway through a query.
    with CancelScope(shield=True):
        async with caller.engine.database.reading() as connection:
            row = await store.read(connection, caller.session)
    return row


def _pieces(seat: Seat, voice: Speaker, first: int, records: Sequence[str]) -> tuple[AsyncIterator[bytes], int]:
    return in_pieces(messages(seat, voice, first, records)), len(records)


def _end(reason: str) -> bytes:
    return format_sse_event(event="end", data_str=to_json({"reason": reason}).decode())
