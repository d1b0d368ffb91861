"""Running out of space. No real disk is filled: each database is given a limit of its own."""

import errno
import shutil
from types import SimpleNamespace

from sqlalchemy import event

from app.http import replies
from app.sessions import transfer
from tests.app.sessions.test_migrations import on
from tests.support.servers import in_process
from tests.support.sessions import Table

FULL = (503, "The server's disk is full.")
REFUSE = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER refuse BEFORE INSERT OR UPDATE ON sessions FOR EACH ROW EXECUTE FUNCTION refuse()"""


def outcome(answer):
    return answer.status_code, answer.json().get("detail")


def limit_space(client, url):
    """Gives the function that lifts the limit."""
    if url.startswith("postgres"):
        for statement in REFUSE.split(";\n"):
            on(url, lambda sql, statement=statement: sql.exec_driver_sql(statement))
        return lambda: on(url, lambda sql: sql.exec_driver_sql("DROP FUNCTION refuse CASCADE"))
    pages = [1]  # SQLite takes this for the size that the file has.

    @event.listens_for(client.app.state.sessions.database.engine.sync_engine, "checkout")
    def limit(connection, *_):
        connection.cursor().execute(f"PRAGMA max_page_count = {pages[0]}")

    return lambda: pages.insert(0, 1_000_000)


def test_a_full_database_is_not_ready_until_there_is_room_again(new_database):
    url = new_database()
    with in_process(url) as client:
        table = Table(client, "broom-raid")
        for _ in range(8):
            table.do("note", text="x" * 1000)
        export = table.call("GET", "/export").content
        lift = limit_space(client, url)
        assert outcome(client.post("/v1/broom-raid/sessions/import", content=export)) == FULL
        assert [outcome(client.get("/readyz")) for _ in range(2)] == [FULL, FULL]
        assert table.call("GET", "/export").content == export
        lift()
        assert client.get("/readyz").is_success
        assert table.do("note", text="x")["version"] == 9
    assert on(url, lambda sql: sql.exec_driver_sql("SELECT id FROM sessions WHERE game <> ''").all()) == [(table.id,)]


def test_sqlite_is_not_ready_on_a_full_disk_before_any_write_has_failed(tmp_path, monkeypatch):
    with in_process(f"sqlite:///{tmp_path}/saitei.db") as client:
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
        assert outcome(client.get("/readyz")) == FULL


def test_with_a_full_temporary_folder_an_import_is_a_503_and_large_answers_are_whole(table, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(transfer, "TemporaryDirectory", full)
    export = table.call("GET", "/export").content
    monkeypatch.setattr(replies, "TemporaryFile", full)
    monkeypatch.setattr(replies, "_LARGE_BYTES", 10)
    assert table.call("GET", "/export").content == export
    assert outcome(table.client.post("/v1/broom-raid/sessions/import", content=export)) == FULL
