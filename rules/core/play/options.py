"""A seat's legal moves. Legality is each handler's own `check`, so no rule is stated here."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from hashlib import sha256
from typing import Any

from ..errors import RulesError
from ..model import replace
from .commands import Command
from .moves import Move, Preview, Slot
from .protocol import Handler
from .seats import Seat


@dataclass(frozen=True)
class Option:
    """A move that is legal as it stands."""

    id: str
    move: Move
    preview: Preview | None


def with_ids(moves: Iterable[Move]) -> dict[str, Move]:
    """An id is the same for the same move of the same character, whatever its slots hold."""
    found: dict[str, Move] = {}
    for move in moves:
        key = repr((move.actor, decision_of(move), move.label))
        while (id := f"{move.command.type}-{sha256(key.encode()).hexdigest()[:10]}") in found:
            key += "'"
        found[id] = move
    return found


def decision_of(move: Move) -> str | None:
    return getattr(move.command, "decision", None)


def answers(move: Move) -> bool:
    return move.group == "answer" or decision_of(move) is not None


def value_at(value: Any, pointer: str) -> Any:
    for key in pointer.split("/")[1:]:
        value = getattr(value, key) if is_dataclass(value) else value[int(key) if isinstance(value, tuple) else key]
    return value


def with_value(holder: Any, pointer: str, value: Any) -> Any:
    """A command, or a part of one, with another value at this JSON Pointer."""
    if not pointer:
        return value
    key, slash, rest = pointer[1:].partition("/")
    if rest:
        value = with_value(value_at(holder, f"/{key}"), slash + rest, value)
    if isinstance(holder, tuple):
        return (*holder[: int(key)], value, *holder[int(key) + 1 :])
    return {**holder, key: value} if isinstance(holder, Mapping) else replace(holder, **{key: value})


def slot_for(move: Move, role: str) -> Slot | None:
    return next((slot for slot in move.slots if slot.role == role), None)


def at_each_target(move: Move, command: Command) -> Iterator[Command]:
    """The command aimed at each one of the move's possible targets."""
    if slot := slot_for(move, "target"):
        for choice in slot.choices or ():
            yield with_value(command, slot.pointer, (choice.value,) if slot.kind == "many" else choice.value)


def legal_options(
    moves: Mapping[str, Move], handlers: Mapping[str, Handler[Any]], state: Any, seat: Seat
) -> list[Option]:
    """Answers to pending decisions first, and otherwise in the game's order."""
    options = []
    for id, move in moves.items():
        for command in _tries(move):
            try:
                preview = handlers[command.type].check(state, command, seat, preview=True)
            except RulesError:
                continue
            options.append(Option(id, replace(move, command=command), preview))
            break
    return sorted(options, key=lambda option: not answers(option.move))


def _tries(move: Move) -> Iterator[Command]:
    yield move.command
    yield from (command for command in at_each_target(move, move.command) if command != move.command)
