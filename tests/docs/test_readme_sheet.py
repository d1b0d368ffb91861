"""The READMEs' sheet, from import to an attack and a token, as a newcomer types it."""

import json
import os
import shutil
import subprocess

from tests.docs.test_pages import BLOCK
from tests.support.servers import ROOT
from tests.support.tools import missing


def test_the_sheet_lands_an_attack_and_makes_a_token(server, tmp_path):
    if not all(map(shutil.which, ("curl", "jq", "sh"))):
        missing("curl, jq and sh")
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("typescript"))
    for name in ("README.md", "README.ja.md"):
        [script] = [text for _, text in BLOCK.findall((ROOT / name).read_text("utf-8")) if "imports/ytsheet" in text]
        command = ["sh", "-c", script.replace("http://127.0.0.1:8000", server.url)]
        said = subprocess.check_output(command, cwd=tmp_path, env={**os.environ, "no_proxy": "*"}, text=True)
        *_, attack, damage = said.splitlines()
        assert "null" not in said and "18" in attack and "21" in damage, said
        palette = json.loads((tmp_path / "token.json").read_text("utf-8"))["data"]["commands"]
        assert "(8+{侵蝕ダイス})DX8+3 【一の太刀】" in palette
