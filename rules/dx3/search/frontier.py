"""Every set of effects that could be the best at its cost, found without trying every set.

More dice, a lower critical value, more achievement and more attack power never hurt. So a set that another matches
in all of these, at no more cost and with as much freedom to grow, can be dropped with everything that extends it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import add
from typing import NamedTuple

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

    @property
    def shapes_check(self) -> bool:
        return any((self.dice, self.critical, self.achievement, self.damage_dice))


class Head(NamedTuple):
    """A set of the pieces that shape the check."""

    members: int
    cost: int
    dice: int
    critical: int
    achievement: int
    attack: int
    damage_dice: int


class Tail(NamedTuple):
    """A set of the other pieces that makes a head a legal attack, with the traits of the whole."""

    members: int
    cost: int
    attack: int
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


def candidates(
    pieces: Sequence[Piece], budget: int | None, armed: bool, meter: Meter
) -> Iterator[tuple[Head, list[Tail]]]:
    """Heads, each with the tails that can finish it. With a weapon, no effect at all is an attack too.

    The pieces after the last that shapes the check are searched apart. Joined to the heads they would multiply
    the sets to compare, while trying a tail on a head is one multiplication.
    """
    traits = _Traits(pieces)
    split = max((index + 1 for index, piece in enumerate(pieces) if piece.shapes_check), default=0)

    @cache
    def tails(kind: Point) -> list[Tail]:
        found = []
        for point, members in _grow(traits, kind, range(split, len(pieces)), budget, meter).items():
            cost, _, _, _, attack, _, ignores, attacks, floorless, depth, rank, *_ = point
            if attacks:
                found.append(Tail(members, -cost, attack, None if floorless else -depth, rank, ignores > 0))
        return found

    for point, members in _grow(traits, traits.start(armed), range(split), budget, meter).items():
        cost, dice, critical, achievement, attack, extra = point[:_SUMS]
        head = Head(members, -cost, dice, -critical, achievement, attack, extra)
        finishes = tails(point[_SUMS:])
        meter.spend(200 + 30 * len(finishes))
        yield head, [tail for tail in finishes if budget is None or head.cost + tail.cost <= budget]


def _grow(traits: _Traits, start: Point, span: range, budget: int | None, meter: Meter) -> dict[Point, int]:
    """The undominated sets of these pieces, as points, with their members."""
    sets = {(0,) * _SUMS + start: 0}
    for index in span:
        piece = traits.pieces[index]
        sums = (-piece.cost, piece.dice, -piece.critical, piece.achievement, piece.attack, piece.damage_dice)
        kinds = {point[_SUMS:] for point in sets}
        meter.spend(1_000 + len(sets) * (150 + 5 * len(start)) + len(kinds) * (400 + 20 * len(traits.pieces)))
        passed, taken = ({kind: traits.step(kind, index, take) for kind in kinds} for take in (False, True))
        grown: dict[Point, int] = {}
        for point, members in sets.items():
            if kind := passed[point[_SUMS:]]:
                _keep(grown, point[:_SUMS] + kind, members)
            if (kind := taken[point[_SUMS:]]) and (budget is None or piece.cost - point[0] <= budget):
                _keep(grown, (*map(add, point, sums), *kind), members | 1 << index)
        sets = {point: grown[point] for point in undominated(list(grown), meter)}
    return sets


def _keep(sets: dict[Point, int], point: Point, members: int) -> None:
    if point not in sets or members.bit_count() < sets[point].bit_count():
        sets[point] = members
