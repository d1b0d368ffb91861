"""The served documents pass Redocly, and three generators make clients of them that compile and play every example."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app.games import GAMES
from tests.support.servers import Server
from tests.support.tools import missing

HERE = Path(__file__).parent
PYTHON = HERE / ".venv" / "bin" / "python"
DOCUMENTS = {"whole": "/openapi.json", **{game: f"/openapi/{game}.json" for game in GAMES}}
OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true", "DO_NOT_TRACK": "1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('clients') / 'saitei.db'}", log_level="warning") as server:
        yield server


@pytest.fixture
def run(server, tmp_path):
    """Runs a program in a folder that holds the documents, and gives what it printed."""
    for name, path in DOCUMENTS.items():
        (tmp_path / f"{name}.json").write_bytes(server.client.get(path).content)

    def run(*command):
        options = {"cwd": tmp_path, "env": os.environ | OFFLINE, "encoding": "utf-8", "timeout": 900}
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        assert done.returncode == 0, done.stdout[-6000:]
        return done.stdout

    return run


@pytest.fixture
def node(run, tmp_path):
    """Runs one of the packages' programs there."""
    if not shutil.which("node") or not (HERE / "node_modules" / "@hey-api").is_dir():
        missing("Node with the generators (npm install --prefix tests/clients)")
    (tmp_path / "node_modules").symlink_to(HERE / "node_modules")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(HERE / name, tmp_path)
    return lambda program, *arguments: run(HERE / "node_modules" / ".bin" / program, *arguments)


def examples_in(file):
    """By operation: the name of its body's schema, and its examples."""
    found = {}
    for operation in (one for item in json.loads(file.read_bytes())["paths"].values() for one in item.values()):
        if media := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            bodies = [example["value"] for example in media["examples"].values()]
            found[operation["operationId"]] = media["schema"]["$ref"].rpartition("/")[2], bodies
    return found


def write_examples(folder, type_of):
    """As literals, so that the compiler holds every example to its generated type."""
    lines = {
        id: f"export const {id}: {type_of(game, schema)}[] = {json.dumps(bodies)};"
        for game in GAMES
        for id, (schema, bodies) in examples_in(folder / f"{game}.json").items()
    }
    (folder / "examples.ts").write_text("\n".join(lines.values()))


def events_of(folder, games=GAMES):
    """What a client prints when every command is accepted."""
    listed = ((game, id, bodies) for game in games for id, (_, bodies) in examples_in(folder / f"{game}.json").items())
    return [f"{game} {body['type']}" for game, id, bodies in listed if id.endswith("SendCommand") for body in bodies]


def test_redocly_finds_no_error_and_no_example_that_misses_its_schema(node):
    printed = node("redocly", "lint", "--config", HERE / "redocly.yaml", *(f"{name}.json" for name in DOCUMENTS))
    assert printed.count("validated in") == len(DOCUMENTS)


def test_hey_api(node, run, server, tmp_path):
    jobs = [{"input": f"./{name}.json", "output": name, "logs": {"file": False}} for name in DOCUMENTS]
    (tmp_path / "openapi-ts.config.mjs").write_text(f"export default {json.dumps(jobs)};")
    node("openapi-ts")
    write_examples(tmp_path, lambda game, schema: f'import("./{game}/types.gen.js").{schema}')
    shutil.copy(HERE / "hey_api.ts", tmp_path)
    node("tsc")
    assert run("node", "dist/hey_api.js", server.url).splitlines() == events_of(tmp_path)


def test_openapi_typescript(node, run, server, tmp_path):
    for name in DOCUMENTS:
        node("openapi-typescript", f"{name}.json", "--default-non-nullable=false", "--output", f"{name}.ts")
    write_examples(tmp_path, lambda game, schema: f'import("./{game}.js").components["schemas"]["{schema}"]')
    shutil.copy(HERE / "openapi_fetch.ts", tmp_path)
    node("tsc")
    assert run("node", "dist/openapi_fetch.js", server.url).splitlines() == events_of(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_openapi_python_client(run, server, tmp_path, game):
    if not PYTHON.with_name("openapi-python-client").exists():
        missing("openapi-python-client in tests/clients/.venv (see .ci/run)")
    package = game.replace("-", "_")
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    options = ["--meta", "none", "--config", "config.yaml", "--fail-on-warning", "--output-path", package]
    run(PYTHON, "-m", "openapi_python_client", "generate", "--path", f"{game}.json", *options)
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", PYTHON, package)
    shutil.copy(HERE / "python_client.py", tmp_path)
    assert run(PYTHON, "python_client.py", server.url, game).splitlines() == events_of(tmp_path, [game])
