"""Commands that start a race, call it off, or take a team out of it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from annotated_types import Len

from ...core.errors import Invalid, refuse
from ...core.model import Id, model, replace
from ...core.play import Command, find, handler
from ...core.wording import Violation, say, violation
from ..courses import CheckpointStatus
from ..finish import Finisher
from ..places import placings
from ..races import EASIEST, HARDEST, RACE_JUDGES, Standing
from ..teams import MAX_TEAMS, lacking_abilities
from .state import MAX_RACES, Course, CurrentRace, Placing, Racer, RaceRecord, Revision, SeriesTeam
from .table import Table
from .view import series


@model
class StartRace(Command):
    """Start the next race of the series (レース開始). Every team in it gets a decision."""

    type: Literal["start_race"]
    course: Id
    """The course's id."""
    revision: Revision
    """The revision of the rules to run it by: 1, 2 or 3."""
    teams: Annotated[tuple[Id, ...], Len(1, MAX_TEAMS)] | None = None
    """The ids of the teams that race, in the order that they roll. Null is all that are not offstage, as entered."""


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


class Lineup(NamedTuple):
    course: Course
    revision: int
    teams: Sequence[SeriesTeam]


def course_violations(course: Course, revision: int) -> Iterator[Violation]:
    if revision == 3 and not EASIEST <= course.difficulty <= HARDEST:
        yield violation("broom.r3.arrival/difficulty", course=course.name, difficulty=course.difficulty)
    if revision != 3 and course.length is None:
        yield violation("broom.leg.finish/no_length", course=course.name)


def entry_violations(team: SeriesTeam, revision: int) -> Iterator[Violation]:
    return lacking_abilities(team, RACE_JUDGES if revision == 3 else ())


def conclude(table: Table, standings: Sequence[Finisher | Standing]) -> None:
    """Put the race in the record, its retired teams after those placed."""
    race = table.race
    placed = [
        Placing(
            team=race.running[standing.index].id,
            name=standing.name,
            place=standing.place,
            total=standing.total if isinstance(standing, Standing) else standing.distance,
            arrival_round=standing.arrival_round,
            missed_checkpoints=standing.missed_checkpoints,
            score=standing.score,
        )
        for standing in standings
    ]
    retired = [
        Placing(
            team=racer.id,
            name=table[racer.id].name,
            place=None,
            total=racer.distance,
            arrival_round=None,
            missed_checkpoints=racer.checkpoints.count("missed"),
            score=0,
        )
        for racer in race.racers
        if racer.retired
    ]
    record = RaceRecord(course_name=table.course.name, revision=race.revision, placings=(*placed, *retired))
    table.state = replace(table.state, race=None, results=(*table.state.results, record))
    if (number := len(table.state.results)) > 1:
        rows = series(table.state, table.state)
        with table.aloud():
            table.ref.step("broom.r3.score/series", number=number, placings=placings(rows))
        if leaders := [row for row in rows if row.place == 1]:
            key = "broom.summary/series_level" if leaders[1:] else "broom.summary/series_leader"
            table.tell(say(key, teams=[row.name for row in leaders], score=leaders[0].score))


def check_start_race(table: Table, command: StartRace) -> Lineup:
    state, revision = table.state, command.revision
    course = find(state.courses, command.course, "/course")
    if command.teams:
        teams = table.find_all(command.teams, "/teams")
    else:
        teams = [team for team in table.cast if not (command.secret and team.unseen)]
    if not teams:
        raise Invalid("/teams", "broom.input/no_teams")
    if len(state.results) >= MAX_RACES:
        raise Invalid("", "input/too_many", limit=MAX_RACES)
    unseen = [course.name] * course.unseen + [team.name for team in teams if team.unseen]
    if command.secret and unseen:
        raise Invalid("/secret", "broom.input/open_race", name=unseen[0])
    busy = [violation("broom.leg.finish/under_way")] if state.race else []
    unfit = [broken for team in teams for broken in entry_violations(team, revision)]
    refuse([*busy, *course_violations(course, revision), *unfit])
    return Lineup(course, revision, teams)


def start_race(table: Table, lineup: Lineup) -> None:
    course, revision, teams = lineup
    table.put_course(replace(course, unseen=False))
    unchecked: tuple[CheckpointStatus, ...] = () if revision == 3 else tuple("open" for _ in course.checkpoints)
    racers = tuple(
        Racer(id=table.bring_on(team.id).id, distance=0, checkpoints=unchecked, retired=False, declaration=None)
        for team in teams
    )
    table.put_race(CurrentRace(course=course.id, revision=revision, round=1, racers=racers, announced=()))
    number = len(table.state.results) + 1
    table.tell(say("broom.summary/start_race", number=number, course=course.name, revision=revision))
    table.tell_who_is_next()


def check_cancel_race(table: Table, command: CancelRace) -> Course:
    return table.course


def cancel_race(table: Table, course: Course) -> None:
    table.put_race(None)
    table.tell(say("broom.summary/cancel_race", course=course.name))


def check_retire(table: Table, command: Retire) -> Racer:
    return table.racer(table.find(command.actor, "/actor"))


def retire(table: Table, racer: Racer) -> None:
    table.put_racer(replace(racer.undeclared(), retired=True))
    if table.race.running:
        table.tell(say("broom.summary/retire", team=table[racer.id].name))
        table.tell_who_is_next()
    else:
        table.tell(say("broom.summary/retire_last", team=table[racer.id].name))
        conclude(table, ())


START = handler(check_start_race, start_race, {"course": "canyon", "revision": 1}, shown_to="everyone", gm_only=True)
RETIRE = handler(check_retire, retire, {"actor": "ember"}, shown_to="everyone", gm_only=True)
CANCEL = handler(check_cancel_race, cancel_race, {}, shown_to="everyone", gm_only=True)
