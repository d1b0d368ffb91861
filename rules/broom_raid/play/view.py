"""What a view has beyond the stored state: the series table, and a course's checkpoints as far as they are known."""

from collections import Counter
from typing import Annotated

from ...core.model import model
from ...core.play import Public, Whole, seen_when
from ..courses import Checkpoint
from ..places import places
from .state import Course, State


@model
class SeriesStanding:
    """A row of the series table (総合順位)."""

    team: str
    """The team's id."""
    name: str
    """Its name."""
    place: int
    """Its place in the series. Equal scores share one."""
    score: int
    """The sum of its scores (総合スコア)."""


def series(state: State, _: State) -> Whole[tuple[SeriesStanding, ...]]:
    """The series table, best first, without unseen teams. It is worked out from `results`, so correct those."""
    scores: Counter[str] = Counter()
    for record in state.results:
        for placing in record.placings:
            scores[placing.team] += placing.score
    teams = sorted((team for team in state.teams if not team.unseen), key=lambda team: -scores[team.id])
    return tuple(
        SeriesStanding(team=team.id, name=team.name, place=place, score=scores[team.id])
        for team, place in zip(teams, places([(scores[team.id],) for team in teams]), strict=True)
    )


def race_number(state: State, _: State) -> Public[int | None]:
    """Which race of the series is under way, from 1; null between races."""
    return len(state.results) + 1 if state.race else None


def known_checkpoints(course: Course, state: State) -> tuple[Checkpoint | None, ...]:
    """The spans that the players know of, with None for each of the others."""
    if not course.hide_checkpoints:
        return course.checkpoints
    known = state.race.announced if state.race and state.race.course == course.id else ()
    return tuple(span if index in known else None for index, span in enumerate(course.checkpoints))


_AS_ANNOUNCED = seen_when(
    lambda course, viewer: not course.hide_checkpoints, lambda course, viewer: known_checkpoints(course, viewer.state)
)


def checkpoints(course: Course, state: State) -> Annotated[tuple[Checkpoint | None, ...], _AS_ANNOUNCED]:
    """Its checkpoints (チェックポイント); null for each one that is still hidden."""
    return course.checkpoints
