"""Every SQL statement. They are built once, since building one costs as much as running it."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Executable, Integer, bindparam, delete, func, insert, literal, select, text, update
from sqlalchemy.ext.asyncio import AsyncConnection

from .limits import MIB
from .tables import EVENTS, SCHEMA_REVISION, SESSIONS, StoredEvent, StoredSession

T = TypeVar("T")

_REMOVAL_BYTES = 8 * MIB

_THIS = SESSIONS.c.id == bindparam("session")
_WHOLE = select(SESSIONS).where(_THIS)
_LOCKED = _WHOLE.with_for_update()
_STATELESS = select(*(column for column in SESSIONS.c if column.name != "state"), literal("").label("state")).where(
    _THIS
)
_UPDATE = update(SESSIONS).where(_THIS)
_APPEND = insert(EVENTS)
_ADVANCED = ("format_version", "version", "undoable", "log_bytes", "seats")
_LOGGED = ("seat", "record", "position", "reverse", "previous", "fingerprint")
_LOG = EVENTS.c.session_id == bindparam("session")
_EVENT = select(EVENTS).where(_LOG, EVENTS.c.version == bindparam("version"))
_KEYED = select(EVENTS).where(_LOG, EVENTS.c.seat == bindparam("seat"), EVENTS.c.idempotency_key == bindparam("key"))
_CHANGELESS = select(EVENTS.c.version, EVENTS.c.previous).where(
    _LOG, EVENTS.c.version > bindparam("version"), EVENTS.c.reverse == "[]"
)
_START = select(EVENTS.c.position).where(_LOG, EVENTS.c.version == bindparam("first")).correlate(None)
_PAGE = (
    select(EVENTS.c.record)
    .where(_LOG, EVENTS.c.version.between(bindparam("first"), bindparam("last")))
    .where(EVENTS.c.position < _START.scalar_subquery() + bindparam("size"))
    .order_by(EVENTS.c.version)
)
_CUT_PAGE = _PAGE.with_only_columns(func.substr(EVENTS.c.record, 1, bindparam("longest", type_=Integer)))
_MARKS = select(SESSIONS.c.id, SESSIONS.c.version, SESSIONS.c.revision).where(
    SESSIONS.c.id.in_(bindparam("sessions", expanding=True))
)
# A session that another transaction holds is passed over, so that it cannot keep the rest waiting.
_ADVANCE_ALL = text("""
    WITH asked AS (
        SELECT * FROM unnest(
            CAST(:id AS text[]), CAST(:version AS int[]), CAST(:revision AS int[]), CAST(:old_seats AS text[]),
            CAST(:epochs AS text[]), CAST(:state AS bytea[]), CAST(:format_version AS int[]), CAST(:undoable AS int[]),
            CAST(:log_bytes AS bigint[]), CAST(:seats AS text[]), CAST(:seat AS text[]), CAST(:record AS text[]),
            CAST(:position AS bigint[]), CAST(:reverse AS text[]), CAST(:previous AS int[]), CAST(:key AS text[]),
            CAST(:fingerprint AS text[])
        ) AS asked (
            id, version, revision, old_seats, epochs, state, format_version, undoable, log_bytes, seats, seat, record,
            position, reverse, previous, key, fingerprint
        )
    ), advanced AS (
        UPDATE sessions
        SET state = coalesce(convert_from(asked.state, 'UTF8'), sessions.state),
            format_version = asked.format_version, version = asked.version, undoable = asked.undoable,
            log_bytes = asked.log_bytes, seats = asked.seats
        FROM asked
        WHERE sessions.id = asked.id
            AND (
                SELECT true FROM sessions AS old
                WHERE (old.id, old.version, old.revision, old.log_bytes, old.seats, old.epochs)
                    = (asked.id, asked.version - 1, asked.revision, asked.position, asked.old_seats, asked.epochs)
                FOR NO KEY UPDATE SKIP LOCKED
            )
            AND (
                SELECT true FROM events WHERE (session_id, seat, idempotency_key) = (asked.id, asked.seat, asked.key)
            ) IS NULL
        RETURNING asked.id, asked.version, asked.seat, asked.format_version, asked.record, asked.position,
            asked.reverse, asked.previous, asked.key, asked.fingerprint
    )
    INSERT INTO events (
        session_id, version, seat, format_version, record, position, reverse, previous, idempotency_key, fingerprint
    )
    SELECT * FROM advanced
    RETURNING session_id
""")


class Advance(NamedTuple):
    """An event, with its session's row before and after it."""

    old: StoredSession
    row: StoredSession
    event: StoredEvent
    state_json: bytes
    """The new row's state in UTF-8, as it was made."""


