"""Commands that enter teams and set up courses."""

from dataclasses import replace
from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Number, model
from ...core.play import Assign, Command, Handler, Outcome, Seat, find, require_unique, swap
from ...core.referee import Referee
from ..teams import MAX_TEAMS, Sheet, endless_riders
from .entries import part
from .state import MAX_COURSES, Course, CourseLayout, SeriesTeam, State


@model
class AddTeam(Sheet, Command):
    """Enter a team in the series (チームの登録). It takes part from the next race."""

    type: Literal["add_team"]
    id: Id
    """An id of the caller's choosing."""
    pilot_hp: Amount
    """The pilot's HP."""
    pilot_prana: Amount = 0
    """The pilot's prana (プラーナ)."""
    partner_hp: Amount
    """The partner's HP."""
    partner_prana: Amount = 0
    """The partner's prana."""


@model
class RemoveTeam(Command):
    """Take a team out of the series (チームの削除). Finished races keep its placings."""

    type: Literal["remove_team"]
    actor: Id
    """The team's id."""


@model
class Adjust(Command):
    """Add to a team's HP and prana, or take from them (増減). Prana stops at 0."""

    type: Literal["adjust"]
    actor: Id
    """The team's id."""
    pilot_hp: Number = 0
    """The change to the pilot's HP."""
    pilot_prana: Number = 0
    """The change to the pilot's prana (プラーナ)."""
    partner_hp: Number = 0
    """The change to the partner's HP."""
    partner_prana: Number = 0
    """The change to the partner's prana."""


@model
class AddCourse(CourseLayout, Command):
    """Set up a course (コースの設定)."""

    type: Literal["add_course"]


@model
class RemoveCourse(Command):
    """Take a course away (コースの削除)."""

    type: Literal["remove_course"]
    course: Id
    """The course's id."""


def add_team(state: State, command: AddTeam, seat: Seat, ref: Referee) -> Outcome[State, None]:
    require_unique([*(team.id for team in state.teams), command.id], "/id")
    if len(state.teams) >= MAX_TEAMS:
        raise Invalid("/id", "input/too_many", limit=MAX_TEAMS)
    refuse(endless_riders(command))
    team = SeriesTeam(
        **part(command, Sheet),
        id=command.id,
        seat=None,
        pilot_hp=command.pilot_hp,
        pilot_prana=command.pilot_prana,
        partner_hp=command.partner_hp,
        partner_prana=command.partner_prana,
    )
    ref.summarize("broom.summary/add_team", team=team.name)
    return Outcome(replace(state, teams=(*state.teams, team)), None, show_command=True)


def remove_team(state: State, command: RemoveTeam, seat: Seat, ref: Referee) -> Outcome[State, None]:
    team = find(state.teams, command.actor, "/actor")
    if state.race and any(racer.id == team.id for racer in state.race.racers):
        raise Invalid("/actor", "broom.input/in_race", name=team.name)
    ref.summarize("broom.summary/remove_team", team=team.name)
    teams = tuple(other for other in state.teams if other is not team)
    return Outcome(replace(state, teams=teams), None, show_command=True)


def assign(state: State, command: Assign, seat: Seat, ref: Referee) -> Outcome[State, None]:
    team = replace(find(state.teams, command.actor, "/actor"), seat=command.seat)
    ref.summarize("summary/assign" if command.seat else "summary/unassign", name=team.name)
    return Outcome(replace(state, teams=swap(state.teams, team)), None, show_command=True)


def adjust(state: State, command: Adjust, seat: Seat, ref: Referee) -> Outcome[State, None]:
    team = find(state.teams, command.actor, "/actor")
    team = replace(
        team,
        pilot_hp=team.pilot_hp + command.pilot_hp,
        pilot_prana=max(0, team.pilot_prana + command.pilot_prana),
        partner_hp=team.partner_hp + command.partner_hp,
        partner_prana=max(0, team.partner_prana + command.partner_prana),
    )
    ref.summarize(
        "broom.summary/adjust",
        team=team.name,
        pilot_hp=team.pilot_hp,
        pilot_prana=team.pilot_prana,
        partner_hp=team.partner_hp,
        partner_prana=team.partner_prana,
    )
    return Outcome(replace(state, teams=swap(state.teams, team)), None, show_command=True)


def add_course(state: State, command: AddCourse, seat: Seat, ref: Referee) -> Outcome[State, None]:
    require_unique([*(course.id for course in state.courses), command.id], "/id")
    if len(state.courses) >= MAX_COURSES:
        raise Invalid("/id", "input/too_many", limit=MAX_COURSES)
    course = Course(**part(command, CourseLayout))
    ref.summarize("broom.summary/add_course", course=course.name, difficulty=course.difficulty)
    return Outcome(replace(state, courses=(*state.courses, course)), None, show_command=not course.hide_checkpoints)


def remove_course(state: State, command: RemoveCourse, seat: Seat, ref: Referee) -> Outcome[State, None]:
    course = find(state.courses, command.course, "/course")
    if state.race and state.race.course == course.id:
        raise Invalid("/course", "broom.input/in_race", name=course.name)
    ref.summarize("broom.summary/remove_course", course=course.name)
    courses = tuple(other for other in state.courses if other is not course)
    return Outcome(replace(state, courses=courses), None, show_command=True)


_EMBER = {
    "id": "ember",
    "name": "Ember",
    "broom": {"agility": 20, "move": 4},
    "pilot": {"dexterity": 10, "perception": 9, "luck": 8, "critical_values": [7], "fumble_values": [5]},
    "partner": {"attack": 30, "critical_values": [11], "fumble_values": [4]},
    "pilot_hp": 28,
    "pilot_prana": 8,
    "partner_hp": 32,
    "partner_prana": 6,
}
_CANYON = {"id": "canyon", "name": "Canyon", "difficulty": 4, "length": 60, "checkpoints": [{"start": 30, "end": 40}]}

HANDLERS = (
    Handler(add_team, _EMBER, gm_only=True),
    Handler(remove_team, {"actor": "ember"}, gm_only=True),
    Handler(assign, {"actor": "ember", "seat": None}, gm_only=True),
    Handler(adjust, {"actor": "ember", "pilot_hp": 6, "pilot_prana": 2}, gm_only=True),
    Handler(add_course, _CANYON, gm_only=True),
    Handler(remove_course, {"course": "canyon"}, gm_only=True),
)
