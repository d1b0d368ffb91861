import json
from pathlib import Path

import pytest

from rules.broom_raid.play import PLAY
from tests.rules.broom_raid.play.test_random_play import SETUP, propose
from tests.support.options_play import assert_options_sound, play_by_options

SAMPLE = json.loads((Path(__file__).parents[4] / "app/playground/static/table/samples/broom-raid.json").read_bytes())
SEATED = [
    *SAMPLE["commands"],
    {"type": "assign", "actor": "tsubame", "seat": "p1"},
    {"type": "assign", "actor": "kasasagi", "seat": "p2"},
]
STALLING = ("cancel_race", "retire", "remove_team", "remove_course", "withdraw_declaration")


def test_options_are_accepted_and_cover_what_is_legal():
    # Showing a course or a team that everybody already knows is legal and does nothing, as is a check on a
    # course without checkpoints.
    unlisted = {"add_team", "add_course", "bring_on", "reveal_course", "declare_leg/check"}
    covered = set()
    for seed in range(3):
        covered |= set(assert_options_sound("broom-raid", SETUP, propose, seed, 110, unlisted))
    assert {handler.type for handler in PLAY.handlers} - unlisted - {"assign"} <= covered


@pytest.mark.parametrize("revision", [1, 2, 3])
def test_players_who_know_only_options_finish_a_race_with_the_sample_cast(revision):
    course = ["valley", "towers", "clouds"][revision - 1]
    start = {"type": "start_race", "course": course, "revision": revision, "teams": ["tsubame", "kasasagi", "fukuro"]}
    table = play_by_options("broom-raid", [*SEATED, start], lambda view: view["results"], revision, avoid=STALLING)
    assert table.view()["results"][0]["placings"][0]["place"] == 1
    table.assert_no_ids_in_japanese()
