"""The best combo at each cost."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from ...core.odds import percent
from ...core.referee import Referee
from ...core.wording import say
from ..clauses import BARE_HANDS
from ..combos.merge import cost_words, critical_value
from ..effects import at_level
from ..encroachment import bonus_at
from ..odds.checks import pool_work
from ..odds.work import Meter
from ..terms import Difficulty
from ..weapons import unarmed_weapon
from .appraisal import Appraiser, Landing
from .frontier import Head, Tail, candidates
from .judge import GAIN, Judge, entangled_effects
from .model import ComboSearch, ComboSearchResult
from .pieces import baseline, declaration, difficulties, pieces_of, search_order, usable
from .sets import holds, size


def search_work(search: ComboSearch) -> int:
    """What the resolver is asked before the search begins. The search itself is metered as it goes."""
    count = len(search.effects)
    clauses = sum(len(effect.clauses) + 1 for effect in search.in_force)
    return (24_000 + 3_000 * clauses) * count + 600 * count**2 + pool_work(search.dodge)


def _best_by_cost(
    search: ComboSearch,
    found: Iterable[tuple[Head, list[Tail]]],
    ranks: Sequence[Difficulty | None],
    appraiser: Appraiser,
) -> dict[int, tuple[float, int]]:
    """The best value at each cost, and its members: the fewest, among equals."""
    base = baseline(search)
    plain, (base_critical, base_floors) = base.combo(), base.critical_terms()

    @cache
    def landing(dice: int, critical: int, achievement: int, extra: int, rank: int) -> Landing:
        dice, achievement, extra = dice + plain.dice, achievement + plain.achievement, extra + plain.damage_dice
        check = replace(plain, dice=dice, critical_value=critical, achievement=achievement, difficulty=ranks[rank])
        return appraiser.landing(replace(check, damage_dice=extra))

    best: dict[int, tuple[float, int]] = {}
    for head, tails in found:
        landings = {}
        for members, cost, attack, floor, rank, ignores_armor in tails:
            if (floor, rank) not in landings:
                critical = critical_value(
                    base_critical + head.critical, base_floors + ([] if floor is None else [floor])
                )
                landings[floor, rank] = landing(head.dice, critical, head.achievement, head.damage_dice, rank)
            lands, attack = landings[floor, rank], plain.attack + head.attack + attack
            value = (
                lands.hit
                if search.goal == "hit"
                else appraiser.damage(lands, attack, ignores_armor or plain.ignores_armor)
            )
            record, holder = best.get(head.cost + cost, (-1.0, 0))
            if value > record or (value == record and size(head.members | members) < size(holder)):
                best[head.cost + cost] = value, head.members | members
    return best


def _by_own_numbers(search: ComboSearch, positions: list[int], alone: list[int], judge: Judge) -> list[frozenset[int]]:
    """The best set at each cost that improves on the cheaper ones, with each effect taken to add what it adds alone."""
    positions = sorted(positions, key=lambda position: search_order(search, search.effects[position]))
    effects = [search.effects[position] for position in positions]
    ranks, budget = difficulties(search, effects), None if search.budget is None else 2 * search.budget
    pieces = pieces_of(search, effects, [position in alone for position in positions], ranks)
    found = candidates(pieces, budget, judge.armed, judge.meter)
    sets, reached = [], -1.0
    for _, (value, chosen) in sorted(_best_by_cost(search, found, ranks, judge.plain_appraiser).items()):
        if value > reached + GAIN:
            reached = value
            sets.append(frozenset(position for index, position in enumerate(positions) if holds(chosen, index)))
    return sets


def _with_bare_hands(search: ComboSearch) -> ComboSearch:
    hands = (unarmed_weapon(declaration(search, [effect])) for effect in search.effects if effect.range == "weapon")
    if weapon := next(filter(None, hands), None):
        return replace(search, weapon=weapon, user=replace(search.user, weapon_name=BARE_HANDS))
    return search


def search_combos(search: ComboSearch, ref: Referee) -> ComboSearchResult:
    bonus = bonus_at(search.encroachment, search.origin, search.house_rules)
    for index, effect in enumerate(search.effects):
        at_level(effect, bonus.level, f"/effects/{index}").check_formulas()
    armed, search = search.weapon is not None, _with_bare_hands(search)
    judge = Judge(search, armed, Meter(search_work(search)))
    alone, needy = usable(search)
    sets = _by_own_numbers(search, alone + needy, alone, judge)
    if entangled := entangled_effects(search):
        ref.step("dx3.combo.cost/entangled", effects=[search.effects[position].name for position in entangled])
        # Their own numbers may mislead, so the best sets without them are starting points too.
        sets += _by_own_numbers(search, [p for p in alone + needy if p not in entangled], alone, judge)
        sets = judge.improved(sets, entangled)
    options = [option for _, option in judge.trade_off(sets)]

    ref.summarize("dx3.summary/no_combo")
    for option in options:
        listed, cost = option.effects or say("dx3.odds/no_effects"), cost_words(option.combo.cost)
        for tell in (ref.step, ref.summarize):
            tell("dx3.combo.cost/option", effects=listed, cost=cost, hit=percent(option.hit), mean=option.mean_damage)
    used = {*alone, *needy}.union(*sets)
    unusable = tuple(effect.name for position, effect in enumerate(search.effects) if position not in used)
    return ComboSearchResult(best=options[-1] if options else None, options=tuple(options), unusable=unusable)
