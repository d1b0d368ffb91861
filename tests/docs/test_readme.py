"""The READMEs' commands, as a newcomer types them. `make test` is this suite itself."""

import json
import os
import shutil
import signal
import subprocess
import sys

import httpx
import pytest
from uv import find_uv_bin

from tests.docs.test_pages import BLOCK, compare
from tests.support.servers import ROOT, Server, eventually, free_port
from tests.support.tools import missing


def follow(url):
    """Run each README's curl command against a server, and compare the answer with the one shown."""
    if not (shutil.which("curl") and shutil.which("sh")):
        missing("curl and sh")
    for name in ("README.md", "README.ja.md"):
        blocks = [text for _, text in BLOCK.findall((ROOT / name).read_text("utf-8"))]
        [at] = [index for index, text in enumerate(blocks) if text.startswith("curl")]
        command = blocks[at].replace("http://127.0.0.1:8000", url)
        answer = subprocess.run(
            ["sh", "-c", command], capture_output=True, check=True, env={**os.environ, "no_proxy": "*"}
        )
        compare(json.loads(blocks[at + 1]), json.loads(answer.stdout), {})


@pytest.fixture
def clone(tmp_path):
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "tests")
    return shutil.copytree(ROOT, tmp_path / "clone", ignore=ignored)


def test_make_run_installs_and_serves(clone, tmp_path):
    if not shutil.which("make"):
        missing("make")
    port = free_port()
    env = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "SAITEI_"))}
    env["SAITEI_DATABASE_URL"] = f"sqlite:///{tmp_path}/saitei.db"
    make = subprocess.Popen(["make", "run", f"ARGS=--port {port}"], cwd=clone, env=env, start_new_session=True)
    try:
        eventually(lambda: make.poll() is not None or httpx.get(f"http://127.0.0.1:{port}/", trust_env=False), 600)
        follow(f"http://127.0.0.1:{port}")
    finally:
        os.killpg(make.pid, signal.SIGTERM)
        make.wait()


def test_uv_tool_install_gives_the_saitei_command(clone, tmp_path):
    env = {**os.environ, "UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    pinned = ["--constraints", "requirements.txt", "--python", sys.executable]
    subprocess.run([find_uv_bin(), "tool", "install", ".", *pinned], cwd=clone, env=env, check=True, timeout=900)
    serve = [shutil.which("saitei", path=tmp_path / "bin"), "serve"]
    with Server(f"sqlite:///{tmp_path}/saitei.db", command=serve, cwd=tmp_path) as server:
        follow(server.url)
