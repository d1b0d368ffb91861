"""A battle's rounds and turns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.errors import refuse
from ...core.model import Id, Number, model
from ...core.play import Command, Handler, Outcome, Seat, require_unique
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..initiative import Mover, acting_movement, delay_violations, rank
from ..turns import Actions, action_violations, costs, has_minor, order_violations
from .characters import Character
from .economy import end_focus, own_turn, pending_violations, sleep_violations
from .state import MAX_CHARACTERS, Phase, State, Turn
from .table import Table


@model
class StartBattle(Command):
    """Begin a battle (戦闘開始) with its first initiative phase."""

    type: Literal["start_battle"]
    characters: Annotated[tuple[Id, ...], Len(1, MAX_CHARACTERS)] | None = None
    """Who takes part; left out, everybody."""


@model
class Delay(Command):
    """In the initiative phase, name a lower movement to act later (行動順を遅らせる)."""

    type: Literal["delay"]
    actor: Id
    """Who delays."""
    movement: Number | None
    """The movement (移動力) to act at; null takes a delay back."""


@model
class StartRound(Command):
    """Close the initiative phase (イニシアティブ決定) and begin the first turn."""

    type: Literal["start_round"]
    ties: Annotated[tuple[Id, ...], MaxLen(MAX_CHARACTERS)] = ()
    """Who goes first among equal movements. Those not named follow in the order of `characters`."""


@model
class DeclareTurn(Command):
    """Declare the rest of a turn (行動宣言). It is needed only for a minor action that follows a major one."""

    type: Literal["declare_turn"]
    actor: Id
    """Whose turn it is."""
    actions: Actions
    """The actions still to come, in order."""


@model
class EndTurn(Command):
    """End a turn (手番終了). After the last one comes the next round's initiative phase."""

    type: Literal["end_turn"]
    actor: Id
    """Whose turn it is."""


@model
class JoinBattle(Command):
    """Bring a character into the battle (戦闘参加). It acts from the next initiative."""

    type: Literal["join_battle"]
    actor: Id
    """Who joins."""


@model
class LeaveBattle(Command):
    """Take a character out of the battle (戦闘離脱), as the GM rules that it has fled or fallen."""

    type: Literal["leave_battle"]
    actor: Id
    """Who leaves."""


@model
class EndBattle(Command):
    """End the battle (戦闘終了), and with it every focus, stance and wait."""

    type: Literal["end_battle"]


def phase_violations(state: State, *phases: Phase) -> Iterator[Violation]:
    if state.phase not in phases:
        yield violation("smt.turn.initiative/phase", phase=say(f"smt.term/{state.phase}"))


def _turn_violations(state: State, character: Character) -> Iterator[Violation]:
    if state.active != character.id:
        yield violation("smt.turn.initiative/not_active", name=character.name)


def _outside_violations(state: State, character: Character) -> Iterator[Violation]:
    if state.in_battle and not character.in_battle:
        yield violation("smt.turn.initiative/outside", name=character.name)


def _mover(character: Character, delay_to: int | None) -> Mover:
    return Mover(name=character.name, movement=character.sheet.movement, waits=character.waits, delay_to=delay_to)


def _begin_turn(table: Table, id: str) -> None:
    table.set(active=id, turn=Turn())
    if table[id].stance:
        table.ref.step("smt.turn.stance/ends", name=table[id].name)
        table.change(id, stance=False)
    table.tell(say("smt.summary/turn", name=table[id].name))


def _pass_turn(table: Table, id: str) -> None:
    order = table.state.order
    if later := order[order.index(id) + 1 :]:
        _begin_turn(table, later[0])
    else:
        table.set(phase="initiative", round=table.state.round + 1, order=(), active=None, turn=None)
        table.tell(say("smt.summary/initiative", round=table.state.round))


def _at_rest(character: Character) -> Character:
    return replace(character, in_battle=False, focus=None, stance=False, waits=0, delay_to=None)


def withdraw(table: Table, character: Character) -> None:
    if table.state.active == character.id:
        _pass_turn(table, character.id)
    table.set(
        characters=tuple(_at_rest(one) if one.id == character.id else one for one in table.state.characters),
        order=tuple(id for id in table.state.order if id != character.id),
    )


