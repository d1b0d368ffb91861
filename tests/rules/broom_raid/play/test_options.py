import json
from pathlib import Path

import pytest

from rules.broom_raid.play import PLAY
from tests.rules.broom_raid.play.table import CRUISE, columns, declare, resolve, seated, start
from tests.rules.broom_raid.play.test_random_play import SETUP, propose
from tests.rules.broom_raid.teams import SEVEN
from tests.support.options_play import OptionsTable, assert_options_sound, play_by_options
from tests.support.random_play import PLAYERS

SAMPLE = json.loads((Path(__file__).parents[4] / "app/playground/samples/broom-raid.json").read_bytes())
SEATED = [
    *SAMPLE["commands"],
    {"type": "assign", "actor": "tsubame", "seat": "p1"},
    {"type": "assign", "actor": "kasasagi", "seat": "p2"},
]
STALLING = ("cancel_race", "retire", "remove_team", "remove_course", "withdraw_declaration")


def propose_with_a_spare_team(view, rng):
    """A team can be removed only while it is not racing, which chance seldom brings about."""
    if rng.random() < 0.1:
        return rng.choice([{**SETUP[0], "id": "spare", "offstage": True}, {"type": "remove_team", "actor": "spare"}])
    return propose(view, rng)


def test_options_are_accepted_and_cover_what_is_legal():
    # Showing a course or a team that everybody already knows is legal and does nothing, as is a check on a
    # course without checkpoints.
    unlisted = {"add_team", "add_course", "bring_on", "reveal_course", "declare_leg/check"}
    covered = set(assert_options_sound("broom-raid", SETUP, propose_with_a_spare_team, 1, 220, unlisted))
    assert {handler.type for handler in PLAY.handlers} - unlisted - {"assign"} <= covered


@pytest.mark.parametrize("revision", [1, 2, 3])
def test_players_who_know_only_options_finish_a_race_with_the_sample_cast(revision):
    course = ["valley", "towers", "clouds"][revision - 1]
    start = {"type": "start_race", "course": course, "revision": revision, "teams": ["tsubame", "kasasagi", "fukuro"]}
    table = play_by_options("broom-raid", [*SEATED, start], lambda view: view["results"], revision, avoid=STALLING)
    assert table.view()["results"][0]["placings"][0]["place"] == 1
    table.assert_no_ids_in_japanese()


def test_the_choice_of_support_is_previewed_with_odds_cost_and_the_checkpoint_at_stake(client):
    spans = [{"start": 5, "end": 9}]
    for hide, warning in (False, "; misses checkpoint 1"), (True, ""):
        table = start(seated(client), 1, difficulty=4, checkpoints=spans, hide_checkpoints=hide)
        plan = {"move": "full", "abilities": ["dexterity"], "ask_support": True, "bonuses": {"attack": {"prana": 2}}}
        declare(table, plan, CRUISE)
        resolve(table, SEVEN * 2)
        helped, alone = (one["preview"] for one in table.call("GET", "/options", "p1").json()["items"][:2])
        # 27 is 6 squares, so 10 + 2D6 must meet 19: a 9 or more, which is 10 in 36.
        assert (alone["difficulty"], alone["success"], alone["cost"]) == (19, pytest.approx(10 / 36), [])
        assert columns(helped["cost"], "gauge", "fixed") == [("partner_prana", 2)]
        assert helped["text"].endswith(f"on average{warning}")


@pytest.mark.parametrize(
    ("revision", "seat", "line", "why"),
    [
        (None, "p1", "全力移動 援護", "No race is under way."),
        (1, "p1", "援護", "That cannot be done just now. Teams, declare your moves for round 1."),
        (2, "gm", "resolve", "That cannot be done just now. Teams, declare your moves for round 1."),
        (2, "p1", "宣言", "This race goes round by round: declare a normal move or a full move."),
        (3, "p1", "Full move", "Revision 3 has five judges and no moves: just declare."),
    ],
)
def test_a_move_typed_out_of_turn_is_told_why(client, revision, seat, line, why):
    table = start(seated(client), revision) if revision else seated(client)
    assert columns(table.call("POST", "/lines", seat, json={"text": line}).json()["violations"], "text") == [(why,)]


def test_a_check_may_be_typed_with_the_word_for_one():
    table = OptionsTable("broom-raid", SETUP, 1)
    command = table.typed("幸運度判定>=12", PLAYERS[0])
    assert (command.type, command.ability, command.target) == ("make_judge", "luck", 12)
