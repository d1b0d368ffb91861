"""From a caller to its session's row and its seat. Every service function starts here."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from rules.core.play import Role, Seat
from rules.core.wording import Speaker

from ..http.heavy import RateLimit
from ..http.problems import Failure
from ..settings import Settings
from . import seats, store
from .database import Database
from .limits import MIB
from .reducer import Reducer
from .seats import Claim, Ticket
from .tables import FORMAT_VERSION, StoredSession
from .wakeups import Wakeups

_SESSION_ID = re.compile("[0-9a-f]{32}")


class ParsedStates:
    """Saves parsing a state that this worker has just seen. The row's text decides, so it can never be stale."""

    def __init__(self, room: int = 2 * MIB) -> None:
        self._states: LRUCache[str, tuple[str, Any]] = LRUCache(room, getsizeof=lambda entry: len(entry[0]))

    def of(self, row: StoredSession, reducer: Reducer) -> Any:
        if row.format_version > FORMAT_VERSION:
            raise Failure("newer_format")
        text, state = self._states.get(row.id, (None, None))
        if text != row.state:
            state = reducer.load(row.state, row.format_version)
            self.keep(row.id, row.state, state)
        return state

    def keep(self, session: str, text: str, state: Any) -> None:
        if len(text) <= self._states.maxsize:
            self._states[session] = text, state


class Engine:
    """What one worker holds for all sessions. Nothing in it is the only copy of anything."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.wakeups = Wakeups(self.database, settings.stream_poll_seconds)
        self.states = ParsedStates()
        self.openings = RateLimit(settings.sessions_per_minute)
        self.imports = 0

    async def require_ready(self) -> None:
        async with self.database.reading() as connection:
            if not await store.is_migrated(connection):
                raise Failure("database_unavailable")


@dataclass(frozen=True)
class Caller:
    """Somebody who claims a seat. The claim is checked by the same read that fetches or locks the session."""

    engine: Engine
    reducer: Reducer
    session: str
    proof: Claim | Ticket
    roles: tuple[Role, ...]
    """The roles that may do what is asked."""
    voice: Speaker

    def __post_init__(self) -> None:
        if not _SESSION_ID.fullmatch(self.session):
            raise Failure("unauthorized")

    async def look(self, *, with_state: bool = False) -> "Visit":
        """One read of the session; the visit's connection is already given back."""
        async with self.reading(with_state=with_state) as visit:
            return visit

    @asynccontextmanager
    async def reading(self, *, with_state: bool = False) -> AsyncIterator["Visit"]:
        async with self.engine.database.reading() as connection:
            row = await store.read(connection, self.session, with_state=with_state)
            yield Visit(self, connection, *self.admit(row))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator["Visit"]:
        """One transaction that holds the session's lock. Streams are woken once it has committed."""
        async with self.engine.database.writing() as connection:
            yield Visit(self, connection, *self.admit(await store.lock(connection, self.session)))
        self.engine.wakeups.announce(self.session)

    def admit(self, row: StoredSession | None) -> tuple[StoredSession, Claim, Seat]:
        """A missing session reads as a wrong token, so ids cannot be probed."""
        if row is None or row.game != self.reducer.game:
            raise Failure("unauthorized")
        table = seats.load(row.seats)
        claim = self.proof.claim(table) if isinstance(self.proof, Ticket) else self.proof
        seat = claim.seat(table)
        if seat.role not in self.roles:
            raise Failure("forbidden")
        return row, claim, seat


@dataclass(frozen=True)
class Visit:
    """A caller who has been let in."""

    caller: Caller
    connection: AsyncConnection
    row: StoredSession
    claim: Claim
    seat: Seat

    @property
    def state(self) -> Any:
        return self.caller.engine.states.of(self.row, self.caller.reducer)
