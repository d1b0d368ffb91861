"""What each format stored opens whole. The files in tests/fixtures/format-* are never regenerated.

They hold a session of each game, stopped while a decision is awaited, and what its GM and a player saw then.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData

from app.sessions.migrate import alembic_config
from tests.app.sessions.test_migrations import on
from tests.support.random_play import covers
from tests.support.servers import in_process
from tests.support.sessions import Table

FORMATS = sorted((Path(__file__).parents[2] / "fixtures").glob("format-*"))
GAMES = ["dx3", "yggdrasill", "kakuseihen", "broom-raid"]
KEY = re.compile(r"[a-z0-9_]+[./][a-z0-9_./]+")


def copy_rows(folder, connection):
    with closing(sqlite3.connect(f"{(folder / 'saitei.db').as_uri()}?immutable=1", uri=True)) as stored:
        stored.row_factory = sqlite3.Row
        config = alembic_config()
        config.attributes["connection"] = connection
        command.upgrade(config, stored.execute("SELECT version_num FROM alembic_version").fetchone()[0])
        schema = MetaData()
        schema.reflect(connection)
        for table in schema.sorted_tables:
            if table.name != "alembic_version" and (rows := stored.execute(f"SELECT * FROM {table.name}").fetchall()):
                connection.execute(table.insert(), [*map(dict, rows)])


@pytest.fixture(scope="module", params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture(scope="module")
def client(new_database, folder):
    url = new_database()
    if url.startswith("sqlite"):
        shutil.copy(folder / "saitei.db", url.removeprefix("sqlite:///"))
    else:
        on(url, partial(copy_rows, folder))
    with in_process(url) as client:
        yield client


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def seen(folder, game):
    return json.loads((folder / "seen.json").read_text("utf-8"))[game]


def at_table(client, game, id, tokens):
    table = Table.__new__(Table)
    table.client, table.url, table.tokens = client, f"/v1/{game}/sessions/{id}", tokens
    return table


def assert_whole(table, seen):
    for seat in table.tokens:
        assert covers(table.state(seat), seen["state"][seat])
        for language in ("en", "ja"):
            events = table.call("GET", "/events", seat, params={"limit": 1000, "lang": language}).json()["items"]
            hidden = seen.get("hidden", {}).get(seat, [])
            types = ["hidden" if version in hidden else type for version, type in enumerate(seen["types"], 1)]
            assert [event["type"] for event in events] == types
            events = [event for event in events if event["version"] not in hidden]
            # A message that has gone from the catalogue would show as its key.
            texts = [text for e in events for text in (e["summary"], *(step["text"] for step in e["steps"]))]
            assert [text for text in texts if KEY.fullmatch(text)] == []


def test_a_stored_session_opens_plays_on_and_undoes_back_to_its_start(client, game, seen):
    table = at_table(client, game, seen["id"], seen["tokens"])
    assert_whole(table, seen)
    for version in range(table.call("POST", "/commands", json=seen["next"]).json()["version"], 0, -1):
        assert table.call("POST", "/undo", json={"version": version}).is_success
    assert covers(table.state(), seen["start"])


def test_an_export_imports_and_plays_on(client, folder, game, seen):
    made = client.post(f"/v1/{game}/sessions/import", content=(folder / f"{game}.json").read_bytes()).json()
    table = at_table(client, game, made["id"], {"gm": made["gm_token"]})
    assert_whole(table, seen)
    assert table.call("POST", "/commands", json=seen["next"]).json()["version"] == len(seen["types"]) + 1
