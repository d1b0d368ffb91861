"""Work that must stay off the event loop, and how often one client may ask for costly things."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeVar

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from .problems import Failure

T = TypeVar("T")


class RateLimit:
    """So many calls a minute from one address; 0 is no limit."""

    def __init__(self, per_minute: int) -> None:
        self._limit = RateLimitItemPerMinute(per_minute) if per_minute else None
        self._counters = FixedWindowRateLimiter(MemoryStorage())

    def count(self, client: str) -> None:
        if self._limit and not self._counters.hit(self._limit, client):
            wait = self._counters.get_window_stats(self._limit, client).reset_time - time.time()
            raise Failure("rate_limited", headers={"Retry-After": str(max(1, ceil(wait)))})


def _follow_parent() -> None:
    """A killed server cannot stop its pool, so each process watches for that itself."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


class HeavyPool:
    """Processes, not threads: a thread that computes holds the interpreter's lock and slows every other request."""

    def __init__(self, processes: int, queue: int) -> None:
        self._processes = processes
        self._places = processes + queue
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        if not self._places:
            raise Failure("busy")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), _follow_parent
        )
        self._places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Failure("busy") from None
        finally:
            self._places += 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


@dataclass
class PoolShare:
    """The pool, as one client may use it."""

    pool: HeavyPool
    rate: RateLimit
    client: str

    async def run(self, function: Callable[..., T], *args: Any) -> T:
        self.rate.count(self.client)
        return await self.pool.run(function, *args)
