import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import SeededDice
from rules.core.referee import Referee
from rules.yggdrasill.checks import Check, roll_check, roll_dice
from tests.rules.yggdrasill.dice import rolled
from tests.support.rulings import problem, rules_of, ruling

CHECKS = "/v1/yggdrasill/checks"


def test_the_dice_fall_initial_then_fumbles_then_waves():
    """ygg.check.roll, ygg.check.critical, ygg.check.fumble"""
    dice = rolled(roll_dice, 4, faces=[6, 1, 6, 1, 6, 1, 6, 1, 2])
    assert dice == ([6, 1, 6, 1], [6, 1], [[6, 1], [2]])
    assert dice.total == 16  # 14 - 7 + 9


@pytest.mark.parametrize(
    ("total", "target", "outcome", "earned"),
    [
        (16, 8, "great_success", 1),
        (15, 8, "success", 0),
        (14, 7, "great_success", 0),
        (9, 8, "success", 0),
        (8, 8, "failure", 0),
        (5, 9, "failure", 0),
        (4, 9, "great_failure", 0),
        (4, 8, "great_failure", 0),
        (0, 0, "great_failure", 0),
    ],
)
def test_outcomes_on_both_sides_of_each_boundary(total, target, outcome, earned):
    """ygg.check.target, ygg.check.great_success, ygg.check.great_failure"""
    result = rolled(roll_check, Check(value=total - 3, target=target), faces=[3])
    assert (result.total, result.outcome, result.factor_dice_earned) == (total, outcome, earned)


@pytest.mark.parametrize(("switch", "outcome"), [(False, "failure"), (True, "success")])
def test_a_tie_points_to_its_switch(client, switch, outcome):
    answer = ruling(client, CHECKS, [4], value=8, target=12, house_rules={"tie_succeeds": switch})
    assert answer["result"]["outcome"] == outcome
    assert "tie_succeeds" in answer["steps"][-1]["text"]


@pytest.mark.parametrize(("value", "total"), [(14, 27), (15, 28), (16, 28), (30, 33)])
def test_concentration_stops_at_25_and_is_paid_in_full(value, total):
    """ygg.ae.concentration"""
    result = rolled(roll_check, Check(value=value, concentration=10), faces=[3])
    assert (result.total, result.pp_cost) == (total, 10)


def test_added_dice_and_who_pays(client):
    answer = ruling(client, CHECKS, [2, 2, 3, 3, 4, 5], value=1, boosts=2, yells=1, bursts=1, bonus_dice=1)
    assert (answer["result"]["total"], answer["result"]["pp_cost"]) == (20, 6)
    assert rules_of(answer["steps"]) == ["ygg.ae.boost", "ygg.ae.yell", "ygg.burst.check", "ygg.check.roll"]


def test_fatigue_rounds_down_below_zero():
    """ygg.state.fatigue: 0 + 1 - 4 = -3."""
    assert rolled(roll_check, Check(value=0, fatigued=True), faces=[1, 4]).total == -2


def test_a_replacement_costs_half_the_pp_twice_a_session(client):
    replacement = {"parameter": "luck", "value": 17, "pp": 15, "used": 1}
    result = ruling(client, CHECKS, [2], value=3, concentration=1, replacement=replacement)["result"]
    assert (result["total"], result["pp_cost"]) == (20, 8)  # 17 + 1 + 2; 7 + 1
    price = ruling(client, "/v1/yggdrasill/replacements", **replacement)["result"]
    assert price == {"value": 17, "pp_cost": 7, "uses_left": 0}
    third = problem(client, CHECKS, value=3, replacement={**replacement, "used": 2})
    assert rules_of(third["violations"]) == ["ygg.ae.replace"]


def test_input_past_the_limits_is_refused(client):
    assert problem(client, CHECKS, value=1, concentration=11)["errors"][0]["pointer"] == "/concentration"
    assert problem(client, CHECKS, [6] * 100_000, value=1)["code"] == "dice_budget"


@given(st.text(min_size=1, alphabet="abc123"), st.integers(0, 30), st.booleans())
def test_a_checks_rolls_repeat_it_and_account_for_every_die(seed, boosts, fatigued):
    check, ref = Check(value=5, boosts=boosts, fatigued=fatigued, target=20), Referee(SeededDice(seed))
    result = roll_check(check, ref)
    assert rolled(roll_check, check, faces=[roll.face for roll in ref.rolls]) == result
    assert len(ref.rolls) == 1 + boosts + result.criticals + result.fumbles
