"""`saitei sessions list` and `prune`, and the lifetime of sessions."""

import asyncio
import json
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from app.sessions import lifecycle, pruning, reducer, store
from app.sessions.database import Database
from app.settings import Settings
from tests.app.sessions.test_formats import FORMATS
from tests.app.sessions.test_migrations import on
from tests.support.commands import saitei
from tests.support.servers import eventually, in_process
from tests.support.sessions import Table


def listing(url, *options):
    head, *lines = (line.split("\t") for line in saitei(url, "sessions", "list", *options).splitlines())
    return {line[-1]: dict(zip(head, line, strict=True)) for line in lines}


@pytest.fixture
def aged(new_database, monkeypatch):
    """A database whose tables were opened, and last played, so many days ago."""
    url, tables = new_database(), {}

    def go_back(days):
        then = (datetime.now(UTC) - timedelta(days=days)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        for module in (lifecycle, reducer):
            monkeypatch.setattr(module, "now", lambda: then)

    with in_process(url) as client:
        ages = {"weekly": (400, 6), "left": (400, 31), "ended": (50, 40), "unused": (31, None), "new": (0, None)}
        for name, (opened, played) in ages.items():
            go_back(opened)
            tables[name] = Table(client, "broom-raid", name=name)
            if played:
                go_back(played)
                tables[name].do("note", text="x" * 1000)
        tables["ended"].call("POST", "/close")
    go_back(0)
    return url, tables


def test_pruning_deletes_the_idle_sessions_with_their_events_and_no_others(aged):
    url, tables = aged
    ended = listing(url)["ended"]
    assert [ended[key] for key in ("id", "game", "status", "events")] == [
        tables["ended"].id,
        "broom-raid",
        "closed",
        "1",
    ]
    assert set(listing(url, "--idle-days", 30)) == {"left", "ended", "unused"}
    saitei(url, "sessions", "prune", status=2)
    assert saitei(url, "sessions", "prune", "--idle-days", 30, "--dry-run").endswith("to delete: 3\n")
    assert saitei(url, "sessions", "prune", "--idle-days", 30, "--closed").endswith("ended\nSessions deleted: 1\n")
    assert saitei(url, "sessions", "prune", "--idle-days", 30).endswith("deleted: 2\n")
    assert set(listing(url)) == {"weekly", "new"}
    assert on(url, lambda sql: sql.exec_driver_sql("SELECT session_id FROM events").all()) == [(tables["weekly"].id,)]


def test_sessions_expire_only_where_a_lifetime_is_set(aged):
    url, tables = aged
    with in_process(url) as tables["left"].client:
        assert tables["left"].call("GET").is_success
    assert len(listing(url)) == 5
    with in_process(url, session_lifetime_days=30):
        assert eventually(lambda: set(listing(url)) == {"weekly", "new"}, 20)


def test_a_session_that_is_played_after_it_was_listed_is_kept(aged):
    url, tables = aged

    async def prune_while_playing():
        async with Database(Settings(database_url=url)) as database:
            [left] = [session async for session in pruning.listed(database, 30) if session.name == "left"]
            tables["left"].do("note", text="back again")
            return await pruning.remove(database, left)

    with in_process(url) as tables["left"].client:
        assert asyncio.run(prune_while_playing()) is False


def test_an_import_counts_as_play_whatever_its_events_claim(aged):
    url, tables = aged
    with in_process(url) as tables["left"].client:
        export = tables["left"].call("GET", "/export").content
        id = tables["left"].client.post("/v1/broom-raid/sessions/import", content=export).json()["id"]
    assert id not in saitei(url, "sessions", "list", "--idle-days", 1)
    opened = datetime(2026, 1, 1, tzinfo=UTC)
    for at in ("9999-01-01T00:00:00Z", "2026-02-01T00:00:00", "soon", 5):
        assert pruning._last_played(json.dumps({"at": at}), opened, datetime(2026, 3, 1, tzinfo=UTC)) == opened


def test_the_last_play_of_a_released_session_is_found(tmp_path):
    url = f"sqlite:///{shutil.copy(FORMATS[0] / 'saitei.db', tmp_path)}"
    on(url, lambda sql: sql.exec_driver_sql("UPDATE sessions SET created_at = '2020-01-01T00:00:00.000Z', name = id"))
    records = on(url, lambda sql: sql.exec_driver_sql("SELECT session_id, record FROM events ORDER BY version").all())
    latest = {id: json.loads(record)["at"][:16] + "Z" for id, record in records}
    assert {id: line["last_played"] for id, line in listing(url).items()} == latest != {}


def test_a_name_cannot_steer_the_terminal_or_forge_a_line(new_database):
    url = new_database()
    with in_process(url) as client:
        Table(client, "dx3", name="金曜\x1b[2J\n\tの卓")
    assert list(listing(url)) == ["金曜 [2J  の卓"]


def test_a_long_log_is_deleted_in_pieces(table, database, monkeypatch):
    monkeypatch.setattr(store, "_REMOVAL_BYTES", 1000)
    other = Table(table.client, "broom-raid")
    for each in (table, other) * 4:
        each.do("note", text="x" * 500)
    assert table.call("DELETE").status_code == 204
    assert len(other.events()) == 4
    assert (table.id,) not in on(database, lambda sql: sql.exec_driver_sql("SELECT session_id FROM events").all())
