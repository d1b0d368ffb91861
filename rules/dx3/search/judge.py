"""A whole set of effects on the resolver, which has the last word on its legality and its figures."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...core.referee import Referee
from ..checks import Pool
from ..clauses import (
    Amplifies,
    Clause,
    IfChosen,
    IfCombined,
    IfDoing,
    IfKind,
    IfSyndrome,
    Modifies,
    Permits,
    Quantity,
    Usable,
)
from ..defenders import exposed
from ..odds.work import Meter
from ..terms import name_key, stem_of
from .appraisal import Appraiser
from .model import ComboOption, ComboSearch
from .pieces import half_points, resolve, situate, target_of

# A gain below the precision of the odds is not worth any encroachment.
GAIN = 1e-9

# Positions among the search's effects.
Chosen = frozenset[int]


def _is_entangled(clause: Clause) -> bool:
    """Whether what a clause is worth depends on the rest of the combo, or is not a sum of the user's numbers."""
    what = clause.what
    depends = any(
        isinstance(test, IfCombined | IfKind | IfSyndrome | IfChosen)
        or (isinstance(test, IfDoing) and "attack" not in test.any_of)
        for test in clause.only_if
    )
    if not what.stays:
        return isinstance(what, Amplifies) or (isinstance(what, Usable) and depends)
    if depends or clause.to != "user" or any(size.as_dice or size.plus in ("level", "picked") for size in clause.reads):
        return True
    if isinstance(what, Modifies):
        rolled = what.stat == "achievement" and isinstance(what.amount, Quantity) and bool(what.amount.d10)
        bounded = what.ceiling is not None or (what.floor is not None and what.stat != "critical")
        return rolled or bounded or what.stat in ("level", "cost")
    return not (isinstance(what, Permits) and what.permission == "ignore_armor")


def entangled_effects(search: ComboSearch) -> list[int]:
    """The major effects that the search by sums cannot weigh: all of them, if something in force is of that kind."""
    everything = any(_is_entangled(clause) for effect in search.in_force for clause in effect.clauses)
    return [
        position
        for position, effect in enumerate(search.effects)
        if "major" in effect.timings and (everything or any(map(_is_entangled, effect.clauses)))
    ]


class Judge:
    def __init__(self, search: ComboSearch, armed: bool, meter: Meter) -> None:
        self._search, self.armed, self.meter = search, armed, meter
        self._appraiser = cache(self._new_appraiser)
        self.plain_appraiser = self._appraiser(search.ability, search.dodge, search.guard, search.armor)
        self._option = cache(self._judge)

    def _new_appraiser(self, ability: int, dodge: Pool | None, guard: int | None, armor: int) -> Appraiser:
        return Appraiser(replace(self._search, ability=ability, dodge=dodge, guard=guard, armor=armor), self.meter)

    def _judge(self, chosen: Chosen) -> ComboOption | None:
        search = self._search
        effects = [search.effects[position] for position in sorted(chosen)]
        clauses = sum(len(effect.clauses) for effect in (*effects, *search.in_force))
        self.meter.spend((10_000 + 2_000 * len(effects)) * (4 if clauses or search.in_force else 1) + 2_000 * clauses)
        ruling = resolve(search, effects)
        if not (combo := ruling.combo) or not (self.armed or combo.attack_kind):
            return None
        aims_at_self = any("self" in (effect.target, effect.sets_target) for effect in effects)
        if aims_at_self or (search.budget is not None and half_points(combo) > 2 * search.budget):
            return None
        situated, extra = situate(search, effects), ruling.from_clauses
        target = exposed(target_of(search), situated, Referee())
        appraiser = self._appraiser(situated.ability(search.ability), target.dodge, target.guard, target.armor)
        lands = appraiser.landing(combo, extra.achievement_dice)
        damage = appraiser.damage(lands, combo.attack - target.reduction, combo.ignores_armor)
        return ComboOption(
            effects=tuple(effect.name for effect in effects),
            mean_cost=half_points(combo) / 2,
            hit=lands.hit,
            mean_damage=damage if extra.deals_damage else 0.0,
            combo=combo,
            open_choices=ruling.open_choices,
        )

    def _value(self, option: ComboOption) -> float:
        return option.hit if self._search.goal == "hit" else option.mean_damage

    def trade_off(self, sets: Iterable[Chosen]) -> list[tuple[Chosen, ComboOption]]:
        """The legal sets that do better than all that cost no more, cheapest first."""
        legal = [(chosen, option) for chosen in dict.fromkeys(sets) if (option := self._option(chosen))]
        legal.sort(key=lambda pair: (pair[1].mean_cost, -self._value(pair[1]), len(pair[0])))
        rising: list[tuple[Chosen, ComboOption]] = []
        for chosen, option in legal:
            if not rising or self._value(option) > self._value(rising[-1][1]) + GAIN:
                rising.append((chosen, option))
        return rising

    def _changes(self, chosen: Chosen, position: int) -> Iterator[Chosen]:
        """A set without an effect, with it, and with it and each effect that its clauses name."""
        effects = self._search.effects
        tests = [test for clause in effects[position].clauses for test in clause.only_if]
        wanted = {name_key(name) for test in tests if isinstance(test, IfCombined) for name in test.any_of}
        yield chosen ^ {position}
        for other, effect in enumerate(effects):
            if wanted & {name_key(effect.name), stem_of(effect.name)}:
                yield chosen | {position, other}

    def improved(self, sets: Sequence[Chosen], entangled: Sequence[int]) -> list[Chosen]:
        """Try each entangled effect on the best sets so far, until a whole round changes nothing."""
        best, before = [chosen for chosen, _ in self.trade_off(sets)], None
        while best != before:
            before = best
            for position in entangled:
                tried = [changed for chosen in (Chosen(), *best) for changed in self._changes(chosen, position)]
                best = [chosen for chosen, _ in self.trade_off([*best, *tried])]
        return best
