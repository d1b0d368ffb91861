"""Coming into a scene and going out of play, servants (従者) included."""

from itertools import count

from ...core.model import MAX_POOL, replace
from ...core.play import swap, without
from ...core.wording import say
from ..attacks import MAX_TARGETS
from ..characters import Abilities, Character
from ..clauses import Summons, value_of
from ..encroachment import enter_scene
from .counting import servants_of
from .figures import numbers_of, standing
from .kit import has, is_resurrect
from .labels import FIRST_ENGAGEMENT, place_word
from .member import EXTRA, Member
from .stances import bearing_now
from .table import Table

MAX_SERVANTS = 16


def enter(table: Table, id: str, engagement: str) -> None:
    member = table.put(replace(table[id], engagement=engagement))
    table.explain("dx3.engagement", member, engagement=place_word(engagement))
    table.happens("entered", member.id)
    after, enters = member.encroachment, say("dx3.summary/enters", name=member.name)
    if member.sheet.side == "pc":
        with table.about(member):
            after = enter_scene(standing(member, table.rules), table.ref).encroachment
    if after == member.encroachment:
        table.tell(enters, member)
    else:
        table.tell_of("dx3.summary/enters_paying", member, before=member.encroachment, after=after)
        table.set_encroachment(member.id, after)


def leave(table: Table, member: Member) -> None:
    """An attack that has yet to hurt it no longer can."""
    member = table.put(replace(table[member.id], engagement=None))
    if not member.master:
        table.tell_of("dx3.summary/leaves", member)
    for action in table.state.stack:
        aim = action.aim_at(member.id)
        if action.attack and aim and aim.damage is None and not aim.covered_by:
            missed = replace(aim, hit=False, reaction="none", guard=None)
            table.put_action(replace(action, targets=swap(action.targets, missed)), instead_of=action)


def drop(table: Table, id: str) -> None:
    """Take a character out of the session, and out of every list that names it."""
    table.drop(id)
    state = table.state
    table.fallen = list(without(table.fallen, id))
    table.state = replace(
        state,
        undecided=without(state.undecided, id),
        queue=without(state.queue, id),
        declared=without(state.declared, id),
        rescuers=without(state.rescuers, id),
        recent=tuple(one for one in state.recent if id not in (one.subject, one.by)),
        unasked=tuple(one for one in state.unasked if one.actor != id),
        next_turns=tuple(turn for turn in state.next_turns if turn.actor != id),
    )


def _sheet(master: Member, id: str, name: str, what: Summons) -> Character:
    sheet, ability = master.sheet, max(0, min(value_of(what.ability, 0).fixed, MAX_POOL))
    lent = {name for effect in master.lasting for name in effect.lent}
    effects = tuple(
        e for e in sheet.effects if not (what.extra or has(e, Summons) or is_resurrect(e) or e.name in lent)
    )
    names = {effect.name for effect in effects}
    sheet = replace(
        sheet,
        id=id,
        name=name,
        abilities=Abilities(body=ability, sense=ability, mind=ability, social=ability),
        skills=(),
        hp_bonus=0,
        initiative_bonus=0,
        wealth=0,
        effects=effects,
        made_weapons=tuple(made for made in sheet.made_weapons if made.effect in names),
        loises=(),
        combos=tuple(combo for combo in sheet.combos if names.issuperset(combo.effects)),
    )
    return replace(sheet, hp_bonus=max(1, value_of(what.hp, 0).fixed) - sheet.max_hp)


def _add_servant(table: Table, master: Member, what: Summons, place: str) -> None:
    number = next(n for n in count(1) if all(one.id != f"{master.id[:32]}-{n}" for one in table.everyone))
    sheet = _sheet(master, f"{master.id[:32]}-{number}", f"{(what.name or master.name)[:32]} {number}", what)
    servant = Member(
        id=sheet.id,
        name=sheet.name,
        seat=master.seat,
        unseen=master.unseen or table.secret,
        revealed=master.revealed,
        sheet=sheet,
        hp=1,
        encroachment=master.encroachment,
        engagement=place,
        acted=what.acted and table.state.round > 0,
        conditions=(EXTRA,) if what.extra else (),
        destroyed=master.destroyed,
        master=master.id,
    )
    if not numbers_of(table.state, servant).bearing.permits("items_anyway"):
        unarmed = tuple(combo for combo in sheet.combos if not combo.weapon)
        servant = replace(servant, sheet=replace(sheet, weapons=(), made_weapons=(), armor=(), combos=unarmed))
    servant = replace(servant, hp=numbers_of(table.state, servant).max_hp)
    table.state = replace(table.state, characters=(*table.everyone, servant))
    table.announce("dx3.use.apply/summoned", servant, master=table.names([master.id]))


def summon(table: Table, master: Member, what: Summons, place: str | None) -> None:
    most = value_of(what.most, 0).fixed + bearing_now(table.state, master.id).total("servants").fixed
    room = min(min(most, MAX_SERVANTS) - len(servants_of(table.state, master.id)), MAX_TARGETS - len(table.everyone))
    if master.master or room <= 0:
        table.announce("dx3.use.apply/no_more_servants", master)
        return
    for _ in range(min(room, value_of(what.count, 0).fixed)):
        _add_servant(table, master, what, master.engagement or place or FIRST_ENGAGEMENT)


def follow_masters(table: Table) -> None:
    """Servants change seats with their master, and are concealed or revealed with it, since they have its effects."""
    for servant in (one for one in table.everyone if one.master):
        old = next((one for one in table.earlier.characters if one.id == servant.master), None)
        new = next((one for one in table.everyone if one.id == servant.master), None)
        if old and new and old.seat != new.seat:
            table.put(replace(table[servant.id], seat=new.seat))
        if old and new and old.revealed != new.revealed:
            table.put(replace(table[servant.id], revealed=new.revealed))


def dismiss_servants(table: Table) -> None:
    """Those that are downed or out of the scene go offstage, so that this command can still speak of them."""
    for one in table.everyone:
        if one.master and not one.offstage and not (one.on_its_feet and one.engagement):
            table.announce("dx3.use.apply/vanished", table.put(replace(one, engagement=None, offstage=True)))


def drop_dismissed(table: Table) -> None:
    """At a later command, once nothing is under way that could name them."""
    state = table.state
    turn = (state.turn.actor, *(state.turn.ending or ())) if state.turn else ()
    for one in () if state.action or state.offers else table.everyone:
        if one.master and one.offstage and one.id not in (*table.named, *turn):
            drop(table, one.id)
