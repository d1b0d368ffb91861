"""After each command, play runs on by itself until somebody has to decide something."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from ...core.play import Decision, Outcome
from ..care import roll_tries
from ..rises import next_roll
from .characters import Character
from .resolution import as_shown, resolve
from .state import State
from .table import ClashResult, Table
from .vitals import lose, make_due_roll, pay, rise, wake

R = TypeVar("R")

Prompt = tuple[str | None, tuple[str, ...]]

REACTION = ("react", "decline")
BID = ("bid", "decline")
COUNTER = ("counter", "decline")
RELEASE = ("release_check", "decline")
TURN = ("attack", "use_power", "use_item", "end_turn")
END_PHASE = ("burst", "decline")
RESCUE = ("burst", "resuscitate", "use_item", "decline")


def prompts(state: State) -> Iterator[Prompt]:
    """Who has something to decide, and by which commands."""
    clash, battle = state.clash, state.battle
    if clash:
        yield clash.answering.actor, {"reaction": REACTION, "counter": COUNTER}.get(clash.stage, BID)
    elif state.phase == "exploration":
        yield from ((one.id, RESCUE) for one in state.characters if one.tally.tries_left)
    elif state.phase == "settlement":
        yield from ((one.id, ("suppress",)) for one in state.characters if unsettled(one))
    elif battle and battle.acting:
        yield battle.acting, RELEASE
    elif state.phase == "initiative":
        yield None, ("roll_initiative",)
    elif battle and state.phase == "end":
        pcs = (one for one in state.characters if one.side == "pc" and one.id in battle.fighters)
        yield from ((one.id, END_PHASE) for one in pcs if not one.lost and one.plans.bursts is None)
        yield None, ("end_round",)
    elif battle and battle.queue:
        yield from ((id, TURN) for id in battle.queue[0])


def unsettled(character: Character) -> bool:
    return character.side == "pc" and not character.lost and character.fate is None


def finish(table: Table, result: R, public: bool = True) -> Outcome[State, R]:
    """Run on, and hand the state back. `public` shows the command and its result to every seat."""
    while _step(table):
        pass
    standing = {(decision.actor, decision.commands): decision for decision in table.state.awaiting}
    awaiting = tuple(
        standing.get(prompt) or Decision(id=table.ref.new_id(), actor=prompt[0], commands=prompt[1])
        for prompt in prompts(table.state)
    )
    if awaiting != table.state.awaiting:
        table.update(awaiting=awaiting)
    return Outcome(table.state, result, shown=result if public else None, show_command=public)


def finish_clash(table: Table, public: bool) -> Outcome[State, ClashResult | None]:
    """`finish`, with the result of the clash if this command rolled it."""
    state = finish(table, None).state
    result = table.clashes[0] if table.clashes else None
    return Outcome(state, result, shown=result and as_shown(table, result), show_command=public)


def _step(table: Table) -> bool:
    """Do the next thing that needs no decision, if there is one."""
    if clash := table.state.clash:
        if table[clash.answering.actor].able:
            return False
        if clash.stage == "counter":
            table.update(clash=None)
        else:
            resolve(table, clash)
        return True
    if acting := table.battle.acting:
        if table[acting].able and any(effect.id in table.battle.releasing for effect in table[acting].effects):
            return False
        table.edit_battle(acting=None, releasing=())
    if table.state.phase in ("settlement", "finished"):
        if not any(map(unsettled, table.state.characters)):
            table.update(phase="finished")
        return False
    return _pay_and_roll(table) or (_fight_on(table) if table.state.battle else _count_tries(table))


def _pay_and_roll(table: Table) -> bool:
    """The rest of a post-action: each character's PP and activation, then the runaway rolls."""
    # What is declared in the initiative phase is paid once the order is settled.
    if table.state.phase != "initiative":
        supported = {one.id for one in table.state.characters if one.plans.support}
        for one in table.state.characters:
            if one.tally.pp_owed and one.plans.supporting not in supported:
                table.plan(one.id, supporting=None)
                rise(table, one.id, pay(table, one.id))
    for one in table.state.characters:
        if not one.lost and (threshold := next_roll(tuple(sorted(one.tally.due_rolls)), one.gauges.hp)):
            make_due_roll(table, one.id, threshold)
            return True
    return False


def _count_tries(table: Table) -> bool:
    for one in table.state.characters:
        tries = one.tally.tries_left
        if one.side != "pc" or one.status not in ("dying", "dead"):
            if tries is not None:
                table.tally(one.id, tries_left=None)
        elif tries == 0:
            lose(table, one.id)
        elif tries is None or (one.status == "dead" and tries > 1):
            table.ref.step("ygg.state.resuscitate/needed", name=one.name)
            table.tally(one.id, tries_left=roll_tries(one.status == "dead", table.ref))
    return False


def _fight_on(table: Table) -> bool:
    battle, phase = table.battle, table.state.phase
    pcs = [one for one in table.fighters if one.side == "pc"]
    if phase != "end" and pcs and not any(one.able for one in pcs):
        table.ref.step("ygg.round.wipe")
        close_battle(table, defeated=True)
        return True
    if phase != "action":
        return False
    if not battle.queue:
        table.ref.step("ygg.round.end/opens", round=table.state.round)
        table.update(phase="end")
        return False
    for one in map(table.__getitem__, battle.queue[0]):
        if not one.able:
            _miss_turn(table, one)
            return True
    if not battle.turn_open:
        table.edit_battle(turn_open=True)
        for id in battle.queue[0]:
            table.tally(id, turn_pp=table[id].gauges.pp)
    return False


def _miss_turn(table: Table, character: Character) -> None:
    leave_queue(table, character.id)
    table.plan(character.id, support=None)
    if faint := character.faint:
        table.ref.step("ygg.state.faint/misses", name=character.name)
        if faint.turns is not None:
            table.edit(character.id, faint=replace(faint, turns=faint.turns - 1))
            if faint.turns <= 1:
                wake(table, character.id)


def leave_queue(table: Table, id: str) -> None:
    battle = table.battle
    groups = (tuple(other for other in group if other != id) for group in battle.queue)
    first = bool(battle.queue) and id in battle.queue[0]
    table.edit_battle(queue=tuple(group for group in groups if group), turn_open=battle.turn_open and not first)


def take_action(table: Table, id: str) -> None:
    """In battle an action is the character's turn. Outside, it costs every fallen PC a try at resuscitation."""
    actor = table[id]
    if table.state.battle:
        leave_queue(table, id)
        effects = () if actor.plans.activation_burst else actor.effects
        table.edit_battle(acting=id, releasing=tuple(effect.id for effect in effects if effect.release))
        table.plan(id, support=None, supporting=None)
    elif actor.side == "pc":
        for one in table.state.characters:
            if one.tally.tries_left:
                table.ref.step("ygg.state.resuscitate/delayed", name=one.name, left=one.tally.tries_left - 1)
                table.count(one.id, tries_left=-1)


def close_battle(table: Table, defeated: bool) -> None:
    for one in table.fighters:
        if one.faint and one.faint.turns is not None:
            wake(table, one.id)
    table.plan_all(ambushed=None, concentration=0, territory=None, support=None, activation_burst=False, bursts=None)
    table.update(phase="exploration", round=0, battle=None, clash=None, defeated=defeated)
