import pytest

from tests.support.rulings import problem, rules_of, ruling

V1 = "/v1/yggdrasill"
GAUGES = {"hp": 18, "max_hp": 20, "pp": 1, "max_pp": 10, "runaway": 3}


def test_recovery_keeps_to_the_maximum_and_to_zero(client):
    assert ruling(client, f"{V1}/rests", [5], gauges=GAUGES)["result"]["gauges"] == GAUGES | {
        "hp": 20,
        "pp": 6,
        "runaway": 0,
    }


def test_only_a_revival_heals_the_fallen_and_it_counts_from_zero(client):
    down = GAUGES | {"hp": -12}
    assert rules_of(problem(client, f"{V1}/item-uses", item="magnum", gauges=down)["violations"]) == ["ygg.heal.power"]
    assert ruling(client, f"{V1}/item-uses", [1, 2], item="magnum_black", gauges=down)["result"]["gauges"]["hp"] == 3
    assert problem(client, f"{V1}/item-uses", item="magnum_black", gauges=GAUGES)["code"] == "rule_violation"


def test_first_aid_costs_a_pp_and_waits_two_scenes(client):
    path = f"{V1}/first-aid-checks"
    result = ruling(client, path, [3, 4], value=10, concentration=2, scenes_since_healed=3)["result"]
    assert (result["total"], result["healed"], result["pp_cost"]) == (15, 7, 3)
    for limit in ({"scenes_since_healed": 2}, {"treated_this_scene": True}, {"in_battle": True}):
        assert rules_of(problem(client, path, value=10, **limit)["violations"]) == ["ygg.heal.first_aid"]


@pytest.mark.parametrize(
    ("attempt", "faces", "expected"),
    [
        ({}, [4, 4, 2, 3], (18, 5, 3, False)),
        ({"tries_left": 2}, [3], (18, None, 1, False)),
        ({"tries_left": 1, "earlier_tries": 1}, [5], (20, None, 0, True)),
        ({"dead": True}, [2], (18, None, 0, True)),
    ],
)
def test_resuscitation(client, attempt, faces, expected):
    """ygg.state.resuscitate"""
    result = ruling(client, f"{V1}/resuscitations", faces, value=15, **attempt)["result"]
    assert (result["target"], result["hp"], result["tries_left"], result["lost"]) == expected
