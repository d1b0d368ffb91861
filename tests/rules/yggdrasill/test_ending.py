import pytest

from tests.support.rulings import problem, rules_of, ruling

SETTLEMENTS = "/v1/yggdrasill/settlements"


@pytest.mark.parametrize(
    ("finals", "start"), [((0, 59), 7), ((60, 69), 12), ((70, 79), 17), ((80, 89), 22), ((90, 99), 27), ((100, 160), 7)]
)
def test_the_next_start_at_both_ends_of_each_row(client, finals, start):
    """ygg.ending.next_start, ygg.ending.collapse"""
    for final in finals:
        collapses = final >= 100
        result = ruling(client, SETTLEMENTS, [2] * collapses, runaway=final, initial_runaway=7)["result"]
        assert (result["next_runaway"], result["collapsed"]) == (start, collapses)


def test_aftereffects(client):
    found = [ruling(client, SETTLEMENTS, [face], runaway=100)["result"]["aftereffect"] for face in range(1, 7)]
    assert found == ["hearing", "sight", "speech", "body", "mind", "memory"]


def test_dice_are_earned_rolled_and_kept(client):
    """ygg.factor.earn, ygg.ending.suppression"""
    earning = {"great_successes": 1, "critical_level": 2, "pp_spent": 24, "awards": ["mvp", "battle"]}
    result = ruling(client, SETTLEMENTS, [6, 6, 1], runaway=112, factor_dice=-2, suppression_dice=3, **earning)[
        "result"
    ]
    # 1 + 2 + 4 + 3 and 2 for clearing; 10 held less 3 rolled leaves 7, of which 5 carry over.
    assert [result[key] for key in ("factor_dice_earned", "factor_dice", "final_runaway", "kept_dice")] == [
        12,
        10,
        99,
        5,
    ]


@pytest.mark.parametrize(("karma", "final"), [("昇華者", 91), ("【 昇華者　】", 91), ("Sublimator", 91), ("英雄", 98)])
def test_only_the_sublimator_doubles_suppression(client, karma, final):
    """ygg.ending.karma"""
    result = ruling(client, SETTLEMENTS, [3, 4], runaway=105, suppression_dice=2, karma=karma)["result"]
    assert (result["final_runaway"], result["karma"]) == (final, karma)


def test_each_missing_die_adds_2d6(client):
    """ygg.factor.debt"""
    result = ruling(client, SETTLEMENTS, [1, 2, 3, 4], runaway=80, factor_dice=-4)["result"]
    assert (result["debt_rise"], result["final_runaway"], result["kept_dice"]) == (10, 90, 0)


def test_every_fault_of_a_settlement_is_reported(client):
    found = problem(client, SETTLEMENTS, runaway=80, cleared=False, suppression_dice=1, karma="英雄")["violations"]
    assert rules_of(found) == ["ygg.ending.suppression", "ygg.ending.suppression", "ygg.ending.karma"]
    assert problem(client, SETTLEMENTS, runaway=80, awards=["mvp", "mvp"])["errors"][0]["pointer"] == "/awards/1"
