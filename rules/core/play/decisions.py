"""What the table is waiting for."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from ..errors import DecisionGone, Invalid
from ..model import model
from .audiences import Public, Viewer, Who, seen_when
from .commands import Command


def _veiled(decision: "Decision", viewer: Viewer) -> tuple[str, ...]:
    """A state may list, as `plain_answers`, the answers that any character would have and that so tell nothing."""
    return decision.commands if decision.commands in getattr(viewer.state, "plain_answers", ()) else ()


_ASKED = seen_when(lambda decision, viewer: decision.actor is None or viewer.sees_numbers(decision.actor), _veiled)


@model
class Decision:
    """Something that the table is waiting for (保留中の選択)."""

    id: Public[str]
    """Send this as `decision` in the answer."""
    actor: Public[Who | None]
    """The character or team that must answer; null when it is the GM's. The GM may answer any."""
    commands: Annotated[tuple[str, ...], _ASKED]
    """The types of command that answer it; empty where they would tell what a hidden character can do."""
    secret: Public[bool] = False
    """Whether a secret command raised it. Only those who may answer see it, and the answer is secret."""

    def exists_for(self, viewer: Viewer) -> bool:
        return not self.secret or viewer.controls(self.actor)


Asked = TypeVar("Asked", bound=Decision)


def pending(awaiting: Iterable[Asked], id: str, command: Command) -> Asked:
    """The decision that a command answers."""
    for decision in awaiting:
        if decision.id == id:
            if command.type not in decision.commands:
                raise Invalid("/type", "input/wrong_answer", commands=decision.commands)
            return decision
    raise DecisionGone
