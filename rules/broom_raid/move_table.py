"""The table between agility and squares of movement (移動力表)."""

from bisect import bisect_right

from ..core.referee import Referee
from .house_rules import HouseRules

ASSUMED_WIDTH = 5


def rank_of(agility: int, house_rules: HouseRules) -> int:
    table = house_rules.move_table
    return max(1, bisect_right(table, agility) if table else agility // ASSUMED_WIDTH + 1)


def lowest_of(rank: int, house_rules: HouseRules) -> int:
    """The lowest agility of a rank from 1 up. Past the table's end, that of its last rank."""
    table = house_rules.move_table
    return table[min(rank, len(table)) - 1] if table else ASSUMED_WIDTH * (rank - 1)


def shifted(agility: int, ranks: int, house_rules: HouseRules) -> int:
    """An agility moved up or down the table, to the lowest value of its new rank."""
    if not ranks:
        return agility
    rank = rank_of(agility, house_rules) + ranks
    lowest = lowest_of(rank, house_rules) if rank > 0 else 0
    # The last rank has none above it, and a bonus must not cost its owner.
    return max(agility, lowest) if ranks > 0 else min(agility, lowest)


def note_assumed_table(house_rules: HouseRules, ref: Referee) -> None:
    """Say, once in a ruling, that the table in use is a guess."""
    if not house_rules.move_table and not any(step.phrase.key == "broom.move.table" for step in ref.steps):
        ref.step("broom.move.table")
