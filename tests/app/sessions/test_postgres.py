"""Postgres as it is found in the wild: providers' URLs, poolers, odd databases and silent networks."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest
from starlette.testclient import TestClient

from app.main import create_app
from app.postgres_url import PostgresUrl
from app.sessions.database import Database
from app.sessions.wakeups import Wakeups
from app.settings import Settings
from tests.app.sessions.test_migrations import on
from tests.support.commands import saitei
from tests.support.postgres import Postgres
from tests.support.relay import Relay
from tests.support.servers import eventually, in_process
from tests.support.sessions import Table
from tests.support.tools import missing


def through(url, postgres, port):
    return url.replace(f":{postgres.port}/", f":{port}/")


def run(url, statement):
    on(url, lambda sql: sql.exec_driver_sql(statement))


def alter(url, setting):
    run(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}")


def show(url, setting):
    return on(url, lambda sql: sql.exec_driver_sql(f"SHOW {setting}").scalar())


async def hears(listening, telling):
    """Whether a worker is woken by another's notice. The poll is out of reach."""
    with listening.watch("table") as watcher:
        for _ in range(200):
            telling.announce("table")
            await asyncio.sleep(0.1)
            if watcher.woken.is_set():
                return True
    return False


def two_workers(listening_url, telling_url, scene):
    async def play():
        one, two = (
            Database(Settings(database_url=url, database_wait_seconds=0.5)) for url in (listening_url, telling_url)
        )
        listening, telling = Wakeups(one, 3600), Wakeups(two, 3600)
        async with one, two, listening.running(), telling.running():
            return await scene(listening, telling)

    return asyncio.run(play())


def test_the_options_that_providers_add_are_accepted(postgres, caplog):
    url = postgres.new_database()
    for options in (
        "sslmode=prefer&channel_binding=require",
        "channel_binding=prefer",
        "connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5",
        "gssencmode=disable&target_session_attrs=read-write&tcp_user_timeout=9000&client_encoding=utf8",
        "pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x\n",
    ):
        assert "up to date" in saitei(f"{url}?{options}", "migrate")
    assert caplog.text.count("channel_binding=require is not enforced") == 1
    assert show(url, "application_name") == "saitei"
    assert show(f"{url}?options=-c%20work_mem%3D7MB&keepalives=1", "work_mem") == "7MB"


@pytest.mark.usefixtures("postgres")
def test_sslrootcert_system_checks_the_server_against_the_systems_authorities(monkeypatch):
    if not shutil.which("openssl"):
        missing("openssl")
    with Postgres() as cluster:
        url = cluster.new_database() + "?sslrootcert=system"
        assert "SSL" in saitei(url, "migrate", status=1)  # It never falls back to plain text.
        certificate = cluster.use_tls()
        assert "CERTIFICATE_VERIFY_FAILED" in saitei(url + "&sslmode=verify-full", "migrate", status=1)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert "up to date" in saitei(url + "&sslmode=verify-full&channel_binding=require", "migrate")
        assert "mismatch" in saitei(url.replace("127.0.0.1", "localhost"), "migrate", status=1)


@pytest.mark.parametrize("sign", ["/", "?", "#", "@", "[", "]", "@[", "/@", "?x="])
def test_a_password_that_needs_encoding_is_never_printed(sign):
    said = saitei(f"postgresql://me:hunter{sign}secret@127.0.0.1:1/x", "migrate", status=1)
    assert "percent-encoded" in said and "hunter" not in said and "secret" not in said


@pytest.mark.parametrize(
    "url",
    [
        "postgres://",
        "postgresql:///saitei?host=/run/postgresql&user=me@server",
        "postgresql://me:p%40s%2Fs:!$&'()*+,;=@[::1]:5432,db.example:5433/%E5%8D%93",
        "postgresql://%2Frun%2Fpostgresql/saitei?",
    ],
)
def test_every_form_of_url_reaches_the_driver_as_it_was_written(url):
    assert PostgresUrl(url).arguments()["dsn"].partition("?")[0] == url.partition("?")[0]


