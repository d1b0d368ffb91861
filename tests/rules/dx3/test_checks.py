import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import SeededDice, TableDice
from rules.core.referee import Referee
from rules.dx3.checks import Check, roll_check
from tests.support.rulings import problem, rules_of, ruling

CHECKS, OPPOSED = "/v1/dx3/checks", "/v1/dx3/opposed-checks"


def test_criticals_score_ten_and_roll_again(client):
    """dx3.check.roll: 10 + 10 + 6 + 3 = 29."""
    answer = ruling(client, CHECKS, [8, 2, 9, 7, 10, 1, 6], pool=4, critical_value=8, modifier=3)
    assert answer["result"]["total"] == 29
    assert answer["result"]["waves"] == [[8, 2, 9, 7], [10, 1], [6]]
    assert answer["summary"] == "4DX+3@8 = 29"


def test_a_critical_value_above_ten_gives_no_criticals(client):
    result = ruling(client, CHECKS, [10, 10], pool=2, critical_value=11)["result"]
    assert (result["total"], result["critical"]) == (10, False)


def test_only_the_first_wave_fumbles(client):
    answer = ruling(client, CHECKS, [1, 1], pool=2, modifier=9, difficulty=0)
    assert (answer["result"]["total"], answer["result"]["success"]) == (0, False)
    assert rules_of(answer["steps"]) == ["dx3.check.fumble"]
    assert ruling(client, CHECKS, [10, 1], pool=1)["result"]["total"] == 11


@pytest.mark.parametrize("pool", [0, -3])
def test_an_empty_pool_fails_without_fumbling(client, pool):
    answer = ruling(client, CHECKS, [], pool=pool, modifier=9, difficulty=0)
    assert answer["result"] == {"total": 0, "waves": [], "critical": False, "fumble": False, "success": False}
    assert rules_of(answer["steps"]) == ["dx3.check.no_dice"]


@pytest.mark.parametrize(("face", "success"), [(6, False), (7, True)])
def test_meeting_the_difficulty_succeeds(client, face, success):
    """dx3.check.success"""
    assert ruling(client, CHECKS, [face], pool=1, difficulty=7)["result"]["success"] is success


@pytest.mark.parametrize(("faces", "success"), [([5, 3], False), ([6, 3], True), ([2, 1], True), ([1], False)])
def test_the_reacting_side_wins_a_tie_unless_it_fumbles(client, faces, success):
    answer = ruling(client, OPPOSED, faces, action={"pool": 1}, reaction={"pool": 1, "modifier": 2})
    assert answer["result"]["success"] is success


def test_an_endless_chain_ends_at_the_dice_budget(client):
    assert problem(client, CHECKS, [10] * 100_000, pool=1000, critical_value=2)["code"] == "dice_budget"
    assert problem(client, CHECKS, pool=1, critical_value=1)["errors"][0]["pointer"] == "/critical_value"


@given(st.integers(-1, 30), st.integers(2, 11), st.text(min_size=1))
def test_replaying_the_rolls_repeats_the_result(pool, critical, seed):
    check, ref = Check(pool=pool, critical_value=critical), Referee(SeededDice(seed))
    first = roll_check(check, ref)
    assert roll_check(check, Referee(TableDice([roll.face for roll in ref.rolls]))) == first
