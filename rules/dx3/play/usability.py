"""The terms on which an effect may be used: its limits, its price and its conditions."""

from collections.abc import Iterable, Iterator, Sequence

from ...core.model import replace
from ...core.play import Viewer
from ...core.wording import Violation, violation
from ..clauses import (
    Bearing,
    Clause,
    Held,
    IfAtLeast,
    IfEither,
    IfEquipped,
    IfStanding,
    IfStatus,
    IfTrait,
    IfUnder,
    Limited,
    Pays,
    Permits,
    Usable,
    at_hand,
    on_effect,
    picked,
    value_of,
)
from ..effects import Effect, at_level
from ..terms import name_key, word
from .figures import plain_use
from .gear import figures_of
from .kit import kit_of, leaning_of
from .labels import effect_word
from .links import links
from .member import Member, Span, UseCount
from .stances import Stance, bearing_now, bonus_for, bonus_of, carried, roles, situation, using
from .state import State
from .statuses import barred
from .table import Table
from .underway import Picks, Use

_ABOUT_STATE = IfStatus | IfStanding | IfUnder | IfAtLeast | IfTrait | IfEquipped | IfEither
_BETWEEN_BATTLES = Permits(type="permit", permission="between_battles")
_WHILE_ABSENT = Permits(type="permit", permission="while_absent")
_OF_THE_SHEET = IfAtLeast | IfUnder | IfEquipped


def is_between_battles(state: State, effect: Effect) -> bool:
    """Whether it is used outside a battle by its own leave, and so whatever its timing."""
    return state.phase == "scene" and any(clause.what == _BETWEEN_BATTLES for clause in effect.clauses)


def limits(state: State, member: Member, effect: Effect) -> dict[Span, int]:
    """How many uses it has in each span."""
    limited = [
        clause.what
        for clause in effect.clauses
        if isinstance(clause.what, Limited)
        if not clause.only_if or clause.framed(effect.level).holds(situation(state, Stance(member)))
    ]
    limited += [Limited(type="limit", per="scene")] if is_between_battles(state, effect) else []
    if not (limited or effect.use_limit):
        return {}
    part = at_level(effect, bonus_of(member, state.house_rules).level)
    found: dict[Span, int] = {effect.use_limit.per: part.uses() or 0} if effect.use_limit else {}
    for limit in limited:
        span: Span = "action" if limit.per == "check" else limit.per
        times = value_of(limit.times, part.level).fixed
        found[span] = min(times, found.get(span, times))
    more = bonus_for(state, Stance(member), "uses", effect.name).fixed
    return {span: times + more for span, times in found.items()}


def times_used(member: Member, effect: Effect, per: Span) -> int:
    key = name_key(effect.name)
    return sum(count.times for count in member.uses if count.per == per and name_key(count.effect) == key)


def _on_effect(state: State, member: Member, effect: Effect, held: Sequence[Held], itself: bool = False) -> Bearing:
    if not held:
        return Bearing()
    labels = kit_of(member.sheet).labels.get(effect.name, frozenset())
    return on_effect(effect.name, labels, situation(state, Stance(member)), held, itself)


def _sealed(state: State, member: Member, effect: Effect) -> Iterator[Violation]:
    if any(getattr(clause.what, "ban", None) == "use_effects" for one in member.lasting for clause in one.clauses):
        yield from barred(member, _on_effect(state, member, effect, carried(state, Stance(member))), "use_effects")


def _drawn_on(member: Member, effect: Effect) -> list[Effect]:
    """The other effects whose uses it takes."""
    names = {name_key(price.use_of) for price in prices(effect) if price.use_of} if effect.clauses else ()
    return [one for one in member.sheet.effects if name_key(one.name) in names] if names else []


def spent(state: State, member: Member, effect: Effect) -> Iterator[Violation]:
    """Why an effect has no use to give, if it has none."""
    yield from _sealed(state, member, effect)
    for one in (effect, *_drawn_on(member, effect)):
        yield from _used_up(state, member, one)


def _used_up(state: State, member: Member, effect: Effect) -> Iterator[Violation]:
    for per, limit in limits(state, member, effect).items():
        if times_used(state[member.master] if member.master else member, effect, per) >= limit:
            span = word("check" if per == "action" else per)
            yield violation("dx3.use.restriction/spent", name=effect_word(effect.name), limit=limit, per=span)


def count_uses(table: Table, id: str, effects: Iterable[Effect]) -> None:
    """A span that is not running, such as a round outside a battle, has nothing to count in."""
    state = table.state
    idle = {"round": not state.round, "main_process": not (state.round or state.action), "action": not state.action}
    for effect in [one for used in effects for one in (used, *_drawn_on(table[id], used))]:
        for per in limits(state, table[id], effect):
            if not idle.get(per):
                member, key = table[table[id].master or id], name_key(effect.name)
                count = UseCount(effect=effect.name, per=per, times=times_used(member, effect, per) + 1)
                others = (other for other in member.uses if (name_key(other.effect), other.per) != (key, per))
                table.put(replace(member, uses=(*others, count)))


def prices(effect: Effect, option: int = 1) -> list[Pays]:
    return [clause.what for clause in picked(effect.clauses, option) if isinstance(clause.what, Pays)]


