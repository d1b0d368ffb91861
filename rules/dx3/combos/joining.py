"""Effects that change those declared with them: their timing, or their amounts."""

from collections.abc import Iterator, Sequence

from ...core.errors import Invalid
from ...core.formula import MAX_LENGTH, tidy
from ...core.model import replace
from ..clauses import (
    Aims,
    Amplifies,
    Bearing,
    Clause,
    CreatesArmor,
    CreatesWeapon,
    Heals,
    Hurts,
    Joins,
    Modifies,
    Party,
    Quantity,
    SetsDie,
    Situation,
    Stat,
    Summons,
    value_of,
)
from ..clauses.amounts import has_dice
from ..clauses.clause import check_fit
from ..clauses.states import ROLLED_STATS
from ..effects import Effect, MetersFormula
from ..labelling import labels_of
from ..terms import Meters

_PLAIN_STATS: tuple[Stat, ...] = ("attack", "guard", "dice", "achievement", "critical", "armor", "initiative")


def joining(effect: Effect) -> Clause | None:
    return next((clause for clause in effect.clauses if isinstance(clause.what, Joins)), None)


def goes_with(effect: Effect, other: Effect) -> bool:
    """Whether an effect's `joins` clause is meant for the other."""
    if not (clause := joining(effect)) or other.name == effect.name or other.timings == ("constant",):
        return False
    return not _follows(other) and _is_meant(clause, other)


def _fit(clauses: Sequence[Clause], effect: Effect) -> bool:
    """Whether these clauses could apply at an effect's timings."""
    try:
        check_fit(clauses, effect.timings)
    except Invalid:
        return False
    return True


def _is_meant(clause: Clause, other: Effect) -> bool:
    labels, name = labels_of(other), frozenset([other.name])
    return clause.holds(Situation(Party(doing=frozenset(other.timings), syndromes=labels, labels=labels, effects=name)))


def _follows(effect: Effect) -> bool:
    return any(isinstance(clause.what, Joins) and not clause.what.leads for clause in effect.clauses)


def leads(effect: Effect, other: Effect) -> bool:
    return not _follows(effect) and goes_with(effect, other)


def is_stranded(effect: Effect, effects: Sequence[Effect]) -> bool:
    return bool(joining(effect)) and not effect.skills and not any(goes_with(effect, other) for other in effects)


