"""Dropping the points that another point beats or equals in every respect."""

from collections.abc import Sequence

from ..odds.work import Meter

Point = tuple[int, ...]

# Sets are bits of an integer. Short ones keep each intersection cheap.
_BLOCK = 4096


def undominated(points: Sequence[Point], meter: Meter) -> list[Point]:
    """Of distinct points, those that no other is at least as high as in every coordinate."""
    # In descending order, whatever dominates a point comes before it.
    rest = sorted(points, reverse=True)
    axes = [axis for axis, column in enumerate(zip(*rest, strict=True)) if axis and min(column) < max(column)]
    kept: list[Point] = []
    while rest:
        meter.spend(len(rest) * (15 + 8 * len(axes)))
        block = rest[:_BLOCK]
        tables = [(axis, _at_least(block, axis, {point[axis] for point in rest})) for axis in axes]
        whole = (1 << len(block)) - 1
        later: list[Point] = []
        for index, point in enumerate(rest):
            rivals = (1 << index) - 1 if index < _BLOCK else whole
            for axis, table in tables:
                rivals &= table[point[axis]]
            if not rivals:
                (kept if index < _BLOCK else later).append(point)
        rest = later
    return kept


def _at_least(block: Sequence[Point], axis: int, values: set[int]) -> dict[int, int]:
    """For each value, the set of points that reach it on this axis."""
    sets = dict.fromkeys(sorted(values, reverse=True), 0)
    for index, point in enumerate(block):
        sets[point[axis]] |= 1 << index
    reached = 0
    for value, members in sets.items():
        sets[value] = reached = reached | members
    return sets
