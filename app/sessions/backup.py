"""Backups. One is a SQLite file whichever database it came from, and is restored into either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, NullPool, create_engine, exc, func, inspect, select
from sqlmodel import SQLModel

from . import fairness
from .database import Database, Unusable, sqlite_files
from .migrate import revision_of, upgrade
from .tables import SCHEMA_REVISION, SESSIONS

# Few, since a row may take megabytes.
_ROWS_AT_ONCE = 20


class BadBackup(Exception):
    """Why a backup cannot be written or restored, put for the operator."""


async def back_up(database: Database, file: Path) -> int:
    """Write one moment of a database that may be in use. The file appears only once it is whole. Counts the sessions."""
    _require_apart(file, database.file)
    with _blamed_on(file), TemporaryDirectory(prefix=".saitei-", dir=file.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(mode=0o600)
        with _opened(draft, "rw") as copy:
            upgrade(copy)
            async with database.snapshot() as connection:
                await connection.run_sync(_require_readable)
                await connection.run_sync(_copy, copy)
            count = _sessions(copy)
        draft.replace(file)
    return count


def check(file: Path, live: Path | None) -> None:
    """Refuse a file that is not a whole backup, before the database is touched."""
    _require_apart(file, live)
    with _blamed_on(file), _opened(file, "ro") as copy:
        if copy.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise BadBackup(f"{file} is damaged.")
        try:
            _require_readable(copy)
        except Unusable as cause:
            raise BadBackup(f"{file} cannot be restored: {cause}") from None


async def restore(database: Database, file: Path, *, replace: bool) -> int:
    """In one transaction, so a failure leaves the database as it was. Counts the sessions."""

    def fill(connection: Connection) -> int:
        if (held := _sessions(connection)) and not replace:
            raise BadBackup(f"The database is not empty (sessions: {held}). Give --replace to delete what it holds.")
        highest = connection.scalar(select(func.max(SESSIONS.c.revision))) or 0
        for table in reversed(SQLModel.metadata.sorted_tables):
            connection.execute(table.delete())
        with _opened(file, "ro") as copy:
            _copy(copy, connection)
        _reseed(connection)
        # A server that was left running must not take a row that it remembers, with its old seed, for current.
        connection.execute(SESSIONS.update().values(revision=SESSIONS.c.revision + highest + 1))
        return _sessions(connection)

    async with database.writing() as connection:
        return await connection.run_sync(fill)


def set_aside_if_damaged(file: Path) -> Path | None:
    """Move a SQLite database that cannot be read out of the way, with the files beside it. Gives its new name."""
    with suppress(sqlite3.OperationalError):  # Missing or locked, which is not damage.
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            try:
                if connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
                    return None
            except sqlite3.DatabaseError as error:
                if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    raise
        aside = file.with_name(f"{file.name}.damaged-{datetime.now(UTC):%Y%m%dT%H%M%S}")
        for old, new in zip(sqlite_files(file), sqlite_files(aside), strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
        return aside
    return None


def _require_apart(file: Path, live: Path | None) -> None:
    if live and file.resolve() in sqlite_files(live.resolve()):
        raise BadBackup(f"{file} is the database itself.")


def _require_readable(connection: Connection) -> None:
    if not (revision := revision_of(connection)):
        raise Unusable("it has none of Saitei's tables.")
    if revision > SCHEMA_REVISION:
        raise Unusable("a newer release wrote it, and this one would leave some of it out.")


def _copy(source: Connection, target: Connection) -> None:
    """The source may be of an older release. What it lacks takes its default, as under an older replica."""
    schema = inspect(source)
    for table in SQLModel.metadata.sorted_tables:
        if schema.has_table(table.name):
            columns = [
                table.c[column["name"]] for column in schema.get_columns(table.name) if column["name"] in table.c
            ]
            rows = source.execute(select(*columns), execution_options={"yield_per": _ROWS_AT_ONCE})
            for batch in rows.mappings().partitions(_ROWS_AT_ONCE):
                target.execute(table.insert(), [dict(row) for row in batch])


def _reseed(connection: Connection) -> None:
    """The table has seen the dice that came after the backup, and would get them again."""
    for id in connection.scalars(select(SESSIONS.c.id).where(~SESSIONS.c.closed)).all():
        this = SESSIONS.c.id == id
        epochs, version = connection.execute(select(SESSIONS.c.epochs, SESSIONS.c.version).where(this)).one()
        renewed = fairness.dump(fairness.reseeded(fairness.load(epochs), version))
        connection.execute(SESSIONS.update().where(this).values(epochs=renewed))


def _sessions(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(SESSIONS)) or 0


@contextmanager
def _opened(file: Path, mode: str) -> Iterator[Connection]:
    uri = f"{file.resolve().as_uri()}?mode={mode}"
    engine = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool, hide_parameters=True
    )
    with engine.begin() as connection:
        yield connection


@contextmanager
def _blamed_on(file: Path) -> Iterator[None]:
    try:
        yield
    except exc.DBAPIError as error:
        raise BadBackup(f"{file}: {error.orig}") from None
    except OSError as error:
        raise BadBackup(f"{file}: {error.strerror}") from None
