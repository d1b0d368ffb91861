import pytest

from tests.support.rulings import problem, rules_of, ruling

ATTACKS = "/v1/yggdrasill/attacks"
PLAIN = {"hit": {"value": 20}, "evade": {"value": 15}, "damage": {"d6": 1, "flat": 17}}


@pytest.mark.parametrize(
    ("hit", "evade", "decisive", "counter"),
    [
        (12, 6, True, False),
        (11, 6, False, False),
        (6, 12, False, True),
        (6, 11, False, False),
        (2, -5, True, False),
        (1, 0, False, False),
        (-4, -2, False, False),
        (0, 2, False, True),
    ],
)
def test_double_on_both_sides_of_the_boundary(client, hit, evade, decisive, counter):
    """ygg.attack.hit, ygg.attack.decisive, ygg.attack.counter"""
    body = {"hit": {"value": hit - 2}, "evade": {"value": evade - 2}, "damage": {"d6": 0, "flat": 3}}
    result = ruling(client, ATTACKS, [2, 2] + [6] * decisive, **body)["result"]
    assert (result["hit"], result["decisive"], result["counter_available"]) == (hit > evade, decisive, counter)
    assert result["damage"] == (3 + 6 * decisive) * (hit > evade)


@pytest.mark.parametrize(("sixes", "smash"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_every_second_critical_smashes(client, sixes, smash):
    """ygg.attack.smash, ygg.burst.damage"""
    body = {"hit": {"value": 50}, "evade": {"value": 50}, "damage": {"d6": 1, "bursts": 1}}
    result = ruling(client, ATTACKS, [6] * sixes + [1, 2] + [6] * (2 + smash), **body)["result"]
    assert (result["smash_dice"], result["damage"]) == (smash, 12 + 6 * smash)


@pytest.mark.parametrize(
    ("change", "damage"),
    [
        ({"defense": 11}, 9),
        ({"defense": 20}, 1),
        ({"defense": 11, "ambush": True}, 15),
        ({"defense": 11, "evade": {"value": 30, "fatigued": True}}, 15),
        ({"defense": 11, "evade": {"value": 30, "fatigued": True}, "ambush": True}, 18),
        ({"defense": 11, "evade": {"value": 30, "fatigued": True}, "ambush": True, "mental": True}, 9),
        ({"defense": 11, "defense_concentration": 5, "ambush": True}, 12),
        ({"damage": {"d6": 1, "flat": 17, "concentration": 10}}, 28),
        ({"defense": 3, "hit": {"value": 40, "fatigued": True}}, 7),
        ({"defense": 3, "hit": {"value": 40, "fatigued": True}, "misfire": True}, 7),
        ({"defense": 3, "hit": {"value": 40, "fatigued": True}, "house_rules": {"fatigue_halves_damage": False}}, 17),
    ],
)
def test_an_attack_roll_of_20_against_defense(client, change, damage):
    """ygg.attack.damage, ygg.check.ambush, ygg.state.fatigue"""
    assert ruling(client, ATTACKS, [2, 2, 3], **PLAIN | change)["result"]["damage"] == damage


@pytest.mark.parametrize(
    "change",
    [
        {"hit": {"value": 8, "concentration": 1}},
        {"evade": {"value": 8, "yells": 1}},
        {"hit": {"value": 8, "replacement": {"parameter": "luck", "value": 9, "pp": 4}}},
        {"damage": {"d6": 1, "concentration": 1}},
        {"defense_concentration": 1},
    ],
)
def test_an_instant_contest_takes_no_ae(client, change):
    assert rules_of(problem(client, ATTACKS, instant=True, **PLAIN | change)["violations"]) == ["ygg.attack.instant"]


def test_an_instant_contest_takes_bursts(client):
    body = PLAIN | {"hit": {"value": 20, "bursts": 1}}
    assert ruling(client, ATTACKS, [2, 3, 2, 3], instant=True, **body)["result"]["hit_total"] == 25
