import pytest

from rules.dx3.encroachment import bonus_at
from rules.dx3.house_rules import HouseRules
from tests.support.rulings import ruling


@pytest.mark.parametrize(
    ("table", "origin", "dice", "levels"),
    [
        ("core", False, [60, 80, 100, 130, 160, 200, 240, 300], [100, 160]),
        ("effect_archive", False, [60, 80, 100, 130, 190, 260, 300], [100, 160, 220]),
        ("core", True, [], [80, 100, 150]),
        ("effect_archive", True, [], [80, 100, 150, 200]),
    ],
)
def test_where_bonuses_rise(client, table, origin, dice, levels):
    """dx3.encroachment.bonus"""
    bonuses = [bonus_at(percent, origin, HouseRules(encroachment_table=table)) for percent in range(400)]
    assert [p for p in range(1, 400) if bonuses[p].dice > bonuses[p - 1].dice] == dice
    assert [p for p in range(1, 400) if bonuses[p].level > bonuses[p - 1].level] == levels
    body = {"encroachment": 999, "origin": origin, "house_rules": {"encroachment_table": table}}
    assert ruling(client, "/v1/dx3/encroachment-bonuses", **body)["result"] == {"dice": len(dice), "level": len(levels)}


def test_entering_a_scene_adds_a_die(client):
    """dx3.encroachment.scene"""
    result = ruling(client, "/v1/dx3/scene-entries", [4], encroachment=56)["result"]
    assert result == {"gained": 4, "encroachment": 60, "bonus": {"dice": 1, "level": 0}}


@pytest.mark.parametrize(("face", "berserk"), [(7, True), (8, False)])
def test_an_impulse_check_costs_two_dice_either_way(client, face, berserk):
    """dx3.encroachment.impulse: Mind 1 and one die for 60%, with Will 1, against 9."""
    result = ruling(client, "/v1/dx3/impulse-checks", [face, 2, 3, 4], encroachment=60, mind=1, will=1)["result"]
    assert (result["berserk"], result["encroachment"]) == (berserk, 67)


@pytest.mark.parametrize(
    ("options", "faces", "final", "lost"),
    [
        ({}, [5, 5], 100, True),
        ({"extra": True}, [5, 6], 99, False),
        ({"extra": True}, [5, 5, 1, 2], 97, False),
        ({"doubled": True, "e_loises": 1}, [9, 1, 2, 3, 4], 91, False),
    ],
)
def test_backtrack_from_110_with_two_loises(client, options, faces, final, lost):
    """dx3.backtrack"""
    result = ruling(client, "/v1/dx3/backtracks", faces, encroachment=110, loises=2, **options)["result"]
    assert (result["encroachment"], result["lost"]) == (final, lost)
