"""Checking that a database is fit for Saitei, and bringing it up to this release's schema."""

import asyncio
import re
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect

from .. import shipped
from ..settings import Settings
from .database import Database, Unusable, log
from .tables import SCHEMA_REVISION

# Alembic takes 11 MiB, so it is imported only where a migration is due.
if TYPE_CHECKING:
    from alembic.config import Config

_ADVISORY_LOCK = 0x5A17E1
# SQL_ASCII keeps the bytes that it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(shipped("alembic")).replace("%", "%%"))
    return config


def migrate(settings: Settings) -> None:
    asyncio.run(_migrate(settings))


async def _migrate(settings: Settings) -> None:
    async with Database(settings, patient=True) as database, database.writing() as connection:
        if database.is_postgres:
            if database.postgres_url.lacks_channel_binding:
                log.warning(
                    "channel_binding=require is not enforced: the Postgres driver cannot do it. "
                    "The server is checked only with sslrootcert=system or sslmode=verify-full."
                )
            if (encoding := (await connection.exec_driver_sql("SHOW server_encoding")).scalar()) not in _ENCODINGS:
                raise Unusable(f"its encoding is {encoding}. Make one with: createdb -E UTF8 -T template0 NAME")
            await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        await connection.run_sync(upgrade)


def upgrade(connection: Connection) -> None:
    # Migrations only add, so an older replica may start on a schema that is ahead of it.
    if revision_of(connection) < SCHEMA_REVISION:
        from alembic import command

        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def revision_of(connection: Connection) -> str:
    """Empty for a new database. One that is another application's is refused."""
    schema, heads = inspect(connection), list[str]()
    if schema.has_table("alembic_version"):
        heads += connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars()
    taken = [name for name in ("sessions", "events") if schema.has_table(name)]
    if not heads and not taken:
        return ""
    ours = "sessions" in taken and {"epochs", "log_bytes"} <= {each["name"] for each in schema.get_columns("sessions")}
    if ours and len(heads) == 1 and re.fullmatch(r"\d{4}", heads[0]):
        return heads[0]
    found = f"alembic_version {', '.join(heads)}" if heads else f"table {taken[0]}"
    raise Unusable(f"it has another application's {found}. Saitei needs a database of its own.")
