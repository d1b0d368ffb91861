"""Whether effects may be used together. Nothing here depends on levels or on the user's choices."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar, get_args

from ...core.referee import Referee
from ...core.wording import Violation, say
from ..effects import Effect
from ..terms import ABILITY_SKILLS, Timing, family_of, name_key, stem_of, word
from .joining import is_stranded, joining
from .model import EffectViolation, fault

V = TypeVar("V", bound=Violation)

DECLARED_TIMINGS: tuple[Timing, ...] = tuple(t for t in get_args(get_args(Timing)[0]) if t != "constant")


def names(effects: Iterable[Effect]) -> list[str]:
    return [effect.name for effect in effects]


def shared_timings(effects: Sequence[Effect]) -> list[Timing]:
    shared = set(DECLARED_TIMINGS).intersection(*[effect.timings for effect in effects])
    return sorted(shared, key=DECLARED_TIMINGS.index)


@lru_cache(maxsize=1024)
def named_skills(skills: tuple[str, ...]) -> frozenset[str]:
    """An effect's skills, with each ability standing for its own."""
    return frozenset(one for skill in skills if skill != "syndrome" for one in ABILITY_SKILLS.get(skill, (skill,)))


def _may_be_kin(one: Effect, other: Effect) -> bool:
    if one.syndrome and other.syndrome:
        return one.syndrome == other.syndrome
    return all(effect.syndrome or effect.syndrome_unknown for effect in (one, other))


def partners(effect: Effect, effects: Iterable[Effect]) -> list[Effect]:
    """Those that could lend an effect their skill. An unknown syndrome has the benefit of the doubt."""
    return [
        other for other in effects if other is not effect and named_skills(other.skills) and _may_be_kin(effect, other)
    ]


def has_partner(effect: Effect, effects: Iterable[Effect]) -> bool:
    return bool(partners(effect, effects))


def needs_partner(effect: Effect) -> bool:
    return bool(effect.skills) and not named_skills(effect.skills)


def unchecked_partners(effects: Sequence[Effect]) -> list[str]:
    """The effects on whose unknown syndromes the combo's legality rests."""
    doubtful: list[Effect] = []
    for effect in filter(needs_partner, effects):
        found = partners(effect, effects)
        if found and not (effect.syndrome and any(other.syndrome for other in found)):
            doubtful += [effect, *found]
    return names(effect for effect in effects if effect.syndrome is None and effect in doubtful)


def _skill_setters(effects: Sequence[Effect]) -> list[Effect]:
    """The effects that have a say in the skill: all but those that take it from a partner."""
    return [
        effect
        for effect in effects
        if "syndrome" not in effect.skills
        or (named_skills(effect.skills) and not has_partner(effect, (e for e in effects if "syndrome" not in e.skills)))
    ]


def _shared_skills(setters: Sequence[Effect]) -> list[str]:
    offers: set[frozenset[str]] = set()
    mutual: dict[str, frozenset[str]] = {}
    for effect in setters:
        if effect.syndrome and "syndrome" in effect.skills:
            # These partner only each other: any one of them may name the skill for the rest.
            mutual[effect.syndrome] = named_skills(effect.skills).union(mutual.get(effect.syndrome, ()))
        else:
            offers.add(named_skills(effect.skills))
    offers.update(mutual.values())
    candidates = {skill for offer in offers for skill in offer}
    for offer in offers:
        candidates -= {skill for skill in candidates - offer if family_of(skill) not in offer}
    return sorted(candidates)


class Shared:
    """What effects have in common, worked out once for both the checks and the merge."""

    def __init__(self, effects: Sequence[Effect]) -> None:
        self.effects = effects
        self.timings = shared_timings(effects)
        self.setters = _skill_setters(effects)
        self.skills = _shared_skills(self.setters)


def conflicts(shared: Shared, encroachment: int) -> Iterator[EffectViolation]:
    """Every broken rule, lazily: a search can stop at the first."""
    effects = shared.effects
    if not shared.timings:
        yield from _timing(effects)
    yield from _skill(shared)
    yield from _company(effects)
    if len({effect.attack_kind for effect in effects} - {None}) > 1:
        melee, ranged = (names(e for e in effects if e.attack_kind == kind) for kind in ("melee", "ranged"))
        yield fault("dx3.combo.attack_kind", melee + ranged, melee=melee, ranged=ranged)
    if len({effect.reaction_kind for effect in effects} - {None}) > 1:
        dodge, guard = (names(e for e in effects if e.reaction_kind == kind) for kind in ("dodge", "guard"))
        yield fault("dx3.combo.reaction_kind", dodge + guard, dodge=dodge, guard=guard)
    for effect in effects:
        if effect.min_encroachment > encroachment:
            yield fault("dx3.use.restriction", [effect.name], needed=effect.min_encroachment, encroachment=encroachment)


def _timing(effects: Sequence[Effect]) -> Iterator[EffectViolation]:
    if constant := [effect for effect in effects if set(effect.timings) == {"constant"}]:
        yield fault("dx3.combo.timing/constant", names(constant))
    declared = [effect for effect in effects if set(effect.timings) != {"constant"}]
    if not shared_timings(declared):
        listed = [say("dx3.term/has", name=e.name, values=[word(t) for t in e.timings]) for e in declared]
        yield fault("dx3.combo.timing", names(declared), listed=listed)


def _skill(shared: Shared) -> Iterator[EffectViolation]:
    effects, setters = shared.effects, shared.setters
    if not shared.skills and any(effect.skills for effect in setters):
        listed = [say("dx3.term/has", name=e.name, values=[word(s) for s in e.skills] or word(None)) for e in setters]
        yield fault("dx3.combo.skill", names(setters), listed=listed)
    for effect in effects:
        if needs_partner(effect) and not has_partner(effect, effects):
            if effect.syndrome:
                yield fault("dx3.combo.syndrome_partner", [effect.name], syndrome=word(effect.syndrome))
            else:
                variant = "alone" if effect.syndrome_unknown else "general"
                yield fault(f"dx3.combo.syndrome_partner/{variant}", [effect.name])


def _company(effects: Sequence[Effect]) -> Iterator[EffectViolation]:
    copies = defaultdict(list)
    for effect in effects:
        copies[name_key(effect.name)].append(effect.name)
        if not effect.combinable and any(other is not effect and not joining(other) for other in effects):
            yield fault("dx3.combo.uncombinable", [effect.name])
        if effect.clauses and is_stranded(effect, effects):
            yield fault("dx3.combo.timing/alone", [effect.name])
        if effect.bars:
            bars = {name_key(bar) for bar in effect.bars}
            barred = names(e for e in effects if e is not effect and bars & {name_key(e.name), stem_of(e.name)})
            if barred:
                yield fault("dx3.combo.uncombinable/bars", [effect.name, *barred], name=effect.name, barred=barred)
    for same in copies.values():
        if len(same) > 1:
            yield fault("dx3.combo.duplicate", same[:1], times=len(same))


def unwaived(violations: Iterable[V], waive: Sequence[str], ref: Referee) -> list[V]:
    """The violations that stand. Each one that the GM set aside becomes a step."""
    standing = []
    for violation in violations:
        if violation.rule in waive:
            ref.step("dx3.priority/waived", violation=violation.text)
        else:
            standing.append(violation)
    return standing
