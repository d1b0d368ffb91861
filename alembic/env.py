"""`saitei migrate` hands in a connection that holds the lock; the `alembic` command opens its own."""

import asyncio

from alembic import context
from sqlalchemy import Connection
from sqlmodel import SQLModel

from app.sessions.database import Database
from app.settings import Settings


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=SQLModel.metadata, render_as_batch=True)
    context.run_migrations()


async def connect_and_run() -> None:
    async with Database(Settings()) as database, database.writing() as connection:
        await connection.run_sync(run)


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
