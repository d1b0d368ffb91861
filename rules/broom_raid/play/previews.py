"""What a team may know before it rolls. Odds of a leg take no account of conditions that the GM has yet to name."""

from collections.abc import Iterable
from functools import lru_cache

from ...core.model import replace
from ...core.play import Cost, Preview
from ...core.referee import Referee
from ...core.wording import Phrase, say
from ..courses import pass_checkpoints
from ..judges import Judge, endless_violations
from ..legs import Leg, move_value, pilot_judges
from ..odds.judges import chain_width, judge_totals, prana_width, success_chance
from ..odds.legs import leg_odds
from ..odds.races import race_odds
from ..odds.totals import expected
from ..races import RACE_JUDGES, Race
from ..teams import team_judge
from ..verdicts import distance_in_words
from .entries import declared_leg, prana_due, race_of, round_of
from .state import Racer
from .table import Table
from .view import known_checkpoints

# A menu must come quickly, so a judge that spreads over more totals than this gets no odds.
WIDEST_JUDGE = 400


def _quick(judges: Iterable[Judge]) -> bool:
    return all(
        chain_width(judge) + prana_width(judge) <= WIDEST_JUDGE
        and not any(endless_violations(judge.critical_values, judge.fumble_values, say("broom.term/judge")))
        for judge in judges
    )


def _cost(pilot: int, partner: int) -> tuple[Cost, ...]:
    gauges = {"pilot_prana": pilot, "partner_prana": partner}
    return tuple(Cost(gauge=name, label=say(f"broom.slot/{name}"), fixed=cost) for name, cost in gauges.items() if cost)


@lru_cache(maxsize=1024)
def judge_preview(judge: Judge, pilot_prana: int = 0, partner_prana: int = 0) -> Preview:
    rolled_prana = judge.prana if judge.house_rules.prana_dice else 0
    modifier, pool = judge.ability + judge.modifier + judge.prana - rolled_prana, 2 + rolled_prana
    totals = judge_totals(judge) if _quick([judge]) else None
    return Preview(
        text=say("broom.preview/roll" if modifier else "broom.preview/bare_roll", pool=pool, modifier=modifier),
        pool=pool,
        modifier=modifier,
        difficulty=judge.target,
        cost=_cost(pilot_prana, partner_prana),
        success=success_chance(judge, totals) if totals and judge.target is not None else None,
        mean_total=expected(totals) if totals else None,
    )


@lru_cache(maxsize=256)
def _leg_preview(leg: Leg, decided: int | None) -> Preview:
    if leg.exempt:
        distance = distance_in_words(leg.revision, move_value(leg, None, Referee()))
        return Preview(text=say("broom.preview/exempt", distance=distance), success=1.0)
    piloting = judge_preview(team_judge(leg.team, leg.abilities, leg.house_rules))
    rolled = [*pilot_judges(leg), ("attack",)] if leg.support else pilot_judges(leg)
    if not _quick(team_judge(leg.team, names, leg.house_rules) for names in rolled):
        return replace(piloting, text=say("broom.preview/piloting", roll=piloting.text))
    odds = leg_odds(leg, decided)
    distance = distance_in_words(leg.revision, round(odds.mean_distance, 1))
    text = say("broom.preview/leg", roll=piloting.text, distance=distance)
    return replace(piloting, text=text, difficulty=odds.target, success=odds.success)


def _warned(table: Table, racer: Racer, leg: Leg, text: Phrase) -> Phrase:
    """Add the known checkpoints that support would cost the team, if its move is certain and it passes piloting."""
    if not leg.support or (racer.move_value is None and leg.move == "full"):
        return text
    value = move_value(leg, None, Referee()) if racer.move_value is None else racer.move_value
    round, known = round_of(table, [racer]), known_checkpoints(table.course, table.state)
    after = pass_checkpoints(
        round.course,
        # A hidden span must not take up the one check that an action makes.
        [status if span else "checked" for status, span in zip(racer.checkpoints, known, strict=True)],
        team=leg.team.name,
        start=racer.distance,
        end=racer.distance + value,
        supported=True,
        checker=round.teams[0].check,
        ref=Referee(),
    )
    lost = [at + 1 for at, status in enumerate(after) if status == "missed" and racer.checkpoints[at] == "open"]
    return say("broom.preview/misses", text=text, numbers=lost) if lost else text


def preview_leg(table: Table, racer: Racer) -> Preview:
    leg = declared_leg(table, racer)
    preview = _leg_preview(leg, racer.move_value)
    return replace(preview, text=_warned(table, racer, leg, preview.text), cost=_cost(*prana_due(table, racer)))


@lru_cache(maxsize=256)
def _race_preview(race: Race) -> Preview:
    if not _quick(team_judge(race.teams[0], [name], race.house_rules) for name in RACE_JUDGES):
        return Preview(text=say("broom.preview/judges"))
    odds = race_odds(race, Referee()).teams[0]
    text = say("broom.preview/race", total=f"{odds.expected_total:.1f}", score=f"{odds.expected_score:.1f}")
    return Preview(text=text, mean_total=odds.expected_total)


def preview_judges(table: Table, racer: Racer) -> Preview:
    return replace(_race_preview(race_of(table, [racer])), cost=_cost(*prana_due(table, racer)))
