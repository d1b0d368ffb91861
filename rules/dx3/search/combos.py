"""The best combo at each cost."""

from collections.abc import Iterable, Sequence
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
from .appraisal import Appraiser, Landing
from .frontier import Head, Tail, candidates
from .model import ComboOption, ComboSearch, ComboSearchResult
from .pieces import difficulties, half_points, merged, pieces_of, resolve, turn, usable

# A gain below the precision of the odds is not worth any encroachment.
_GAIN = 1e-9


def search_work(search: ComboSearch) -> int:
    """What the resolver is asked before the search begins. The search itself is metered as it goes."""
    count = len(search.effects)
    return 20_000 * count + 600 * count**2 + pool_work(search.dodge)


def _best_by_cost(
    search: ComboSearch,
    found: Iterable[tuple[Head, list[Tail]]],
    ranks: Sequence[Difficulty | None],
    appraiser: Appraiser,
) -> dict[int, tuple[float, int]]:
    """The best value at each cost, and its members: the fewest, among equals."""
    plain = merged(search)

    @cache
    def landing(dice: int, critical: int, achievement: int, extra: int, rank: int) -> Landing:
        achievement += plain.achievement
        check = replace(plain, dice=dice, critical_value=critical, achievement=achievement, difficulty=ranks[rank])
        return appraiser.landing(replace(check, damage_dice=extra))

    best: dict[int, tuple[float, int]] = {}
    for head, tails in found:
        landings = {}
        for members, cost, attack, floor, rank, ignores_armor in tails:
            if (floor, rank) not in landings:
                critical = critical_value(head.critical, () if floor is None else (floor,))
                landings[floor, rank] = landing(head.dice, critical, head.achievement, head.damage_dice, rank)
            lands, attack = landings[floor, rank], plain.attack + head.attack + attack
            value = lands.hit if search.goal == "hit" else appraiser.damage(lands, attack, ignores_armor)
            record, holder = best.get(head.cost + cost, (-1.0, 0))
            if value > record or (value == record and (head.members | members).bit_count() < holder.bit_count()):
                best[head.cost + cost] = value, head.members | members
    return best


def search_combos(search: ComboSearch, ref: Referee) -> ComboSearchResult:
    bonus = bonus_at(search.encroachment, search.origin, search.house_rules)
    for index, effect in enumerate(search.effects):
        at_level(effect, bonus.level, f"/effects/{index}").check_formulas()
    meter = Meter(search_work(search))
    alone, needy = usable(search)
    positions = sorted(alone + needy, key=lambda position: turn(search, search.effects[position]))
    effects = [search.effects[position] for position in positions]
    ranks, appraiser = difficulties(search, effects), Appraiser(search, meter)
    budget = None if search.budget is None else 2 * search.budget
    pieces = pieces_of(search, effects, [position in alone for position in positions], ranks)
    best = _best_by_cost(search, candidates(pieces, budget, search.weapon is not None, meter), ranks, appraiser)

    options: list[ComboOption] = []
    reached = -1.0
    for _, (value, chosen) in sorted(best.items()):
        if value > reached + _GAIN:
            members = [search.effects[p] for p in sorted(p for i, p in enumerate(positions) if chosen >> i & 1)]
            meter.spend(10_000 + 2_000 * len(members))
            # What is reported, and its legality, is the resolver's own word on the whole combo.
            ruling = resolve(search, members)
            if combo := ruling.combo:
                reached, lands = value, appraiser.landing(combo)
                option = ComboOption(
                    effects=tuple(effect.name for effect in members),
                    mean_cost=half_points(combo) / 2,
                    hit=lands.hit,
                    mean_damage=appraiser.damage(lands, combo.attack, combo.ignores_armor),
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
