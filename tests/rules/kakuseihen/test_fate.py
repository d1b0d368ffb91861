import pytest

from tests.support.rulings import problem, rules_of, ruling

ALLOWANCES = "/v1/kakuseihen/fate/allowances"


@pytest.mark.parametrize(("fate", "limit"), [(0, 0), (1, 1), (10, 1), (11, 2), (30, 3)])
def test_the_daily_limit_rounds_up(client, fate, limit):
    """smt.fate.limit"""
    assert ruling(client, ALLOWANCES, fate=fate)["result"]["daily_limit"] == limit


def test_scenario_fate_is_outside_the_limit(client):
    answer = ruling(client, ALLOWANCES, fate=21, used=3, scenario_fate=2)
    assert answer["result"] == {"daily_limit": 3, "uses_left": 0, "spendable": 2}
    assert "smt.fate.scenario" in rules_of(answer["steps"])
    assert rules_of(problem(client, ALLOWANCES, fate=21, used=4, scenario_fate=2)["violations"]) == ["smt.fate.limit"]


@pytest.mark.parametrize(("stage", "healing"), [(1, 12), (2, 27), (3, 48), (4, 75)])
def test_what_two_points_buy(client, stage, healing):
    answer = ruling(client, "/v1/kakuseihen/fate/effects", awakening_stage=stage, points=2)
    assert answer["result"] == {"healing": 2 * healing, "power_dice": 2 * stage}
    assert rules_of(answer["steps"]) == ["smt.fate.heal", "smt.fate.power"]
