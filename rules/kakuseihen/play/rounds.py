"""A battle's rounds and turns."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Id, Number, model, replace
from ...core.play import SPECTATOR, Command, Viewer, handler
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..initiative import Mover, acting_movement, delay_violations, rank
from ..names import spoken
from ..turns import Actions, action_violations, costs, has_minor, order_violations
from .characters import Character
from .condition import Condition, known_condition, unable_violations
from .economy import end_focus, own_turn, pending_violations, phase_violations
from .state import MAX_CHARACTERS, State, Turn
from .statuses import end_span, feeling, suffer_each_turn
from .table import Table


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
    """End a turn (手番終了). After the last one comes the next round's initiative phase.

    Dice: the d6 of any status that does damage each turn.
    """

    type: Literal["end_turn"]
    actor: Id
    """Whose turn it is."""


def _turn_violations(state: State, character: Character) -> Iterator[Violation]:
    if state.active != character.id:
        yield violation("smt.turn.initiative/not_active", name=character.name)


def outside_violations(state: State, character: Character) -> Iterator[Violation]:
    if state.in_battle and not character.in_battle:
        yield violation("smt.turn.initiative/outside", name=character.name)


def mover(character: Character, condition: Condition, delay_to: int | None) -> Mover:
    return Mover(name=character.name, movement=condition.movement(), waits=character.waits, delay_to=delay_to)


def pass_turn(table: Table, after: str | None) -> None:
    """Begin the next turn in the order, passing over the fallen, or else the next round."""
    order = table.state.order
    for id in order[order.index(after) + 1 :] if after else order:
        character = table[id]
        if not character.is_down:
            _begin_turn(table, character)
            return
        table.put(replace(character, stance=False, waits=0, focus=None))
        with table.aloud(character):
            table.ref.step("smt.status.fallen/skipped", name=character.name)
    end_span(table, "round", [one.id for one in table.cast if one.in_battle])
    round = table.state.round + 1
    table.state = replace(table.state, phase="initiative", round=round, order=(), active=None, turn=None)
    table.tell(say("smt.line/initiative", round=round))


def _begin_turn(table: Table, character: Character) -> None:
    table.state = replace(table.state, active=character.id, turn=Turn())
    if character.stance:
        with table.aloud(character):
            table.ref.step("smt.turn.stance/ends", name=character.name)
        table.put(replace(character, stance=False))
    in_the_open = Condition(table.state, character, Referee(), Viewer(SPECTATOR, table.state, table.everyone))
    stopped = [spoken(name) for name in in_the_open.stopped_by("no_action")]
    table.tell(say("smt.line/turn_unable" if stopped else "smt.line/turn", name=character.name, by=stopped), character)


def check_delay(table: Table, command: Delay) -> Delay:
    actor = table.actor(command.actor)
    too_high = delay_violations(mover(actor, known_condition(table, actor), command.movement))
    refuse([*phase_violations(table.state, "initiative"), *too_high, *outside_violations(table.state, actor)])
    return command


def delay(table: Table, command: Delay) -> None:
    actor = table.put(replace(table[command.actor], delay_to=command.movement))
    if command.movement is None:
        line = say("smt.line/no_delay", name=actor.name)
    else:
        line = say("smt.line/delays", name=actor.name, movement=command.movement)
    table.tell_numbers(line, actor, otherwise=say("smt.line/delays_veiled", name=actor.name))


def check_start_round(table: Table, command: StartRound) -> list[str]:
    """Those in the battle, in the order that ties go."""
    first = table.find_all(command.ties, "/ties")
    fighters = [one.id for one in (*first, *(one for one in table.cast if one.id not in command.ties)) if one.in_battle]
    found = [*phase_violations(table.state, "initiative"), *pending_violations(table)]
    if table.state.in_battle and not fighters:
        found.append(violation("smt.turn.initiative/nobody"))
    refuse(found)
    return fighters


def start_round(table: Table, fighters: list[str]) -> None:
    movements = []
    for id in fighters:
        character = table.bring_on(id)
        with feeling(table, id) as condition:
            movements.append(acting_movement(mover(character, condition, character.delay_to), table.ref))
        table.put(replace(table[id], delay_to=None))
    order: list[Character] = []
    for group in rank(movements):
        tied = [table[fighters[index]] for index in group]
        order += tied
        if len(tied) > 1:
            # A tie with a hidden enemy would give its movement away.
            with table.about(*tied):
                table.ref.step("smt.turn.initiative/tie", names=[one.name for one in tied])
    with table.aloud(*order):
        table.ref.step("smt.turn.initiative", names=[one.name for one in order])
    table.state = replace(table.state, phase="turns", order=tuple(one.id for one in order))
    if standing := [one.name for one in order if not one.is_down]:
        table.tell(say("smt.line/round", round=table.state.round, names=standing), *order)
    pass_turn(table, None)


def check_declare_turn(table: Table, command: DeclareTurn) -> DeclareTurn:
    actor = table.actor(command.actor)
    turn = own_turn(table.state, actor) or Turn()
    found = [
        *_turn_violations(table.state, actor),
        *unable_violations(table, actor, "no_action"),
        *order_violations((*turn.taken, *command.actions), finished=True),
    ]
    for action in dict.fromkeys(command.actions):
        # A hand may be freed on the way, so that is checked when the time comes.
        found += action_violations(action, own_turn=True, battojutsu=actor.sheet.battojutsu, hand_free=True)
    if turn.major_rolled:
        found.append(violation("smt.turn.economy/too_late"))
    refuse(found)
    return command


def declare_turn(table: Table, command: DeclareTurn) -> None:
    actor, turn = table[command.actor], table.state.turn or Turn()
    whole = (*turn.taken, *command.actions)
    table.put_turn(replace(turn, declared=command.actions, with_minor=has_minor(whole)))
    actions = [say(f"smt.action/{action}") for action in command.actions]
    veiled = say("smt.line/declares_veiled", name=actor.name)
    line = say("smt.line/declares", name=actor.name, actions=actions) if actions else veiled
    table.tell_numbers(line, actor, otherwise=veiled)
    if has_minor(whole) and "major" in costs(whole):
        with table.about(actor):
            table.ref.step("smt.turn.economy")
        table.tell_numbers(say("smt.line/with_minor"), actor)


def check_end_turn(table: Table, command: EndTurn) -> str:
    actor = table.actor(command.actor)
    # A client that ends everybody's turn in order need not know that the fallen are passed over.
    passed_over = actor.is_down and actor.in_battle
    refuse([*(() if passed_over else _turn_violations(table.state, actor)), *pending_violations(table)])
    return actor.id


def end_turn(table: Table, id: str) -> None:
    actor, turn = table[id], own_turn(table.state, table[id])
    if not turn:
        table.tell(say("smt.status.fallen/skipped", name=actor.name), actor)
        return
    table.tell(say("smt.line/turn_over", name=actor.name), actor)
    if "wait" not in turn.taken:
        table.put(replace(actor, waits=0))
        if "focus" not in turn.taken:
            end_focus(table, id)
    suffer_each_turn(table, id)
    end_span(table, "turn", [id])
    pass_turn(table, id)


HANDLERS = (
    handler(check_delay, delay, {"actor": "aoi", "movement": 5}, shown_to="owner"),
    handler(check_start_round, start_round, {"ties": ["aoi"]}, gm_only=True),
    handler(check_declare_turn, declare_turn, {"actor": "aoi", "actions": ["attack", "change_row"]}, shown_to="owner"),
    handler(check_end_turn, end_turn, {"actor": "aoi"}, shown_to="owner"),
)
