"""Who is acting or looking."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..errors import Forbidden
from ..model import Named

Role = Annotated[
    Literal["gm", "player", "spectator"],
    Named("Role", "A `gm` runs the table, a `player` acts for what is assigned to the seat, a `spectator` only reads."),
]
Leave = Annotated[
    Literal["add_character", "take_character", "adjust"],
    Named(
        "PlayerLeave",
        "With `add_character` a player may add a PC or team, with `take_character` may `assign` a free one to their "
        "own seat, and with `adjust` may adjust their own.",
    ),
]


@dataclass(frozen=True)
class Seat:
    """A place at the table."""

    id: str
    role: Role
    may: Collection[Leave] = field(default=(), compare=False)
    """What the session lets its players do beyond their role."""

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def controls(self, owner: str | None) -> bool:
        """Whether this seat acts for, and sees the secrets of, something assigned to the seat `owner`."""
        return self.is_gm or owner == self.id

    def require_control(self, owner: str | None) -> None:
        if not self.controls(owner):
            raise Forbidden


GM = Seat("", "gm")
SPECTATOR = Seat("", "spectator")
