"""One character bearing another's damage or prices, or going where it goes."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.model import replace
from ..clauses import Links
from .member import Lasting, Member
from .stances import Stance, roles, situation
from .state import State
from .table import Table
from .underway import Use


class Link(NamedTuple):
    bearer: Member
    holder: str
    effect: Lasting


def links(state: State, id: str, burden: str, use: Use | None = None) -> Iterator[Link]:
    """Those who bear this for a character. What one bears is never passed on again."""
    found = (
        (holder, effect, clause, clause.what)
        for holder in state.characters
        for effect in holder.lasting
        for clause in effect.clauses
        if effect.giver and isinstance(clause.what, Links) and clause.when == "use" and clause.what.bears == burden
    )
    for holder, effect, clause, what in found:
        giver = next((one for one in state.present if one.id == effect.giver), None)
        if not giver or giver.id == holder.id:
            continue
        bearer, other = (giver, holder) if what.by == "user" else (holder, giver)
        if other.id == id and bearer.engagement and bearer.hp > 0:
            own, *against = roles(state, id)
            if clause.holds(situation(state, Stance(other, use or own.use), *against[:1], user=giver)):
                yield Link(bearer, holder.id, effect)


def spend(table: Table, link: Link) -> None:
    """Count it, if it lasts only so many times."""
    if link.effect.clauses[0].once:
        left = (one.worn() if one == link.effect else one for one in table[link.holder].lasting)
        table.put(replace(table[link.holder], lasting=tuple(filter(None, left))))


def bearer_of(table: Table, id: str, burden: str, use: Use | None = None) -> Member:
    """Who bears it this time: the character itself, unless it is linked."""
    if link := next(links(table.state, id, burden, use), None):
        spend(table, link)
        table.announce("dx3.use.apply/borne", link.bearer, other=table.names([id]))
    return table[link.bearer.id if link else id]
