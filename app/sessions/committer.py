"""Saving the commands of several sessions in one statement, since a round trip costs more than most commands do."""

import asyncio

from . import store
from .database import Database

_MOST_AT_ONCE = 8


class Committer:
    """Nothing waits for company: a statement takes the commands that came while the one before it was under way."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[store.Advance, asyncio.Future[bool]]] = []
        self._running: asyncio.Task[None] | None = None

    async def commit(self, advance: store.Advance) -> bool:
        """Whether it is saved. The caller holds its session's turn, so no statement names a session twice."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((advance, outcome))
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return await asyncio.shield(outcome)

    async def _run(self) -> None:
        while batch := self._waiting[:_MOST_AT_ONCE]:
            try:
                async with self._database.reading() as connection:  # The statement commits by itself.
                    saved = await store.advance_all(connection, [advance for advance, _ in batch])
            except Exception as error:
                # Those in line fail too, so that a frozen database keeps nobody for a second wait.
                for _, outcome in self._waiting:
                    outcome.set_exception(error)
                self._waiting.clear()
            else:
                for advance, outcome in batch:
                    outcome.set_result(advance.row.id in saved)
                del self._waiting[: len(batch)]
