"""Charging an action to the turn under way."""

from collections.abc import Iterator

from ...core.wording import Violation, say, violation
from ..actions import CLASS_OF, Action
from ..turns import action_violations, costs, order_violations, room_for
from .characters import Character
from .state import State, Turn, Volley
from .table import Table

_BATTLE_ONLY: tuple[Action, ...] = ("attack", "support", "focus", "stance", "wait", "flee")


def own_turn(state: State, character: Character) -> Turn | None:
    return state.turn if state.active == character.id else None


def open_volley(turn: Turn | None) -> Volley | None:
    """The attacks of one major action are not split by a minor."""
    return turn.volley if turn and costs(turn.taken)[-1:] == ("major",) else None


def _can_go_on(turn: Turn) -> bool:
    volley = open_volley(turn)
    minor_barred = turn.major_rolled and not turn.with_minor and "major" in costs(turn.taken)
    return bool(volley and volley.left > 0) or (bool(room_for(turn.taken)) and not minor_barred)


def pending_violations(state: State) -> Iterator[Violation]:
    if state.awaiting:
        yield violation("smt.reaction.resolve/pending", count=len(state.awaiting))


def sleep_violations(character: Character) -> Iterator[Violation]:
    if character.suffers("sleep"):
        yield violation("smt.status.sleep/asleep", name=character.name)


def taking_violations(
    state: State, character: Character, action: Action, *, again: bool = False
) -> Iterator[Violation]:
    """`again` is a further attack of a major action that is already paid for."""
    yield from sleep_violations(character)
    if not character.in_battle:
        if action in _BATTLE_ONLY:
            yield violation("smt.timing.use/battle_only", action=say(f"smt.action/{action}"))
        return
    turn, cost = own_turn(state, character), CLASS_OF[action]
    yield from action_violations(
        action, own_turn=turn is not None, battojutsu=character.sheet.battojutsu, hand_free=character.hand_free
    )
    if not turn or cost in ("free", "outside_battle"):
        return
    yield from pending_violations(state)
    if not again:
        yield from order_violations((*turn.taken, action), finished=False)
    if cost == "minor" and turn.major_rolled and not turn.with_minor:
        yield violation("smt.turn.economy/undeclared")
    if cost == "support" and not _can_go_on(turn):
        yield violation("smt.timing.support/alone")


def take(table: Table, character: Character, action: Action, *, focused: bool = False, again: bool = False) -> None:
    """`focused` says that this is the action that the character's focus names."""
    turn, cost = own_turn(table.state, character), CLASS_OF[action]
    if not turn or cost == "free" or action == "turn_around":
        return
    taken = turn.taken if again else (*turn.taken, action)
    if again and taken[-1] == "support":
        # The support went to this attack, and not to whatever comes next.
        taken = (*(earlier for earlier in taken if earlier != "attack"), "attack")
    table.change_turn(taken=taken, with_minor=turn.with_minor or cost == "minor", support=None)
    if cost in ("minor", "major", "full") and not focused and action not in ("focus", "wait"):
        end_focus(table, character)


def end_focus(table: Table, character: Character) -> None:
    if character.focus:
        with table.private(character):
            table.ref.step("smt.turn.focus/ends", name=character.name, on=character.focus.on)
        table.change(character.id, focus=None)
