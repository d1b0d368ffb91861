"""Declarations, put as the questions that the stateless rules answer."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from ...core.wording import Violation, say, violation
from ..courses import RoundCourse
from ..legs import Leg, MoveModifiers, leg_prana
from ..races import Race, RaceCourse, race_prana, race_violations
from ..rounds import Entry, Plan, Round, leg_of, round_violations
from ..teams import Boosts, Sheet, Team
from .state import LegDeclaration, Racer, SeriesTeam
from .table import Table


def part(value: Any, kind: type) -> dict[str, Any]:
    """The fields that a value has from the model `kind`."""
    return {field.name: getattr(value, field.name) for field in fields(kind)}


def team_of(table: Table, racer: Racer) -> Team:
    return Team(**part(table[racer.id], Sheet), **part(racer.declaration, Boosts))


def race_of(table: Table, racers: Sequence[Racer]) -> Race:
    teams = tuple(team_of(table, racer) for racer in racers)
    return Race(course=RaceCourse(difficulty=table.course.difficulty), teams=teams, house_rules=table.state.house_rules)


def round_of(table: Table, racers: Sequence[Racer], modifiers: MoveModifiers | None = None) -> Round:
    entries = tuple(
        Entry(
            **part(racer.declaration, Plan),
            team=team_of(table, racer),
            modifiers=modifiers or MoveModifiers(),
            distance=racer.distance,
            checkpoints=racer.checkpoints,
        )
        for racer in racers
    )
    race, course = table.race, RoundCourse(**part(table.course, RoundCourse))
    return Round(
        revision=race.revision, course=course, round=race.round, teams=entries, house_rules=table.state.house_rules
    )


def declared_leg(table: Table, racer: Racer, modifiers: MoveModifiers | None = None) -> Leg:
    round = round_of(table, [racer], modifiers)
    return leg_of(round.teams[0], round)


def waits_for_support(racer: Racer, leg: Leg) -> bool:
    """Whether the team stops at its move value to choose. Support is of no use to one that rolls no piloting judge."""
    asks = isinstance(racer.declaration, LegDeclaration) and racer.declaration.ask_support
    return asks and not leg.support and not leg.exempt


def move_prana(leg: Leg) -> int:
    """What the pilot spends on the move value."""
    return leg.team.bonuses.agility.prana if leg.move == "full" else 0


def prana_due(table: Table, racer: Racer) -> tuple[int, int]:
    """What the pilot and the partner have declared and not yet spent."""
    if racer.declaration is None or racer.leg:
        return 0, 0
    if table.race.revision == 3:
        return race_prana(team_of(table, racer))
    leg = declared_leg(table, racer)
    pilot, partner = leg_prana(leg)
    return pilot - (move_prana(leg) if racer.choosing else 0), partner


def prana_shortfalls(team: SeriesTeam, pilot: int, partner: int) -> Iterator[Violation]:
    for rider, cost, left in ("pilot", pilot, team.pilot_prana), ("partner", partner, team.partner_prana):
        if cost > max(0, left):
            who = say(f"broom.term/{rider}")
            yield violation("broom.judge.prana/short", team=team.name, rider=who, prana=cost, left=left)


def declaration_violations(table: Table, racer: Racer) -> Iterator[Violation]:
    """Checked when declaring and again when resolving, since the GM can change a team in between."""
    if table.race.revision == 3:
        yield from race_violations(team_of(table, racer))
    else:
        yield from round_violations(round_of(table, [racer]))
    yield from prana_shortfalls(table[racer.id], *prana_due(table, racer))