def hp_price(state: State, member: Member, effect: Effect, picks: Picks, beside: Sequence[Effect] = ()) -> int:
    """Where the user chooses and has not said, as much as leaves it standing. `beside` are declared with it."""
    level, total = at_level(effect, bonus_of(member, state.house_rules).level).level, 0
    for price in prices(effect, picks.option):
        most = max(0, value_of(price.hp, level, figures_of(state, member)).fixed) if price.hp else 0
        if most and not price.up_to:
            bonus, held = bonus_of(member, state.house_rules).level, carried(state, Stance(member))
            held += [
                one
                for e in beside
                for one in at_hand(e.name, picked(e.clauses, picks.option), at_level(e, bonus).level)
            ]
            held = [one for one in held if getattr(one.clause.what, "stat", None) == "hp_price"]
            most = _on_effect(state, member, effect, held, itself=True).modified("hp_price", most)
        total += min(most, max(0, member.hp - 1) if picks.hp is None else picks.hp) if price.up_to else most
    return total


def unaffordable(
    state: State, member: Member, effects: Sequence[Effect], picks: Picks, use: Use | None = None
) -> Iterator[Violation]:
    hp = sum(hp_price(state, member, effect, picks, effects) for effect in effects)
    payer = next((link.bearer for link in links(state, member.id, "hp_price", use)), member) if hp else member
    # A refusal would tell how much HP a hidden bearer has.
    if hp >= payer.hp and hp and (payer is member or member.hidden or not (payer.hidden or payer.unseen)):
        yield violation("dx3.use.restriction/hp", name=payer.name, hp=hp)
    if member.acted and any(price.turn for effect in effects for price in prices(effect, picks.option)):
        yield violation("dx3.use.restriction/acted", name=member.name)


def under_pressure(member: Member, effects: Iterable[Effect], bearing: Bearing) -> Iterator[Violation]:
    """Auto actions against a ban on them. An effect can be exempt from the bad status, and from no other ban."""
    if ban := bearing.forbidden_by("auto_effects"):
        permits = ([one.what.permission for one in e.clauses if isinstance(one.what, Permits)] for e in effects)
        if any(not ban.status or "under_pressure" not in permitted for permitted in permits):
            yield from barred(member, bearing, "auto_effects")


def unmet(
    state: State, user: Stance, effect: Effect, subjects: Sequence[Member], viewer: Viewer | None = None
) -> Iterator[Clause]:
    """Its `usable` clauses whose conditions fail. What a `viewer` may not see of a subject is not held against it."""
    for clause in effect.clauses:
        if isinstance(clause.what, Usable) and clause.only_if:
            about = subjects if clause.to == "target" or clause.what.anyones else [user.member]
            framed = clause.framed(at_level(effect, bonus_of(user.member, state.house_rules).level).level)
            if not all(_holds(state, user, framed, subject, subjects, viewer) for subject in about):
                yield clause


def _holds(
    state: State, user: Stance, clause: Clause, subject: Member, subjects: Sequence[Member], viewer: Viewer | None
) -> bool:
    is_user = subject.id == user.member.id
    own, *others = roles(state, subject.id)
    declared = is_user and user.use
    if declared and (own.use is None or "auto" not in declared.doing or "guard" in declared.doing):
        own = user
    candidates = [Stance(one) for one in subjects if one.id != subject.id] if is_user else [user]
    other = next(iter([*others, *candidates]), None)
    met = situation(state, own, other, user=user.member)
    if used := [one.effects for one in state.recent if one.subject == subject.id and one.effects]:
        met = replace(met, own=using(met.own, subject, used[-1])) if clause.when == "effect_used" else met
    for test in clause.only_if:
        whose = subject if test.of == "recipient" else other and other.member
        veiled = viewer and whose and isinstance(test, _OF_THE_SHEET) and not viewer.sees_numbers(whose.id)
        # Before a declaration nobody knows what the effect will be combined with.
        open_yet = is_user and own.use is None and test.of == "recipient" and not isinstance(test, _ABOUT_STATE)
        if not (veiled or (open_yet and clause.when != "effect_used") or test.holds(met)):
            return False
    return True


def conditions_hold(state: State, user: Stance, effect: Effect, subjects: Sequence[Member] = ()) -> bool:
    return not any(unmet(state, user, effect, subjects))


def fit_targets(state: State, member: Member, effect: Effect) -> Iterator[Member]:
    """Those on the side that an effect is meant for who meet its conditions."""
    leaning = leaning_of(effect)
    for one in [member] if effect.target == "self" else state.present:
        wanted = effect.target == "self" or not leaning or member.sides_with(one) == (leaning > 0)
        if wanted and (one is member or not one.unseen) and conditions_hold(state, Stance(member), effect, [one]):
            yield one


def works_while_downed(member: Member, effect: Effect) -> bool:
    window = kit_of(member.sheet).windows.get(effect.name)
    return bool(window and "downed" in window.moments and window.whose == "user")


def works_while_absent(state: State, effect: Effect) -> bool:
    return state.phase not in ("between_scenes", "backtrack") and any(
        one.what == _WHILE_ABSENT for one in effect.clauses
    )


def available(state: State, member: Member, effect: Effect, timing: str = "auto") -> bool:
    """Whether nothing about the character itself stands in an effect's way."""
    if not (member.able or (member.engagement and member.hp <= 0 and works_while_downed(member, effect))):
        return False
    if effect.min_encroachment > member.encroachment or any(spent(state, member, effect)):
        return False
    if timing == "auto" and any(under_pressure(member, [effect], bearing_now(state, member.id))):
        return False
    if not effect.clauses:
        return True
    alone = replace(plain_use(None), effects=(effect.name,), syndromes=(effect.syndrome,) if effect.syndrome else ())
    affordable = not any(unaffordable(state, member, [effect], Picks(), alone))
    return affordable and conditions_hold(state, Stance(member), effect)
