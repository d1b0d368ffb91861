"""A character's numbers as they stand: its sheet, encroachment, and constant and lasting effects."""

from collections.abc import Iterator, Sequence

from ...core.wording import Argument, Violation, say, violation
from ..checks import Pool
from ..effects import Effect, Leveled, Window, at_level
from ..encroachment import Bonus, Encroachment, bonus_at
from ..house_rules import HouseRules
from ..terms import name_key, word
from ..totals import AMOUNTS as AMOUNTS
from ..totals import added as added
from ..totals import boost_of, check_pool, constant_boosts
from .state import Lasting, Member, Span, Use


def standing(member: Member, rules: HouseRules) -> Encroachment:
    return member.sheet.standing(member.encroachment, rules)


def bonus_of(member: Member, rules: HouseRules) -> Bonus:
    return bonus_at(member.encroachment, member.sheet.origin, rules)


def as_lasting(part: Leveled, until: Span) -> Lasting:
    return Lasting(**vars(boost_of(part)), until=until)


def label(lasting: Lasting) -> Argument:
    return say("dx3.term/hidden_effect") if lasting.hidden or lasting.name is None else lasting.name


def in_force(member: Member, rules: HouseRules, skill: str | None = None) -> list[Lasting]:
    """Lasting effects, and the constant ones that name this skill or none."""
    constant = constant_boosts(member.sheet, member.encroachment, bonus_of(member, rules), skill)
    return [*member.lasting, *(Lasting(**vars(boost), until="scenario") for boost in constant)]


def initiative_of(member: Member, rules: HouseRules) -> int:
    return max(0, member.sheet.initiative + added(in_force(member, rules), "initiative"))


def armor_of(member: Member, rules: HouseRules) -> int:
    return max(0, sum(piece.armor for piece in member.sheet.armor) + added(in_force(member, rules), "armor"))


def pool_of(member: Member, rules: HouseRules, skill: str | None, use: Use | None = None) -> Pool:
    return check_pool(member.sheet, bonus_of(member, rules), skill, in_force(member, rules, skill), use)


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
