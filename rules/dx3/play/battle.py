"""The commands of a round: starting and ending it, declarations at a shared timing, and passing."""

from typing import Annotated, Literal

from annotated_types import Len

from ...core.errors import Invalid, Refused, refuse
from ...core.model import Id, model, replace
from ...core.play import Command, without
from ...core.wording import say, violation
from ..attacks import MAX_TARGETS
from ..terms import word
from . import actions
from .backtrack import end_backtrack
from .handling import drop_rulings, handles, moves_play_on, pass_over_the_downed
from .lasting import expire
from .member import Member
from .rounds import announce_order, begin_to_close, by_initiative, open_round, reset_round
from .state import BATTLE, Prompt, Turn
from .statuses import cure
from .table import Table, require_phase


@model
class StartBattle(Command):
    """Start rounds (ラウンド進行) among those in the scene."""

    type: Literal["start_battle"]


@model
class EndBattle(Command):
    """End the rounds and go on with the scene. Any action under way is dropped, and bad statuses end."""

    type: Literal["end_battle"]


@model
class EndTurn(Command):
    """End a main process (メインプロセス)."""

    type: Literal["end_turn"]
    actor: Id
    """The character whose main process it is."""


@model
class DeclareIntent(Command):
    """Say that a character means to use an effect in this process, without naming it yet (使用の宣言)."""

    type: Literal["declare_intent"]
    decision: Id
    """The decision that this answers."""


@model
class Withdraw(Command):
    """Withdraw a declaration when its turn comes (取り下げ), at no cost."""

    type: Literal["withdraw"]
    decision: Id
    """The decision that this answers."""


@model
class Decline(Command):
    """Pass on a declaration, an auto action, a reaction, getting up or backtrack's extra roll."""

    type: Literal["decline"]
    decision: Id
    """The decision that this answers."""


@model
class Reorder(Command):
    """Reorder those who wait for an attack's auto actions, or else to resolve their declarations."""

    type: Literal["reorder"]
    order: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Everybody in that `queue`, in the new order."""


def check_start(table: Table, command: StartBattle) -> None:
    state = table.state
    empty = state.phase == "scene" and not any(member.able for member in state.present)
    refuse([*require_phase(state, "scene"), *table.busy(), *([violation("dx3.round/nobody")] if empty else [])])


def start_battle(table: Table, plan: None) -> None:
    pass_over_the_downed(table)
    table.tell(say("dx3.summary/battle"))
    open_round(table)


def stop_battle(table: Table) -> None:
    """Also drops whatever is under way in a scene with no battle."""
    for member in table.cast if table.state.round else ():
        cure(table, member.id)
    drop_rulings(table)
    table.forget_recent()
    table.set_stack([])
    table.state = replace(
        table.state, phase="scene", round=0, turn=None, offers=(), undecided=(), queue=(), declared=(), rescuers=()
    )
    expire(table, "action", "main_process", "round")
    reset_round(table)


def check_end(table: Table, command: EndBattle) -> None:
    refuse(require_phase(table.state, *BATTLE))


def end_battle(table: Table, plan: None) -> None:
    table.tell(say("dx3.summary/battle_over"))
    stop_battle(table)


def check_end_turn(table: Table, command: EndTurn) -> Turn:
    member, turn = table.actor(command.actor), table.state.turn
    if not turn or turn.actor != member.id:
        raise Refused(violation("dx3.round/not_its_turn", name=member.name), *table.busy())
    refuse(table.busy())
    return turn


def end_turn(table: Table, turn: Turn) -> None:
    pass_over_the_downed(table)
    drop_rulings(table)
    table.forget_recent()
    table.tell_of("dx3.summary/turn_over", table[turn.actor])
    begin_to_close(table, turn)


def check_intent(table: Table, command: DeclareIntent) -> Member:
    return table.answerer(command.decision, command)


def declare_intent(table: Table, member: Member) -> None:
    state = table.state
    queue = tuple(other.id for other in by_initiative(state, (*state.queue, member.id)))
    table.state = replace(state, undecided=without(state.undecided, member.id), queue=queue)
    table.tell_of("dx3.summary/intent", member)
    announce_order(table)


def check_withdraw(table: Table, command: Withdraw) -> Member:
    return table.answerer(command.decision, command)


def withdraw(table: Table, member: Member) -> None:
    table.state = replace(table.state, queue=without(table.state.queue, member.id))
    table.explain("dx3.use.withdraw", member)
    table.tell_of("dx3.summary/declined", member)


def check_decline(table: Table, command: Decline) -> Prompt:
    return table.answer(command.decision, command)


def decline(table: Table, prompt: Prompt) -> None:
    state, member = table.state, table[prompt.actor or ""]
    table.tell_of("dx3.summary/no_reaction" if prompt.kind == "reaction" else "dx3.summary/declined", member)
    if prompt.kind == "window":
        actions.leave_window(table, member.id)
    elif prompt.kind == "reaction" and (aim := table.action.aim_at(member.id)):
        table.put_aim(replace(aim, reaction="none"))
    elif prompt.kind == "intent":
        table.state = replace(state, undecided=without(state.undecided, member.id))
        announce_order(table)
    elif prompt.kind == "downed":
        table.state = replace(state, rescuers=without(state.rescuers, member.id))
    else:
        end_backtrack(table, member, member.encroachment)


def check_reorder(table: Table, command: Reorder) -> Reorder:
    state = table.state
    queue = state.action.queue if state.action else state.queue
    if sorted(command.order) != sorted(queue):
        raise Invalid("/order", "dx3.input/order", queue=queue or word(None))
    table.find_all(command.order, "/order")
    return command


def reorder(table: Table, command: Reorder) -> None:
    if table.state.action:
        table.put_action(replace(table.action, queue=command.order))
    else:
        table.state = replace(table.state, queue=command.order)
    with table.aloud():
        table.ref.step("dx3.priority/order", order=table.names(command.order))
    table.tell(say("dx3.priority/order", order=table.names(command.order)))


HANDLERS = [
    handles(check_start, start_battle, {}, gm_only=True),
    handles(check_end, end_battle, {}, gm_only=True),
    moves_play_on(check_end_turn, end_turn, {"actor": "akari"}, shown_to="everyone"),
    handles(check_intent, declare_intent, {"decision": "6.1"}, shown_to="everyone"),
    handles(check_withdraw, withdraw, {"decision": "8.1"}, shown_to="everyone"),
    handles(check_decline, decline, {"decision": "6.2"}, shown_to="everyone"),
    handles(check_reorder, reorder, {"order": ["hound", "akari"]}, gm_only=True),
]
