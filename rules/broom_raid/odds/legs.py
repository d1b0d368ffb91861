"""The odds of one team's round in revision 1 or 2."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ...core.odds import probability
from ...core.referee import Referee
from ..legs import Leg, halved, move_value, piloting_target, squares_of, support_worth
from ..teams import JudgeName, team_judge
from .judges import judge_totals, success_chance
from .totals import Totals, collect


class LegOdds(NamedTuple):
    success: float
    """That the piloting judge is passed."""
    mean_distance: float
    target: int | None
    """The piloting target, where no roll can change it."""


def leg_odds(leg: Leg, decided: int | None = None) -> LegOdds:
    """For a legal leg whose chains end. `decided` is its move value, if that is already known."""
    unheard = Referee()

    def totals(name: JudgeName) -> Totals:
        return judge_totals(team_judge(leg.team, [name], leg.house_rules))

    if decided is None and leg.move == "full":
        values = collect((move_value(leg, total, unheard), weight) for total, weight in totals("agility").items())
    else:
        values = {move_value(leg, None, unheard) if decided is None else decided: 1.0}
    supports = {0: 1.0}
    if leg.support:
        supports = collect((support_worth(leg, total, unheard), weight) for total, weight in totals("attack").items())
    piloting = team_judge(leg.team, leg.abilities, leg.house_rules)
    piloting_totals, targets = judge_totals(piloting), set()

    @cache
    def meets(target: int) -> float:
        targets.add(target)
        return success_chance(replace(piloting, target=target), piloting_totals)

    @cache
    def passes(squares: int) -> float:
        if leg.exempt:
            return 1.0
        return sum(weight * meets(piloting_target(leg, squares, worth, unheard)) for worth, weight in supports.items())

    success = distance = 0.0
    for value, weight in values.items():
        chance = passes(squares_of(leg, value))
        success += weight * chance
        distance += weight * (chance * value + (1 - chance) * halved(value))
    return LegOdds(probability(success), distance, targets.pop() if len(targets) == 1 else None)
