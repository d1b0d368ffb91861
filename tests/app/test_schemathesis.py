"""Generated requests, valid and not, get no 5xx and no answer outside the schema."""

import os
import subprocess
import sys

import pytest

from app.games import GAMES
from tests.support.servers import Server
from tests.support.sessions import Table

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('fuzz')}/saitei.db", log_level="warning") as server:
        yield server


def fuzz(server, folder, *options):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options]
    command += ["--checks", CHECKS, "--phases", "examples,fuzzing", "--seed", "1", "--max-examples", EXAMPLES]
    command += ["--suppress-health-check", "all", "--request-timeout", "60", "--no-color"]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=1800, check=False)
    assert ran.returncode == 0, ran.stdout[-6000:] + ran.stderr[-2000:] + server.log()[-3000:]
    assert " passed" in ran.stdout


def test_the_routes_that_need_no_session(server, tmp_path):
    fuzz(server, tmp_path, "--exclude-path-regex", r"/sessions/\{id\}")


@pytest.mark.parametrize("game", GAMES)
def test_the_routes_of_a_live_session(server, tmp_path, game):
    table = Table(server.client, game)
    fixed = {"path.id": table.id, "header.Saitei-Seat": table.call("GET").json()["seat"], "header.If-Match": "*"}
    lines = [f'"{name}" = "{value}"' for name, value in fixed.items()]
    (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *lines]))
    # A stream never ends, and closing or deleting would leave the other routes nothing to do.
    only = ["--include-path-regex", rf"/{game}/sessions/\{{id\}}/(?!stream$|close|seats/)"]
    fuzz(server, tmp_path, *only, "--header", f"Authorization: Bearer {table.tokens['gm']}")
    assert table.events(), "no command reached the session"
