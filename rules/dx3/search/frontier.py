"""Every set of effects that could be the best at its cost, found without trying every set.

More dice, a lower critical value, more achievement and more attack power never hurt. So a set that another matches
in all of these, at no more cost and with as much freedom to grow, can be dropped with everything that extends it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from operator import add
from typing import NamedTuple

from ..odds.work import Meter
from .dominance import Point, undominated
from .sets import PieceSet, holds, holds_any_after, set_of, size


@dataclass(frozen=True)
class Piece:
    """An effect as the search sees it."""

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
    clashes: PieceSet
    """The pieces that it cannot be combined with."""
    partners: PieceSet | None
    """The pieces of which it needs one; None if it stands alone."""

    @property
    def shapes_check(self) -> bool:
        return any((self.dice, self.critical, self.achievement, self.damage_dice))


class Head(NamedTuple):
    """A set of the pieces that shape the check."""

    members: PieceSet
    cost: int
    dice: int
    critical: int
    achievement: int
    attack: int
    damage_dice: int


class Tail(NamedTuple):
    """A set of the other pieces that makes a head a legal attack, with the traits of the whole."""

    members: PieceSet
    cost: int
    attack: int
    floor: int | None
    difficulty: int
    ignores_armor: bool


class _Gains(NamedTuple):
    """What a set adds up to, turned so that more is better in each."""

    saving: int = 0
    dice: int = 0
    critical_drop: int = 0
    achievement: int = 0
    attack: int = 0
    damage_dice: int = 0

    @staticmethod
    def of(piece: Piece) -> "_Gains":
        return _Gains(-piece.cost, piece.dice, -piece.critical, piece.achievement, piece.attack, piece.damage_dice)


class _Partner(IntEnum):
    """How a set stands toward one group of partners, from worst to best."""

    WANTED = 0
    NOT_NEEDED = 1
    HELD = 2


class _Traits(NamedTuple):
    """What a set has that does not add up, and how free it is to grow."""

    attacks: bool
    open_to: tuple[bool, ...]
    """For each group of pieces with the same clashes, whether one of them could still join."""
    partners: tuple[_Partner, ...]
    """For each group of partners that some piece needs."""
    ignores_armor: bool = False
    floor: int | None = None
    difficulty: int = 0

    def axes(self) -> Point:
        """As numbers of which more is better."""
        # Having no floor beats any floor, until a higher one joins: two axes keep such sets apart.
        floor = (1, -(10**9)) if self.floor is None else (0, -self.floor)
        # No difficulty is simply better than another, so it counts in both directions.
        difficulty = (self.difficulty, -self.difficulty)
        return tuple(map(int, (self.ignores_armor, self.attacks, *floor, *difficulty, *self.open_to, *self.partners)))


# The sets worth growing: by traits, then by gains, the fewest pieces that give them.
_Sets = dict[_Traits, dict[Point, PieceSet]]


class _Grower:
    """Goes through the pieces in order, taking each or passing it over."""

    def __init__(self, pieces: Sequence[Piece], budget: int | None, meter: Meter) -> None:
        self._pieces, self._budget, self._meter = pieces, budget, meter
        self._clash_groups = list(dict.fromkeys(piece.clashes for piece in pieces if piece.clashes))
        self._partner_groups = list(dict.fromkeys(piece.partners for piece in pieces if piece.partners is not None))

    def no_pieces(self, attacks: bool) -> _Traits:
        return _Traits(attacks, (True,) * len(self._clash_groups), (_Partner.NOT_NEEDED,) * len(self._partner_groups))

    def _take(self, traits: _Traits, index: int) -> _Traits | None:
        piece = self._pieces[index]
        if piece.clashes and not traits.open_to[self._clash_groups.index(piece.clashes)]:
            return None

        def standing(group: PieceSet, before: _Partner) -> _Partner:
            if holds(group, index):
                return _Partner.HELD
            return _Partner.WANTED if group == piece.partners and before is _Partner.NOT_NEEDED else before

        groups = zip(self._clash_groups, traits.open_to, strict=True)
        return _Traits(
            attacks=traits.attacks or piece.attacks,
            open_to=tuple(was_open and not holds(group, index) for group, was_open in groups),
            partners=tuple(map(standing, self._partner_groups, traits.partners)),
            ignores_armor=traits.ignores_armor or piece.ignores_armor,
            floor=min((floor for floor in (traits.floor, piece.floor) if floor is not None), default=None),
            difficulty=max(traits.difficulty, piece.difficulty),
        )

    def _move_past(self, traits: _Traits | None, index: int) -> _Traits | None:
        """Forget what no later piece asks about, so that more sets can be compared. None if no partner can come."""
        if traits is None:
            return None
        later = self._pieces[index + 1 :]
        clashing, needed = {piece.clashes for piece in later}, {piece.partners for piece in later}
        partners = []
        for group, standing in zip(self._partner_groups, traits.partners, strict=True):
            if standing is _Partner.WANTED and not holds_any_after(group, index):
                return None
            partners.append(_Partner.NOT_NEEDED if standing is _Partner.HELD and group not in needed else standing)
        groups = zip(self._clash_groups, traits.open_to, strict=True)
        open_to = tuple(is_open and group in clashing for group, is_open in groups)
        return traits._replace(open_to=open_to, partners=tuple(partners))

    def _with_or_without(self, sets: _Sets, index: int) -> _Sets:
        piece, grown = self._pieces[index], _Sets()
        gains, alone = _Gains.of(piece), set_of([index])
        for traits, members_by_gains in sets.items():
            if passed := self._move_past(traits, index):
                kept = grown.setdefault(passed, {})
                for before, members in members_by_gains.items():
                    _keep_smaller(kept, before, members)
            if taken := self._move_past(self._take(traits, index), index):
                kept = grown.setdefault(taken, {})
                for before, members in members_by_gains.items():
                    saving, *_ = after = tuple(map(add, before, gains))
                    if self._budget is None or -saving <= self._budget:
                        _keep_smaller(kept, after, members | alone)
        return grown

    def _without_dominated(self, sets: _Sets) -> _Sets:
        traits_at = {traits.axes(): traits for traits in sets}
        points = [gains + axes for axes, traits in traits_at.items() for gains in sets[traits]]
        kept, width = _Sets(), len(_Gains._fields)
        for point in undominated(points, self._meter):
            gains, traits = point[:width], traits_at[point[width:]]
            kept.setdefault(traits, {})[gains] = sets[traits][gains]
        return kept

    def grow(self, start: _Traits, span: range) -> Iterator[tuple[_Traits, _Gains, PieceSet]]:
        """The undominated sets of the pieces in a span."""
        sets: _Sets = {start: {_Gains(): set_of([])}}
        for index in span:
            each_set, each_kind = 150 + 5 * len(start.axes()), 400 + 20 * len(self._pieces)
            self._meter.spend(1_000 + sum(map(len, sets.values())) * each_set + len(sets) * each_kind)
            sets = self._without_dominated(self._with_or_without(sets, index))
        for traits, members_by_gains in sets.items():
            yield from ((traits, _Gains(*gains), members) for gains, members in members_by_gains.items())


def _keep_smaller(sets: dict[Point, PieceSet], gains: Point, members: PieceSet) -> None:
    if gains not in sets or size(members) < size(sets[gains]):
        sets[gains] = members


def candidates(
    pieces: Sequence[Piece], budget: int | None, armed: bool, meter: Meter
) -> Iterator[tuple[Head, list[Tail]]]:
    """Heads, each with the tails that can finish it. With a weapon, no effect at all is an attack too.

    The pieces after the last that shapes the check are searched apart. Joined to the heads they would multiply
    the sets to compare, while trying a tail on a head is one multiplication.
    """
    grower = _Grower(pieces, budget, meter)
    split = max((index + 1 for index, piece in enumerate(pieces) if piece.shapes_check), default=0)

    @cache
    def tails_after(head: _Traits) -> list[Tail]:
        return [
            Tail(members, -gains.saving, gains.attack, whole.floor, whole.difficulty, whole.ignores_armor)
            for whole, gains, members in grower.grow(head, range(split, len(pieces)))
            if whole.attacks
        ]

    for traits, gains, members in grower.grow(grower.no_pieces(attacks=armed), range(split)):
        head = Head(
            members, -gains.saving, gains.dice, -gains.critical_drop, gains.achievement, gains.attack, gains.damage_dice
        )
        tails = tails_after(traits)
        meter.spend(200 + 30 * len(tails))
        yield head, [tail for tail in tails if budget is None or head.cost + tail.cost <= budget]
