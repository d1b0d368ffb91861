"""Charging an action to the turn under way."""

from collections.abc import Iterator

from ...core.model import replace
from ...core.wording import Violation, say, violation
from ..actions import CLASS_OF, Action
from ..turns import action_violations, costs, order_violations, room_for
from .characters import Character
from .condition import unable_violations
from .state import Phase, State, Turn, Volley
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


def phase_violations(state: State, *phases: Phase) -> Iterator[Violation]:
    if state.phase not in phases:
        yield violation("smt.turn.initiative/phase", phase=say(f"smt.term/{state.phase}"))


def pending_violations(table: Table, *, all_of_them: bool = False) -> Iterator[Violation]:
    """A secret check that decides nothing holds nobody up, or the others would learn of it."""
    idle = {held.id for held in table.state.held_checks if held.unseen and held.attempt.task.type == "check"}
    if waiting := [one for one in table.awaiting if all_of_them or one.id not in idle]:
        viewer = table.viewer
        asked = dict.fromkeys(one.actor for one in waiting if one.actor and one.exists_for(viewer))
        names = [table.name_of(table[id]) for id in asked] or [say("smt.term/somebody")]
        yield violation("smt.reaction.resolve/waiting", names=names)


def taking_violations(
    table: Table, character: Character, action: Action, *, again: bool = False
) -> Iterator[Violation]:
    """`again` is a further attack of a major action that is already paid for."""
    yield from unable_violations(table, character, "no_action")
    if not character.in_battle:
        if action in _BATTLE_ONLY:
            yield violation("smt.timing.use/battle_only", action=say(f"smt.action/{action}"))
        return
    turn, cost = own_turn(table.state, character), CLASS_OF[action]
    yield from action_violations(
        action, own_turn=turn is not None, battojutsu=character.sheet.battojutsu, hand_free=character.hand_free
    )
    if not turn or cost in ("free", "outside_battle"):
        return
    yield from pending_violations(table)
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
    table.put_turn(replace(turn, taken=taken, with_minor=turn.with_minor or cost == "minor", support=None))
    if cost in ("minor", "major", "full") and not focused and action not in ("focus", "wait"):
        end_focus(table, character.id)


def end_focus(table: Table, id: str) -> None:
    character = table[id]
    if character.focus:
        with table.about(character):
            table.ref.step("smt.turn.focus/ends", name=character.name, on=character.focus.on)
        table.put(replace(character, focus=None))
