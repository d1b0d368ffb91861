"""The seeded algorithm is a public promise. These faces come from a separate JavaScript reading of docs/dice.md."""

from collections import Counter

import pytest

from rules.core.dice import DICE_BUDGET, DiceExhausted, NeededDice, OverDiceBudget, SeededDice, TableDice
from rules.core.referee import Referee


@pytest.mark.parametrize(
    ("seed", "sides", "faces"),
    [
        ("saitei", 10, [3, 6, 4, 5, 8, 7, 9, 2, 4, 5, 6, 4]),
        ("裁定", 6, [4, 2, 4, 4, 1, 6, 4, 4, 6, 6]),
        # So many sides that three words in ten are rejected.
        ("saitei", 3_000_000_000, [185814573, 1981178306, 282006334, 2139205345]),
    ],
)
def test_known_answers(seed, sides, faces):
    assert SeededDice(seed).throw(sides, len(faces), "check") == faces
    one_by_one = SeededDice(seed)
    assert [one_by_one.throw(sides, 1, "check")[0] for _ in faces] == faces


def test_faces_are_even():
    counts = Counter(SeededDice("even").throw(10, 50_000, "check"))
    assert sorted(counts) == list(range(1, 11))
    # Chi-squared with nine degrees of freedom passes 27.9 once in a thousand.
    assert sum((count - 5_000) ** 2 / 5_000 for count in counts.values()) < 27.9


def test_the_table_is_asked_for_the_rest_of_the_throw_under_way():
    ref = Referee(TableDice([4, 2, 6]))
    ref.roll(2, 6, "check")
    with pytest.raises(DiceExhausted) as raised:
        ref.roll(3, 6, "damage")
    assert raised.value.needed == NeededDice(sides=6, count=2, purpose="damage")
    assert [(roll.face, roll.throw) for roll in raised.value.rolls] == [(4, 1), (2, 1), (6, 2)]


def test_the_budget_counts_every_throw():
    ref = Referee(SeededDice("budget"))
    ref.roll(DICE_BUDGET, 6, "check")
    with pytest.raises(OverDiceBudget):
        ref.roll(1, 6, "check")


def test_privacy_only_narrows():
    ref = Referee()
    with ref.private("a", "b"):
        with ref.private("b", "c"), ref.private(when=False):
            ref.step("inner")
        ref.step("outer")
    ref.step("open")
    assert [step.audience for step in ref.steps] == [{"b"}, {"a", "b"}, None]
