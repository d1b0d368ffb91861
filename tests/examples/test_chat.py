"""The chat client, run as a GM and a player would run it, from what it prints alone."""

import random
import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from app.games import GAMES
from tests.support.servers import ROOT, Server

CHAT = ROOT / "examples" / "chat.py"
SAMPLES = ROOT / "app" / "playground" / "samples"
OPTION = re.compile(r" *(\d+)\. (.*?)(?:  .*)?")


class Chat:
    def __init__(self, running, url, *arguments):
        command = [sys.executable, "-X", "utf8", CHAT, "--url", url, *arguments]
        self.process = running.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        )
        self.printed = []
        self.read()

    def read(self):
        self.options = {}
        while (line := self.process.stdout.readline()) != "> \n":
            assert line, "the client ended"
            if option := OPTION.fullmatch(line.rstrip("\n")):
                self.options[option[2]] = option[1]
            else:
                self.printed.append(line)

    def type(self, text):
        print(text, file=self.process.stdin, flush=True)
        self.read()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('chat') / 'saitei.db'}") as server:
        yield server


def test_it_is_short_and_names_no_game():
    source = CHAT.read_text("utf-8")
    assert len(source.splitlines()) <= 80
    assert [game for game in GAMES if game in source] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_gm_and_a_player_play_from_numbers_and_typed_lines(server, game):
    rng = random.Random(game)
    with ExitStack() as running:
        gm = Chat(running, server.url, "open", game, SAMPLES / f"{game}.json")
        player = Chat(running, server.url, "join", gm.printed[0].split()[1], "Chika")
        player.type(next(line for line in player.options if line.endswith("を担当")))
        player.type("「よろしく」")
        for turn in range(40):
            chat = (gm, player)[turn % 2]
            chat.type("")
            if chat.options:
                line = rng.choice([*chat.options][:3])
                chat.type(rng.choice([line, chat.options[line]]))
        player.type("ほげ")
    assert [line for line in gm.printed + player.printed if line.startswith("!")] == [player.printed[-1]]
    versions = [int(found[1]) for line in player.printed if (found := re.match(r"\[(\d+)\]", line))]
    assert versions == list(range(1, len(versions) + 1)) and len(versions) > 25
    assert any("「よろしく」" in line for line in gm.printed)
    assert any(re.search(r" \[\d+(, \d+)*\]$", line) for line in player.printed), "no dice were rolled"
