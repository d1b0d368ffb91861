"""The compose file and the Makefile."""

import os
import shutil
import subprocess
import sys

import pytest
import yaml

from app.settings import Settings
from tests.support.servers import ROOT
from tests.support.tools import missing


def test_compose_passes_on_every_setting_and_unset_ones_keep_their_defaults(monkeypatch):
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]
    passed = services["saitei"]["environment"]
    names = {f"SAITEI_{name.upper()}" for name in Settings.model_fields.keys() - {"database_url", "metrics_folder"}}
    assert {name: passed.get(name) for name in names} == {name: f"${{{name}:-}}" for name in names}
    assert passed["FORWARDED_ALLOW_IPS"].startswith("${FORWARDED_ALLOW_IPS:-")
    assert passed["PGPASSWORD"] == services["postgres"]["environment"]["POSTGRES_PASSWORD"]
    for name in names:
        monkeypatch.setenv(name, "")
    assert not Settings().model_fields_set - {"database_url"}


@pytest.fixture
def make(tmp_path):
    """Runs the Makefile in a folder with nothing to install."""
    if not shutil.which("make"):
        missing("make")
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "requirements.txt").touch()
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return lambda *words: subprocess.run(["make", *words], cwd=tmp_path, env=env, capture_output=True, timeout=120)


def old_python(path):
    """This Python, claiming to be 3.9."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 9); $2"\n')
    path.chmod(0o755)
    return path


def test_make_run_names_the_python_that_it_needs_and_leaves_nothing(make, tmp_path):
    ran = make("run", f"PYTHON={old_python(tmp_path / 'python3')}")
    assert ran.returncode and b"needs Python 3.11 or newer" in ran.stderr
    assert not (tmp_path / ".venv").exists()


def test_a_venv_of_an_old_python_is_made_anew_and_a_good_one_is_kept(make, tmp_path):
    for name in ("python", "pip"):
        old_python(tmp_path / ".venv" / "bin" / name)
    assert make(".venv/installed", f"PYTHON={sys.executable}").returncode == 0
    assert (tmp_path / ".venv" / "pyvenv.cfg").exists()
    assert b"up to date" in make(".venv/installed", "PYTHON=false").stdout
