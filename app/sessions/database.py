"""Connections to Postgres or SQLite, and the difference between them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import asyncpg
from sqlalchemy import event, exc
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from ..http.problems import Failure
from ..settings import Settings
from . import tables  # noqa: F401  (fills the metadata that migrations compare with)

log = logging.getLogger("saitei")

UNREACHABLE = (exc.DBAPIError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_STATEMENT_SECONDS = 30


class Database:
    def __init__(self, settings: Settings) -> None:
        self._url = settings.database_url.get_secret_value()
        self._wait = settings.database_wait_seconds
        self.is_postgres = not self._url.startswith("sqlite")
        pool = {"pool_size": settings.database_pool_size, "max_overflow": 0, "pool_timeout": self._wait}
        if self.is_postgres:
            self.engine = create_async_engine(
                "postgresql+asyncpg://", async_creator=self.connect_postgres, hide_parameters=True, **pool
            )
            self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        else:
            path = Path(self._url.removeprefix("sqlite:///")).expanduser()
            path.parent.mkdir(parents=True, exist_ok=True)
            self.engine = self._reader = create_async_engine(
                f"sqlite+aiosqlite:///{path}",
                connect_args={"timeout": self._wait, "isolation_level": None},
                hide_parameters=True,
                **pool,
            )
            event.listen(self.engine.sync_engine, "connect", _set_up_sqlite)
        # SQLite's own wait is a sleep and a retry, which starves some writers; this one is a fair queue.
        self._sqlite_writer = asyncio.Lock()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.engine.dispose()

    async def connect_postgres(self) -> Any:
        # A replica that freezes inside a transaction must not hold a table's row for ever.
        limits = {
            "lock_timeout": str(round(self._wait * 1000)),
            "idle_in_transaction_session_timeout": f"{_STATEMENT_SECONDS}s",
            "application_name": "saitei",
        }
        return await asyncpg.connect(
            self._url, timeout=self._wait, command_timeout=_STATEMENT_SECONDS, server_settings=limits
        )

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._reader.connect() as connection:
                yield connection
        except (exc.TimeoutError, *UNREACHABLE) as error:
            raise _unavailable(error) from error

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed on leaving: before the client hears of it."""
        try:
            if self.is_postgres:
                async with self.engine.begin() as connection:
                    yield connection
                return
            await asyncio.wait_for(self._sqlite_writer.acquire(), self._wait)
            try:
                async with self.engine.begin() as connection:
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                    yield connection
            finally:
                self._sqlite_writer.release()
        except (exc.TimeoutError, *UNREACHABLE) as error:
            raise _unavailable(error) from error


def _set_up_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA foreign_keys=ON")
    cursor.close()


def _unavailable(error: Exception) -> Failure:
    # Only the kind of error is logged: a driver's message can quote a row.
    log.warning("database unavailable", extra={"cause": type(getattr(error, "orig", None) or error).__name__})
    return Failure("database_unavailable")
