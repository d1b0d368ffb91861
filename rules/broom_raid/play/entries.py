"""Declarations, put as the questions that the stateless rules answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from ...core.play import find
from ...core.wording import Violation, say, violation
from ..courses import RoundCourse
from ..legs import MoveModifiers, leg_prana
from ..races import Race, RaceCourse, race_prana, race_violations
from ..rounds import Entry, Plan, Round, leg_of, round_violations
from ..teams import Boosts, Sheet, Team
from .state import CurrentRace, Racer, State


def part(value: Any, kind: type) -> dict[str, Any]:
    """The fields that a value has from the model `kind`."""
    return {field.name: getattr(value, field.name) for field in fields(kind)}


def _team(state: State, racer: Racer) -> Team:
    return Team(**part(find(state.teams, racer.id, ""), Sheet), **part(racer.declaration, Boosts))


def race_of(state: State, race: CurrentRace, racers: Sequence[Racer]) -> Race:
    course = RaceCourse(difficulty=find(state.courses, race.course, "").difficulty)
    return Race(course=course, teams=tuple(_team(state, racer) for racer in racers), house_rules=state.house_rules)


def round_of(state: State, race: CurrentRace, racers: Sequence[Racer], modifiers: Mapping[str, MoveModifiers]) -> Round:
    entries = tuple(
        Entry(
            **part(racer.declaration, Plan),
            team=_team(state, racer),
            modifiers=modifiers.get(racer.id) or MoveModifiers(),
            distance=racer.distance,
            checkpoints=racer.checkpoints,
        )
        for racer in racers
    )
    course = RoundCourse(**part(find(state.courses, race.course, ""), RoundCourse))
    return Round(revision=race.revision, course=course, round=race.round, teams=entries, house_rules=state.house_rules)


def declaration_violations(state: State, race: CurrentRace, racer: Racer) -> Iterator[Violation]:
    """Checked when declaring and again when resolving, since the GM can change a team in between."""
    if race.revision == 3:
        declared = _team(state, racer)
        yield from race_violations(declared)
        pilot, partner = race_prana(declared)
    else:
        round = round_of(state, race, [racer], {})
        yield from round_violations(round)
        pilot, partner = leg_prana(leg_of(round.teams[0], round))
    team = find(state.teams, racer.id, "")
    for rider, cost, left in ("pilot", pilot, team.pilot_prana), ("partner", partner, team.partner_prana):
        if cost > max(0, left):
            who = say(f"broom.term/{rider}")
            yield violation("broom.judge.prana/short", team=team.name, rider=who, prana=cost, left=left)
