"""The best combo at each cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...core.odds import percent
from ...core.referee import Referee
from ...core.wording import say
from ..combos.merge import cost_words, critical_value
from ..effects import at_level
from ..encroachment import bonus_at
from ..odds.checks import pool_work
from ..odds.work import Meter
from ..terms import Difficulty
from .appraisal import Appraiser
from .frontier import Candidate, candidates
from .model import ComboOption, ComboSearch, ComboSearchResult
from .pieces import difficulties, half_points, merged, pieces_of, resolve, usable

# A gain below the precision of the odds is not worth any encroachment.
_GAIN = 1e-9


def search_work(search: ComboSearch) -> int:
    """What the resolver is asked before the search begins. The search itself is metered as it goes."""
    count = len(search.effects)
    return 20_000 * count + 600 * count**2 + pool_work(search.dodge)


def _valued(
    search: ComboSearch, found: Sequence[Candidate], ranks: Sequence[Difficulty | None], appraiser: Appraiser
) -> Iterator[tuple[Candidate, float]]:
    plain = merged(search)

    @cache
    def counts(dice: int, critical: int, achievement: int, extra: int, rank: int) -> dict[int, float]:
        combo = replace(
            plain,
            dice=dice,
            critical_value=critical,
            achievement=plain.achievement + achievement,
            damage_dice=extra,
            difficulty=ranks[rank],
        )
        return appraiser.counts(combo)

    for one in found:
        critical = critical_value(one.critical, () if one.floor is None else (one.floor,))
        hits = counts(one.dice, critical, one.achievement, one.damage_dice, one.difficulty)
        if search.goal == "hit":
            yield one, appraiser.hit(hits)
        else:
            yield one, appraiser.damage(hits, plain.attack + one.attack, one.ignores_armor)


def search_combos(search: ComboSearch, ref: Referee) -> ComboSearchResult:
    bonus = bonus_at(search.encroachment, search.origin, search.house_rules)
    for index, effect in enumerate(search.effects):
        at_level(effect, bonus.level, f"/effects/{index}").check_formulas()
    meter = Meter(search_work(search))
    alone, needy = usable(search)
    positions = alone + needy
    effects = [search.effects[position] for position in positions]
    ranks, appraiser = difficulties(search, effects), Appraiser(search, meter)
    budget = None if search.budget is None else 2 * search.budget
    found = candidates(pieces_of(search, effects, len(alone), ranks), budget, search.weapon is not None, meter)

    options: list[ComboOption] = []
    valued = sorted(_valued(search, found, ranks, appraiser), key=lambda pair: (pair[0].cost, -pair[1]))
    reached = -1.0
    for candidate, value in valued:
        if value > reached + _GAIN:
            members = [
                search.effects[p] for p in sorted(p for i, p in enumerate(positions) if candidate.members >> i & 1)
            ]
            meter.spend(10_000 + 2_000 * len(members))
            # What is reported, and its legality, is the resolver's own word on the whole combo.
            ruling = resolve(search, members)
            if combo := ruling.combo:
                reached, counts = value, appraiser.counts(combo)
                option = ComboOption(
                    effects=tuple(effect.name for effect in members),
                    mean_cost=half_points(combo) / 2,
                    hit=appraiser.hit(counts),
                    mean_damage=appraiser.damage(counts, combo.attack, combo.ignores_armor),
                    combo=combo,
                    open_choices=ruling.open_choices,
                )
                options.append(option)

    ref.summarize("dx3.summary/no_combo")
    for option in options:
        listed, cost = option.effects or say("dx3.odds/no_effects"), cost_words(option.combo.cost)
        for tell in (ref.step, ref.summarize):
            tell("dx3.combo.cost/option", effects=listed, cost=cost, hit=percent(option.hit), mean=option.mean_damage)
    unusable = tuple(effect.name for position, effect in enumerate(search.effects) if position not in positions)
    return ComboSearchResult(best=options[-1] if options else None, options=tuple(options), unusable=unusable)
