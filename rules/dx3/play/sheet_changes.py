"""Deeds that change a sheet: effects that are gained for a time, and Loises."""

from ...core.errors import Invalid
from ...core.model import replace
from ..characters import MAX_LOISES, Lois
from ..clauses import ChangesLois, Clause, Learns, Marks
from ..effects import MAX_EFFECTS, Effect, at_level
from ..encroachment import MAX_LEVEL_BONUS
from ..terms import name_key
from .counting import action_of
from .kit import kit_of
from .labels import effect_word
from .member import Lasting, Member
from .table import Table

_LOAN = 99
"""A place that no clause has, so that the loan is a copy of nothing."""
_MARK = Clause(what=Marks(type="mark"))
_TURNS = {
    "make_titus": (("lois",), "titus", "dx3.titus/made"),
    "restore": (("titus",), "lois", "dx3.titus/restored"),
    "discard": (("titus", "lois"), "discarded", "dx3.titus"),
}


def _just_used(table: Table, source: Member) -> list[str]:
    action = action_of(table.state, source.id)
    recent = (name for one in reversed(table.state.recent) if one.subject == source.id for name in one.effects)
    return [*(action.use.effects if action else ()), *recent]


def _can_be_played(effect: Effect) -> bool:
    try:
        for bonus in range(MAX_LEVEL_BONUS + 1):
            at_level(effect, bonus).check_formulas()
    except Invalid:
        return False
    return True


def learn(table: Table, member: Member, source: Member, what: Learns, by: str | None, named: str | None) -> None:
    """`by` is the effect that does it, which is never passed on."""
    own = {name_key(name) for name in (by or "", *(effect.name for effect in member.sheet.effects))}
    used, labels = _just_used(table, source), kit_of(source.sheet).labels
    open_to_all = not source.hidden or member.hidden
    effects = [
        replace(effect, level=what.level or effect.level)
        for effect in source.sheet.effects
        if name_key(effect.name) not in own and what.admits((effect.name, *labels[effect.name]))
        if open_to_all or effect.name in used
    ]
    effects.sort(key=lambda effect: (name_key(effect.name) != name_key(named or ""), effect.name not in used))
    effects = [*filter(_can_be_played, effects if what.every else effects[:1])][
        : MAX_EFFECTS - len(member.sheet.effects)
    ]
    if not effects:
        table.announce("dx3.use.apply/learns_nothing", member)
        return
    names = tuple(effect.name for effect in effects)
    loan = Lasting(name=by, until=what.until, clauses=(_MARK,), part=_LOAN, lent=names)
    sheet = replace(member.sheet, effects=(*member.sheet.effects, *effects))
    table.put(replace(member, sheet=sheet, lasting=(*member.lasting, loan)))
    table.announce_numbers("dx3.use.apply/learns", member, effects=[effect_word(name) for name in names])


def change_lois(table: Table, member: Member, what: ChangesLois, named: str | None, other: str | None) -> None:
    loises = member.sheet.loises
    if what.change == "gain":
        name, key = named or other, "dx3.titus/lois"
        full = member.master or len(loises) >= MAX_LOISES
        if not name or full or any(name_key(lois.name) == name_key(name) for lois in loises):
            return
        loises = (*loises, Lois(name=name))
    else:
        before, after, key = _TURNS[what.change]
        able = [lois for lois in loises if lois.kind == "normal" and lois.state in before]
        if not able:
            return
        turned = min(able, key=lambda lois: (name_key(lois.name) != name_key(named or ""), before.index(lois.state)))
        name, loises = turned.name, tuple(replace(one, state=after) if one is turned else one for one in loises)  # type: ignore[arg-type]
    table.put(replace(member, sheet=replace(member.sheet, loises=loises)))
    table.announce_numbers(key, member, "dx3.summary/adjusted", lois=name)
