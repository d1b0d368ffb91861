"""Places from results."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from ..core.wording import Phrase, say


class Placed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def place(self) -> int: ...
    @property
    def score(self) -> int: ...


def places(marks: Sequence[tuple[int, ...]]) -> list[int]:
    """The place of each mark, the highest being first. Equals share a place, and the next is skipped."""
    return [1 + sum(other > mark for other in marks) for mark in marks]


def placings(teams: Iterable[Placed]) -> list[Phrase]:
    return [say("broom.term/placing", place=team.place, team=team.name, score=team.score) for team in teams]
