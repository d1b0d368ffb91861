"""Taking a turn, and leaving a battle."""

from ...core.model import replace
from ...core.play import without
from ...core.wording import say
from .effects import end_rounds
from .table import Table
from .vitals import wake


def leave_queue(table: Table, id: str) -> None:
    battle = table.battle
    groups = (without(group, id) for group in battle.queue)
    first = bool(battle.queue) and id in battle.queue[0]
    table.put_battle(replace(battle, queue=tuple(filter(None, groups)), turn_open=battle.turn_open and not first))


def take_action(table: Table, id: str) -> None:
    """In battle an action is the character's turn. Outside, it costs every fallen PC a try at resuscitation."""
    actor = table[id]
    if table.state.battle:
        leave_queue(table, id)
        effects = () if actor.plans.activation_burst else actor.effects
        # To be asked about a secret effect would be to learn of it.
        releasing = tuple(effect.id for effect in effects if effect.release and not effect.unseen)
        table.put_battle(replace(table.battle, acting=id, releasing=releasing))
        table.put_plans(id, replace(actor.plans, support=None, supporting=None))
    elif actor.side == "pc":
        for one in table.cast:
            if tries := one.tally.tries_left:
                table.announce(say("ygg.state.resuscitate/delayed", name=one.name, left=tries - 1), one)
                table.put_tally(one.id, replace(one.tally, tries_left=tries - 1))


def explore(table: Table, id: str) -> None:
    """Note that a character made a check, which outside battle is an action."""
    if not table.state.battle:
        table.mark_active(id)
        take_action(table, id)


def clear_round_plans(table: Table) -> None:
    for one in table.everyone:
        table.put_plans(one.id, replace(one.plans, support=None, activation_burst=False, bursts=None))


def close_battle(table: Table, defeated: bool) -> None:
    table.tell(say("ygg.say/wipe" if defeated else "ygg.summary/battle_over"))
    for one in table.fighters:
        if one.faint and one.faint.turns is not None:
            wake(table, one.id)
    end_rounds(table)
    clear_round_plans(table)
    for one in table.everyone:
        table.put_plans(one.id, replace(one.plans, concentration=0, territory=None))
        table.drop_ambush(one.id)
    table.state = replace(table.state, phase="exploration", round=0, battle=None, clash=None, defeated=defeated)
