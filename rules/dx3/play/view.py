"""The fields that a view adds to what is stored. What each seat sees of them follows from the marks."""

from collections.abc import Callable
from typing import Annotated

from ...core.model import replace
from ...core.play import Owner, Public, Viewer, seen_when
from ...core.play.audiences import Mark
from ..encroachment import Bonus
from ..terms import Side
from .figures import Numbers, numbers_of
from .member import Member
from .stances import bonus_of
from .state import State


def _owners_figure(read: Callable[[Numbers], int]) -> Mark:
    """For those who see the character's numbers, and without the effects that they do not know of."""

    def as_known(member: Member, viewer: Viewer) -> int | None:
        if not viewer.sees_numbers(member.id):
            return None
        lasting = tuple(effect for effect in member.lasting if effect.exists_for(viewer))
        return read(numbers_of(viewer.state, replace(member, lasting=lasting)))

    def sees_all(member: Member, viewer: Viewer) -> bool:
        return viewer.sees_numbers(member.id) and not any(effect.unseen for effect in member.lasting)

    return seen_when(sees_all, otherwise=as_known)


def side(member: Member, state: State) -> Public[Side]:
    """Whether it is a PC or an enemy."""
    return member.sheet.side


def downed(member: Member, state: State) -> Public[bool]:
    """Whether it is at 0 HP (戦闘不能)."""
    return member.hp <= 0


def max_hp(member: Member, state: State) -> Annotated[int | None, _owners_figure(lambda numbers: numbers.max_hp)]:
    """Its maximum HP (HP最大値)."""
    return numbers_of(state, member).max_hp


def initiative(
    member: Member, state: State
) -> Annotated[int | None, _owners_figure(lambda numbers: numbers.initiative)]:
    """Its initiative as it now stands (行動値)."""
    return numbers_of(state, member).initiative


def bonus(member: Member, state: State) -> Owner[Bonus]:
    """What its encroachment gives (侵蝕率ボーナス)."""
    return bonus_of(member, state.house_rules)


DERIVED = (side, downed, max_hp, initiative, bonus)
