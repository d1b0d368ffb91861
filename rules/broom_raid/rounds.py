"""Revisions 1 and 2: one round for every team."""

from collections.abc import Iterator
from typing import Annotated

from annotated_types import Interval, Len, MaxLen

from ..core.errors import Invalid, refuse
from ..core.model import MAX_NUMBER, Amount, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .courses import MAX_CHECKPOINTS, Checker, CheckpointStatus, RoundCourse, announce, pass_checkpoints
from .finish import Finisher, Runner, finish
from .house_rules import HouseRules
from .legs import Leg, LegResult, LegRevision, Maneuver, MoveModifiers, fly, leg_violations
from .teams import MAX_TEAMS, Team


@model
class Plan(Maneuver):
    """How a team flies one round, and who tends to the checkpoints."""

    check: Checker | None = None
    """Whose action checks (チェック) a span that the team is inside before or after its move. The pilot's counts as `pilot_acts`."""


@model
class Entry(Plan):
    """A team in a round: where it is, and what it does."""

    team: Team
    """The team."""
    modifiers: MoveModifiers = MoveModifiers()
    """Conditions that change its move."""
    distance: Amount = 0
    """Its distance before this round (移動合計値)."""
    checkpoints: Annotated[tuple[CheckpointStatus, ...], MaxLen(MAX_CHECKPOINTS)] | None = None
    """Its status at each of the course's checkpoints, as the last round gave it. Null: none missed, and those behind it checked."""


@model
class Round:
    """One round (ラウンド) of a race by revision 1 or 2."""

    revision: LegRevision
    """The revision of the rules: 1 or 2."""
    course: RoundCourse
    """The course."""
    round: Annotated[int, Interval(ge=1, le=MAX_NUMBER)] = 1
    """Which round this is, from 1. Scores depend on it."""
    teams: Annotated[tuple[Entry, ...], Len(1, MAX_TEAMS)]
    """The teams, in the order that they roll."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def __post_init__(self) -> None:
        count = len(self.course.checkpoints)
        for index, entry in enumerate(self.teams):
            if entry.checkpoints is not None and len(entry.checkpoints) != count:
                raise Invalid(f"/teams/{index}/checkpoints", "broom.input/statuses", count=count)


@model
class Progress:
    """One team after a round."""

    name: str
    """The team's name."""
    leg: LegResult
    """Its move in this round."""
    distance: int
    """Its distance so far (移動合計値)."""
    checkpoints: tuple[CheckpointStatus, ...]
    """Its status at each of the course's checkpoints."""
    nearing: tuple[int, ...]
    """The open checkpoints that it is near or inside, as positions in the course's list, from 0."""


@model
class RoundResult:
    """A played round."""

    teams: tuple[Progress, ...]
    """Every team, in the order given."""
    finished: bool
    """Whether the race ended with this round."""
    standings: tuple[Finisher, ...] | None
    """Every team, best first; null while the race goes on."""


def leg_of(entry: Entry, round: Round) -> Leg:
    return Leg(
        revision=round.revision,
        course=round.course,
        team=entry.team,
        move=entry.move,
        pilot_acts=entry.pilot_acts or entry.check == "pilot",
        support=entry.support,
        support_slot=entry.support_slot,
        abilities=entry.abilities,
        modifiers=entry.modifiers,
        house_rules=round.house_rules,
    )


def round_violations(round: Round) -> Iterator[Violation]:
    for entry in round.teams:
        yield from leg_violations(leg_of(entry, round))
        if entry.check == "partner" and entry.support and entry.support_slot == "action":
            yield violation("broom.leg.checkpoint/busy", team=entry.team.name)


def _advance(entry: Entry, round: Round, ref: Referee) -> Progress:
    name, course = entry.team.name, round.course
    leg = fly(leg_of(entry, round), ref)
    distance = entry.distance + leg.distance
    ref.step("broom.leg.distance", team=name, before=entry.distance, moved=leg.distance, distance=distance)
    statuses = pass_checkpoints(
        course,
        entry.checkpoints or ["checked" if entry.distance > span.end else "open" for span in course.checkpoints],
        team=name,
        start=entry.distance,
        end=distance,
        supported=entry.support,
        checker=entry.check,
        ref=ref,
    )
    nearing = announce(course, statuses, name, distance, leg.distance, ref)
    return Progress(name=name, leg=leg, distance=distance, checkpoints=statuses, nearing=nearing)


def run_round(round: Round, ref: Referee) -> RoundResult:
    """Play a round already known to be legal."""
    teams = tuple(_advance(entry, round, ref) for entry in round.teams)
    if all(team.distance <= round.course.length for team in teams):
        lines = [say("broom.term/distance", team=team.name, distance=team.distance) for team in teams]
        ref.summarize("broom.summary/round", round=round.round, distances=lines)
        return RoundResult(teams=teams, finished=False, standings=None)
    standings = finish(
        [
            Runner(entry.team, team.distance, team.checkpoints.count("missed"))
            for entry, team in zip(round.teams, teams, strict=True)
        ],
        revision=round.revision,
        length=round.course.length,
        round=round.round,
        house_rules=round.house_rules,
        ref=ref,
    )
    lines = [say("broom.term/placing", place=team.place, team=team.name, score=team.score) for team in standings]
    ref.summarize("broom.summary/race", placings=lines)
    return RoundResult(teams=teams, finished=True, standings=standings)


def play_round(round: Round, ref: Referee) -> RoundResult:
    length = round.course.length
    home = [
        violation("broom.leg.finish/over", team=entry.team.name, distance=entry.distance, length=length)
        for entry in round.teams
        if entry.distance > length
    ]
    refuse([*home, *round_violations(round)])
    return run_round(round, ref)
