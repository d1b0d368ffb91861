"""The queue in front of the database's write lock, where waiting holds no connection."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import TTLCache

from ..http.problems import Failure

_FREE_SECONDS = 0.05
_REST_FACTOR = 2


class WriteTurns:
    """A seat has one write under way, a session one, and an address a share of the connections."""

    def __init__(self, per_address: int, wait_seconds: float) -> None:
        self._per_address = per_address
        self._wait = wait_seconds
        self._gates: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._rest_until: TTLCache[Hashable, float] = TTLCache(10_000, ttl=60)

    @asynccontextmanager
    async def turn(self, address: str, session: str, seat: Hashable) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            await self._pass(held, ("seat", seat), 1)
            if (rest := self._rest_until.get(seat, 0) - time.monotonic()) > 0:
                await asyncio.sleep(rest)
            await self._pass(held, ("session", session), 1)
            await self._pass(held, ("address", address), self._per_address)
            yield

    def charge(self, seat: Hashable, seconds: float) -> None:
        """A seat whose command kept the lock for long rests before its next, and the others get their turns."""
        if seconds > _FREE_SECONDS:
            now = time.monotonic()
            self._rest_until[seat] = max(now, self._rest_until.get(seat, 0)) + seconds * _REST_FACTOR

    async def _pass(self, held: AsyncExitStack, key: Hashable, width: int) -> None:
        gate = self._gates.setdefault(key, asyncio.Semaphore(width))
        try:
            async with asyncio.timeout(self._wait if gate.locked() else None):
                await held.enter_async_context(gate)
        except TimeoutError:
            raise Failure("busy") from None
