"""What the GM might do to run the series."""

from collections.abc import Iterable, Iterator

from ...core.play import Choice, Move, Slot, cast_moves, choices_of, plain
from ...core.wording import say
from ..house_rules import MAX_RANKS
from .cast import RemoveTeam
from .courses import RemoveCourse, RevealCourse
from .racing import CancelRace, Retire, StartRace, course_violations, entry_violations
from .resolving import Condition, ResolveRace, ResolveRound
from .slots import label, number, switch
from .state import Course
from .table import Table


def _resolve(table: Table) -> Move:
    race, words = table.state.race, ["処理", "resolve"]
    if race and race.revision == 3:
        command = ResolveRace(type="resolve_race", decision=table.decision_for(None, "resolve_race"))
        return Move(command=command, label=say("broom.option/resolve_race"), group="answer", aliases=words)
    unmoved = [racer.id for racer in race.running if racer.move_value is None] if race else []
    targets, slots = [None, *unmoved] if unmoved else [], []
    for index, id in enumerate(targets):
        before = say("broom.slot/before_of", team=table[id].name) if id else label("before")
        after = say("broom.slot/after_of", team=table[id].name) if id else label("after")
        slots += [number(f"/conditions/{index}/before", before, MAX_RANKS), number(f"/conditions/{index}/after", after)]
    conditions = tuple(Condition(target=id) for id in targets)
    return Move(
        command=ResolveRound(
            type="resolve_round", decision=table.decision_for(None, "resolve_round"), conditions=conditions
        ),
        label=say("broom.option/resolve_round"),
        group="answer",
        slots=slots,
        aliases=words,
    )


def _course_slot(courses: Iterable[Course]) -> Slot:
    choices = tuple(Choice(value=course.id, label=plain(course.name)) for course in courses)
    return Slot(pointer="/course", label=label("course"), kind="one", choices=choices, role="target")


def _likeliest_first(table: Table, courses: Iterable[Course], revision: int) -> list[Course]:
    """Not a secret course, nor one already raced. Revision 1's lengths are the longest, and revision 3 needs none."""
    raced, sign = {record.course_name for record in table.state.results}, -1 if revision == 1 else 1
    return sorted(courses, key=lambda course: (course.unseen, course.name in raced, sign * (course.length or 0)))


def _starts(table: Table) -> Iterator[Move]:
    """One for each revision, since that decides which courses and teams will do."""
    for revision in 1, 2, 3:
        courses = [course for course in table.state.courses if not any(course_violations(course, revision))]
        teams = [team for team in table.cast if not any(entry_violations(team, revision))]
        if courses and teams:
            entrants = Slot(pointer="/teams", label=label("teams"), kind="many", choices=choices_of(teams), min=1)
            # What is still secret is shown only if the GM picks it.
            ids = tuple(team.id for team in teams if not team.unseen) or tuple(team.id for team in teams)
            courses = _likeliest_first(table, courses, revision)
            yield Move(
                command=StartRace(type="start_race", course=courses[0].id, revision=revision, teams=ids),
                label=say("broom.option/start_race", revision=revision),
                group="gm",
                slots=[_course_slot(courses), entrants],
                aliases=["レース開始", "start race", f"リビジョン{revision}", f"revision {revision}"],
            )


def _course_moves(table: Table) -> Iterator[Move]:
    courses = table.state.courses
    if veiled := [course for course in courses if course.unseen or course.hide_checkpoints]:
        first = max(veiled, key=lambda course: course.unseen)
        yield Move(
            command=RevealCourse(type="reveal_course", course=first.id),
            label=say("broom.option/reveal_course"),
            group="gm",
            slots=[_course_slot(veiled), switch("checkpoints")],
        )
    if courses:
        command = RemoveCourse(type="remove_course", course=courses[-1].id)
        yield Move(command=command, label=say("broom.option/remove_course"), group="gm", slots=[_course_slot(courses)])


def main_gm_moves(table: Table) -> Iterator[Move]:
    yield _resolve(table)
    yield from _starts(table)


def other_gm_moves(table: Table) -> Iterator[Move]:
    yield Move(command=CancelRace(type="cancel_race"), label=say("broom.option/cancel_race"), group="gm")
    for team in table.cast:
        retire = Retire(type="retire", actor=team.id)
        yield Move(command=retire, label=say("broom.option/retire"), actor=team.id, group="gm")
    yield from cast_moves(table)
    yield from _course_moves(table)
    for team in table.everyone:
        remove = RemoveTeam(type="remove_team", actor=team.id)
        yield Move(command=remove, label=say("broom.option/remove_team"), actor=team.id, group="gm")
