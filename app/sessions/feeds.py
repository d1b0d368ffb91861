"""One reader for all of a session's streams in this worker, so that an event is read once and worded once an audience."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from fastapi.sse import format_sse_event

from rules.core.play import GM, SPECTATOR, Seat
from rules.core.wording import Speaker

from ..http.problems import Failure
from ..http.replies import json_in_steps
from . import store
from .database import Database
from .limits import SMALL_BATCH
from .records import seen_by
from .wakeups import Wakeups

_KEEP_ALIVE_SECONDS = 15


def messages(seat: Seat, voice: Speaker, first: int, records: Sequence[str]) -> bytes:
    """The server-sent events for these records, from version `first` on."""
    return b"".join(
        format_sse_event(id=str(version), data_str=json_in_steps(seen_by(seat, record, voice), "rolls").decode())
        for version, record in enumerate(records, first)
    )


@dataclass
class News:
    """A few small events, up to the session's latest. A stream that they do not fit reads for itself."""

    after: int
    revision: int
    records: Sequence[str]
    _by_seat: dict[tuple[str, Speaker], bytes] = field(default_factory=dict)
    _by_audience: dict[tuple[Seat, Speaker], bytes] = field(default_factory=dict)

    def seen_by(self, seat: Seat, voice: Speaker) -> bytes:
        if (seen := self._by_seat.get((seat.id, voice))) is None:
            # Whatever only some players may see names their seats.
            audience = GM if seat.is_gm else seat if any(seat.id in one for one in self.records) else SPECTATOR
            if (audience, voice) not in self._by_audience:
                self._by_audience[audience, voice] = messages(seat, voice, self.after + 1, self.records)
            seen = self._by_seat[seat.id, voice] = self._by_audience[audience, voice]
        return seen


@dataclass(eq=False)
class Listener:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    news: News | None = None
    """The feed's latest, or None where the stream must read for itself."""
    dismissed: bool = False

    def dismiss(self) -> None:
        self.dismissed = True
        self.woken.set()


class Feeds:
    def __init__(self, database: Database, wakeups: Wakeups) -> None:
        self._database = database
        self._wakeups = wakeups
        self._feeds: dict[str, tuple[set[Listener], asyncio.Task[None]]] = {}

    @contextmanager
    def listen(self, session: str, version: int, revision: int) -> Iterator[Listener]:
        """The caller has seen the session at this version and revision."""
        if session not in self._feeds:
            listeners: set[Listener] = set()
            self._feeds[session] = listeners, asyncio.create_task(self._feed(session, version, revision, listeners))
        listeners, task = self._feeds[session]
        listeners.add(listener := Listener())
        self._wakeups.streams += 1
        try:
            yield listener
        finally:
            self._wakeups.streams -= 1
            listeners.remove(listener)
            if not listeners:
                del self._feeds[session]
                task.cancel()

    async def _feed(self, session: str, version: int, revision: int, listeners: set[Listener]) -> None:
        with self._wakeups.watch(session) as watcher:
            news: News | None = News(version, revision, ())
            # The session may have moved on before this task began to watch it.
            watcher.woken.set()
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(watcher.woken.wait(), _KEEP_ALIVE_SECONDS)
                if watcher.woken.is_set() and not self._wakeups.stopping:
                    watcher.mark = None
                    watcher.woken.clear()
                    # The last stream to leave cancels this task, which must not happen halfway through a query.
                    mark, news = await asyncio.shield(self._read(session, version))
                    watcher.mark, version = mark, mark[0] if mark else version
                for listener in listeners:
                    listener.news = news
                    listener.woken.set()
                if self._wakeups.stopping:
                    return

    async def _read(self, session: str, after: int) -> tuple[tuple[int, int] | None, News | None]:
        with suppress(Failure):
            async with self._database.reading() as connection:
                if (mark := (await store.marks(connection, [session])).get(session)) is None:
                    return None, None
                version, revision = mark
                records: Sequence[str] = ()
                if version > after:
                    records = await store.records(connection, session, after + 1, version, SMALL_BATCH, SMALL_BATCH)
            whole = len(records) == version - after and all(len(record) < SMALL_BATCH for record in records)
            return mark, News(after, revision, records) if whole else None
        return None, None
