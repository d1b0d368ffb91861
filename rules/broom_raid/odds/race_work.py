"""An estimate of the work in a race's odds, made without computing them."""

from typing import NamedTuple

from ..house_rules import HouseRules
from ..judges import FUMBLE_WORTH
from ..move_table import shifted
from ..races import CHECKPOINT_JUDGES, Race
from ..teams import Team, team_judge
from .judges import chain_width, judge_work, prana_width
from .totals import WIDEST_HOLE


class _Estimate(NamedTuple):
    work: int
    size: int
    """About how many totals the team can reach."""
    low: int
    high: int


def _estimate(team: Team, house_rules: HouseRules) -> _Estimate:
    table = house_rules.move_table
    work = size = chains = longest = spread = low = high = 0
    runs = 1
    for name in (*CHECKPOINT_JUDGES, "agility"):
        judge = team_judge(team, [name], house_rules)
        chain, extra, pieces = chain_width(judge), prana_width(judge), 2
        least = judge.ability + min(FUMBLE_WORTH, judge.modifier)
        most = judge.ability + max(0, judge.modifier) + judge.prana * (4 if house_rules.prana_dice else 1)
        if name == "agility" and team.move_bonus:
            most = shifted(most + chain + extra, team.move_bonus, house_rules)
            if table:
                pieces += len(table)
                extra += min(table[-1], WIDEST_HOLE * pieces)
        work += judge_work(judge) + size * (chain + extra + 25 * pieces)
        chains, longest, spread = chains + chain, max(longest, chain), spread + extra
        low, high, runs = low + least, high + most, runs * pieces
        # Long chains in several judges at once are negligible, so their widths do not simply add up.
        width = min(chains, 2 * longest) + spread
        size = min(high - low + width, width * runs)
    return _Estimate(work, size, low, high + width)


def race_work(race: Race) -> int:
    teams = [_estimate(team, race.house_rules) for team in race.teams]
    # The sweep for the winner visits each total once, however many teams can reach it.
    totals = min(sum(team.size for team in teams), max(team.high for team in teams) - min(team.low for team in teams))
    return sum(team.work for team in teams) + totals * (10 * len(teams) + 100)
