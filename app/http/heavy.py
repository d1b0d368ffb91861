"""Work that must stay off the event loop.

Odds, searches and imports go to a pool of processes. Ordinary work that turns out large (a big body, state or roll)
goes to one thread, which needs no copy of its data.
"""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from anyio import to_thread
from starlette.requests import Request

from rules.core.dice import Dice
from rules.core.wording import Speaker

from ..settings import Settings
from .problems import Failure
from .shares import FairQueue, Gone, Owner, RateLimit

T = TypeVar("T")

# Up to these, work takes a few milliseconds and stays on the event loop.
SMALL_BODY = 6 * 1024
SHORT_LINE = 100
_FEW_DICE = 2_000
_MOMENT_SECONDS = 0.005
_THREAD_QUEUE = 128


class TooLong(Exception):
    """The work is large after all. Do it again, with the same dice, off the event loop."""


class Metered:
    """Dice that stop a roll on the event loop once it proves large, since chains make that hard to foresee."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._left = _FEW_DICE
        self._clock = time.perf_counter
        self._deadline = self._clock() + _MOMENT_SECONDS

    def throw(self, sides: int, count: int, purpose: str) -> list[int]:
        self._left -= count
        if self._left < 0 or (self._clock() > self._deadline and self._overran()):
            raise TooLong
        return self._dice.throw(sides, count, purpose)

    def _overran(self) -> bool:
        """A busy machine makes small rolls late too, so a late one gets a second moment, in CPU time.

        That clock costs a system call, which is why it does not come first.
        """
        if self._clock is time.thread_time:
            return True
        self._clock, self._deadline = time.thread_time, time.thread_time() + _MOMENT_SECONDS
        return False

    def finish(self) -> None:
        self._dice.finish()


def _follow_parent() -> None:
    """A killed server cannot stop its pool, so each process watches for that itself."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


class HeavyPool:
    """Processes, since a thread that computes takes turns with the event loop and slows every other request."""

    def __init__(self, processes: int, queue: int) -> None:
        self._processes = processes
        self._queue = FairQueue(processes, queue)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *args: Any, owner: Owner = (), gone: Gone | None = None) -> T:
        async with self._queue.turn(owner, gone):
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._processes, multiprocessing.get_context("spawn"), _follow_parent
            )
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, function, *args)
            except BrokenExecutor:
                if self._pool is pool:
                    self._pool = None
                raise Failure("busy") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def uncollected(function: Callable[..., T], *args: Any) -> T:
    """Call it with the garbage collector paused, whose walk over a large event would hold up every thread."""
    gc.disable()
    try:
        return function(*args)
    finally:
        gc.enable()


class Heavy:
    """One worker's means for heavy work."""

    def __init__(self, settings: Settings) -> None:
        self.pool = HeavyPool(settings.heavy_processes, settings.heavy_queue)
        self.rate = RateLimit(settings.heavy_per_minute)
        self.thread = FairQueue(1, _THREAD_QUEUE)


class Requester:
    """Whoever sent a request: their language, and their share of the means for heavy work."""

    def __init__(self, request: Request, voice: Speaker) -> None:
        self._request = request
        self.voice = voice

    @property
    def address(self) -> str:
        return self._request.client.host if self._request.client else ""

    @property
    def voices(self) -> list[Speaker]:
        """Every language, since people type in either."""
        return list(self._request.app.state.speakers.values())

    @property
    def heavy(self) -> Heavy:
        return self._request.app.state.heavy  # type: ignore[no-any-return]

    @property
    def sent_much(self) -> bool:
        return "large_body" in self._request.scope

    async def in_pool(self, function: Callable[..., T], *args: Any, rate_limited: bool = True) -> T:
        if rate_limited:
            self.heavy.rate.count(self.address)
        return await self.heavy.pool.run(function, *args, owner=(self.address,), gone=self._gone)

    async def in_thread(self, function: Callable[..., T], *args: Any, owner: Owner = ()) -> T:
        async with self.heavy.thread.turn(owner or (self.address,), self._gone):
            return await to_thread.run_sync(function, *args)

    async def roll(self, work: Callable[[Dice], T], dice: Callable[[], Dice], *, large: bool = False) -> T:
        """Do work that may roll: at once if it proves small. `dice` gives the same faces each time."""
        if not (large or self.sent_much):
            try:
                return work(Metered(dice()))
            except TooLong:
                pass
        return await self.in_thread(work, dice())

    async def _gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
