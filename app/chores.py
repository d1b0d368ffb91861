"""What a worker does by the clock."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from . import open_files
from .http.metrics import SHARE_SECONDS, Metrics
from .http.problems import Failure
from .sessions import pruning
from .sessions.access import Engine

log = logging.getLogger("saitei")

_HOUR = 3600


@asynccontextmanager
async def running(engine: Engine, metrics: Metrics) -> AsyncIterator[None]:
    jobs = [_every(1, open_files.warn_if_spent)]
    if engine.settings.metrics_folder:
        jobs.append(_every(SHARE_SECONDS, lambda: asyncio.to_thread(metrics.share)))
    if engine.settings.session_lifetime_days:
        jobs.append(_every(_HOUR, lambda: _expire(engine)))
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await job()
        except Failure:
            pass  # The database has logged why.
        except Exception:
            log.exception("a chore failed")
        await asyncio.sleep(seconds)


async def _expire(engine: Engine) -> None:
    async for session in pruning.listed(engine.database, engine.settings.session_lifetime_days):
        if await pruning.remove(engine.database, session):
            engine.wakeups.announce(session.id)
            log.info("session expired", extra={"session": session.id, "last_played": session.last_played})
