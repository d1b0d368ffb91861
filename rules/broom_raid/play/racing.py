"""Commands that start a race, call it off, or take a team out of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len

from ...core.errors import Invalid, Refused, refuse
from ...core.model import Id, model
from ...core.play import Command, Handler, Outcome, Seat, find, require_unique, swap
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..courses import CheckpointStatus
from ..races import EASIEST, HARDEST
from ..teams import MAX_TEAMS
from .decisions import with_race
from .state import MAX_RACES, Course, CurrentRace, Placing, Racer, RaceRecord, Revision, SeriesTeam, State


@model
class StartRace(Command):
    """Start the next race of the series (レース開始). Every team in it gets a decision."""

    type: Literal["start_race"]
    course: Id
    """The course's id."""
    revision: Revision
    """The revision of the rules to run it by: 1, 2 or 3."""
    teams: Annotated[tuple[Id, ...], Len(1, MAX_TEAMS)] | None = None
    """The ids of the teams that race, in the order that they roll. Null is all of them, in the order entered."""


@model
class CancelRace(Command):
    """Call off the race under way, without places or scores (レース中止). Damage and spent prana stay."""

    type: Literal["cancel_race"]


@model
class Retire(Command):
    """Take a team out of the race under way (リタイア). It gets no place and scores 0; with no team left, the race ends."""

    type: Literal["retire"]
    actor: Id
    """The team's id."""


def under_way(state: State) -> CurrentRace:
    if state.race is None:
        raise Refused(violation("broom.leg.finish/no_race"))
    return state.race


def running_racer(race: CurrentRace, team: SeriesTeam) -> Racer:
    for racer in race.running:
        if racer.id == team.id:
            return racer
    raise Invalid("/actor", "broom.input/not_racing", team=team.name)


def course_violations(course: Course, revision: int) -> Iterator[Violation]:
    if revision == 3 and not EASIEST <= course.difficulty <= HARDEST:
        yield violation("broom.r3.arrival/difficulty", course=course.name, difficulty=course.difficulty)
    if revision != 3 and course.length is None:
        yield violation("broom.leg.finish/no_length", course=course.name)


def conclude(state: State, race: CurrentRace, placings: Sequence[Placing]) -> State:
    """The state once the race is in the record, its retired teams after those placed."""
    retired = [
        Placing(
            team=racer.id,
            name=find(state.teams, racer.id, "").name,
            place=None,
            total=racer.distance,
            arrival_round=None,
            missed_checkpoints=racer.checkpoints.count("missed"),
            score=0,
        )
        for racer in race.racers
        if racer.retired
    ]
    course = find(state.courses, race.course, "")
    record = RaceRecord(course_name=course.name, revision=race.revision, placings=(*placings, *retired))
    return replace(state, race=None, awaiting=(), results=(*state.results, record))


def start_race(state: State, command: StartRace, seat: Seat, ref: Referee) -> Outcome[State, None]:
    course = find(state.courses, command.course, "/course")
    require_unique(command.teams or (), "/teams/{}")
    teams = [find(state.teams, id, f"/teams/{index}") for index, id in enumerate(command.teams or ())] or state.teams
    if not teams:
        raise Invalid("/teams", "broom.input/no_teams")
    if len(state.results) >= MAX_RACES:
        raise Invalid("", "input/too_many", limit=MAX_RACES)
    busy = [violation("broom.leg.finish/under_way")] if state.race else []
    refuse([*busy, *course_violations(course, command.revision)])
    unchecked: tuple[CheckpointStatus, ...] = () if command.revision == 3 else tuple("open" for _ in course.checkpoints)
    racers = tuple(
        Racer(id=team.id, distance=0, checkpoints=unchecked, retired=False, declaration=None) for team in teams
    )
    race = CurrentRace(course=course.id, revision=command.revision, round=1, racers=racers, announced=())
    number = len(state.results) + 1
    ref.summarize("broom.summary/start_race", number=number, course=course.name, revision=command.revision)
    return Outcome(with_race(state, race, ref), None, show_command=True)


def cancel_race(state: State, command: CancelRace, seat: Seat, ref: Referee) -> Outcome[State, None]:
    ref.summarize("broom.summary/cancel_race", course=find(state.courses, under_way(state).course, "").name)
    return Outcome(with_race(state, None, ref), None, show_command=True)


def retire(state: State, command: Retire, seat: Seat, ref: Referee) -> Outcome[State, None]:
    team = find(state.teams, command.actor, "/actor")
    race = under_way(state)
    race = replace(race, racers=swap(race.racers, replace(running_racer(race, team), retired=True, declaration=None)))
    ref.summarize("broom.summary/retire" if race.running else "broom.summary/retire_last", team=team.name)
    return Outcome(with_race(state, race, ref) if race.running else conclude(state, race, ()), None, show_command=True)


HANDLERS = (
    Handler(start_race, {"course": "canyon", "revision": 1}, gm_only=True),
    Handler(cancel_race, {}, gm_only=True),
    Handler(retire, {"actor": "ember"}, gm_only=True),
)
