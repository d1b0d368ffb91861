"""Sharing out what is scarce, so that nobody can take it all.

One client may use all of something while nobody else wants it. It is the greediest who then waits, or gives way.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from math import ceil
from typing import Any

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import ClientDisconnect

from .problems import Failure

# An address, then perhaps a session, then perhaps a seat. Each level's share is split among the next.
Owner = tuple[str, ...]
# Returns once the client has gone.
Gone = Callable[[], Awaitable[None]]

_MEMORY_SECONDS = 10


def _levels(owner: Owner) -> list[Owner]:
    whole = (*owner, "", "", "")[:3]
    return [whole[:1], whole[:2], whole]


class RateLimit:
    """So many calls a minute from one address; 0 is no limit."""

    def __init__(self, per_minute: int) -> None:
        self._limit = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._counters = FixedWindowRateLimiter(MemoryStorage())

    def count(self, client: str) -> None:
        if self._limit and not self._counters.hit(self._limit, client):
            wait = self._counters.get_window_stats(self._limit, client).reset_time - time.time()
            raise Failure("rate_limited", headers={"Retry-After": str(max(1, ceil(wait)))})


@dataclass(eq=False)
class _Place:
    levels: list[Owner]
    evict: Callable[[], object]


class Places:
    """A fixed number of places. When all are taken, a newcomer gets one from an owner who has two more than it has."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._taken: dict[_Place, None] = {}
        self._counts: Counter[Owner] = Counter()

    def require_room(self, owner: Owner) -> None:
        if len(self._taken) >= self._capacity:
            self._to_evict(owner)

    @contextmanager
    def take(self, owner: Owner, evict: Callable[[], object]) -> Iterator[None]:
        """`evict` is called if the place goes to somebody else, and must make its holder leave."""
        if len(self._taken) >= self._capacity:
            evicted = self._to_evict(owner)
            self._free(evicted)
            evicted.evict()
        place = _Place(_levels(owner), evict)
        self._taken[place] = None
        self._counts.update(place.levels)
        try:
            yield
        finally:
            self._free(place)

    def _to_evict(self, owner: Owner) -> _Place:
        counts, rivals = self._counts, list(reversed(self._taken))
        for depth, own in enumerate(_levels(owner)):
            richer = [place for place in rivals if counts[place.levels[depth]] > counts[own] + 1]
            if richer:
                return max(richer, key=lambda place: [counts[level] for level in place.levels])
            rivals = [place for place in rivals if place.levels[depth] == own]
        raise Failure("busy")

    def _free(self, place: _Place) -> None:
        if place in self._taken:
            del self._taken[place]
            for level in place.levels:
                self._counts[level] -= 1
                if not self._counts[level]:
                    del self._counts[level]


class FairQueue:
    """A few turns at once. The next goes to the waiting owner whose turns have lately taken the least time."""

    def __init__(self, at_once: int, waiting: int) -> None:
        self._free = at_once
        self._places = Places(waiting)
        self._waiting: dict[asyncio.Future[bool], list[Owner]] = {}
        self._seconds: defaultdict[Owner, float] = defaultdict(float)
        self._forget_at = 0.0

    @asynccontextmanager
    async def turn(self, owner: Owner, gone: Gone | None = None) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            await self._wait(owner, gone)
        started = time.monotonic()
        try:
            yield
        finally:
            if (now := time.monotonic()) > self._forget_at:
                self._seconds.clear()
                self._forget_at = now + _MEMORY_SECONDS
            for level in _levels(owner):
                self._seconds[level] += now - started
            self._pass_on()

    async def _wait(self, owner: Owner, gone: Gone | None) -> None:
        granted: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        with self._places.take(owner, lambda: self._tell(granted, False)):
            self._waiting[granted] = _levels(owner)
            left: asyncio.Future[Any] = asyncio.ensure_future(gone() if gone else asyncio.Future())
            try:
                await asyncio.wait([granted, left], return_when=asyncio.FIRST_COMPLETED)
                if left.done():
                    raise ClientDisconnect
            except BaseException:
                self._tell(granted, False)
                if granted.result():
                    self._pass_on()
                raise
            finally:
                left.cancel()
        if not granted.result():
            raise Failure("busy")

    def _tell(self, waiter: asyncio.Future[bool], granted: bool) -> None:
        if self._waiting.pop(waiter, None):
            waiter.set_result(granted)

    def _pass_on(self) -> None:
        if self._waiting:
            used = {waiter: [self._seconds[level] for level in levels] for waiter, levels in self._waiting.items()}
            self._tell(min(used, key=used.__getitem__), True)
        else:
            self._free += 1
