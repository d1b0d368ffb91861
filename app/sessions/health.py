"""Whether the database can keep sessions just now."""

import secrets

from rules.core.wording import say

from ..http.problems import Failure
from . import store
from .database import Database, no_room
from .tables import StoredSession

# Random, since Postgres compresses.
_BALLAST_BYTES = 256 * 1024


async def require_ready(database: Database) -> None:
    async with database.reading() as connection:
        if not await store.is_migrated(connection):
            raise Failure("database_unavailable")
        # Fails where `alembic_version` is another application's.
        await store.read(connection, "")
        # A standby, or a hosted database that has reached its quota.
        if database.is_postgres and (await connection.exec_driver_sql("SHOW transaction_read_only")).scalar() == "on":
            raise Failure("database_unavailable", say("problem/read_only"))
    if database.disk_is_full:
        raise no_room()
    if database.out_of_room:
        await _try_writing(database)
        database.out_of_room = False


async def _try_writing(database: Database) -> None:
    """A row that nobody ever sees. Real writes cannot show that space is back, since an unready server gets none."""
    # "0" passes for text, for a number and for a flag.
    blank = {name: "0" for name, field in StoredSession.model_fields.items() if field.is_required()}
    row = StoredSession.model_validate(
        blank | {"id": secrets.token_hex(16), "state": secrets.token_hex(_BALLAST_BYTES // 2)}
    )
    async with database.writing() as connection:
        await store.create(connection, row)
        await store.remove(connection, row.id)
