"""After every command, play runs on by itself until somebody has something to decide."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.play import Outcome
from ..order import precedence
from ..terms import word
from . import actions
from .figures import initiative_of, usable
from .lasting import needs_choice, put_on
from .state import ANSWERS, PROCESSES, Member, Phase, Prompt, State, Turn, questions
from .table import PlayResult, Table

Played = Outcome[State, PlayResult]


def by_initiative(table: Table, ids: Iterable[str]) -> list[Member]:
    wanted = set(ids)
    members = (member for member in table.state.characters if member.id in wanted)
    return sorted(members, key=lambda member: precedence(initiative_of(member, table.rules), member.sheet.side))


def open_process(table: Table, phase: Phase) -> None:
    ready = tuple(member.id for member in table.state.characters if any(usable(member, phase, table.rules)))
    # Alone, a character has no order to wait for.
    undecided, queue = (ready, ()) if len(ready) > 1 else ((), ready)
    table.set(phase=phase, turn=None, undecided=undecided, queue=queue, declared=())


def open_round(table: Table) -> None:
    for member in table.state.characters:
        if member.acted:
            table.change(member.id, acted=False)
    table.set(round=table.state.round + 1)
    table.ref.step("dx3.round", round=table.state.round)
    open_process(table, "setup")


def close_turn(table: Table, actor: str) -> None:
    table.change(actor, acted=True)
    table.expire("main_process")
    open_process(table, "initiative" if _yet_to_act(table) else "cleanup")


def _yet_to_act(table: Table) -> list[str]:
    return [member.id for member in table.state.characters if member.able and not member.acted]


def _next_process(table: Table) -> bool:
    state, waiting = table.state, _yet_to_act(table)
    if state.phase == "cleanup":
        table.expire("action", "main_process", "round")
        open_round(table)
    elif state.phase == "setup":
        # With nobody able to act, rounds would turn for ever.
        if not any(member.able for member in state.characters):
            return False
        open_process(table, "initiative")
    elif waiting:
        actor = by_initiative(table, waiting)[0]
        table.ref.step("dx3.use.initiative_again" if state.declared else "dx3.round/turn", name=actor.name)
        table.set(phase="main", turn=Turn(actor=actor.id), declared=())
    else:
        open_process(table, "cleanup")
    return True


def _advance(table: Table) -> bool:
    state = table.state
    if state.offers:
        if needs_choice(table, state.offers[0]):
            return False
        table.set(offers=state.offers[1:])
        put_on(table, state.offers[0])
        return True
    if state.action:
        return actions.advance(table, state.action)
    if state.phase in PROCESSES:
        undecided, queue = (tuple(id for id in ids if table[id].able) for ids in (state.undecided, state.queue))
        if (undecided, queue) != (state.undecided, state.queue):
            table.set(undecided=undecided, queue=queue)
        return not (undecided or queue) and _next_process(table)
    if state.turn and table[state.turn.actor].engagement is None:
        close_turn(table, state.turn.actor)
        return True
    return False


def play_on(table: Table, public: bool = True) -> Played:
    """Finish a command. `public` shows the command itself to every seat."""
    while _advance(table):
        pass
    asked = {(prompt.kind, prompt.actor): prompt for prompt in table.state.awaiting}
    awaiting = tuple(
        asked.get((kind, actor)) or Prompt(id=table.ref.new_id(), actor=actor, commands=ANSWERS[kind], kind=kind)
        for kind, actor in questions(table.state)
    )
    if awaiting != table.state.awaiting:
        table.set(awaiting=awaiting)
    result = table.result
    shown = replace(
        result,
        checks=tuple(replace(check, check=None) if table[check.actor].hidden else check for check in result.checks),
        hits=tuple(replace(hit, damage=None) if table[hit.target].hidden else hit for hit in result.hits),
    )
    return Outcome(table.state, result, shown=result if shown == result else shown, show_command=public)


def announce_order(table: Table) -> None:
    if not table.state.undecided and len(table.state.queue) > 1:
        order = [table[id].name for id in table.state.queue]
        table.ref.step("dx3.use.simultaneous/process", process=word(table.state.phase), order=order)
