"""A seat's options as they are sent, and the errors of a line that gives no command."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from rules.core.model import model
from rules.core.play import Move, Preview, Slot
from rules.core.play import options as legal
from rules.core.play.lines import AmbiguousLine, UnreadableLine
from rules.core.play.menus import Menu
from rules.core.play.moves import Group
from rules.core.wording import Phrase, Speaker, say

from ..http.parsing import Json, writer
from ..http.problems import Failure
from .access import Visit


@model
class SeatOption:
    """Something that this seat can do now (選択肢)."""

    id: str
    """ASCII, at most 64 characters, and the same for as long as the move is on offer. The line `#id` means it."""
    actor: str | None
    """The character or team that would do it; null for the GM's own."""
    decision: str | None
    """The pending decision that it answers."""
    group: Group
    """Where it belongs in a menu."""
    label: Phrase
    """For its button."""
    line: str
    """The same thing as text for `lines`."""
    command: Any
    """A body that `commands` accepts from this seat as it stands."""
    slots: tuple[Slot, ...]
    """The parts of `command` that may be varied."""
    preview: Preview | None
    """Its roll, cost and odds, where it has any."""


@model
class OptionList:
    """What this seat can do now."""

    version: int
    """The session's version that they hold for."""
    items: Any
    """Answers to pending decisions come first."""


def _body(move: Move) -> Json:
    """The command without its defaults, but for those that a slot points into."""
    varied = {slot.pointer.split("/")[1] for slot in move.slots}
    values = ((field, getattr(move.command, field.name)) for field in fields(move.command))
    return {field.name: value for field, value in values if value != field.default or field.name in varied}


def worded(menu: Menu, options: Sequence[legal.Option], voice: Speaker) -> list[Json]:
    described = [
        SeatOption(
            id=option.id,
            actor=option.move.actor,
            decision=legal.decision_of(option.move),
            group=option.move.group,
            label=option.move.label,
            line=line,
            command=_body(option.move),
            slots=tuple(option.move.slots),
            preview=option.preview,
        )
        for option, line in zip(options, menu.lines(options, voice), strict=True)
    ]
    return writer(list[SeatOption]).to_python(described, mode="json", context=voice)  # type: ignore[no-any-return]


async def options_after(visit: Visit, state: Any = None, actor: str | None = None) -> list[Json]:
    """The seat's options in this state, or else in the visit's. A closed session has none."""
    caller = visit.caller

    def listed() -> list[Json]:
        menu = caller.reducer.menu(state or visit.state, visit.seat, caller.client.voices)
        return worded(menu, menu.options(menu.actor(actor, "/query/actor")), caller.voice)

    return [] if visit.row.closed else await visit.compute(listed, large=visit.has_many_moves)


def line_failure(error: AmbiguousLine | UnreadableLine, menu: Menu, voice: Speaker) -> Failure:
    if isinstance(error, AmbiguousLine):
        cause, names = say("line/ambiguous"), error.suggestions
        detail = say("line/nearest", cause=cause, names=names) if names else cause
        return Failure("ambiguous_line", detail, options=worded(menu, error.options, voice), suggestions=names)
    detail = say("line/nearest", cause=error.phrase, names=error.suggestions) if error.suggestions else error.phrase
    return Failure("unreadable_line", detail, suggestions=error.suggestions)
