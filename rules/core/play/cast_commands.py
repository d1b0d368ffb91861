"""The GM's commands about the cast, which are the same in every game."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any, TypeVar

from ..model import replace
from ..wording import say
from .audiences import MayBeUnseen
from .commands import Assign, BringOn, Reveal
from .handlers import handler
from .moves import Move
from .protocol import Handler
from .table import Table

AnyTable = Table[Any, Any, Any]
T = TypeVar("T", bound=AnyTable)


def _check_assign(table: AnyTable, command: Assign) -> Assign:
    piece = table.find(command.actor, "/actor", offstage=True)
    table.gm_only_if(command.seat != table.seat.id or not piece.is_free)
    return command


def _assign(table: AnyTable, command: Assign) -> None:
    piece = table.put(replace(table[command.actor], seat=command.seat))
    table.tell(say("summary/assign" if command.seat else "summary/unassign", name=piece.name), piece)


def _check_reveal(table: AnyTable, command: Reveal) -> Reveal:
    table.find(command.actor, "/actor", offstage=True)
    return command


def _reveal(table: AnyTable, command: Reveal) -> None:
    piece = replace(table[command.actor], revealed=command.revealed)
    piece = table.put(_laid_open(piece) if command.revealed else piece)
    table.tell(say("summary/conceal" if piece.hidden else "summary/reveal", name=piece.name), piece)


def _laid_open(piece: Any) -> Any:
    """The character, known to everybody with all that was put on it in secret."""
    for one in fields(piece):
        held = getattr(piece, one.name)
        if isinstance(held, tuple) and any(isinstance(thing, MayBeUnseen) and thing.unseen for thing in held):
            piece = replace(piece, **{one.name: tuple(replace(thing, unseen=False, known_to=None) for thing in held)})
    return replace(piece, unseen=False)


def _check_bring_on(table: AnyTable, command: BringOn) -> BringOn:
    table.find(command.actor, "/actor", offstage=True)
    return command


def _bring_on(table: AnyTable, command: BringOn) -> None:
    piece = table.bring_on(command.actor)
    table.tell(say("summary/bring_on", name=piece.name), piece)


def cast_handlers(
    table_type: type[T], example: str, *, report: Callable[[T], Any] | None = None, reveal: bool = True
) -> list[Handler[Any]]:
    """`assign`, `bring_on`, and `reveal` for a game whose characters have `revealed`. `example` is a character's id."""
    shared: dict[str, Any] = {"shown_to": "everyone", "gm_only": True, "report": report, "table_type": table_type}
    handlers = [
        handler(_check_assign, _assign, {"actor": example, "seat": None}, players_may="take_character", **shared),
        handler(_check_bring_on, _bring_on, {"actor": example}, **shared),
    ]
    return [*handlers, handler(_check_reveal, _reveal, {"actor": example}, **shared)] if reveal else handlers


def cast_moves(table: AnyTable) -> Iterator[Move]:
    """The GM's buttons for bringing characters on and showing their numbers."""
    for piece in table.everyone if table.seat.is_gm else ():
        if piece.offstage or piece.unseen:
            command = BringOn(type="bring_on", actor=piece.id)
            yield Move(command=command, label=say("term/bring_on"), actor=piece.id, group="gm")
        if piece.hidden:
            yield Move(
                command=Reveal(type="reveal", actor=piece.id), label=say("term/reveal"), actor=piece.id, group="gm"
            )
