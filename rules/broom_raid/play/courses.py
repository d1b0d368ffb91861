"""Commands that set up courses."""

from typing import Literal

from ...core.errors import Invalid
from ...core.model import Id, model, replace
from ...core.play import Command, find, handler, require_unique
from ...core.wording import say
from .entries import part
from .state import MAX_COURSES, Course, CourseLayout
from .table import Table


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


@model
class RevealCourse(Command):
    """Show the table a course that was set up in secret (コースの公開). Starting a race on it does so too."""

    type: Literal["reveal_course"]
    course: Id
    """The course's id."""
    checkpoints: bool = False
    """Also show its hidden checkpoints, for good."""


def _describe(table: Table, key: str, course: Course) -> None:
    table.tell(say(key, course=course.name, difficulty=course.difficulty))
    if course.length is not None:
        table.tell(say("broom.summary/length", length=course.length))
    if course.checkpoints:
        spans = [say("broom.term/span", start=span.start, end=span.end) for span in course.checkpoints]
        tell = table.tell_only if course.hide_checkpoints else table.tell
        tell(say("broom.summary/checkpoints", spans=spans))


def check_add_course(table: Table, command: AddCourse) -> Course:
    require_unique([*(course.id for course in table.state.courses), command.id], "/id")
    if len(table.state.courses) >= MAX_COURSES:
        raise Invalid("/id", "input/too_many", limit=MAX_COURSES)
    return Course(**part(command, CourseLayout))


def add_course(table: Table, course: Course) -> None:
    table.state = replace(table.state, courses=(*table.state.courses, table.added(course)))
    _describe(table, "broom.summary/add_course", course)


def check_remove_course(table: Table, command: RemoveCourse) -> Course:
    course = find(table.state.courses, command.course, "/course")
    if table.state.race and table.state.race.course == course.id:
        raise Invalid("/course", "broom.input/in_race", name=course.name)
    table.secret |= course.unseen
    return course


def remove_course(table: Table, course: Course) -> None:
    table.state = replace(table.state, courses=tuple(other for other in table.state.courses if other is not course))
    table.tell(say("broom.summary/remove_course", course=course.name))


def check_reveal_course(table: Table, command: RevealCourse) -> Course:
    course = find(table.state.courses, command.course, "/course")
    return replace(course, unseen=False, hide_checkpoints=course.hide_checkpoints and not command.checkpoints)


def reveal_course(table: Table, course: Course) -> None:
    table.put_course(course)
    _describe(table, "broom.summary/reveal_course", course)


_CANYON = {"id": "canyon", "name": "Canyon", "difficulty": 4, "length": 60, "checkpoints": [{"start": 30, "end": 40}]}

HANDLERS = (
    handler(
        check_add_course, add_course, _CANYON, shown_to=lambda _, course: not course.hide_checkpoints, gm_only=True
    ),
    handler(check_reveal_course, reveal_course, {"course": "canyon"}, shown_to="everyone", gm_only=True),
)
REMOVAL = handler(check_remove_course, remove_course, {"course": "canyon"}, shown_to="everyone", gm_only=True)
