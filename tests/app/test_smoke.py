"""One pass through every dependency. `make floors` runs it on the oldest versions that pyproject.toml allows."""

import json

import pytest

from app.catalogue import OPERATIONS
from tests.support.commands import saitei
from tests.support.servers import Server
from tests.support.sessions import Table


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_table_plays_and_is_looked_after(kind, request, tmp_path):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else f"sqlite:///{tmp_path}/a.db"
    with Server(url, sessions_per_minute=60, heavy_per_minute=600) as server:
        table = Table(server.client, "broom-raid", ["ann"])
        with table.follow("ann") as stream:
            assert table.do("roll", "ann", command="2D6+1") == next(stream)
        assert table.call("POST", "/undo", json={"version": 1}).is_success
        assert table.call("POST", "/close").is_success
        (tmp_path / "export.json").write_bytes(export := table.call("GET", "/export").content)
        assert server.client.post("/v1/broom-raid/sessions/import", content=export).status_code == 201
        for path in ("/", "/docs", "/openapi.json", "/readyz", "/metrics"):
            assert server.client.get(path).is_success, path
        form = {"command": (None, "1D1")}
        assert server.client.post("/bcdice/v2/game_system/DiceBot/roll", files=form).json()["ok"]
        assert {json.loads(line)["level"] for line in server.log().splitlines()[1:]} == {"info"}
    assert "match the seed: 1" in saitei(url, "verify", tmp_path / "export.json")
    saitei(url, "backup", tmp_path / "backup")
    assert "deleted: 2" in saitei(url, "sessions", "prune", "--idle-days", 0)
    assert "restored: 2" in saitei(url, "restore", tmp_path / "backup")


def test_every_stateless_route_answers_its_example(client):
    routes = [route for route in OPERATIONS if route.examples and "{" not in route.path and "/v1/" in route.path]
    assert routes
    for route in routes:
        assert client.post(route.path, json=next(iter(route.examples.values()))).is_success, route.path


def test_the_command_describes_itself_and_the_api():
    for command in ([], ["serve"], ["sessions", "prune"]):
        assert "Usage" in saitei("", *command, "--help")
    assert "/readyz" in json.loads(saitei("", "openapi"))["paths"]
