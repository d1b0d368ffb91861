"""A character's numbers as they stand: its sheet, encroachment, and constant and lasting effects."""

from collections.abc import Iterator, Sequence

from ...core.wording import Argument, Violation, say, violation
from ..checks import LOWEST_CRITICAL, Pool
from ..combos.legality import named_skills
from ..combos.merge import critical_value
from ..effects import Effect, Leveled, Window, at_level
from ..encroachment import Bonus, bonus_at
from ..house_rules import HouseRules
from ..terms import family_of, name_key, word
from .state import Lasting, Member, Span, Use

AMOUNTS = ("attack", "guard", "dice", "achievement", "critical", "damage_dice", "armor", "initiative")


def bonus_of(member: Member, rules: HouseRules) -> Bonus:
    return bonus_at(member.encroachment, member.sheet.origin, rules)


def as_lasting(part: Leveled, until: Span) -> Lasting:
    amounts = {name: part.modifier(name) for name in AMOUNTS}
    return Lasting(name=part.effect.name, until=until, critical_floor=part.floor(), **amounts)  # type: ignore[arg-type]


def label(lasting: Lasting) -> Argument:
    return say("dx3.term/hidden_effect") if lasting.hidden or lasting.name is None else lasting.name


def in_force(member: Member, rules: HouseRules, skill: str | None = None) -> list[Lasting]:
    """Lasting effects, and the constant ones that name this skill or none."""
    found = list(member.lasting)
    for effect in member.sheet.effects:
        if "constant" in effect.timings and effect.min_encroachment <= member.encroachment:
            skills = named_skills(effect.skills)
            if not skills or (skill and skills & {skill, family_of(skill)}):
                found.append(as_lasting(at_level(effect, bonus_of(member, rules).level), "scenario"))
    return found


def added(effects: Sequence[Lasting], field: str, use: Use | None = None) -> int:
    return 0 if use and field in use.ruled else sum(getattr(effect, field) for effect in effects)


def initiative_of(member: Member, rules: HouseRules) -> int:
    return max(0, member.sheet.initiative + added(in_force(member, rules), "initiative"))


def armor_of(member: Member, rules: HouseRules) -> int:
    return max(0, sum(piece.armor for piece in member.sheet.armor) + added(in_force(member, rules), "armor"))


def pool_of(member: Member, rules: HouseRules, skill: str | None, use: Use | None = None) -> Pool:
    effects = in_force(member, rules, skill)
    dice, modifier = added(effects, "dice", use), added(effects, "achievement", use)
    critical = sum(effect.critical for effect in effects if not effect.titus)
    floors = [effect.critical_floor for effect in effects if effect.critical_floor is not None]
    if skill:
        dice, modifier = dice + member.sheet.ability_for(skill), modifier + member.sheet.skill_level(skill)
    if use:
        dice, modifier, critical = dice + use.combo.dice, modifier + use.combo.achievement, critical + use.critical
        floors += [] if use.critical_floor is None else [use.critical_floor]
    dice += use.combo.encroachment_dice if use and "encroachment_dice" in use.ruled else bonus_of(member, rules).dice
    value = critical_value(critical, floors) + sum(effect.critical for effect in effects if effect.titus)
    if use and "critical_value" in use.ruled:
        value = use.combo.critical_value
    return Pool(pool=dice, critical_value=max(value, LOWEST_CRITICAL), modifier=modifier)


def times_used(member: Member, effect: Effect) -> int:
    return sum(count.times for count in member.uses if name_key(count.effect) == name_key(effect.name))


def spent(member: Member, effects: Sequence[Effect], rules: HouseRules) -> Iterator[Violation]:
    for effect in effects:
        if effect.use_limit:
            limit = at_level(effect, bonus_of(member, rules).level).uses() or 0
            if times_used(member, effect) >= limit:
                yield violation(
                    "dx3.use.restriction/spent", name=effect.name, limit=limit, per=word(effect.use_limit.per)
                )


def usable(member: Member, timing: str, rules: HouseRules) -> Iterator[Effect]:
    """The effects that a character could declare at a timing, so that play waits only on those who have one."""
    for effect in member.sheet.effects if member.able else ():
        allowed = timing in effect.timings and effect.min_encroachment <= member.encroachment
        if allowed and not any(spent(member, [effect], rules)):
            yield effect


def suits(effect: Effect, window: Window, attacking: bool, targeted: bool) -> bool:
    """Whether an attack should wait for this auto action. One that names its window is asked for from anybody."""
    if effect.window:
        return effect.window == window
    adds = effect.modifiers
    if window == "before_check":
        return attacking and bool(adds.dice or adds.achievement or adds.critical)
    return (attacking and bool(adds.attack or adds.damage_dice)) or (targeted and bool(adds.armor))
