"""What each seat sees: everything but its rivals' declarations and the checkpoints still hidden."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ...core.model import model
from ...core.play import Decision, Seat
from ..courses import Checkpoint
from ..house_rules import HouseRules
from ..places import places
from .state import Course, CurrentRace, Racer, RaceRecord, SeriesTeam, State


@model
class CourseView:
    """A course (コース) as a seat sees it."""

    id: str
    """The course's id."""
    name: str
    """Its name."""
    difficulty: int
    """Its difficulty (難易度)."""
    length: int | None
    """The distance to exceed in revisions 1 and 2 (コース全長値)."""
    checkpoints: tuple[Checkpoint | None, ...]
    """Its checkpoints (チェックポイント); null for each one that is still hidden."""
    warning_distance: int | None
    """A team this close to a span is told so. Null means as far as the team has just moved."""
    hide_checkpoints: bool
    """Whether each span is kept from the players until a team nears or passes it."""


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


@model
class View:
    """A series of Broom Raid races, as one seat sees it."""

    house_rules: HouseRules
    """The table's switches."""
    teams: tuple[SeriesTeam, ...]
    """The teams entered."""
    courses: tuple[CourseView, ...]
    """The courses set up."""
    race: CurrentRace | None
    """The race under way; null between races."""
    results: tuple[RaceRecord, ...]
    """The finished races, oldest first."""
    series: tuple[SeriesStanding, ...]
    """The series table, best first. It is worked out from `results`, so correct those."""
    awaiting: tuple[Decision, ...]
    """Each team that has yet to declare; once none is left, the GM's call to resolve."""


def _series(state: State) -> tuple[SeriesStanding, ...]:
    scores: Counter[str] = Counter()
    for record in state.results:
        for placing in record.placings:
            scores[placing.team] += placing.score
    teams = sorted(state.teams, key=lambda team: -scores[team.id])
    return tuple(
        SeriesStanding(team=team.id, name=team.name, place=place, score=scores[team.id])
        for team, place in zip(teams, places([(scores[team.id],) for team in teams]), strict=True)
    )


def _course(course: Course, race: CurrentRace | None, seat: Seat) -> CourseView:
    checkpoints: tuple[Checkpoint | None, ...] = course.checkpoints
    if course.hide_checkpoints and not seat.is_gm:
        known = race.announced if race and race.course == course.id else ()
        checkpoints = tuple(span if index in known else None for index, span in enumerate(course.checkpoints))
    return CourseView(
        id=course.id,
        name=course.name,
        difficulty=course.difficulty,
        length=course.length,
        checkpoints=checkpoints,
        warning_distance=course.warning_distance,
        hide_checkpoints=course.hide_checkpoints,
    )


def _racer(racer: Racer, own: Collection[str]) -> Racer:
    return racer if racer.declaration is None or racer.id in own else replace(racer, declaration=None)


def view(state: State, seat: Seat) -> View:
    race = state.race
    if race and not seat.is_gm:
        own = {team.id for team in state.teams if seat.controls(team.seat)}
        race = replace(race, racers=tuple(_racer(racer, own) for racer in race.racers))
    return View(
        house_rules=state.house_rules,
        teams=state.teams,
        courses=tuple(_course(course, race, seat) for course in state.courses),
        race=race,
        results=state.results,
        series=_series(state),
        awaiting=state.awaiting,
    )


def private_seats(state: State) -> set[str]:
    declared = {racer.id for racer in state.race.racers if racer.declaration} if state.race else ()
    return {team.seat for team in state.teams if team.seat and team.id in declared}
