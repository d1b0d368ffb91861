"""Clauses that change the rows of the effects that are declared: their cost, targets and restrictions."""

from collections.abc import Sequence

from ...core.model import replace
from ..clauses import Bearing, Held, Modifies, Permits, Situation, on_effect
from ..effects import CountFormula, Effect, EffectTarget, read_cost
from ..labelling import labels_of


def alters_rows(what: object) -> bool:
    if isinstance(what, Permits):
        return what.permission in ("ignore_restriction", "own_engagement")
    return isinstance(what, Modifies) and what.stat in ("cost", "targets")


def altered(effects: Sequence[Effect], situation: Situation, held: Sequence[Held]) -> tuple[Effect, ...]:
    if not (altering := [one for one in held if alters_rows(one.clause.what)]):
        return tuple(effects)
    return tuple(_altered(e, on_effect(e.name, labels_of(e), situation, altering, itself=True)) for e in effects)


def _altered(effect: Effect, bearing: Bearing) -> Effect:
    cost, more = read_cost(effect.cost), bearing.total("targets").fixed
    fixed, dice = bearing.modified("cost", cost.fixed), cost.d10 if bearing.fixed_at("cost") is None else 0
    return replace(
        effect,
        cost=f"{dice}D10+{min(fixed, 999_999)}" if dice else fixed,
        target=_widened(effect.target, more),
        sets_target=_widened(effect.sets_target, more),
        min_encroachment=0 if bearing.permits("ignore_restriction") else effect.min_encroachment,
        excludes_own_engagement=effect.excludes_own_engagement and not bearing.permits("own_engagement"),
    )


def _widened(target: EffectTarget | None, more: int) -> EffectTarget | None:
    if more <= 0 or not (target == "single" or isinstance(target, CountFormula)):
        return target
    return CountFormula(count=f"{target.count if isinstance(target, CountFormula) else 1}+{more}")
