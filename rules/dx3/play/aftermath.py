"""The end of an action: its events, what it leaves behind, and what ends with it."""

from collections.abc import Sequence

from ...core.model import replace
from ..terms import stem_of
from .lasting import end, end_action, expire, offer, offers_of, restart_counts, use_up
from .member import EXTRA
from .rolling import pay
from .stances import acting, bearing, bearing_now, opposing, statuses_of
from .statuses import clear
from .table import Hit, Table
from .triggers import do_deeds, fire
from .underway import Use


def apply(table: Table, user: str, use: Use, targets: Sequence[str]) -> None:
    """What a use does to the targets that it worked on."""
    offer(table, offers_of(use, user, targets))
    if targets:
        do_deeds(table, user, use.deeds, use.picks, targets)
    if any(stem_of(name) == "warding" for name in use.effects):
        for member in (table[id] for id in targets):
            overed = member.sheet.overed or bearing_now(table.state, member.id).permits("overed")
            if not overed and EXTRA not in member.conditions:
                table.announce("dx3.warding", table.put(replace(member, conditions=(*member.conditions, EXTRA))))


def _set_off_events(table: Table) -> None:
    action = table.action
    if action.struck and not action.attack:
        fire(
            table,
            "hit",
            action.actor,
            dict.fromkeys(action.struck, 0),
            None if action.contested else action.use.effects,
        )
    dealt = {id: sum(aim.damage or 0 for aim in action.targets if aim.taker == id) for id in action.struck}
    if dealt := {id: amount for id, amount in dealt.items() if amount}:
        fire(table, "damage_dealt", action.actor, dealt)
    if felled := {id: amount for id, amount in dealt.items() if table[id].hp <= 0}:
        fire(table, "felled", action.actor, felled)
    for id in action.struck if action.attack else ():
        fire(table, "struck", id, {action.actor: dealt.get(id, 0)})
    for id, amount in dealt.items():
        fire(table, "damage_taken", id, {action.actor: amount})
    for aim in action.targets:
        if aim.reaction == "dodge" and not aim.hit:
            fire(table, "dodged", aim.id, {action.actor: 0})
    reacting = (aim.taker for aim in action.targets if aim.use and (aim.cover or aim.reaction in ("dodge", "guard")))
    for id in dict.fromkeys([*([action.actor] if action.attack or action.total is not None else []), *reacting]):
        fire(table, "after_action", id)


def _spend(table: Table) -> None:
    """End what lasted only until this action: effects for the next attack, and the hatred that it has met."""
    state, action = table.state, table.action
    own, others = acting(state, action), opposing(state, action)
    occasions = ["contest", "attack"] if action.attack else ["contest"] if others else []
    if own.member.lasting and occasions:
        borne = [bearing(state, own, *others), *(bearing(state, other, own) for other in others)]
        use_up(table, action.actor, borne, occasions)
    for other in (other for other in others if other.member.lasting):
        use_up(
            table, other.member.id, [bearing(state, other, own), bearing(state, own, other)], ["contest", "attacked"]
        )
    met = [None, *(aim.id for aim in action.targets)] if action.attack else []
    over = (one for status, one in statuses_of(own.member) if status.ends_at == "attack" and one.hated in met)
    clear(table, action.actor, [ailment.condition for ailment in over])


def finish(table: Table) -> None:
    _set_off_events(table)
    _spend(table)
    action, use = table.action, table.action.use
    if action.kind != "check":
        hits = (Hit(target=aim.taker if aim.hit else aim.id, hit=aim.hit, damage=aim.damage) for aim in action.targets)
        table.result = replace(table.result, hits=tuple(hits))
    apply(table, action.actor, use, action.struck)
    table.set_stack(table.state.suspended)
    end(table, action.actor, lambda one: one.part and one.until == "action" and one.name in use.effects)
    if not table.state.action:
        restart_counts(table, "action")
        if action.attack or action.total is not None:
            others = [id for aim in action.targets for id in (aim.id, aim.taker)] if action.contested else []
            end_action(table, [action.actor, *others])
    if use.combo.timing != "major":
        pay(table, action.actor, use)
    elif not (table.state.round or table.state.action):
        end_main_process(table, action.actor)


def end_main_process(table: Table, actor: str) -> None:
    for member in table.state.present:
        ending = [effect.name or "" for effect in member.lasting if effect.until == "main_process"]
        if ending or member.id == actor:
            fire(table, "main_process_end", member.id, only=None if member.id == actor else ending)
    expire(table, "main_process")
