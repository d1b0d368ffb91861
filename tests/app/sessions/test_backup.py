"""`saitei backup` and `saitei restore`, and who may read the files."""

import json
import shutil
import stat
from pathlib import Path

import pytest

from app.sessions import backup
from tests.app.sessions.test_formats import FORMATS
from tests.app.sessions.test_migrations import on
from tests.support.commands import saitei
from tests.support.servers import in_process
from tests.support.sessions import Table


def roll(table):
    """Ten dice, as the chat line shows them."""
    return table.do("roll", command="10D1000")["rolls"]


def rows(url, table):
    return on(url, lambda sql: sql.exec_driver_sql(f"SELECT * FROM {table} ORDER BY 1, 2").all())


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


@pytest.fixture
def saved(tmp_path):
    """A SQLite database with one event, its backup, and its table."""
    url, file = f"sqlite:///{tmp_path}/data/saitei.db", tmp_path / "卓 100%?.backup"
    with in_process(url) as client:
        table = Table(client, "broom-raid")
        table.do("note", text="kept")
        saitei(url, "backup", file)
    return url, file, table


def test_a_restored_session_is_as_it_was_but_for_its_coming_dice(new_database, tmp_path):
    url, file = new_database(), tmp_path / "backup"
    with in_process(url) as client:
        table, closed = Table(client, "broom-raid", ["ann"]), Table(client, "dx3")
        roll(table)
        ended = closed.call("POST", "/close").json()
        [first], events = table.call("GET").json()["dice_epochs"], table.events("ann")
        assert saitei(url, "backup", file).endswith(": 2\n")
        seen, later = [roll(table)], Table(client, "dx3")
    for _ in range(2):
        assert "Sessions restored: 2" in saitei(url, "restore", file, "--replace")
        with in_process(url) as table.client:
            closed.client = later.client = table.client
            assert (table.events("ann"), closed.call("GET").json()) == (events, ended)
            assert later.call("GET").status_code == 401
            old, new = table.call("GET", by="ann").json()["dice_epochs"]
            assert (old, new["from_version"], new["seed"]) == (first, 2, None)
            seen.append(roll(table))
            assert seen[-1] not in seen[:-1]
            table.call("POST", "/close")
            (tmp_path / "export.json").write_bytes(table.call("GET", "/export").content)
        assert "match the seed: 2" in saitei(url, "verify", tmp_path / "export.json")


def test_a_server_that_was_left_running_rolls_with_the_new_seed(new_database, tmp_path):
    url = new_database()
    with in_process(url) as client:
        table = Table(client, "broom-raid")
        roll(table)
        saitei(url, "backup", tmp_path / "backup")
        saitei(url, "restore", tmp_path / "backup", "--replace")
        roll(table)
        table.call("POST", "/close")
        (tmp_path / "export.json").write_bytes(table.call("GET", "/export").content)
    assert "match the seed: 2" in saitei(url, "verify", tmp_path / "export.json")


def test_sessions_move_from_sqlite_to_postgres_and_back(saved, postgres, tmp_path):
    (url, file, table), there, back = saved, postgres.new_database(), f"sqlite:///{tmp_path}/back.db"
    saitei(there, "restore", file)
    saitei(there, "backup", file, "--replace")
    saitei(back, "restore", file)
    assert rows(url, "events") == rows(there, "events") == rows(back, "events") != []
    with in_process(back) as table.client:
        assert table.call("POST", "/undo", json={"version": 1}).is_success


def test_a_released_database_is_backed_up_without_being_migrated_and_restores_whole(new_database, tmp_path):
    released, url = f"sqlite:///{shutil.copy(FORMATS[0] / 'saitei.db', tmp_path)}", new_database()
    saitei(released, "backup", tmp_path / "backup")
    assert on(released, lambda sql: sql.exec_driver_sql("SELECT * FROM alembic_version").all()) == [("0001",)]
    for file in (tmp_path / "backup", tmp_path / "saitei.db"):
        saitei(url, "restore", file, "--replace")
        assert [row[:10] for row in rows(url, "events")] == rows(released, "events")


