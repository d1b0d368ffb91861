"""Taking a hit for somebody else (dx3.cover)."""

from collections.abc import Iterator
from typing import Literal

from ...core.model import replace
from ...core.wording import Violation, violation
from ..clauses import Permits
from .figures import Numbers, plain_use
from .gear import bare_hands, names_of, weapons_to_hand
from .kit import kit_of
from .member import Member
from .rolling import explain, roll_stat
from .stances import Stance, acting, bearing
from .state import State
from .statuses import barred
from .table import Table, unable
from .underway import Action, Aim, Use

COVERING = ("cover", "guard", "reaction")
_AFAR = Permits(type="permit", permission="cover_afar")


def can_still_cover(action: Action | None) -> bool:
    return bool(
        action and action.attack and action.stage in ("before_check", "after_check", "reactions", "before_damage")
    )


def _covers_afar(state: State, member: Member, use: Use | None) -> bool:
    if use is None and any(one.what == _AFAR for effect in kit_of(member.sheet).at["auto"] for one in effect.clauses):
        return True
    return bearing(state, Stance(member, use or plain_use(None, *COVERING))).permits("cover_afar")


def cover_faults(state: State, member: Member, aim: Aim, *, free: bool, use: Use | None = None) -> Iterator[Violation]:
    """`free` is for an effect that waives the turn. With no `use` yet, the character's effects get the benefit of doubt."""
    assert state.action
    victim, attacker = state[aim.id], acting(state, state.action)
    yield from unable(member)
    if member.id in (aim.id, attacker.member.id) or aim.covered_by or (aim.reaction and not aim.hit):
        yield violation("dx3.cover/nobody", name=member.name, target=victim.name)
    elif member.engagement != victim.engagement and not _covers_afar(state, member, use):
        yield violation("dx3.cover/apart", name=member.name, target=victim.name)
    if member.covered or any(other.covered_by == member.id for other in state.action.targets):
        yield violation("dx3.cover/again", name=member.name)
    if member.acted and not free:
        yield violation("dx3.cover/acted", name=member.name)
    yield from barred(member, bearing(state, Stance(member, plain_use(None, *COVERING)), attacker), "cover")
    yield from barred(victim, bearing(state, Stance(victim, aim.use), attacker), "be_covered")


def coverable(state: State, member: Member, *, free: bool, use: Use | None = None) -> list[str]:
    """The friends that a character could cover now."""
    if not (state.action and can_still_cover(state.action)):
        return []
    friends = [aim for aim in state.action.targets if state[aim.id].sides_with(member) and aim.id != member.id]
    return [aim.id for aim in friends if not any(cover_faults(state, member, aim, free=free, use=use))]


def plain_guard(state: State, member: Member) -> Use:
    """A guard with no effects, and the weapon that guards best."""
    weapon = max([bare_hands(state, member), *weapons_to_hand(state, member)], key=lambda weapon: weapon.guard)
    use = plain_use(None, *COVERING)
    return replace(use, combo=replace(use.combo, guard=weapon.guard), weapon=names_of(member, weapon))


def guard_value(table: Table, member: Member, use: Use) -> int:
    numbers = Numbers(table.state, Stance(member, use), acting(table.state, table.action))
    explain(table, numbers, "guard")
    return numbers.guard(roll_stat(table, numbers, "guard"))


def step_in(table: Table, id: str, victim: str, use: Use, price: Literal["turn", "effect"]) -> None:
    """The coverer's turn is spent at the damage roll, and only if there is then a hit to take."""
    state, member, aim = table.state, table[id], table.action.aim_at(victim)
    assert aim
    # What keeps the victim from guarding against this attack holds for whoever stands in for it.
    ban = bearing(state, Stance(member, use), acting(state, table.action)).forbidden_by("guard")
    guard = None if ban else guard_value(table, member, use)
    table.put_aim(replace(aim, covered_by=id, cover=price, use=use, guard=guard))
    table.announce("dx3.cover", member, target=table.names([victim]))


def settle_covers(table: Table) -> None:
    """Just before the damage roll. A coverer that reacted for itself has that reaction for both hits."""
    for aim in [aim for aim in table.action.targets if aim.cover and aim.hit]:
        member, own = table[aim.taker], table.action.aim_at(aim.taker)
        table.put(replace(member, covered=True, acted=member.acted or (aim.cover == "turn" and table.state.round > 0)))
        if own and not own.covered_by:
            guard = own.guard if own.reaction == "dodge" else max(own.guard or 0, aim.guard or 0)
            table.put_aim(replace(aim, guard=guard))
            table.put_aim(replace(own, guard=guard))
            if own.hit:
                table.explain("dx3.cover/doubled", member)