def joined(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """The effects, with rows that let the usual rules of a combo apply to them."""
    if not any(isinstance(clause.what, Joins | Amplifies) for effect in effects for clause in effect.clauses):
        return tuple(effects)
    effects = _enlarged(effects)
    effects = [_amplifying(effect, effects) for effect in effects]
    leaders = [effect for effect in effects if joining(effect) and not _follows(effect)]
    effects = [next((_brought(effect, one) for one in leaders if goes_with(one, effect)), effect) for effect in effects]
    return tuple(_beside(effect, [other for other in effects if goes_with(effect, other)]) for effect in effects)


def _brought(effect: Effect, leader: Effect) -> Effect:
    return replace(effect, timings=tuple(dict.fromkeys((*leader.timings, *effect.timings))))


def _beside(effect: Effect, partners: Sequence[Effect]) -> Effect:
    if not partners:
        return effect
    if _follows(effect):
        # Clauses that need its own timing keep it beside the partner's, which is the one that the combo shares.
        own = () if _fit(effect.clauses, partners[0]) else effect.timings
        effect = replace(effect, timings=tuple(dict.fromkeys((*partners[0].timings, *own))))
    if effect.skills:
        return effect
    skills = next((other.skills for other in partners if other.skills), ())
    return replace(effect, skills=skills, target=None, range=None, difficulty=None)


def _amounts(effect: Effect) -> Iterator[Clause]:
    """Its clauses that have an amount, and its plain modifiers as such clauses."""
    yield from (clause for clause in effect.clauses if isinstance(clause.what, Modifies | Heals | Hurts))
    own = effect.target == "self" or (not effect.duration and bool({"major", "reaction"} & {*effect.timings}))
    lasts = effect.duration or ("main_process" if effect.timings == ("minor",) else None)
    lasts = lasts or (None if {"major", "reaction", "auto"} & {*effect.timings} else "round")
    for stat in _PLAIN_STATS:
        if getattr(effect.modifiers, stat):
            yield Clause(what=Modifies(type="modify", stat=stat, amount=0), to="user" if own else "target", lasts=lasts)


def _enlarged(effects: Sequence[Effect]) -> list[Effect]:
    """With each `amplify` that is about a created item or a count moved into the effect that it is about."""
    found = list(effects)
    for at, effect in enumerate(effects):
        for clause in (clause for clause in effect.clauses if isinstance(clause.what, Amplifies)):
            partners = (index for index, other in enumerate(found) if index != at and _is_meant(clause, other))
            grown = ((index, _with_more(found[index], effect, clause.what)) for index in partners)
            for index, partner in [one for one in grown if one[1] is not found[one[0]]][:1]:
                found[index] = partner
                found[at] = replace(found[at], clauses=tuple(one for one in found[at].clauses if one is not clause))
    return found


def _with_more(partner: Effect, effect: Effect, more: object) -> Effect:
    if not isinstance(more, Amplifies) or more.stat is None or isinstance(more.amount, Quantity):
        return partner
    # The sum is a formula in the partner's level, which rises along with this effect's.
    extra = tidy(str(more.amount)).upper().replace("LV", f"(LV{effect.level - partner.level:+})")
    extra = str(value_of(more.amount, effect.level).fixed) if effect.fixed_level or partner.fixed_level else extra
    for index, clause in enumerate(partner.clauses):
        what = clause.what
        if isinstance(what, CreatesWeapon | CreatesArmor | SetsDie | Summons) and more.stat in what.sizes:
            total = f"{getattr(what, more.stat)}+({extra})"
            if len(total) <= MAX_LENGTH:
                grown = replace(clause, what=replace(what, **{more.stat: total}))  # type: ignore[arg-type]
                return replace(partner, clauses=(*partner.clauses[:index], grown, *partner.clauses[index + 1 :]))
    return partner


def _amplifying(effect: Effect, effects: Sequence[Effect]) -> Effect:
    """With each `amplify` clause turned into a clause like the one that it adds to."""
    clauses = list(effect.clauses)
    for index, clause in enumerate(effect.clauses):
        if isinstance(more := clause.what, Amplifies):
            partners = (other for other in effects if other is not effect and _is_meant(clause, other))
            grown = (_grown(one, more) for other in partners for one in _amounts(other))
            clauses[index] = next(filter(None, grown), clause)
    return (
        replace(effect, clauses=tuple(clauses))
        if tuple(clauses) != effect.clauses and _fit(clauses, effect)
        else effect
    )


def _grown(clause: Clause, more: Amplifies) -> Clause | None:
    what = clause.what
    if isinstance(what, Heals | Hurts):
        suits = more.stat is None or (more.stat == "healing" and isinstance(what, Heals))
        return replace(clause, what=replace(what, amount=more.amount), option=None) if suits else None
    if not isinstance(what, Modifies) or what.fixes or more.stat not in (None, what.stat):
        return None
    if has_dice(more.amount) and what.stat not in ROLLED_STATS:
        return None
    return replace(clause, what=replace(what, amount=more.amount), option=None)


def aimed(effects: Sequence[Effect], bearing: Bearing) -> tuple[Effect, ...]:
    """With the target and range that `aim` clauses give as the change that each effect makes."""
    for aim in bearing.pieces(Aims):
        reach = MetersFormula(meters=aim.range.meters) if isinstance(aim.range, Meters) else aim.range
        effects = [
            replace(e, sets_target=aim.target or e.sets_target, sets_range=reach or e.sets_range) for e in effects
        ]
    return tuple(effects)
