"""What a line is expected to cost, against what it does cost."""

import random

import pytest

from rules.core.dice import SeededDice
from rules.core.referee import Referee
from rules.notation.cost import line_cost, line_work
from rules.notation.lines import roll_line
from rules.notation.parse import parse
from tests.app.integrations.bcdice.commands import Commands

from .chat import DX, NW, SMT, YGG


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("x3 2D6+1D66", 12),
        ("10DX6", 20),
        ("6R6[>=4]", 12),
        ("6R6[<>1]", 36),
        ("x100 1000U2[3]", 100_000),
        ("9U4[2]", 36),
    ],
)
def test_the_expected_dice_count_chains_and_repeats(text, dice):
    assert line_cost(parse(text, DX)).expected_dice == dice


def test_long_text_is_work_too():
    assert line_work(parse("2D6", DX)) < 20
    assert line_work(parse(f"x100 choice[{'a' * 4000},{'b' * 4000}]", DX)) > 10_000


@pytest.mark.parametrize("system", ["DiceBot", DX, YGG, SMT, NW])
def test_no_line_passes_its_bounds(system):
    commands = Commands(random.Random(system))
    for text in ["x9 900D1000000", "900U1000000[1000001]+99", *(commands.line(system) for _ in range(150))]:
        line, ref = parse(text, system), Referee(SeededDice(text))
        written, cost = roll_line(line, ref).text, line_cost(line)
        assert len(ref.rolls) <= cost.most_dice and len(written) <= cost.most_text, text