async def _first(kind: type[T], connection: AsyncConnection, statement: Executable, **values: Any) -> T | None:
    row = (await connection.execute(statement, values)).mappings().first()
    return None if row is None else kind(**row)


async def read(connection: AsyncConnection, session: str, *, with_state: bool = False) -> StoredSession | None:
    """Without `with_state`, the row's `state` is left empty."""
    return await _first(StoredSession, connection, _WHOLE if with_state else _STATELESS, session=session)


async def lock(connection: AsyncConnection, session: str) -> StoredSession | None:
    return await _first(StoredSession, connection, _LOCKED, session=session)


async def create(connection: AsyncConnection, row: StoredSession) -> None:
    await connection.execute(insert(SESSIONS), row.model_dump())


async def change(connection: AsyncConnection, session: str, **columns: Any) -> None:
    await connection.execute(_UPDATE, {"session": session, **columns})


async def remove(connection: AsyncConnection, session: str, log_bytes: int = 0) -> None:
    """A long log goes a piece at a time, since each statement has a deadline."""
    for end in range(_REMOVAL_BYTES, log_bytes, _REMOVAL_BYTES):
        await connection.execute(delete(EVENTS).where(_LOG, EVENTS.c.position < end), {"session": session})
    await connection.execute(delete(SESSIONS).where(_THIS), {"session": session})


async def append(connection: AsyncConnection, events: Sequence[StoredEvent]) -> None:
    await connection.execute(_APPEND, [event.model_dump() for event in events])


async def advance(connection: AsyncConnection, row: StoredSession, event: StoredEvent) -> None:
    """Save a locked session's row as an event leaves it, and the event."""
    await change(connection, row.id, state=row.state, **{name: getattr(row, name) for name in _ADVANCED})
    await append(connection, [event])


async def advance_all(connection: AsyncConnection, advances: Sequence[Advance]) -> set[str]:
    """The same for several sessions in one Postgres statement, and the ids of those that it saved.

    It leaves out one that has moved on or is locked, or whose event's key is used.
    """
    rows = [
        {
            "id": row.id,
            "revision": old.revision,
            "old_seats": old.seats,
            "epochs": old.epochs,
            # A note or a roll leaves the state as it is, and Postgres then need not compress and store it again.
            "state": None if row.state == old.state else state_json,
            "key": event.idempotency_key,
            **{name: getattr(row, name) for name in _ADVANCED},
            **{name: getattr(event, name) for name in _LOGGED},
        }
        for old, row, event, state_json in advances
    ]
    return set(await connection.scalars(_ADVANCE_ALL, {name: [row[name] for row in rows] for name in rows[0]}))


async def event(connection: AsyncConnection, session: str, version: int) -> StoredEvent:
    found = await connection.execute(_EVENT, {"session": session, "version": version})
    return StoredEvent(**found.mappings().one())


async def changeless_since(connection: AsyncConnection, session: str, version: int) -> dict[int | None, int | None]:
    """The later commands that changed no state, such as notes, each with the command that stood before it."""
    rows = await connection.execute(_CHANGELESS, {"session": session, "version": version})
    return {row.version: row.previous for row in rows}


async def keyed_event(connection: AsyncConnection, session: str, seat: str, key: str) -> StoredEvent | None:
    return await _first(StoredEvent, connection, _KEYED, session=session, seat=seat, key=key)


async def records(
    connection: AsyncConnection, session: str, first: int, last: int, size: int, longest: int | None = None
) -> Sequence[str]:
    """The records from version `first` to `last`, stopping early once they pass `size` bytes.

    With `longest`, each is cut off at that many characters.
    """
    bounds = {"session": session, "first": first, "last": last, "size": size, "longest": longest}
    return (await connection.execute(_CUT_PAGE if longest else _PAGE, bounds)).scalars().all()


async def open_sessions(connection: AsyncConnection) -> Sequence[str]:
    return (await connection.scalars(select(SESSIONS.c.id).where(~SESSIONS.c.closed))).all()


async def marks(connection: AsyncConnection, sessions: Collection[str]) -> dict[str, tuple[int, int]]:
    """How far each session has come: its version and its revision."""
    rows = await connection.execute(_MARKS, {"sessions": list(sessions)})
    return {id: (version, revision) for id, version, revision in rows}


async def is_migrated(connection: AsyncConnection) -> bool:
    return (await connection.scalar(text("SELECT version_num FROM alembic_version")) or "") >= SCHEMA_REVISION
