"""Telling streams that their session has changed. They then read the database, so a lost wake-up only delays."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ..http.problems import Failure
from . import store
from .database import UNREACHABLE, Database

_CHANNEL = "saitei"
# NOTIFY takes a database-wide lock until its commit, so it is sent in batches, outside the commands' transactions.
_BATCH_SECONDS = 0.02
_IDS_PER_NOTICE = 200


@dataclass(eq=False)
class Watcher:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    mark: tuple[int, int] | None = None
    """The version and revision that the stream last read."""


class Wakeups:
    def __init__(self, database: Database, poll_seconds: float) -> None:
        self._database = database
        self._poll_seconds = poll_seconds
        self._worker = secrets.token_hex(8)
        self._watchers: dict[str, set[Watcher]] = {}
        self._unsent: set[str] = set()
        self._to_send = asyncio.Event()
        self.streams = 0
        self.stopping = False

    @contextmanager
    def watch(self, session: str) -> Iterator[Watcher]:
        watcher = Watcher()
        self._watchers.setdefault(session, set()).add(watcher)
        try:
            yield watcher
        finally:
            self._watchers[session].remove(watcher)
            if not self._watchers[session]:
                del self._watchers[session]

    def announce(self, session: str) -> None:
        """Call after the commit."""
        self._wake(session)
        if self._database.is_postgres:
            self._unsent.add(session)
            self._to_send.set()

    def stop(self) -> None:
        """Let every stream go, so that the server can shut down."""
        self.stopping = True
        for session in self._watchers:
            self._wake(session)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        jobs = [self._poll, self._listen] if self._database.is_postgres else [self._poll]
        tasks = [asyncio.create_task(job()) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _wake(self, session: str) -> None:
        for watcher in self._watchers.get(session, ()):
            watcher.woken.set()

    async def _poll(self) -> None:
        """One query for all of this worker's streams, however many there are."""
        while True:
            await asyncio.sleep(self._poll_seconds)
            if sessions := list(self._watchers):
                with suppress(Failure):
                    async with self._database.reading() as connection:
                        marks = await store.marks(connection, sessions)
                    for session in sessions:
                        for watcher in self._watchers.get(session, ()):
                            if watcher.mark != marks.get(session, (-1, -1)):
                                watcher.woken.set()

    async def _listen(self) -> None:
        while True:
            with suppress(*UNREACHABLE):
                connection = await self._database.connect_postgres()
                try:
                    await self._exchange(connection)
                finally:
                    connection.terminate()
                    # Whatever ended this connection has ended the pool's too; no request should find that out.
                    await self._database.engine.dispose()
            self._unsent.clear()
            await asyncio.sleep(1)

    async def _exchange(self, connection: Any) -> None:
        await connection.add_listener(_CHANNEL, self._hear)
        connection.add_termination_listener(lambda _: self._to_send.set())
        while not connection.is_closed():
            try:
                async with asyncio.timeout(self._database.wait):
                    await self._to_send.wait()
            except TimeoutError:
                # A listener only reads, so it would never learn that its connection was silently dropped.
                await connection.execute("SELECT 1")
            self._to_send.clear()
            while self._unsent:
                batch = [self._unsent.pop() for _ in range(min(len(self._unsent), _IDS_PER_NOTICE))]
                await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, " ".join([self._worker, *batch]))
                await asyncio.sleep(_BATCH_SECONDS)

    def _hear(self, connection: Any, process: int, channel: str, payload: str) -> None:
        worker, *sessions = payload.split(" ")
        if worker != self._worker:
            for session in sessions:
                self._wake(session)
