"""What format 1 stored opens whole. The files in tests/fixtures/format-1 are never regenerated.

They hold a session of each game, stopped while a decision is awaited, and what its GM and a player saw then.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData

from app.sessions.migrate import alembic_config
from tests.app.sessions.test_migrations import on
from tests.support.random_play import covers
from tests.support.servers import in_process
from tests.support.sessions import Table

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
SEEN = json.loads((FIXTURES / "seen.json").read_text("utf-8"))
KEY = re.compile(r"[a-z0-9_]+[./][a-z0-9_./]+")


def copy_rows(connection):
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "0001")
    schema = MetaData()
    schema.reflect(connection)
    with closing(sqlite3.connect(f"{(FIXTURES / 'saitei.db').as_uri()}?immutable=1", uri=True)) as stored:
        stored.row_factory = sqlite3.Row
        for name in ("sessions", "events"):
            connection.execute(schema.tables[name].insert(), [*map(dict, stored.execute(f"SELECT * FROM {name}"))])


@pytest.fixture(scope="module")
def client(new_database):
    url = new_database()
    if url.startswith("sqlite"):
        shutil.copy(FIXTURES / "saitei.db", url.removeprefix("sqlite:///"))
    else:
        on(url, copy_rows)
    with in_process(url) as client:
        yield client


def at_table(client, game, id, tokens):
    table = Table.__new__(Table)
    table.client, table.url, table.tokens = client, f"/v1/{game}/sessions/{id}", tokens
    return table


def assert_whole(table, seen):
    for seat in table.tokens:
        assert covers(table.state(seat), seen["state"][seat])
        for language in ("en", "ja"):
            events = table.call("GET", "/events", seat, params={"limit": 1000, "lang": language}).json()["items"]
            assert [event["type"] for event in events] == seen["types"]
            # A message that has gone from the catalogue would show as its key.
            texts = [text for e in events for text in (e["summary"], *(step["text"] for step in e["steps"]))]
            assert [text for text in texts if KEY.fullmatch(text)] == []


@pytest.mark.parametrize("game", SEEN)
def test_a_stored_session_opens_plays_on_and_undoes_back_to_its_start(client, game):
    seen = SEEN[game]
    table = at_table(client, game, seen["id"], seen["tokens"])
    assert_whole(table, seen)
    for version in range(table.call("POST", "/commands", json=seen["next"]).json()["version"], 0, -1):
        assert table.call("POST", "/undo", json={"version": version}).is_success
    assert covers(table.state(), seen["start"])


@pytest.mark.parametrize("game", SEEN)
def test_an_export_imports_and_plays_on(client, game):
    made = client.post(f"/v1/{game}/sessions/import", content=(FIXTURES / f"{game}.json").read_bytes()).json()
    table = at_table(client, game, made["id"], {"gm": made["gm_token"]})
    assert_whole(table, SEEN[game])
    assert table.call("POST", "/commands", json=SEEN[game]["next"]).json()["version"] == len(SEEN[game]["types"]) + 1
