"""What the service knows of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from rules.core.play import Play
from rules.core.wording import Messages, Rule

from ..sessions.guide import Guide


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str
    """As in `/v1/{game}/`."""
    title: str
    """Its tag in the docs."""
    description: str
    ledger: Sequence[Rule]
    messages: Messages
    router: APIRouter
    play: Play[Any]
    guide: Guide

    @property
    def sessions_tag(self) -> str:
        return f"{self.title} sessions"
