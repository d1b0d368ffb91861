"""Finding the sessions that nobody plays any more, and deleting them."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from pydantic_core import from_json
from sqlalchemy import and_, bindparam, func, select

from . import store
from .database import Database
from .tables import EVENTS, SESSIONS

# An event's time stands near the start of its record, which may take megabytes.
_HEAD_OF_LATEST = func.substr(EVENTS.c.record, 1, 1000).label("latest")
_COLUMNS = ("id", "game", "name", "closed", "version", "revision", "log_bytes", "created_at")
_PAGE = (
    select(*(SESSIONS.c[name] for name in _COLUMNS), _HEAD_OF_LATEST)
    .outerjoin(EVENTS, and_(EVENTS.c.session_id == SESSIONS.c.id, EVENTS.c.version == SESSIONS.c.version))
    .where(SESSIONS.c.id > bindparam("after"), SESSIONS.c.created_at <= bindparam("opened_by"))
    .order_by(SESSIONS.c.id)
    .limit(200)
)


@dataclass(frozen=True)
class Listed:
    id: str
    game: str
    """Empty for an import that has not finished."""
    name: str
    closed: bool
    version: int
    revision: int
    log_bytes: int
    created_at: datetime
    last_played: datetime


async def listed(database: Database, idle_days: int, *, only_closed: bool = False) -> AsyncIterator[Listed]:
    """The sessions that have had no event for so many days, by id. No connection is held between pages."""
    now = datetime.now(UTC)
    cutoff, after = now - timedelta(days=idle_days), ""
    while True:
        async with database.reading() as connection:
            found = await connection.execute(
                _PAGE, {"after": after, "opened_by": cutoff.strftime("%Y-%m-%dT%H:%M:%S.999Z")}
            )
        if not (rows := [dict(row) for row in found.mappings()]):
            return
        for row in rows:
            after, created = row["id"], datetime.fromisoformat(row.pop("created_at"))
            played = _last_played(row.pop("latest"), created, now)
            if (played <= cutoff or not idle_days) and (row["closed"] or not only_closed):
                yield Listed(**row, created_at=created, last_played=played)


def _last_played(record: str | None, created: datetime, now: datetime) -> datetime:
    """Read from the log, which every release keeps. An imported event is older, and may claim any time at all."""
    with suppress(KeyError, TypeError, ValueError):
        at = datetime.fromisoformat(from_json(record or "{}", allow_partial=True)["at"])
        # A day's allowance is for a replica whose clock runs ahead.
        if created < at < now + timedelta(days=1):
            return at
    return created


async def remove(database: Database, session: Listed) -> bool:
    """Delete it, unless it has changed since it was listed."""
    async with database.writing() as connection:
        row = await store.lock(connection, session.id)
        if row is None or (row.version, row.revision) != (session.version, session.revision):
            return False
        await store.remove(connection, row.id, row.log_bytes)
    return True
