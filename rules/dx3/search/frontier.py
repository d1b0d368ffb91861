"""Every set of effects that could be the best at its cost, found without trying every set.

More dice, a lower critical value, more achievement and more attack power never hurt. So a set that another matches
in all of these, at no more cost and with as much freedom to grow, can be dropped with everything that extends it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add

from ..odds.work import Meter
from .dominance import Point, undominated

# Whether a set has a partner for some effect that needs one. Higher is better, as on every axis.
_WANTING, _CONTENT, _PARTNERED = range(3)
_SUMS = 6
_NO_FLOOR = -(10**9)


@dataclass(frozen=True)
class Piece:
    """An effect as the search sees it. Sets of pieces are bits, by position."""

    cost: int
    dice: int
    critical: int
    achievement: int
    attack: int
    damage_dice: int
    floor: int | None
    difficulty: int
    """The rank of its difficulty: a combo has the highest among its pieces."""
    ignores_armor: bool
    attacks: bool
    clashes: int
    """The pieces that it cannot be combined with."""
    partners: int | None
    """The pieces of which it needs one; None if it stands alone."""


@dataclass(frozen=True, slots=True)
class Candidate:
    members: int
    cost: int
    dice: int
    critical: int
    achievement: int
    attack: int
    damage_dice: int
    floor: int | None
    difficulty: int
    ignores_armor: bool


class _Traits:
    """The axes of a point that do not add up: armor, attacking, the floor and the difficulty twice, each clash, each need."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = pieces
        self.clashes = list(dict.fromkeys(piece.clashes for piece in pieces if piece.clashes))
        self.needs = list(dict.fromkeys(piece.partners for piece in pieces if piece.partners is not None))

    def start(self, attacks: bool) -> Point:
        return (0, int(attacks), 1, _NO_FLOOR, 0, 0, *[1] * len(self.clashes), *[_CONTENT] * len(self.needs))

    def step(self, traits: Point, index: int, taken: bool) -> Point | None:
        """The traits once a piece is taken or passed over; None if the set can no longer be legal."""
        ignores, attacks, floorless, depth, rank, _, *rest = traits
        free, partnered = rest[: len(self.clashes)], rest[len(self.clashes) :]
        piece, later = self.pieces[index], self.pieces[index + 1 :]
        if taken:
            if piece.clashes and not free[self.clashes.index(piece.clashes)]:
                return None
            ignores, attacks = ignores | piece.ignores_armor, attacks | piece.attacks
            # No difficulty is simply better than another, so it counts in both directions.
            rank = max(rank, piece.difficulty)
            # Having no floor beats any floor, until a higher one joins: the two axes keep such sets apart.
            if piece.floor is not None:
                floorless, depth = 0, max(depth, -piece.floor)
        # What no later piece asks about is forgotten, so that sets which differ only there can be compared.
        awaited, needed = {other.clashes for other in later}, {other.partners for other in later}
        for axis, clashes in enumerate(self.clashes):
            if clashes not in awaited or (taken and clashes >> index & 1):
                free[axis] = 0
        for axis, partners in enumerate(self.needs):
            if taken and partners >> index & 1:
                partnered[axis] = _PARTNERED
            elif taken and partners == piece.partners and partnered[axis] == _CONTENT:
                partnered[axis] = _WANTING
            if partnered[axis] == _WANTING and not partners >> (index + 1):
                return None
            if partnered[axis] == _PARTNERED and partners not in needed:
                partnered[axis] = _CONTENT
        return (ignores, attacks, floorless, depth, rank, -rank, *free, *partnered)


def candidates(pieces: Sequence[Piece], budget: int | None, armed: bool, meter: Meter) -> list[Candidate]:
    """The legal attacks within the budget that no other beats outright. With a weapon, no effect at all is one."""
    traits = _Traits(pieces)
    sets = {(0,) * _SUMS + traits.start(armed): 0}
    for index, piece in enumerate(pieces):
        sums = (-piece.cost, piece.dice, -piece.critical, piece.achievement, piece.attack, piece.damage_dice)
        kinds = {point[_SUMS:] for point in sets}
        meter.spend(len(sets) * (150 + 5 * len(next(iter(sets)))) + len(kinds) * (400 + 20 * len(pieces)))
        passed, taken = ({kind: traits.step(kind, index, take) for kind in kinds} for take in (False, True))
        grown: dict[Point, int] = {}
        for point, members in sets.items():
            if kind := passed[point[_SUMS:]]:
                _keep(grown, point[:_SUMS] + kind, members)
            if (kind := taken[point[_SUMS:]]) and (budget is None or piece.cost - point[0] <= budget):
                _keep(grown, (*map(add, point, sums), *kind), members | 1 << index)
        sets = {point: grown[point] for point in undominated(list(grown), meter)}
    found = []
    for point, members in sets.items():
        cost, dice, critical, achievement, attack, extra, ignores, attacks, floorless, depth, rank = point[:11]
        if attacks:
            floor = None if floorless else -depth
            found.append(
                Candidate(members, -cost, dice, -critical, achievement, attack, extra, floor, rank, ignores > 0)
            )
    return found


def _keep(sets: dict[Point, int], point: Point, members: int) -> None:
    if point not in sets or members.bit_count() < sets[point].bit_count():
        sets[point] = members
