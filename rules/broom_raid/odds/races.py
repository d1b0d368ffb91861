"""Each team's prospects in a race by revision 3."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import accumulate
from operator import mul

from ...core.errors import refuse
from ...core.model import model
from ...core.odds import percent, probability
from ...core.referee import Referee
from ...core.wording import say
from ..house_rules import HouseRules
from ..move_table import note_assumed_table, shifted
from ..races import CHECKPOINT_JUDGES, Race, arrival_round, race_score, race_violations
from ..teams import Team, endless_riders, team_judge
from .judges import fumble_chance, judge_totals
from .totals import Totals, add, collect, expected


@model
class TeamOdds:
    """One team's prospects."""

    name: str
    """The team's name."""
    win: float
    """The chance of first place, shared or not (勝率). Over all teams these add up to 1 or a little more."""
    win_alone: float
    """The chance of a first place that no other team shares (単独首位)."""
    expected_score: float
    """The expected score (スコア期待値)."""
    expected_total: float
    """The expected sum of its five judges."""
    expected_arrival_round: float
    """The expected arrival round (到着ラウンド数)."""
    expected_missed_checkpoints: float
    """The expected number of missed checkpoints."""


@model
class RaceOdds:
    """The odds of a race (レースの確率), computed and right to 1e-9."""

    teams: tuple[TeamOdds, ...]
    """Every team, in the order given."""


def _team_totals(team: Team, house_rules: HouseRules) -> Totals:
    agility = judge_totals(team_judge(team, ["agility"], house_rules))
    agility = collect((shifted(total, team.move_bonus, house_rules), weight) for total, weight in agility.items())
    # Agility goes last, since a table of wide ranks can scatter it.
    return reduce(add, [*(judge_totals(team_judge(team, [name], house_rules)) for name in CHECKPOINT_JUDGES), agility])


def _all_others(chances: Sequence[float]) -> list[float]:
    """For each position, the product of the chances at every other."""
    before = accumulate(chances[:-1], mul, initial=1.0)
    after = list(accumulate(chances[:0:-1], mul, initial=1.0))
    return list(map(mul, before, reversed(after)))


def _wins(teams: Sequence[Totals]) -> tuple[list[float], list[float]]:
    """Each team's chance that no rival beats it, and that none equals it either. One sweep up the totals."""
    win, alone, below = ([0.0] * len(teams) for _ in range(3))
    rivals_below = _all_others(below)
    for total in sorted(set().union(*teams)):
        here = [totals.get(total, 0.0) for totals in teams]
        below = [lower + equal for lower, equal in zip(below, here, strict=True)]
        rivals_at_most = _all_others(below)
        for index, weight in enumerate(here):
            if weight:
                win[index] += weight * rivals_at_most[index]
                alone[index] += weight * rivals_below[index]
        rivals_below = rivals_at_most
    return win, alone


def race_odds(race: Race, ref: Referee) -> RaceOdds:
    refuse(broken for team in race.teams for broken in (*race_violations(team), *endless_riders(team)))
    if any(team.move_bonus for team in race.teams):
        note_assumed_table(race.house_rules, ref)
    totals = [_team_totals(team, race.house_rules) for team in race.teams]
    teams = []
    for team, own, win, alone in zip(race.teams, totals, *_wins(totals), strict=True):
        arrival = expected(own, partial(arrival_round, race.course.difficulty))
        missed = sum(fumble_chance(team_judge(team, [name], race.house_rules)) for name in CHECKPOINT_JUDGES)
        # The score is linear in both, so their dependence does not matter.
        score = race_score(arrival, missed)
        ref.step(
            "broom.r3.score/odds", team=team.name, round=f"{arrival:.2f}", missed=f"{missed:.2f}", score=f"{score:.2f}"
        )
        teams.append(
            TeamOdds(
                name=team.name,
                win=probability(win),
                win_alone=probability(alone),
                expected_score=score,
                expected_total=expected(own),
                expected_arrival_round=arrival,
                expected_missed_checkpoints=missed,
            )
        )
    lines = [say("broom.term/chance", team=team.name, chance=percent(team.win)) for team in teams]
    ref.summarize("broom.summary/race_odds", chances=lines)
    return RaceOdds(teams=tuple(teams))
