"""What a parsed line will cost, known before any die is rolled."""

from math import ceil
from typing import NamedTuple

from ..core.dice import DICE_BUDGET
from .arithmetic import dice_in
from .syntax import CfCheck, Choice, Command, Comparison, DxCheck, Judge, Line, OpenEnded, Reroll, Scatter, Sum, Tally

# A face of seven digits, its comma, and its share of the sums and brackets around it.
_TEXT_PER_DIE = 24
# Verdicts, totals and a tally's counts.
_TEXT_PER_ROLL = 400
_CHARACTERS_PER_DIE_OF_WORK = 100


class LineCost(NamedTuple):
    expected_dice: int
    """The mean number of dice, chains and repeats included, rounded up."""
    most_dice: int
    """Where dice can roll again, this is the request's whole budget."""
    most_text: int
    """Characters of the text in BCDice's layout."""
    work: int
    """The expected dice, with long text counted as further dice."""


def _faces_meeting(sides: int, comparison: Comparison) -> int:
    below, equal = min(max(comparison.value - 1, 0), sides), int(1 <= comparison.value <= sides)
    counts = {"<": below, "=": equal, ">": sides - below - equal}
    return sum(counts[sign] for sign in comparison.operator)


def _chain(number: int, sides: int, again: int) -> tuple[int, float]:
    """So many dice, of whose faces `again` add one more: the first throw, and the mean of all."""
    number = max(number, 0)
    return number, number * sides / (sides - again) if again < sides else DICE_BUDGET


def _throws(command: Command) -> list[tuple[int, float]]:
    match command:
        case Sum():
            return [_chain(dice.number * (2 if dice.sides == 66 else 1), 1, 0) for dice in dice_in(command.expression)]
        case Scatter():
            return [_chain(*pool, 0) for pool in command.pools]
        case Tally():
            return [_chain(*command.pool, 0)]
        case Reroll() | OpenEnded():
            again = command.again if isinstance(command, Reroll) else Comparison(">=", command.threshold)
            return [_chain(*pool, _faces_meeting(pool.sides, again)) for pool in command.pools]
        case Choice():
            return [_chain(command.takes, 1, 0)]
        case DxCheck():
            return [_chain(command.pool, 10, _faces_meeting(10, Comparison(">=", command.critical_value)))]
        case CfCheck():
            # Each first die may bring one more, as a fumble or by luck; first aid rolls a few.
            return [_chain(2 * sum(term.number for term in command.terms if term.is_dice) + 5, 6, 1)]
        case Judge():
            again_of_36 = sum(6 - abs(total - 7) for total in set(command.critical_values) if 2 <= total <= 12)
            return [_chain(4, 36, max(again_of_36, 1)), _chain(command.prana or 0, 6, 0)]
    # The other commands roll a handful at most.
    return [_chain(10, 6, 1)]


def _written(line: Line) -> int:
    """The characters that come from the formula: a choice's items twice, and any other symbol as a long number."""
    if isinstance(line.command, Choice):
        return 2 * sum(len(item) + 2 for item in line.command.items)
    return 20 * len(line.formula)


def line_cost(line: Line) -> LineCost:
    throws, repeats = _throws(line.command), line.repeats or 1
    first, mean = (repeats * sum(figures) for figures in zip((0, 0), *throws, strict=True))
    most = DICE_BUDGET if mean > first else min(int(first), DICE_BUDGET)
    expected = min(ceil(mean), DICE_BUDGET)
    frame = repeats * (_TEXT_PER_ROLL + _written(line))
    return LineCost(expected, most, most * _TEXT_PER_DIE + frame, expected + frame // _CHARACTERS_PER_DIE_OF_WORK)


def line_work(line: Line) -> int:
    return line_cost(line).work
