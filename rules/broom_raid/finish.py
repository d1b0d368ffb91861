"""Revisions 1 and 2: places, tie-breaks and scores once a team is home."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.model import model
from ..core.referee import Referee
from .house_rules import HouseRules
from .judges import ALL_SUMS
from .places import places
from .teams import Bonuses, Team, roll_team_judge


class Runner(NamedTuple):
    team: Team
    distance: int
    missed: int


@model
class Finisher:
    """How one team finished a race of revision 1 or 2."""

    index: int
    """The team's position in `teams`, from 0."""
    name: str
    """The team's name."""
    place: int
    """Its place (順位)."""
    distance: int
    """Its distance when the race ended (移動合計値)."""
    arrival_round: int | None
    """The round in which it arrived, or would at its average pace (到着ラウンド数); null if it never moved."""
    missed_checkpoints: int
    """How many checkpoints it passed without checking."""
    score: int
    """Its score (スコア), which can be negative."""


def _tied(marks: Sequence[tuple[int, ...]]) -> list[int]:
    counts = Counter(marks)
    return [index for index, mark in enumerate(marks) if counts[mark] > 1]


def _marks(runners: Sequence[Runner], revision: int, house_rules: HouseRules, ref: Referee) -> list[tuple[int, ...]]:
    """What the teams are placed by: distance, then whatever breaks its ties."""
    marks: list[tuple[int, ...]] = [(runner.distance,) for runner in runners]
    if revision == 1:
        for index in _tied(marks):
            team, distance, _ = runners[index]
            marks[index] += (team.broom.agility,)
            ref.step("broom.leg.finish/agility", team=team.name, distance=distance, agility=team.broom.agility)
        return marks
    tied = _tied(marks)
    while tied:
        ref.step("broom.leg.finish/opposed", teams=[runners[index].team.name for index in tied])
        for index in tied:
            # What a team declared was spent on its move.
            team = replace(runners[index].team, bonuses=Bonuses())
            marks[index] += (roll_team_judge(team, ["agility"], house_rules, "tie_break", ref).total,)
        # Pilots who fumble on every sum would roll the same totals forever, so they share the place.
        varying = {marks[index] for index in tied if len(set(runners[index].team.pilot.fumble_values)) < len(ALL_SUMS)}
        tied = [index for index in _tied(marks) if marks[index] in varying]
    return marks


def _score(runner: Runner, length: int, round: int, ref: Referee) -> tuple[int | None, int]:
    name, distance, missed = runner.team.name, runner.distance, runner.missed
    if not distance:
        ref.step(
            "broom.leg.score/never" if missed else "broom.leg.score/still", team=name, missed=missed, score=-missed
        )
        return None, -missed
    arrival = round
    if distance <= length:
        # The first round in which distance ÷ round a round would exceed the length.
        arrival = length * round // distance + 1
        ref.step("broom.leg.score/pace", team=name, distance=distance, round=round, arrival=arrival)
    points = 6 - arrival
    key = "broom.leg.score" if missed else "broom.leg.score/clean"
    ref.step(key, team=name, arrival=arrival, points=points, missed=missed, score=points - missed)
    return arrival, points - missed


def finish(
    runners: Sequence[Runner], *, revision: int, length: int, round: int, house_rules: HouseRules, ref: Referee
) -> tuple[Finisher, ...]:
    """Place and score every team, best first."""
    home = [runner.team.name for runner in runners if runner.distance > length]
    ref.step("broom.leg.finish", teams=home, length=length, round=round)
    finishers = []
    for index, place in enumerate(places(_marks(runners, revision, house_rules, ref))):
        runner = runners[index]
        arrival, score = _score(runner, length, round, ref)
        finishers.append(
            Finisher(
                index=index,
                name=runner.team.name,
                place=place,
                distance=runner.distance,
                arrival_round=arrival,
                missed_checkpoints=runner.missed,
                score=score,
            )
        )
    return tuple(sorted(finishers, key=lambda finisher: finisher.place))