def start_battle(state: State, command: StartBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    for index, id in enumerate(command.characters or ()):
        table.find(id, f"/characters/{index}")
    refuse([*phase_violations(state, "setup", "scene"), *pending_violations(state)])
    characters = tuple(
        replace(one, in_battle=True) if not command.characters or one.id in command.characters else one
        for one in state.characters
    )
    table.set(phase="initiative", round=1, characters=characters)
    table.tell(say("smt.summary/battle"))
    table.tell(say("smt.summary/initiative", round=1))
    return table.done()


def delay(state: State, command: Delay, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    found = [*phase_violations(state, "initiative"), *delay_violations(_mover(actor, command.movement))]
    refuse([*found, *_outside_violations(state, actor)])
    table.change(actor.id, delay_to=command.movement)
    movement = acting_movement(_mover(actor, command.movement), Referee())
    line = say("smt.summary/delays", name=actor.name, movement=movement)
    table.tell_of(actor, line, say("smt.summary/delays_veiled", name=actor.name))
    return table.done()


def start_round(state: State, command: StartRound, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    require_unique(command.ties, "/ties/{}")
    first = [table.find(id, f"/ties/{index}") for index, id in enumerate(command.ties)]
    movers = [
        one for one in (*first, *(one for one in state.characters if one.id not in command.ties)) if one.in_battle
    ]
    found = [*phase_violations(state, "initiative"), *pending_violations(state)]
    if state.in_battle and not movers:
        found.append(violation("smt.turn.initiative/nobody"))
    refuse(found)
    movements = []
    for character in movers:
        with table.private(character):
            movements.append(acting_movement(_mover(character, character.delay_to), ref))
        if character.delay_to is not None:
            table.change(character.id, delay_to=None)
    order: list[Character] = []
    for group in rank(movements):
        tied = [movers[index] for index in group]
        order += tied
        if len(tied) > 1:
            # A tie with a hidden enemy would give its movement away.
            with ref.private(when=any(one.hidden for one in tied)):
                ref.step("smt.turn.initiative/tie", names=[one.name for one in tied])
    ref.step("smt.turn.initiative", names=[one.name for one in order])
    table.set(phase="turns", order=tuple(one.id for one in order))
    _begin_turn(table, order[0].id)
    return table.done(show_command=False)


def declare_turn(state: State, command: DeclareTurn, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    turn = own_turn(state, actor) or Turn()
    whole = (*turn.taken, *command.actions)
    found = [*_turn_violations(state, actor), *sleep_violations(actor), *order_violations(whole, finished=True)]
    for action in dict.fromkeys(command.actions):
        # A hand may be freed on the way, so that is checked when the time comes.
        found += action_violations(action, own_turn=True, battojutsu=actor.sheet.battojutsu, hand_free=True)
    if turn.major_rolled:
        found.append(violation("smt.turn.economy/too_late"))
    refuse(found)
    table.change_turn(declared=command.actions, with_minor=has_minor(whole))
    if has_minor(whole) and "major" in costs(whole):
        with table.private(actor):
            ref.step("smt.turn.economy")
    actions = [say(f"smt.action/{action}") for action in command.actions]
    line = say("smt.summary/declares", name=actor.name, actions=actions)
    veiled = say("smt.summary/declares_veiled", name=actor.name)
    table.tell_of(actor, line if actions else veiled, veiled)
    return table.done()


def end_turn(state: State, command: EndTurn, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    refuse([*_turn_violations(state, actor), *pending_violations(state)])
    taken = state.turn.taken if state.turn else ()
    if "wait" not in taken:
        if actor.waits:
            table.change(actor.id, waits=0)
        if "focus" not in taken:
            end_focus(table, actor)
    _pass_turn(table, actor.id)
    return table.done()


def join_battle(state: State, command: JoinBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table[command.actor]
    refuse(phase_violations(state, "initiative", "turns"))
    table.change(actor.id, in_battle=True)
    table.tell(say("smt.summary/joins", name=actor.name))
    return table.done()


def leave_battle(state: State, command: LeaveBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table[command.actor]
    found = [*phase_violations(state, "initiative", "turns"), *pending_violations(state)]
    refuse([*found, *_outside_violations(state, actor)])
    table.tell(say("smt.summary/leaves", name=actor.name))
    withdraw(table, actor)
    return table.done()


def end_battle(state: State, command: EndBattle, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    refuse([*phase_violations(state, "initiative", "turns"), *pending_violations(state)])
    characters = tuple(_at_rest(one) if one.in_battle else one for one in state.characters)
    table.set(phase="scene", round=0, characters=characters, order=(), active=None, turn=None)
    table.tell(say("smt.summary/battle_over"))
    return table.done()


HANDLERS = (
    Handler(start_battle, {}, gm_only=True),
    Handler(delay, {"actor": "aoi", "movement": 5}),
    Handler(start_round, {"ties": ["aoi"]}, gm_only=True),
    Handler(declare_turn, {"actor": "aoi", "actions": ["attack", "change_row"]}),
    Handler(end_turn, {"actor": "aoi"}),
    Handler(join_battle, {"actor": "ghoul"}, gm_only=True),
    Handler(leave_battle, {"actor": "ghoul"}, gm_only=True),
    Handler(end_battle, {}, gm_only=True),
)
