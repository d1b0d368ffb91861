"""After each command, play runs on by itself until somebody has to decide something."""

from ...core.model import replace
from ...core.play import Decision
from ...core.wording import say
from ..care import roll_tries
from .bidding import let_pass
from .characters import Character
from .outbursts import settle_one_due
from .prompts import Prompt, offered, prompts, unsettled
from .table import Table
from .turns import close_battle, leave_queue
from .vitals import lose, pay, wake


def run_on(table: Table) -> None:
    while _step(table):
        pass
    asked = list(prompts(table.state))
    # A decision keeps its id for as long as its question stands, even if the answers on offer change.
    ids = {(one.actor, table.question(one)): one.id for one in table.awaiting}
    table.ask(
        Decision(id=ids.get(prompt) or table.ref.new_id(), actor=prompt.actor, commands=offered(table.state, prompt))
        for prompt in asked
    )
    if asked and asked[0].question == "rescue":
        _tell_tries(table, asked)
    elif asked and [one.id for one in table.awaiting] != [one.id for one in table.before.awaiting]:
        _tell_who_is_next(table, asked)


def _tell_tries(table: Table, asked: list[Prompt]) -> None:
    before = {one.id: one.tally.tries_left for one in table.before.characters if not table.before.battle}
    for one in (table[prompt.actor] for prompt in asked if prompt.actor):
        if one.tally.tries_left != before.get(one.id):
            table.tell(say("ygg.say/tries_left", name=one.name, left=one.tally.tries_left or 0), one)
            if not before.get(one.id):
                table.tell(say("ygg.say/ask_rescue"), one)


def _tell_who_is_next(table: Table, asked: list[Prompt]) -> None:
    question, clash = asked[0].question, table.state.clash
    who = [table[prompt.actor] for prompt in asked if prompt.actor]
    key = "ygg.say/ask_damage" if clash and clash.stage == "damage" else f"ygg.say/ask_{question}"
    names = [one.name for one in who if not one.unseen]
    if clash:
        with table.within(clash, who[0].seat):
            table.tell(say(key, names=[who[0].name]), *who)
    elif question == "release":
        table.tell_numbers(say(key, names=[who[0].name]), *who, otherwise=say("ygg.say/ask_gm"))
    elif names or not who:
        table.tell(say(key, names=names))
    for one in who if question == "end_phase" else ():
        if one.status == "dead":
            table.tell(say("ygg.say/last_chance", name=one.name), one)


def _step(table: Table) -> bool:
    """Do the next thing that needs no decision, if there is one."""
    state = table.state
    if clash := state.clash:
        pointless = clash.stage == "counter" and table[clash.actor.actor].lost
        if table[clash.answering.actor].able and not pointless:
            return False
        let_pass(table, clash)
        return True
    if state.counters:
        table.state = replace(state, clash=state.counters[0], counters=state.counters[1:])
        return True
    if acting := table.battle.acting:
        if table[acting].able and any(effect.id in table.battle.releasing for effect in table[acting].effects):
            return False
        table.put_battle(replace(table.battle, acting=None, releasing=()))
    if state.phase in ("settlement", "finished"):
        if state.phase == "settlement" and not any(map(unsettled, table.cast)):
            table.state = replace(table.state, phase="finished")
            table.tell(say("ygg.say/finished"))
        return False
    _pay_debts(table)
    if any(settle_one_due(table, one) for one in table.cast):
        return True
    return _fight_on(table) if state.battle else _count_tries(table)


def _pay_debts(table: Table) -> None:
    # What is declared in the initiative phase is paid once the order is settled.
    if table.state.phase != "initiative":
        supported = {one.id for one in table.everyone if one.plans.support}
        for one in table.everyone:
            if one.tally.pp_owed and one.plans.supporting not in supported:
                table.put_plans(one.id, replace(one.plans, supporting=None))
                pay(table, one.id)


def _count_tries(table: Table) -> bool:
    for one in table.cast:
        tries = one.tally.tries_left
        if one.side != "pc" or one.status not in ("dying", "dead"):
            if tries is not None:
                table.put_tally(one.id, replace(one.tally, tries_left=None))
        elif tries == 0:
            lose(table, one.id)
        elif tries is None or (one.status == "dead" and tries > 1):
            with table.aloud(one):
                table.ref.step("ygg.state.resuscitate/needed", name=one.name)
                table.put_tally(one.id, replace(one.tally, tries_left=roll_tries(one.status == "dead", table.ref)))
    return False


def _fight_on(table: Table) -> bool:
    battle, phase = table.battle, table.state.phase
    pcs = [one for one in table.fighters if one.side == "pc"]
    if phase != "end" and pcs and not any(one.able for one in pcs):
        table.announce(say("ygg.round.wipe"))
        close_battle(table, defeated=True)
        return True
    if phase != "action":
        return False
    if not battle.queue:
        table.announce(say("ygg.round.end/opens", round=table.state.round))
        table.tell(say("ygg.say/end_phase"))
        table.state = replace(table.state, phase="end")
        return False
    for one in (table[id] for id in battle.queue[0]):
        if not one.able:
            _miss_turn(table, one)
            return True
    if not battle.turn_open:
        table.put_battle(replace(battle, turn_open=True))
        for id in battle.queue[0]:
            table.put_tally(id, replace(table[id].tally, turn_pp=table[id].gauges.pp))
    return False


def _miss_turn(table: Table, one: Character) -> None:
    leave_queue(table, one.id)
    table.put_plans(one.id, replace(one.plans, support=None))
    if faint := one.faint:
        table.announce(say("ygg.state.faint/misses", name=one.name), one)
        table.tell(say("ygg.state.faint/misses", name=one.name), one)
        if faint.turns is not None:
            table.put(replace(table[one.id], faint=replace(faint, turns=faint.turns - 1)))
            if faint.turns <= 1:
                wake(table, one.id)
