"""The same commands and the same dice, to us and to the makers' npm package `bcdice`."""

import json
import math
import random
import re
import shutil
import subprocess
from itertools import count, product
from pathlib import Path

import pytest

from app.integrations.bcdice import routes
from app.integrations.bcdice.systems import SYSTEMS
from rules.core.dice import SeededDice
from rules.core.referee import Referee
from tests.app.integrations.bcdice.commands import Commands
from tests.support.tools import missing

NODE = Path(__file__).parents[3] / "node"
FLAGS = ("success", "failure", "critical", "fumble")
PER_SYSTEM = 800
# BCDice leaves every flag false for these games' own commands. We set them.
UNFLAGGED = {"Yggdrasill": "計【|気絶判定|GUKI", "ShinMegamiTenseiKakuseihen": "スワップ", "NightWizard": "NW|2R6M"}


@pytest.fixture(autouse=True)
def repeatable_dice(monkeypatch):
    if not shutil.which("node") or not (NODE / "node_modules" / "bcdice").is_dir():
        missing("Node with the package bcdice (npm install --prefix tests/node)")
    seeds = count()
    monkeypatch.setattr(routes, "_referee", lambda: Referee(SeededDice(str(next(seeds)))))


def bcdice(cases, answers):
    """BCDice's result for each case, on the dice of our answer to it."""
    scripted = [
        {**case, "faces": [rand["value"] for rand in answer.get("rands", [])]}
        for case, answer in zip(cases, answers, strict=True)
    ]
    command = ["node", NODE / "bcdice_oracle.cjs"]
    return json.loads(subprocess.check_output(command, input=json.dumps(scripted).encode(), timeout=300))


def roll_both(client, system, commands):
    url = f"/bcdice/v2/game_system/{system}/roll"
    ours = [client.get(url, params={"command": command}).json() for command in commands]
    return zip(commands, ours, bcdice([{"system": system, "command": c} for c in commands], ours), strict=True)


def with_listed_differences(text):
    """The JavaScript port's negative zero and unrounded HCF, and Kakuseihen's 00 and 99."""
    text = re.sub(r"-0\.0\b", "0", text)
    text = re.sub(r"(?<=計【 )-?\d+\.5", lambda half: str(math.floor(float(half[0]))), text)
    return text.replace("(99)絶対成功", "(99)絶対失敗").replace("(00)絶対失敗", "(00)絶対成功")


@pytest.mark.parametrize("system", SYSTEMS)
def test_text_dice_and_flags_are_bcdices(client, system):
    commands = Commands(random.Random(system))
    for command, ours, theirs in roll_both(client, system, [commands.line(system) for _ in range(PER_SYSTEM)]):
        assert ours["ok"] and theirs, (command, ours, theirs)
        assert re.match(SYSTEMS[system].pattern, command), command
        assert (ours["rands"], ours["secret"]) == (theirs["detailedRands"], theirs["secret"]), command
        if "(RA" not in ours["text"]:
            assert ours["text"] == with_listed_differences(theirs["text"]), command
        if not (system in UNFLAGGED and re.search(UNFLAGGED[system], ours["text"])):
            assert [ours[flag] for flag in FLAGS] == [theirs[flag] for flag in FLAGS], command


def test_what_bcdice_answers_with_advice_we_answer_with_advice(client):
    asked = {
        "DiceBot": ["2R6", "S2R6[1]", "2R6<=6", "2R6<>7", "3U6", "3U6[1]"],
        "DoubleCross": ["10DX1", "S10DX@0"],
        "Yggdrasill": ["RA", "RA60", "TREAT"],
    }
    for system, commands in asked.items():
        for command, ours, theirs in roll_both(client, system, commands):
            assert (ours["ok"], ours["rands"], ours["secret"]) == (True, theirs["rands"], theirs["secret"]), command


def test_tables_draw_as_bcdices_do(client):
    pairs = [(10 * a + b, a - b) for a, b in product(range(1, 7), repeat=2)]
    results = {
        "1D6": range(1, 7),
        "2d6": range(2, 13),
        "1D66": range(1, 67),
        "D66": [value for value, _ in pairs],
        "D66N": [value for value, _ in pairs],
        "D66A": [value for value, lead in pairs if lead <= 0],
        "d66s": [value for value, lead in pairs if lead <= 0],
        "D66D": [value for value, lead in pairs if lead >= 0],
    }
    tables = [
        f"遭遇表 {dice}\r\n{dice}\r\n\r\n" + "".join(f"{value}: 敵{value}:体\\n続き \n" for value in values)
        for dice, values in results.items()
    ] * 10
    ours = [client.post("/bcdice/v2/original_table", data={"table": table}).json() for table in tables]
    theirs = bcdice([{"system": "DiceBot", "table": table} for table in tables], ours)
    assert [(one["text"], one["rands"]) for one in ours] == [(one["text"], one["detailedRands"]) for one in theirs]
