"""What the service knows of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.play import Play
from rules.core.wording import Messages, Rule

from ..http.operations import Operation


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    """As in `/v1/{game}/`."""
    title: str
    """Its tag in the docs."""
    description: str
    ledger: Sequence[Rule]
    messages: Messages
    operations: Sequence[Operation]
    play: Play[Any]

    @property
    def sessions_tag(self) -> str:
        return f"{self.title} sessions"
