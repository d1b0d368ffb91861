"""A battle's beginning and end, and who is in it."""

from typing import Annotated, Literal

from annotated_types import Len

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Command, handler, without
from ...core.wording import say
from .characters import Character
from .economy import pending_violations, phase_violations
from .rounds import outside_violations, pass_turn
from .state import MAX_CHARACTERS
from .statuses import end_span
from .table import Table


@model
class StartBattle(Command):
    """Begin a battle (戦闘開始) with its first initiative phase."""

    type: Literal["start_battle"]
    characters: Annotated[tuple[Id, ...], Len(1, MAX_CHARACTERS)] | None = None
    """Who takes part; left out, everybody who is not offstage."""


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


def _at_rest(character: Character) -> Character:
    return replace(character, in_battle=False, focus=None, stance=False, waits=0, delay_to=None)


def withdraw(table: Table, id: str) -> None:
    table.put(_at_rest(table[id]))
    if table.state.active == id:
        pass_turn(table, id)
    table.state = replace(table.state, order=without(table.state.order, id))


def check_start_battle(table: Table, command: StartBattle) -> list[str]:
    named = [table.find(id, f"/characters/{index}") for index, id in enumerate(command.characters or ())]
    refuse([*phase_violations(table.state, "setup", "scene"), *pending_violations(table)])
    return [one.id for one in named or table.cast]


def start_battle(table: Table, ids: list[str]) -> None:
    for id in ids:
        table.put(replace(table.bring_on(id), in_battle=True))
    table.state = replace(table.state, phase="initiative", round=1)
    table.tell(say("smt.line/battle"))
    table.tell(say("smt.line/initiative", round=1))


def check_join_battle(table: Table, command: JoinBattle) -> str:
    table.find(command.actor, "/actor", offstage=True)
    refuse(phase_violations(table.state, "initiative", "turns"))
    return command.actor


def join_battle(table: Table, id: str) -> None:
    actor = table.put(replace(table.bring_on(id), in_battle=True))
    table.tell(say("smt.line/joins", name=actor.name), actor)


def check_leave_battle(table: Table, command: LeaveBattle) -> str:
    actor = table.find(command.actor, "/actor")
    found = [*phase_violations(table.state, "initiative", "turns"), *pending_violations(table)]
    refuse([*found, *outside_violations(table.state, actor)])
    return actor.id


def leave_battle(table: Table, id: str) -> None:
    table.tell(say("smt.line/leaves", name=table[id].name), table[id])
    end_span(table, "battle", [id])
    withdraw(table, id)


def check_end_battle(table: Table, command: EndBattle) -> None:
    refuse([*phase_violations(table.state, "initiative", "turns"), *pending_violations(table)])


def end_battle(table: Table, plan: None) -> None:
    fighters = [table.put(_at_rest(one)).id for one in table.cast if one.in_battle]
    table.state = replace(table.state, phase="scene", round=0, order=(), active=None, turn=None)
    table.tell(say("smt.line/battle_over"))
    end_span(table, "battle", fighters)


HANDLERS = (
    handler(check_start_battle, start_battle, {}, shown_to="everyone", gm_only=True),
    handler(check_join_battle, join_battle, {"actor": "ghoul"}, shown_to="everyone", gm_only=True),
    handler(check_leave_battle, leave_battle, {"actor": "ghoul"}, shown_to="everyone", gm_only=True),
    handler(check_end_battle, end_battle, {}, shown_to="everyone", gm_only=True),
)
