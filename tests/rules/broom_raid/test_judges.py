import pytest

from rules.broom_raid.judges import roll_chain
from rules.core.dice import TableDice
from rules.core.referee import Referee
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/broom-raid/judges"
RIDER = {"ability": 10, "critical_values": [7], "fumble_values": [5]}


@pytest.mark.parametrize(
    ("target", "opposed", "success"),
    [(16, False, True), (17, False, False), (16, True, False), (15, True, True), (None, False, None)],
)
def test_meeting_the_target_succeeds_but_the_passive_side_wins_a_tie(client, target, opposed, success):
    """broom.judge.roll"""
    answer = ruling(client, PATH, [4, 4], **RIDER, modifier=-2, target=target, opposed=opposed)
    assert answer["result"] == {"total": 16, "criticals": 0, "fumble": False, "success": success}
    assert answer["steps"][0]["text"] == "Judge: 10 + 8 − 2 = 16."


def test_criticals_chain_and_a_later_throw_cannot_fumble(client):
    answer = ruling(client, PATH, [3, 4, 6, 1, 2, 3], **RIDER)
    # 10 + 10 + 10 + 5
    assert answer["result"] == {"total": 35, "criticals": 2, "fumble": False, "success": None}
    assert rules_of(answer["steps"]) == ["broom.judge.critical", "broom.judge.roll"]


def test_the_bare_chain_gives_each_throw():
    assert roll_chain([7], [5], Referee(TableDice([3, 4, 2, 3]))) == (((3, 4), (2, 3)), 1, False, 15)


def test_a_fumble_comes_first_drops_every_bonus_and_can_still_succeed(client):
    body = {"ability": 25, "critical_values": [5], "fumble_values": [5], "modifier": 3, "prana": 2, "target": 15}
    answer = ruling(client, PATH, [2, 3], **body, house_rules={"prana_dice": True})
    assert answer["result"] == {"total": 15, "criticals": 0, "fumble": True, "success": True}
    assert rules_of(answer["steps"]) == ["broom.judge.fumble"]


def test_prana_adds_a_point_or_a_die_each(client):
    """broom.judge.prana"""
    assert ruling(client, PATH, [4, 4], **RIDER, prana=2, release_limit=2)["result"]["total"] == 20
    dice = ruling(client, PATH, [4, 4, 6, 5], **RIDER, prana=2, house_rules={"prana_dice": True})
    assert dice["result"]["total"] == 29  # 10 + 8 + 6 + 5


def test_prana_past_the_release_limit_is_refused(client):
    assert rules_of(problem(client, PATH, **RIDER, prana=3, release_limit=2)["violations"]) == ["broom.judge.prana"]


def test_an_endless_chain_meets_the_dice_budget(client):
    endless = problem(client, PATH, ability=1, critical_values=list(range(2, 13)), fumble_values=[])
    assert endless["code"] == "dice_budget"


def test_a_sum_that_two_dice_cannot_show_is_refused(client):
    refusal = problem(client, PATH, **{**RIDER, "critical_values": [7, 13]})
    assert [error["pointer"] for error in refusal["errors"]] == ["/critical_values/1"]
