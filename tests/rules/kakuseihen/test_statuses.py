import pytest

from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/kakuseihen/recoveries"


@pytest.mark.parametrize(
    ("options", "value", "rule"),
    [
        ({}, 25, "smt.status.advanced"),  # 50 - 5 - 20
        ({"after_battle": True}, 50, "smt.status.after_battle"),
        ({"after_battle": True, "modifier": 5}, 55, "smt.status.after_battle"),
        ({"after_battle": True, "by_ability": False}, 25, "smt.status.advanced"),
    ],
)
def test_penalties_last_until_the_battle_ends(client, options, value, rule):
    answer = ruling(client, PATH, [4, 8], **{"value": 50, "modifier": -5, "advanced": 20, **options})
    assert (answer["result"]["check"]["effective_value"], answer["result"]["recovered"]) == (value, value >= 48)
    assert answer["steps"][0]["rule"] == rule


def test_a_curse_outlasts_the_battle(client):
    assert not ruling(client, PATH, [4, 8], value=50, after_battle=True, cursed=True)["result"]["recovered"]


def test_the_penalty_goes_in_tens(client):
    assert rules_of(problem(client, PATH, value=50, advanced=5)["violations"]) == ["smt.check.advanced"]
