"""Revisions 1 and 2: one round for every team."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from annotated_types import Interval, Len, MaxLen

from ..core.errors import Invalid, refuse
from ..core.model import MAX_NUMBER, Amount, model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say, violation
from .courses import MAX_CHECKPOINTS, Checker, CheckpointStatus, RoundCourse, announce, pass_checkpoints
from .finish import Finisher, Runner, finish
from .house_rules import HouseRules
from .legs import Leg, LegResult, LegRevision, Maneuver, MoveModifiers, fly, leg_violations
from .teams import MAX_TEAMS, Team
from .verdicts import Result, distance_in_words, finish_line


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


def _statuses(entry: Entry, round: Round) -> Sequence[CheckpointStatus]:
    return entry.checkpoints or [
        "checked" if entry.distance > span.end else "open" for span in round.course.checkpoints
    ]


def advance(entry: Entry, round: Round, leg: LegResult, ref: Referee) -> Progress:
    """Add a flown leg to the team's distance, and settle its checkpoints."""
    name, course = entry.team.name, round.course
    distance = entry.distance + leg.distance
    key = "broom.leg.distance" if entry.distance and leg.distance else "broom.leg.distance/total"
    ref.step(key, team=name, before=entry.distance, moved=leg.distance, distance=distance)
    statuses = pass_checkpoints(
        course,
        _statuses(entry, round),
        team=name,
        start=entry.distance,
        end=distance,
        supported=entry.support,
        checker=entry.check,
        ref=ref,
    )
    nearing = announce(course, statuses, name, distance, leg.distance, ref)
    return Progress(name=name, leg=leg, distance=distance, checkpoints=statuses, nearing=nearing)


def _is_over(round: Round, distances: Iterable[int]) -> bool:
    return any(distance > round.course.length for distance in distances)


def ends_in_a_roll_off(round: Round, legs: Sequence[LegResult]) -> bool:
    """Whether closing the round after these legs takes more dice."""
    distances = [entry.distance + leg.distance for entry, leg in zip(round.teams, legs, strict=True)]
    return round.revision == 2 and _is_over(round, distances) and len(set(distances)) < len(distances)


def close_round(round: Round, teams: tuple[Progress, ...], ref: Referee) -> RoundResult:
    """Once every team has advanced: places and scores, if one is home."""
    if not _is_over(round, (team.distance for team in teams)):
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
    return RoundResult(teams=teams, finished=True, standings=standings)


def run_round(round: Round, ref: Referee) -> RoundResult:
    """Play a round already known to be legal."""
    teams = tuple(advance(entry, round, fly(leg_of(entry, round), ref), ref) for entry in round.teams)
    result = close_round(round, teams, ref)
    summary = round_summary(round, result)
    ref.summarize(summary.key, **summary.args)
    return result


def _mishaps(leg: LegResult) -> list[Phrase]:
    news = []
    if not leg.piloting_success:
        news.append(say("broom.term/halved"))
    if leg.pilot_damage:
        news.append(
            say("broom.term/both_hurt" if leg.partner_damage else "broom.term/pilot_hurt", damage=leg.pilot_damage)
        )
    return news


def _position(round: Round, entry: Entry, team: Progress) -> Phrase:
    """Where a team stands, and what befell it on the way."""
    news = _mishaps(team.leg)
    for index, (before, status) in enumerate(zip(_statuses(entry, round), team.checkpoints, strict=True)):
        if status != before:
            news.append(say(f"broom.term/checkpoint_{status}", number=index + 1))
        elif index in team.nearing:
            span = round.course.checkpoints[index]
            key = "broom.term/checkpoint_inside" if span.holds(team.distance) else "broom.term/checkpoint_near"
            news.append(say(key, number=index + 1, start=span.start, end=span.end))
    key = "broom.term/position_after" if news else "broom.term/position"
    distance = distance_in_words(round.revision, team.distance)
    # Japanese sets the figure straight after the name, which must not run into it.
    if team.name[-1].isascii() or team.name[-1].isdigit():
        distance = say("broom.term/apart", distance=distance)
    return say(key, team=team.name, distance=distance, news=news)


def _result(round: Round, one: Finisher, leg: LegResult) -> Result:
    news = [say("broom.term/reached", distance=distance_in_words(round.revision, one.distance)), *_mishaps(leg)]
    return Result(one.name, one.place, one.distance, news, one.missed_checkpoints, one.score)


def round_summary(round: Round, result: RoundResult) -> Phrase:
    if result.standings:
        results = [_result(round, one, result.teams[one.index].leg) for one in result.standings]
        return finish_line(results, round.revision, round.round)
    leading = sorted(zip(round.teams, result.teams, strict=True), key=lambda pair: -pair[1].distance)
    return say("broom.summary/round", round=round.round, distances=[_position(round, *pair) for pair in leading])


def play_round(round: Round, ref: Referee) -> RoundResult:
    length = round.course.length
    home = [
        violation("broom.leg.finish/over", team=entry.team.name, distance=entry.distance, length=length)
        for entry in round.teams
        if entry.distance > length
    ]
    refuse([*home, *round_violations(round)])
    return run_round(round, ref)
