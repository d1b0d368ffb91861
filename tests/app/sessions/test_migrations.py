"""The schema, and releases that overlap on it."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel
from starlette.testclient import TestClient

from app.main import create_app
from app.sessions.database import Database
from app.sessions.migrate import alembic_config, migrate
from app.sessions.tables import SCHEMA_REVISION
from app.settings import Settings
from tests.support.servers import in_process
from tests.support.sessions import Table


def on(url, work):
    async def run():
        async with Database(Settings(database_url=url)) as database, database.writing() as connection:
            return await connection.run_sync(work)

    return asyncio.run(run())


def test_the_migrations_build_exactly_the_tables(client, database):
    assert ScriptDirectory.from_config(alembic_config()).get_heads() == [SCHEMA_REVISION]
    assert on(database, lambda sql: compare_metadata(MigrationContext.configure(sql), SQLModel.metadata)) == []


def test_a_database_is_not_ready_until_it_is_migrated(new_database):
    settings = Settings(database_url=new_database(), log_level="error")
    with TestClient(create_app(settings)) as client:
        assert client.get("/readyz").status_code == 503
        migrate(settings)
        assert client.get("/readyz").status_code == 200


def test_replicas_may_migrate_at_the_same_time(postgres):
    url = postgres.new_database()
    with ProcessPoolExecutor(3, get_context("spawn")) as pool:
        list(pool.map(migrate, [Settings(database_url=url)] * 3))
    assert on(url, lambda sql: sql.exec_driver_sql("SELECT * FROM alembic_version").all()) == [(SCHEMA_REVISION,)]


def test_an_older_replica_starts_on_a_newer_schema_and_leaves_newer_sessions_alone(new_database):
    url = new_database()
    with in_process(url) as client:
        table = Table(client, "broom-raid")
    on(url, lambda sql: sql.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'"))
    on(url, lambda sql: sql.exec_driver_sql("UPDATE sessions SET format_version = 99"))
    with in_process(url) as table.client:
        assert table.client.get("/readyz").status_code == 200
        assert table.send("note", text="x").json()["code"] == "newer_format"


def test_tokens_are_stored_only_as_hashes(table, database):
    stored = str([*map(tuple, on(database, lambda sql: sql.exec_driver_sql("SELECT * FROM sessions").all()))])
    assert table.seats["ann"] in stored
    assert not any(token in stored for token in table.tokens.values())
