import pytest

from tests.support.rulings import ruling

RISES = "/v1/yggdrasill/runaway-rises"


def rise(client, runaway, amount, faces, hp=30, **more):
    gauges = {"hp": hp, "max_hp": 40, "pp": 0, "max_pp": 20, "runaway": runaway}
    return ruling(client, RISES, faces, gauges=gauges, rise=amount, power_attack={"d6": 1, "flat": 8}, **more)["result"]


@pytest.mark.parametrize(
    ("runaway", "level", "dice"),
    [
        (49, 0, 0),
        (50, 1, 0),
        (59, 1, 0),
        (60, 2, 0),
        (69, 2, 0),
        (70, 3, 0),
        (79, 3, 0),
        (80, 3, 1),
        (89, 3, 1),
        (90, 3, 2),
    ],
)
def test_activation_on_both_sides_of_each_threshold(client, runaway, level, dice):
    """ygg.runaway.activation"""
    result = rise(client, runaway, 0, [])
    assert (result["activation_level"], result["activation_dice"]) == (level, dice)


def test_a_surge_can_cross_the_next_threshold(client):
    # 49 + 17 = 66, with 1D6 healed at 50 and at 60; the surge of 4 reaches 70, which heals again and rolls a 6.
    result = rise(client, 49, 17, [1, 2, 2, 4, 3, 6], activation_type="regeneration")
    assert [(one["threshold"], one["effect"]) for one in result["outcomes"]] == [(50, "surge"), (70, "nothing")]
    assert result["gauges"] == {"hp": 36, "max_hp": 40, "pp": 6, "max_pp": 20, "runaway": 70}


def test_damage_to_oneself_is_not_halved_by_fatigue(client):
    assert rise(client, 49, 1, [1, 3])["gauges"]["hp"] == 25  # a seizure: (3 + 8) ÷ 2
    assert rise(client, 69, 1, [1, 3], activation_type="enhancement")["gauges"]["hp"] == 16  # 3 + 8 + 3 levels
    assert rise(client, 109, 1, [1, 3, 4], highest_attack={"d6": 2, "flat": 10})["gauges"]["hp"] == 13


def test_rolls_wait_for_a_revival(client):
    """ygg.round.deferred_rolls"""
    felled = rise(client, 69, 21, [2, 4], hp=12)
    assert (felled["gauges"]["hp"], felled["deferred"]) == (0, [90])
    revived = rise(client, 90, 0, [2, 4], hp=7, deferred=[90])
    assert (revived["outcomes"][0]["symptom"], revived["deferred"]) == ("sight", [])


def test_a_threshold_rolls_again_but_earns_its_die_once(client):
    assert rise(client, 99, 11, [2, 1, 1])["factor_dice_earned"] == 2
    again = rise(client, 99, 11, [2, 1, 1], critical_level=2)
    assert (again["factor_dice_earned"], len(again["outcomes"])) == (0, 1)


def test_150_is_lost_even_behind_a_deferred_roll(client):
    assert not rise(client, 140, 9, [])["lost"]
    result = rise(client, 129, 21, [1, 6], hp=1)
    assert (result["lost"], result["deferred"]) == (True, [])
    assert rise(client, 140, 0, [], deferred=[150])["lost"]


def test_regeneration_does_not_raise_the_fallen(client):
    """ygg.runaway.activation, ygg.heal.power"""
    assert rise(client, 59, 1, [], hp=0, activation_type="regeneration")["gauges"]["hp"] == 0
