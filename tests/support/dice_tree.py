"""Exact odds by walking every way the dice can fall through a rolling function."""

from collections import defaultdict
from itertools import product

from rules.core.dice import DiceExhausted, TableDice
from rules.core.referee import Referee


def walk(roll, smallest=1e-13):
    """Map each hashable outcome of `roll(ref)` to its probability. Also gives the mass too unlikely to follow."""
    outcomes, unwalked, branches = defaultdict(float), 0.0, [((), 1.0)]
    while branches:
        faces, chance = branches.pop()
        try:
            outcomes[roll(Referee(TableDice(faces)))] += chance
        except DiceExhausted as more:
            sides, count = more.needed.sides, more.needed.count
            if chance < smallest:
                unwalked += chance
            else:
                throws = product(range(1, sides + 1), repeat=count)
                branches.extend(((*faces, *throw), chance / sides**count) for throw in throws)
    return dict(outcomes), unwalked
