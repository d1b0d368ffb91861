"""Chat commands as `POST /v1/rolls`, and as `roll` in sessions."""

import pytest

from app.rolls import session_handlers
from rules.core.dice import TableDice
from rules.core.play import Seat
from rules.core.referee import Referee
from tests.support.rulings import problem, rules_of, ruling
from tests.support.sessions import Table

ROLLS = "/v1/rolls"


def test_plain_dice_give_a_ruling_without_steps(client):
    answer = ruling(client, ROLLS, [2, 4], command="2D6+3>=7 {聞き耳}")
    assert (answer["result"]["total"], answer["result"]["success"], answer["steps"]) == (9, True, [])
    assert answer["summary"] == "{聞き耳}: 2D6+3>=7 → 9 (success)"
    assert ruling(client, ROLLS + "?lang=ja", [2, 1], command="2D6+3>=7")["summary"] == "2D6+3>=7 → 6（失敗）"


def test_a_repeat_gives_each_outcome(client):
    result = ruling(client, ROLLS, [1, 6], command="x2 1D6>=4")["result"]
    assert [(each["total"], each["success"]) for each in result["outcomes"]] == [(1, False), (6, True)]
    assert (result["total"], result["success"]) == (None, None)


@pytest.mark.parametrize(
    ("system", "command", "faces", "rules"),
    [
        ("DoubleCross", "2DX>=5", [1, 1], {"dx3.check.fumble"}),
        ("Yggdrasill", "CFT9+1D6", [6, 3, 1, 1], {"ygg.check.roll", "ygg.check.critical", "ygg.heal.first_aid"}),
        ("Yggdrasill", "HCF9+1D6", [1, 3], {"ygg.check.fumble", "ygg.state.fatigue"}),
        ("Yggdrasill", "DOWN", [1, 3], {"ygg.state.faint"}),
        ("Yggdrasill", "COND", [1, 2, 3, 4], {"ygg.runaway.rise"}),
        ("Yggdrasill", "RA70", [5, 1, 1], {"ygg.runaway.roll", "ygg.runaway.symptom"}),
        ("ShinMegamiTenseiKakuseihen", "1D100<=50", [44], {"smt.check.roll", "smt.check.doubles"}),
        ("NightWizard", "8NW$1", [5, 5, 1, 2, 6], {"broom.judge.roll", "broom.judge.critical", "broom.judge.prana"}),
    ],
)
def test_a_games_command_explains_itself_by_the_games_rules(client, system, command, faces, rules):
    assert rules <= set(rules_of(ruling(client, ROLLS, faces, command=command, system=system)["steps"]))


@pytest.mark.parametrize(
    ("system", "command", "path", "body"),
    [
        ("DoubleCross", "6DX7+2", "/v1/dx3/checks", {"pool": 6, "critical_value": 7, "modifier": 2}),
        ("Yggdrasill", "CF8+3D6", "/v1/yggdrasill/checks", {"value": 8, "bonus_dice": 2}),
        (
            "NightWizard",
            "8NW@7#4+1",
            "/v1/broom-raid/judges",
            {"ability": 8, "critical_values": [7], "fumble_values": [4], "modifier": 1},
        ),
    ],
)
def test_a_seed_gives_a_command_the_dice_and_total_of_the_games_own_route(client, system, command, path, body):
    for seed in "abcdefghij":
        chat = ruling(client, ROLLS, command=command, system=system, dice={"seed": seed})
        native = ruling(client, path, **body, dice={"seed": seed})
        assert (chat["rolls"], chat["result"]["total"]) == (native["rolls"], native["result"]["total"])


def test_a_bad_line_names_the_field_and_the_position(client):
    [error] = problem(client, ROLLS, command="10DX1", system="DoubleCross")["errors"]
    assert error == {"pointer": "/command", "text": "Character 3: The critical value is never below 2."}


def test_the_table_is_told_which_dice_are_missing(client):
    needed = problem(client, ROLLS, [3], command="1D6+2D8")["needed"]
    assert (needed["count"], needed["sides"]) == (2, 8)


def test_prana_can_be_flat(client):
    body = {"command": "8NW$2", "system": "NightWizard", "house_rules": {"prana_dice": False}}
    assert ruling(client, ROLLS, [1, 2], **body)["result"]["text"] == "(8NW@10#5$2) ＞ 8+3[1,2]+2 ＞ 13"


@pytest.mark.parametrize(
    ("game", "house_rules", "command", "faces", "total"),
    [
        ("kakuseihen", {}, "1D100<=30", [82], 82),
        ("broom-raid", {}, "8NW$2", [1, 2], 13),  # 8 + 3 + 2
        ("broom-raid", {"prana_dice": True}, "8NW$2", [1, 2, 6, 6], 23),  # 8 + 3 + 12
    ],
)
def test_a_session_rolls_in_its_games_system_for_all_to_see(client, game, house_rules, command, faces, total):
    table = Table(client, game, ["a", "b"], house_rules=house_rules)
    event = table.do("roll", "a", faces, command=command)
    seen = table.events("b")[-1]
    assert (event["result"]["total"], event["patch"]) == (total, [])
    assert (seen["result"], seen["command"]["command"]) == (event["result"], command)


@pytest.mark.parametrize(
    ("game", "command", "faces", "total"),
    [("dx3", "2DX+1", [10, 3, 4], 15), ("yggdrasill", "CF8+1D6", [1, 4], 5)],  # 10 + 4 + 1; 8 + 1 - 4
)
def test_each_games_handler_reads_its_own_commands(game, command, faces, total):
    [handler] = session_handlers(game)
    roll = handler.command(type="roll", command=command)
    assert handler.apply(None, roll, Seat("a", "player"), Referee(TableDice(faces))).result.total == total


@pytest.mark.parametrize("command", ["S1D6", "ｓ1D6", "x2 S1D6"])
def test_the_prefix_s_hides_a_sessions_roll_from_the_other_players(client, command):
    table = Table(client, "broom-raid", ["a", "b"])
    event = table.do("roll", "a", command=command)
    assert table.events("gm")[-1]["result"] == table.events("a")[-1]["result"] == event["result"]
    assert table.events("b")[-1]["type"] == "hidden"
    assert "1D6" not in str(table.events("b"))


def test_a_session_refuses_before_rolling_what_the_dice_could_break(client):
    table = Table(client, "broom-raid", ["a"])
    assert "could be zero" in table.refused("roll", "a", command="6/(1D6-1)")["detail"]
    assert table.do("roll", "a", [2], command="6/(1D6+1)")["result"]["total"] == 2
