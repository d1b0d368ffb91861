"""From a caller to its session's row and its seat. Every service function starts here."""

import re
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from anyio import to_thread
from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from rules.core.model import replace
from rules.core.play import Command, Role, Seat
from rules.core.wording import Speaker

from ..http.heavy import Requester, TooLong
from ..http.problems import Failure
from ..http.shares import Owner, Places, RateLimit
from ..settings import Settings
from . import seats, store
from .committer import Committer
from .database import Database
from .feeds import Feeds
from .limits import MIB
from .reducer import Reducer
from .seats import Claim, Ticket
from .tables import FORMAT_VERSION, StoredSession
from .turns import WriteTurns
from .wakeups import Wakeups

T = TypeVar("T")

_SESSION_ID = re.compile("[0-9a-f]{32}")
_SMALL_STATE = 96 * 1024
_LARGE_IMPORTS = 4


class ParsedStates:
    """Saves parsing a state that this worker has just seen. The row's text decides, so it can never be stale."""

    def __init__(self, room: int = 2 * MIB) -> None:
        self._states: LRUCache[str, tuple[str, Any]] = LRUCache(room, getsizeof=lambda entry: len(entry[0]))
        self._lock = threading.Lock()

    def of(self, row: StoredSession, reducer: Reducer) -> Any:
        if row.format_version > FORMAT_VERSION:
            raise Failure("newer_format")
        with self._lock:
            text, state = self._states.get(row.id, (None, None))
        if text != row.state:
            state = reducer.load(row.state, row.format_version)
            self.keep(row.id, row.state, state)
        return state

    def keep(self, session: str, text: str, state: Any) -> None:
        if len(text) <= self._states.maxsize:
            with self._lock:
                self._states[session] = text, state


class Engine:
    """What one worker holds for all sessions. Nothing in it is the only copy of anything."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.wakeups = Wakeups(self.database, settings.stream_poll_seconds)
        self.feeds = Feeds(self.database, self.wakeups)
        self.committer = Committer(self.database)
        self.states = ParsedStates()
        self.last_written: LRUCache[str, StoredSession] = LRUCache(2 * MIB, _size)
        """Rows as this worker committed them. Another worker may have written since."""
        self.openings = RateLimit(settings.sessions_per_minute)
        self.imports = Places(_LARGE_IMPORTS)
        self.streams = Places(settings.max_streams)
        # SQLite has one writer, so there a share of one makes addresses take turns.
        share = max(1, settings.database_pool_size * 3 // 4) if self.database.is_postgres else 1
        self.turns = WriteTurns(share, settings.database_wait_seconds)

    def remember(self, row: StoredSession, state: Any) -> None:
        """Call after the commit."""
        self.states.keep(row.id, row.state, state)
        if self.database.is_postgres and _size(row) <= _SMALL_STATE:
            self.last_written[row.id] = row


def _size(row: StoredSession) -> int:
    return len(row.state) + len(row.seats) + len(row.epochs)


@dataclass(frozen=True)
class Caller:
    """Somebody who claims a seat. The claim is checked by the same read that fetches or locks the session."""

    engine: Engine
    reducer: Reducer
    session: str
    proof: Claim | Ticket
    roles: tuple[Role, ...]
    """The roles that may do what is asked."""
    client: Requester

    def __post_init__(self) -> None:
        if not _SESSION_ID.fullmatch(self.session):
            raise seats.no_seat()

    @property
    def voice(self) -> Speaker:
        return self.client.voice

    @property
    def owner(self) -> Owner:
        return self.client.address, self.session, getattr(self.proof, "token_hash", "")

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
        async with self.turn(), self.locking() as visit:
            yield visit

    def turn(self) -> AbstractAsyncContextManager[None]:
        return self.engine.turns.turn(self.session, self.proof)

    @asynccontextmanager
    async def locking(self) -> AsyncIterator["Visit"]:
        """`writing`, for a caller who already has its turn."""
        self.engine.last_written.pop(self.session, None)
        async with self.engine.turns.share(self.client.address), self.engine.database.writing() as connection:
            yield Visit(self, connection, *self.admit(await store.lock(connection, self.session)), row_is="locked")
        self.engine.wakeups.announce(self.session)

    def admit(self, row: StoredSession | None) -> tuple[StoredSession, Claim, Seat]:
        """A missing session reads as a wrong token, so ids cannot be probed."""
        if row is None or row.game != self.reducer.game:
            raise seats.no_seat()
        table = seats.load(row.seats)
        claim = self.proof.claim(table) if isinstance(self.proof, Ticket) else self.proof
        seat = claim.seat(table)
        if seat.role not in self.roles:
            raise Failure("forbidden")
        return row, claim, replace(seat, may=row.players_may.split())  # type: ignore[arg-type]


@dataclass
class Visit:
    """A caller who has been let in."""

    caller: Caller
    borrowed: AsyncConnection | None
    """None where the row is remembered."""
    row: StoredSession
    claim: Claim
    seat: Seat
    row_is: Literal["read", "locked", "remembered"] = "read"
    drew_for: Command | None = None
    """The command that has drawn the next event's server dice, if one has."""

    @property
    def connection(self) -> AsyncConnection:
        assert self.borrowed
        return self.borrowed

    @property
    def state(self) -> Any:
        return self.caller.engine.states.of(self.row, self.caller.reducer)

    @property
    def is_large(self) -> bool:
        return len(self.row.state) > _SMALL_STATE or self.caller.client.sent_much

    @property
    def has_many_moves(self) -> bool:
        """A GM acts for the whole cast, and each move is checked."""
        return len(self.row.state) > _SMALL_STATE // (8 if self.seat.is_gm else 2)

    async def compute(self, function: Callable[..., T], *args: Any, large: bool = False) -> T:
        """Call a function that works on the state: off the event loop, if the state or the request is large."""
        caller = self.caller
        if not (large or self.is_large):
            return function(*args)
        if self.row_is == "remembered":
            raise TooLong
        if self.row_is == "read":
            return await caller.client.in_thread(function, *args, owner=caller.owner)
        # Under the lock nothing may queue, be refused or be abandoned: dice may have been drawn. The seat pays later.
        started = time.monotonic()
        try:
            return await to_thread.run_sync(function, *args)
        finally:
            caller.engine.turns.charge(caller.proof, time.monotonic() - started)
