"""The examples, run as their readers would run them, against a real server."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.servers import ROOT, free_port
from tests.support.tools import missing

FIGHT = ROOT / "examples" / "fight.py"
TYPESCRIPT = ROOT / "examples" / "typescript"


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=300)


def output_of(*command, cwd=None):
    done = run(*command, cwd=cwd)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_python_fight_is_played_out_and_keeps_the_enemy_hidden(server):
    log, player, gm = output_of(sys.executable, FIGHT, server.url).split("\n\n")
    versions = [int(line.split()[0]) for line in log.splitlines()]
    assert versions == list(range(1, len(versions) + 1))
    assert re.search(r"Akira's attack against Iron hound: .* \[\d", log)
    assert re.search(r"Akira: \w+, HP -?\d+/24", player)
    assert re.search(r"Iron hound: \w+, HP hidden", player)
    assert re.search(r"Iron hound: \w+, HP -?\d+/30", gm)


def test_the_python_fight_names_a_server_that_is_not_there():
    url = f"http://127.0.0.1:{free_port()}"
    done = run(sys.executable, FIGHT, url)
    assert done.returncode == 1
    assert done.stderr.startswith(f"No answer from {url}")


@pytest.fixture
def built(server, tmp_path):
    """A copy of the TypeScript example, compiled against the document that the server serves."""
    if not shutil.which("npm") or not (TYPESCRIPT / "node_modules" / "openapi-typescript").is_dir():
        missing("Node with the example's packages (npm install --prefix examples/typescript)")
    copy = tmp_path / "examples" / "typescript"
    shutil.copytree(TYPESCRIPT, copy, ignore=shutil.ignore_patterns("node_modules", "dist", "saitei.d.ts"))
    (copy / "node_modules").symlink_to(TYPESCRIPT / "node_modules")
    (tmp_path / "openapi").mkdir()
    (tmp_path / "openapi" / "openapi.json").write_bytes(server.client.get("/openapi.json").content)
    output_of("npm", "run", "build", cwd=copy)
    return copy


def test_the_typescript_client_throws_its_own_dice_and_follows_a_stream_through_a_reconnect(server, built):
    printed = output_of("npm", "start", "--", server.url, cwd=built)
    # One die, and one more for the boost.
    assert "throw 2D6 for check" in printed
    assert "throw 2D6 for hit" in printed
    assert re.search(r"^attack: -?\d+ against -?\d+$", printed, re.MULTILINE)
    stream = re.findall(r"^event (\d+)|^(reconnecting after version \d+)", printed, re.MULTILINE)
    assert ["".join(found) for found in stream] == ["1", "2", "reconnecting after version 2", *"345678"]
    assert "event 4: (secret)" in printed
    assert "pump room" not in printed
    # Built from patches alone: the boost took 3 of Akira's 20 PP.
    assert printed.endswith("Akira: HP 24, PP 17\nIron hound: hidden\n")


def test_the_typescript_never_overrules_the_compiler():
    sources = [path for path in TYPESCRIPT.glob("*.ts") if path.name != "saitei.d.ts"]
    assert sources
    for path in sources:
        text = path.read_text("utf-8")
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", text, flags=re.DOTALL)
        assert "@ts-" not in text, path
        assert not re.search(r"\b(as|any)\b|[\w)\]]!(?!=)", code), path
