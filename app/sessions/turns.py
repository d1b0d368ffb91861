"""The queue in front of the database's write lock, where waiting holds no connection."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ..http.problems import Failure

_FREE_SECONDS = 0.05
_REST_FACTOR = 2


class _Gate(asyncio.Semaphore):
    def __init__(self, width: int, wait_seconds: float) -> None:
        super().__init__(width)
        self._wait = wait_seconds

    async def __aenter__(self) -> None:
        try:
            async with asyncio.timeout(self._wait) if self.locked() else nullcontext():
                await self.acquire()
        except TimeoutError:
            raise Failure("busy") from None


class WriteTurns:
    """A seat has one write under way, a session one, and an address a share of the connections."""

    def __init__(self, per_address: int, wait_seconds: float) -> None:
        self._per_address = per_address
        self._wait = wait_seconds
        self._gates: WeakValueDictionary[Hashable, _Gate] = WeakValueDictionary()
        self._rest_until: TTLCache[Hashable, float] = TTLCache(10_000, ttl=60)

    @asynccontextmanager
    async def turn(self, session: str, seat: Hashable) -> AsyncIterator[None]:
        async with self._gate(("seat", seat), 1):
            if (rest := self._rest_until.get(seat, 0) - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            async with self._gate(("session", session), 1):
                yield

    def share(self, address: str) -> AbstractAsyncContextManager[None]:
        """For a write that has its turn, and needs a connection to itself."""
        return self._gate(("address", address), self._per_address)

    def charge(self, seat: Hashable, seconds: float) -> None:
        """A seat whose command kept the lock for long rests before its next, and the others get their turns."""
        if seconds > _FREE_SECONDS:
            now = time.monotonic()
            self._rest_until[seat] = max(now, self._rest_until.get(seat, 0)) + seconds * _REST_FACTOR

    def _gate(self, key: Hashable, width: int) -> _Gate:
        return self._gates.setdefault(key, _Gate(width, self._wait))
