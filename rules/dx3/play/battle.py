"""Rounds: their processes, declarations at a shared timing, and movement."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len

from ...core.errors import Invalid, Refused, refuse
from ...core.model import Id, model
from ...core.play import Command, Handler, Seat, find, swap
from ...core.referee import Referee
from ...core.wording import violation
from ..attacks import MAX_TARGETS
from ..combos.model import Waivers
from ..terms import Timing, word
from .figures import initiative_of
from .flow import Played, announce_order, by_initiative, close_turn, open_round, play_on
from .loises import end_backtrack
from .scenes import require_phase, stop_battle
from .state import BATTLE, State
from .table import Table, unable, without
from .targets import distance
from .uses import mistimed, take_timing


@model
class StartBattle(Command):
    """Start rounds (ラウンド進行) among those in the scene."""

    type: Literal["start_battle"]


@model
class EndBattle(Command):
    """End the rounds and go on with the scene. Any action under way is dropped."""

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
    """Pass on a declaration, an auto action, a reaction or backtrack's extra roll."""

    type: Literal["decline"]
    decision: Id
    """The decision that this answers."""


@model
class Reorder(Command):
    """Reorder those who wait for an attack's auto actions, or else to resolve their declarations."""

    type: Literal["reorder"]
    order: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Everybody in that `queue`, in the new order."""


@model
class Move(Command):
    """Move to an engagement (移動). In a battle it takes the minor action, or the major for a dash."""

    type: Literal["move"]
    actor: Id
    """Who moves."""
    engagement: Id
    """Where to (エンゲージ); a new id makes a new engagement."""
    dash: bool = False
    """Whether it is a dash (全力移動), which goes twice as far."""
    waive: Waivers = ()
    """Rules whose violations are set aside; GMs only."""


def start_battle(state: State, command: StartBattle, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    empty = state.phase == "scene" and not any(member.able for member in state.characters)
    refuse([*require_phase(state, "scene"), *table.busy(), *([violation("dx3.round/nobody")] if empty else [])])
    ref.summarize("dx3.summary/battle")
    open_round(table)
    return play_on(table)


def end_battle(state: State, command: EndBattle, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    refuse(require_phase(state, *BATTLE))
    ref.summarize("dx3.summary/battle_over")
    stop_battle(table)
    return play_on(table)


def end_turn(state: State, command: EndTurn, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor)
    if not state.turn or state.turn.actor != member.id:
        raise Refused(violation("dx3.round/not_its_turn", name=member.name), *table.busy())
    refuse(table.busy())
    ref.summarize("dx3.summary/turn_over", name=member.name)
    close_turn(table, member.id)
    return play_on(table)


def declare_intent(state: State, command: DeclareIntent, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.answerer(command.decision)
    queue = tuple(other.id for other in by_initiative(table, (*state.queue, member.id)))
    table.set(undecided=without(state.undecided, member.id), queue=queue)
    ref.summarize("dx3.summary/intent", name=member.name)
    announce_order(table)
    return play_on(table)


def withdraw(state: State, command: Withdraw, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.answerer(command.decision)
    table.set(queue=without(state.queue, member.id))
    ref.step("dx3.use.withdraw", name=member.name)
    ref.summarize("dx3.use.withdraw", name=member.name)
    return play_on(table)


def decline(state: State, command: Decline, seat: Seat, ref: Referee) -> Played:
    table, action = Table(state, command, seat, ref), state.action
    prompt = table.prompt(command.decision)
    member = table[prompt.actor or ""]
    ref.summarize("dx3.summary/declined", name=member.name)
    if action and prompt.kind == "window":
        table.change_action(queue=without(action.queue, member.id))
    elif action:
        aim = find(action.targets, member.id, "/decision")
        table.change_action(targets=swap(action.targets, replace(aim, reaction="none")))
    elif prompt.kind == "intent":
        table.set(undecided=without(state.undecided, member.id))
        announce_order(table)
    else:
        end_backtrack(table, member, member.encroachment)
    return play_on(table)


def reorder(state: State, command: Reorder, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    queue = state.action.queue if state.action else state.queue
    if sorted(command.order) != sorted(queue):
        raise Invalid("/order", "dx3.input/order", queue=queue or word(None))
    if state.action:
        table.change_action(queue=command.order)
    else:
        table.set(queue=command.order)
    order = [table[id].name for id in command.order]
    ref.step("dx3.priority/order", order=order)
    ref.summarize("dx3.priority/order", order=order)
    return play_on(table)


def move(state: State, command: Move, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor, ruling=bool(command.waive))
    timing: Timing = "major" if command.dash else "minor"
    faults = [*require_phase(state, "scene", *BATTLE), *unable(member), *table.busy()]
    if state.phase in BATTLE:
        faults += mistimed(state, member, timing)
        reach = (initiative_of(member, table.rules) + 5) * (2 if command.dash else 1)
        meters = distance(state, member.engagement, command.engagement) or 0
        if meters > reach:
            faults.append(violation("dx3.engagement/too_far_to_move", name=member.name, distance=meters, reach=reach))
    table.refuse(member, faults, command.waive)
    take_timing(table, member.id, timing)
    table.change(member.id, engagement=command.engagement)
    ref.step("dx3.engagement", name=member.name, engagement=command.engagement)
    ref.summarize("dx3.engagement", name=member.name, engagement=command.engagement)
    return play_on(table)


HANDLERS = [
    Handler(start_battle, {}, gm_only=True),
    Handler(end_battle, {}, gm_only=True),
    Handler(end_turn, {"actor": "akari"}),
    Handler(declare_intent, {"decision": "6.1"}),
    Handler(withdraw, {"decision": "8.1"}),
    Handler(decline, {"decision": "6.2"}),
    Handler(reorder, {"order": ["hound", "akari"]}, gm_only=True),
    Handler(move, {"actor": "goro", "engagement": "gate"}),
]
