"""Connections to Postgres or SQLite, and the difference between them."""

import asyncio
import logging
import shutil
import stat
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import asyncpg
from sqlalchemy import URL, event, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from rules.core.wording import say

from ..http.problems import Failure
from ..postgres_url import PostgresUrl
from ..settings import Settings
from . import tables  # noqa: F401  (fills the metadata that migrations compare with)
from .limits import MIB

log = logging.getLogger("saitei")

UNREACHABLE = (exc.DBAPIError, OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Postgres's own `lock_timeout` should speak first, since that keeps the connection.
_GRACE_SECONDS = 0.25
# Routers and load balancers forget a quiet connection without telling either end, the quickest after four minutes.
_RECYCLE_SECONDS = 200
# Postgres's disk_full, and SQLite's names for a full disk and a spent quota.
_NO_ROOM = {"53100", "SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"}


class Unusable(Exception):
    """Why Saitei will not work on a database, put for its operator."""


class _Connection(asyncpg.Connection):  # type: ignore[misc]
    async def close(self, *, timeout: float | None = None) -> None:  # noqa: ASYNC109
        """Says goodbye without waiting for the answer, which a frozen server never gives."""
        self.terminate()


class Database:
    def __init__(self, settings: Settings, *, patient: bool = False) -> None:
        """An operator's command is `patient`: its statements may take as long as they need."""
        self.wait = settings.database_wait_seconds
        self._patient = patient
        self.file = sqlite_file(settings)
        self.is_postgres = self.file is None
        self.out_of_room = False
        """A write has failed for want of space, and `health` has not seen space since."""
        url = settings.database_url.get_secret_value()
        pool = {"pool_size": settings.database_pool_size, "max_overflow": 0, "pool_timeout": self.wait}
        if self.file is None:
            self.postgres_url = PostgresUrl(url)
            self.engine = create_async_engine(
                "postgresql+asyncpg://",
                async_creator=self.connect_postgres,
                hide_parameters=True,
                pool_recycle=_RECYCLE_SECONDS,
                # Most work is one statement, and any other level is set and reset at each use of a connection.
                isolation_level="AUTOCOMMIT",
                **pool,
            )
            self._transactional = self.engine.execution_options(isolation_level="READ COMMITTED")
        else:
            _keep_private(self.file)
            self.engine = create_async_engine(
                URL.create("sqlite+aiosqlite", database=str(self.file), query=make_url(url).query),
                connect_args={"timeout": self.wait, "isolation_level": None},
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

    @property
    def disk_is_full(self) -> bool:
        """As far as can be seen without writing, which for Postgres is not at all."""
        return self.file is not None and shutil.disk_usage(self.file.parent).free < MIB

    async def connect_postgres(self) -> Any:
        seconds = max(self.wait, self.postgres_url.connect_timeout)
        connection = await asyncpg.connect(
            **self.postgres_url.arguments(),
            timeout=seconds,
            command_timeout=None if self._patient else self.wait + _GRACE_SECONDS,
            connection_class=_Connection,
        )
        try:
            # Not as startup parameters, which poolers refuse.
            await connection.execute(
                f"SET lock_timeout = {round(self.wait * 1000)};"
                # A replica that freezes inside a transaction must not hold a table's row for ever.
                "SET idle_in_transaction_session_timeout = '30s';"
                # A writer that waited for a row must then see it; a stricter level would fail it instead.
                "SET default_transaction_isolation = 'read committed';"
                # The default compression takes much of a command's time. Not every build has this one.
                "SELECT set_config(name, 'lz4', false) FROM pg_settings"
                " WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)",
                timeout=seconds,
            )
        except BaseException:
            connection.terminate()
            raise
        return connection

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self._connected(self.engine) as connection:
            yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed on leaving: before the client hears of it."""
        if self.is_postgres:
            async with self._connected(self._transactional) as connection, connection.begin():
                yield connection
            return
        try:
            await asyncio.wait_for(self._sqlite_writer.acquire(), self.wait)
        except TimeoutError as error:
            raise self._unavailable(error) from error
        try:
            async with self._connected(self.engine) as connection, connection.begin():
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._sqlite_writer.release()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Reads that all see one moment, and keep no writer waiting."""
        async with self._connected(self.engine) as connection:
            if self.is_postgres:
                await connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                await connection.exec_driver_sql("BEGIN")
            yield connection

    @asynccontextmanager
    async def _connected(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            # The pool's own timeout leaves out the time that connecting takes.
            async with asyncio.timeout(self.wait if self.is_postgres and not self._patient else None):
                connection = await engine.connect()
            try:
                yield connection
            finally:
                await asyncio.shield(connection.close())
        except (exc.TimeoutError, *UNREACHABLE) as error:
            raise self._unavailable(error) from error

    def _unavailable(self, error: Exception) -> Failure:
        cause = getattr(error, "orig", None) or error
        code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None)
        # Only the kind of error is logged: a driver's message can quote a row.
        log.warning("database unavailable", extra={"cause": type(cause).__name__, "code": code})
        if code in _NO_ROOM:
            self.out_of_room = True
            return no_room()
        return Failure("database_unavailable")


def no_room() -> Failure:
    return Failure("database_unavailable", say("problem/no_room"))


def sqlite_file(settings: Settings) -> Path | None:
    url = settings.database_url.get_secret_value()
    return Path(make_url(url).database or "").expanduser() if url.startswith("sqlite") else None


def sqlite_files(file: Path) -> list[Path]:
    """A database's file, and the two that SQLite keeps beside it."""
    return [file.with_name(file.name + suffix) for suffix in ("", "-wal", "-shm")]


def _keep_private(file: Path) -> None:
    """It holds seeds and secrets. SQLite gives the files beside it the same mode when it makes them."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
    for each in sqlite_files(file):
        # A mode that already shuts out strangers is the operator's choice, and so is another user's file.
        with suppress(FileNotFoundError, PermissionError):
            if each.is_file() and each.stat().st_mode & stat.S_IRWXO:
                each.chmod(0o600)


def _set_up_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA journal_mode=WAL")
    cursor.execute("PRAGMA foreign_keys=ON")
    cursor.close()
