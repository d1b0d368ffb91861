import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.dice import SeededDice
from rules.core.referee import Referee
from rules.kakuseihen.damage import DamageQuestion, roll_damage
from tests.support.rulings import problem, rules_of, ruling

PATH = "/v1/kakuseihen/damage"


def test_each_die_finishes_its_chain(client):
    answer = ruling(client, PATH, [6, 6, 1, 5], base_power=10, power_dice=2)
    assert answer["result"]["power"] == 28  # 10 + (6 + 6 + 1) + 5
    assert "smt.damage.power" in rules_of(answer["steps"])


@pytest.mark.parametrize(
    ("options", "expected", "rule"),
    [
        ({"affinity": "weak"}, (55, 0, 0, True), "smt.damage.affinity"),  # 31 × 2 - 7
        ({"affinity": "resist"}, (8, 0, 0, True), "smt.damage.affinity"),  # 15 - 7
        ({"defense": 40}, (0, 0, 0, True), "smt.damage.affinity"),
        ({"spread": True}, (10, 0, 0, True), "smt.damage.spread"),  # 13 + 4 - 7
        ({"dodge_fumble": "heavy"}, (28, 0, 0, True), "smt.attack.dodge_fumble"),  # 31 - 3
        ({"dodge_fumble": "power"}, (31, 0, 0, True), "smt.attack.dodge_fumble"),
        ({"affinity": "immune", "dodge_fumble": "power"}, (0, 0, 0, False), "smt.damage.negated"),
        ({"affinity": "absorb"}, (0, 31, 0, False), "smt.damage.absorb"),
        ({"affinity": "reflect"}, (0, 0, 31, False), "smt.damage.negated"),
    ],
)
def test_a_power_of_27_and_a_4_against_a_defense_of_7(client, options, expected, rule):
    answer = ruling(client, PATH, [4], **{"base_power": 27, "power_dice": 1, "defense": 7, **options})
    assert tuple(answer["result"][name] for name in ("damage", "healed", "reflected", "side_effects_apply")) == expected
    assert rule in rules_of(answer["steps"])


def test_fate_adds_dice_by_stage(client):
    answer = ruling(client, PATH, [1] * 9, base_power=0, power_dice=1, fate_points=2, awakening_stage=4)
    assert answer["result"]["power"] == 9
    assert "smt.fate.power" in rules_of(answer["steps"])
    assert problem(client, PATH, base_power=1, awakening_stage=5)["errors"][0]["pointer"] == "/awakening_stage"


@given(st.text(min_size=1), st.integers(0, 99), st.integers(0, 9), st.integers(0, 99))
def test_power_is_the_base_and_every_face(seed, base, dice, defense):
    ref = Referee(SeededDice(seed))
    result = roll_damage(DamageQuestion(base_power=base, power_dice=dice, defense=defense), ref)
    faces = [roll.face for roll in ref.rolls]
    assert len(faces) == dice + faces.count(6)
    assert result.damage == max(0, base + sum(faces) - defense)
