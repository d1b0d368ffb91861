"""Installed outside the checkout, `saitei serve` migrates and serves."""

import os
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner
from uv import find_uv_bin

from app.cli import cli
from tests.support.servers import ROOT, Server, free_port
from tests.support.sessions import Table
from tests.support.tools import missing


def run(*command):
    subprocess.run(command, check=True, capture_output=True, timeout=900)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves(tmp_path, source):
    uv, environment = find_uv_bin(), tmp_path / "environment"
    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("saitei-*.whl")
    else:
        if not (shutil.which("git") and (ROOT / ".git").exists()):
            missing("git, and a git checkout")
        package = f"git+{ROOT.as_uri()}"
    run(uv, "venv", "--python", sys.executable, environment)
    run(uv, "pip", "install", "--python", environment, "--constraint", ROOT / "requirements.txt", package)
    program = shutil.which("saitei", path=os.pathsep.join(str(environment / name) for name in ("bin", "Scripts")))
    with Server(f"sqlite:///{tmp_path}/new/saitei.db", command=[program, "serve"], cwd=tmp_path) as server:
        assert Table(server.client, "broom-raid").do("note", text="installed")["version"] == 1
        assert server.client.post("/v1/kakuseihen/checks/odds", json={"value": 14}).is_success
        assert all(server.client.get(path).is_success for path in ("/", "/docs", "/openapi.json", "/readyz"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://me:hunter2@127.0.0.1/x", "must start with"),
        ("postgres://me:hunter2@127.0.0.1:{port}/x", "cannot be used"),
    ],
)
def test_a_bad_database_url_is_explained_without_its_password(url, cause):
    ran = CliRunner().invoke(cli, ["migrate"], env={"SAITEI_DATABASE_URL": url.format(port=free_port())})
    assert (ran.exit_code, cause in ran.output, "hunter2" in ran.output) == (1, True, False)


def test_migrate_creates_the_database(tmp_path):
    ran = CliRunner().invoke(cli, ["migrate"], env={"SAITEI_DATABASE_URL": f"sqlite:///{tmp_path}/卓 100%/saitei.db"})
    assert (ran.exit_code, (tmp_path / "卓 100%" / "saitei.db").exists()) == (0, True)