def test_pgbouncer_in_session_mode_serves_and_passes_notices(postgres):
    if not (program := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")):
        missing("pgbouncer")
    with postgres.pgbouncer(program) as port:
        url = through(postgres.new_database(), postgres, port)
        for _ in range(2):  # The second server inherits the first one's server connections.
            with in_process(url) as client:
                assert Table(client, "broom-raid").do("note", text="裁定")["version"] == 1
                assert client.get("/readyz").is_success
        assert show(url, "lock_timeout") == "3s"
        assert two_workers(url, url, hears)


def test_a_database_that_cannot_hold_japanese_is_refused(postgres):
    url = postgres.new_database("-E", "LATIN1", "-T", "template0")
    assert "its encoding is LATIN1" in saitei(url, "serve", status=1)
    with in_process(postgres.new_database("-E", "SQL_ASCII", "-T", "template0")) as client:
        table = Table(client, "broom-raid", name="金曜の卓")
        assert table.call("GET").json()["name"] == "金曜の卓"


@pytest.mark.parametrize("theirs", ["ae1027a6acf", "0001", "0000aa", None])
def test_another_applications_database_is_refused_and_left_alone(new_database, theirs):
    url = new_database()
    run(url, "CREATE TABLE sessions (id INTEGER)")
    if theirs:
        run(url, f"CREATE TABLE alembic_version AS SELECT '{theirs}' AS version_num")
    assert f"another application's {f'alembic_version {theirs}' if theirs else 'table sessions'}" in saitei(
        url, "serve", status=1
    )
    with TestClient(create_app(Settings(database_url=url, log_level="error"))) as client:
        assert client.get("/readyz").status_code == 503


def test_writers_wait_their_turn_whatever_the_databases_own_isolation_level(postgres):
    url = postgres.new_database()
    alter(url, "default_transaction_isolation = serializable")
    assert show(url, "transaction_isolation") == "read committed"
    with in_process(url) as one, in_process(url) as two, ThreadPoolExecutor(2) as pool:
        table = Table(one, "broom-raid")
        headers = {"Authorization": f"Bearer {table.tokens['gm']}"}

        def write(client):
            note = {"type": "note", "text": "x"}
            return {client.post(table.url + "/commands", headers=headers, json=note).status_code for _ in range(20)}

        assert list(pool.map(write, (one, two))) == [{200}, {200}]


def test_a_read_only_database_is_not_ready(postgres):
    url = postgres.new_database()
    saitei(url, "migrate")
    alter(url, "default_transaction_read_only = on")
    with in_process(url) as client:
        assert client.get("/readyz").json()["detail"] == "The database is read-only."


def test_a_frozen_postgres_is_a_503_after_the_wait_and_then_recovers(postgres):
    with Relay(postgres.port) as relay, ThreadPoolExecutor(8) as pool:
        url = through(postgres.new_database(), postgres, relay.port)
        with in_process(url, database_wait_seconds=0.5, database_pool_size=2) as client:
            table = Table(client, "broom-raid")
            relay.frozen = True
            calls = [lambda: table.send("note", text="x"), lambda: table.call("GET"), lambda: client.get("/readyz")]
            answers = [pool.submit(call) for call in calls * 2]
            assert [answer.result(10).status_code for answer in answers] == [503] * 6
            relay.frozen = False
            assert eventually(lambda: table.send("note", text="x").json().get("version"), 20) == 1


def test_a_listener_that_was_silently_dropped_listens_again(postgres):
    url = postgres.new_database()
    with Relay(postgres.port) as relay:

        async def scene(listening, telling):
            before = await hears(listening, telling)
            relay.forget()
            await asyncio.sleep(0.1)
            return before, await hears(listening, telling)

        assert two_workers(through(url, postgres, relay.port), url, scene) == (True, True)


def test_a_migration_outwaits_the_deadline_of_requests(postgres):
    url = postgres.new_database()

    async def migrate_behind_another():
        other = await asyncpg.connect(url)
        await other.execute(f"SELECT pg_advisory_lock({0x5A17E1})")
        waiting = asyncio.create_task(asyncio.to_thread(in_process, url, database_wait_seconds=0.3))
        await asyncio.sleep(1)
        await other.close()
        return await waiting

    with asyncio.run(migrate_behind_another()) as client:
        assert eventually(lambda: client.get("/readyz").is_success, 20)
