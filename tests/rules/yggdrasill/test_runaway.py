import pytest

from rules.yggdrasill.runaway import ConditionResult, roll_condition, roll_symptom, roll_threshold
from tests.rules.yggdrasill.dice import rolled


@pytest.mark.parametrize(
    ("threshold", "faces", "effect", "amount"),
    [
        (50, [1], "seizure", 0),
        (50, [2, 6], "surge", 6),
        (50, [3, 1], "surge", 1),
        *[(50, [face], "nothing", 0) for face in (4, 5, 6)],
        (70, [1], "self_blast", 0),
        (70, [2], "self_blast", 0),
        (70, [3], "misfire", 0),
        (70, [4, 6, 5], "surge", 11),
        (70, [5, 1, 1], "symptom", 0),
        (70, [6], "nothing", 0),
        (90, [2, 2], "symptom", 0),
        *[(threshold, [3], "self_destruction", 0) for threshold in (110, 120, 130, 140)],
        *[(threshold, [4, 2, 3], "recovery", 5) for threshold in (110, 120, 130, 140)],
        (150, [], "lost", 0),
    ],
)
def test_each_thresholds_table(threshold, faces, effect, amount):
    """ygg.runaway.roll"""
    roll = rolled(roll_threshold, threshold, faces=faces)
    assert (roll.effect, roll.amount) == (effect, amount)


def test_symptoms():
    """ygg.runaway.symptom"""
    odd, even = ([rolled(roll_symptom, faces=[first, face]).symptom for face in range(1, 7)] for first in (5, 2))
    assert odd == ["power", "speech", "memory", "mind", "trance", None]
    assert even == ["control", "overload", "hearing", "sight", "body", None]


def test_the_condition_rolls_pp_is_also_runaway():
    """ygg.runaway.rise"""
    assert rolled(roll_condition, faces=[1, 2, 6, 4]) == ConditionResult(max_hp=3, max_pp=10, runaway=10)
