"""Places from results."""

from collections.abc import Sequence


def places(marks: Sequence[tuple[int, ...]]) -> list[int]:
    """The place of each mark, the highest being first. Equals share a place, and the next is skipped."""
    return [1 + sum(other > mark for other in marks) for mark in marks]