def test_a_backup_is_of_one_moment(new_database, tmp_path, monkeypatch):
    url, copy = new_database(), backup._copy
    with in_process(url) as client:
        table = Table(client, "broom-raid")
        monkeypatch.setattr(backup, "_copy", lambda *ends: (table.do("note", text="meanwhile"), copy(*ends)))
        saitei(url, "backup", tmp_path / "backup")
        assert len(table.events()) == 1
    assert rows(f"sqlite:///{tmp_path}/backup", "events") == []


def test_a_stale_write_ahead_log_does_not_reach_into_a_restore(saved):
    url, file, table = saved
    live = Path(url.removeprefix("sqlite:///"))
    with in_process(url) as table.client:
        for _ in range(5):
            table.do("note", text="lost" * 200)
        crashed = {path: path.read_bytes() for path in live.parent.iterdir()}
    for path, content in crashed.items():
        path.write_bytes(content)
    assert Path(f"{live}-wal").stat().st_size
    saitei(url, "restore", file, "--replace")
    assert on(url, lambda sql: sql.exec_driver_sql("PRAGMA integrity_check").scalar()) == "ok"
    assert len(rows(url, "events")) == 1


@pytest.mark.parametrize("kept_bytes", [0, 4096])
def test_a_damaged_database_is_set_aside_and_restored(saved, kept_bytes):
    url, file, _ = saved
    live = Path(url.removeprefix("sqlite:///"))
    live.write_bytes(damaged := live.read_bytes()[:kept_bytes] + b"\xff" * 40960)
    saitei(url, "restore", file, status=1)
    assert "was damaged" in saitei(url, "restore", file, "--replace")
    assert len(rows(url, "events")) == 1
    assert damaged in [path.read_bytes() for path in live.parent.glob("*.damaged-*")]


def test_nothing_is_lost_to_a_slip_or_a_bad_file(saved, tmp_path):
    (url, file, _), bad = saved, tmp_path / "bad"
    before, whole, live = rows(url, "sessions"), file.read_bytes(), url.removeprefix("sqlite:///")
    assert "--replace" in saitei(url, "restore", file, status=1)
    assert "--replace" in saitei(url, "backup", file, status=1)
    assert "No such file" in saitei(url, "backup", tmp_path / "nowhere" / "backup", status=1)
    assert "none of Saitei's" in saitei(f"sqlite:///{tmp_path}/typo.db", "backup", file, "--replace", status=1)
    for command in ("backup", "restore"):
        assert "the database itself" in saitei(url, command, live, "--replace", status=1)
    for content in (b"", json.dumps({"format": "saitei-session"}).encode(), whole[: len(whole) // 2]):
        bad.write_bytes(content)
        assert str(bad) in saitei(url, "restore", bad, "--replace", status=1)
    bad.write_bytes(whole)
    on(f"sqlite:///{bad}", lambda sql: sql.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'"))
    assert "a newer release" in saitei(url, "restore", bad, "--replace", status=1)
    assert (rows(url, "sessions"), file.read_bytes()) == (before, whole)


def test_a_restore_that_fails_halfway_changes_nothing(new_database, saved, monkeypatch):
    url = new_database()
    with in_process(url) as client:
        Table(client, "dx3").do("note", text="here first")
    before = rows(url, "sessions"), rows(url, "events")
    monkeypatch.setattr(backup, "_reseed", lambda sql: sql.exec_driver_sql("SELECT no_such_thing"))
    saitei(url, "restore", saved[1], "--replace", status=1)
    assert (rows(url, "sessions"), rows(url, "events")) == before


def test_only_its_owner_can_read_a_database_or_a_backup(saved):
    url, file, _ = saved
    live = Path(url.removeprefix("sqlite:///"))
    assert (mode(live.parent), mode(live), mode(file)) == (0o700, 0o600, 0o600)
    for before, after in ((0o644, 0o600), (0o640, 0o640)):
        live.chmod(before)
        with in_process(url) as client:
            Table(client, "dx3")
            assert [mode(f"{live}{suffix}") for suffix in ("", "-wal", "-shm")] == [after] * 3
