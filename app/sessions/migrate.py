"""Bringing a database up to this release's schema."""

import asyncio

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import Connection

from .. import shipped
from ..settings import Settings
from .database import Database
from .tables import SCHEMA_REVISION

_ADVISORY_LOCK = 0x5A17E1


def alembic_config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(shipped("alembic")).replace("%", "%%"))
    return config


def migrate(settings: Settings) -> None:
    asyncio.run(_migrate(settings))


async def _migrate(settings: Settings) -> None:
    async with Database(settings) as database, database.writing() as connection:
        if database.is_postgres:
            await connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        await connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> None:
    # Migrations only add, so an older replica may start on a schema that is ahead of it.
    if (MigrationContext.configure(connection).get_current_revision() or "") < SCHEMA_REVISION:
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
