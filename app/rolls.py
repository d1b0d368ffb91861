"""Chat dice commands, as a native route."""

from typing import Any

from rules.core.play import Handler
from rules.core.wording import Messages

from .http.operations import Operation

OPERATIONS: list[Operation] = []
MESSAGES: Messages = {}


def session_handlers(game: str) -> list[Handler[Any]]:
    """The `roll` command of a game's sessions."""
    return []
