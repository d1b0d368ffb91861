"""The line that ends a race: who won and how, and then every team's place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.wording import Phrase, say


class Result(NamedTuple):
    """One team's race, as the line tells it."""

    name: str
    place: int
    mark: int
    """What placed it: its distance, or its total in revision 3."""
    news: Sequence[Phrase]
    missed: int
    score: int


def distance_in_words(revision: int, distance: float) -> Phrase:
    return say("broom.term/squares" if revision == 2 else "broom.term/points", distance=distance)


def _verdict(results: Sequence[Result], revision: int, round: int) -> Phrase:
    winner, winners = results[0], [one.name for one in results if one.place == 1]
    by = "total" if revision == 3 else "distance"
    if len(winners) > 1:
        return say(f"broom.summary/shared_{by}", teams=winners, round=round, total=winner.mark)
    if len(results) == 1:
        return say(f"broom.summary/alone_{by}", team=winner.name, round=round, total=winner.mark)
    second, margin = results[1].name, winner.mark - results[1].mark
    if revision == 3:
        return say("broom.summary/won_total", team=winner.name, total=winner.mark, second=second, margin=margin)
    if margin:
        lead = distance_in_words(revision, margin)
        return say("broom.summary/won_distance", team=winner.name, round=round, second=second, margin=lead)
    key = "broom.summary/won_agility" if revision == 1 else "broom.summary/won_roll_off"
    return say(key, team=winner.name, round=round, second=second)


def _placing(one: Result) -> Phrase:
    missed = [say("broom.term/missed_count", count=one.missed)] if one.missed else []
    return say("broom.term/finisher", place=one.place, team=one.name, news=[*one.news, *missed], score=one.score)


def finish_line(results: Sequence[Result], revision: int, round: int = 0) -> Phrase:
    """`results` are best first. `round` is the last one of a race by revision 1 or 2."""
    verdict = _verdict(results, revision, round)
    return say("broom.summary/finish", verdict=verdict, placings=[_placing(one) for one in results])
