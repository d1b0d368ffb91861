"""Lasting effects that end before their time: by their holder's doing, or for one state alone."""

from ...core.model import replace
from ...core.play import Viewer
from ..clauses import Ends, Permits, value_of
from ..terms import name_key
from .lasting import end
from .member import Lasting, Member
from .table import Table

NAMELESS = "?"
"""What a command calls an effect whose name is hidden from its seat."""


def endable(member: Member, viewer: Viewer) -> dict[str, tuple[Lasting, Ends]]:
    """The effects that a character may end, by the names that a seat knows."""
    return {
        NAMELESS if effect.hidden and not viewer.is_gm else effect.name or NAMELESS: (effect, clause.what)
        for effect in member.lasting
        for clause in effect.clauses
        if isinstance(clause.what, Ends) and clause.when == "use" and effect.exists_for(viewer)
    }


def named_ending(member: Member, viewer: Viewer, name: str) -> tuple[Lasting, Ends] | None:
    return next((found for known, found in endable(member, viewer).items() if name_key(known) == name_key(name)), None)


def ending_of(effect: Lasting) -> Ends:
    return next(clause.what for clause in effect.clauses if isinstance(clause.what, Ends))


def end_own(table: Table, id: str, effect: Lasting) -> None:
    member, ending = table[id], ending_of(effect)
    if (price := value_of(ending.encroach, 0).fixed) > 0 and not member.sheet.fixed_encroachment:
        after = member.encroachment + price
        table.announce_numbers("dx3.use.apply/encroached", member, before=member.encroachment, after=after)
        member = table.set_encroachment(id, after)
    if ending.pauses:
        switched = (replace(one, paused=not one.paused) if one == effect else one for one in member.lasting)
        table.put(replace(member, lasting=tuple(switched)))
        table.announce("dx3.use.apply/resumed" if effect.paused else "dx3.use.apply/shaken_off", member)
        return
    end(table, id, lambda other: other.name == effect.name and not other.titus)
    table.announce("dx3.use.apply/shaken_off", table[id])


def end_state(table: Table, member: Member, state: str) -> None:
    def without(effect: Lasting) -> Lasting:
        kept = (one for one in effect.clauses if not (isinstance(one.what, Permits) and one.what.permission == state))
        return replace(effect, clauses=tuple(kept))

    left = (without(effect) for effect in member.lasting)
    table.put(replace(member, lasting=tuple(effect for effect in left if effect.clauses or not effect.part)))
