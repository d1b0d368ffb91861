"""Who may see what. Every field of a state or a result names its audience in its type:

    name: Public[str]                                 everybody; a model inside marks its own fields
    house_rules: Whole[HouseRules]                    everybody, with all that a value of the stateless rules holds
    hp: Owner[int]                                    whoever sees the numbers of the character `self.id`
    guard: Annotated[int | None, owner_of("target")]  the same for the characters that other attributes name
    plan: Annotated[Plan | None, controller_of("id")] only its seat and the GMs, even for a PC
    trap: Gm[Trap]                                    only the GMs
    queue: Public[tuple[Who, ...]]                    ids, less those of characters that the seat does not know of

Others get null, or the mark's `otherwise`. A model with `exists_for` is left out for the seats that it denies.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, TypeVar

from ..model import model
from .seats import Seat

T = TypeVar("T")


class Watched(Protocol):
    """What a viewer needs to know of a character or team."""

    @property
    def id(self) -> str: ...
    @property
    def seat(self) -> str | None: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def unseen(self) -> bool: ...


class Viewer:
    """One seat looking at one state."""

    def __init__(self, seat: Seat, state: Any, cast: Iterable[Watched]) -> None:
        self.seat, self.state, self.is_gm = seat, state, seat.is_gm
        self._cast = {piece.id: piece for piece in cast}
        self.insiders: set[str] = set()
        """The seats that would have been shown something that this one was not."""

    def sits_at(self, seat: str | None) -> bool:
        """Whether this is that seat, or a GM."""
        if self.is_gm or seat == self.seat.id:
            return True
        if seat:
            self.insiders.add(seat)
        return False

    def controls(self, id: str | None) -> bool:
        """Whether this seat acts for that character."""
        piece = self._cast.get(id or "")
        return self.sits_at(piece.seat if piece else None)

    def knows_of(self, id: str | None) -> bool:
        """Whether this seat may know that the character exists."""
        piece = self._cast.get(id or "")
        return piece is None or not piece.unseen or self.sits_at(piece.seat)

    def sees_numbers(self, id: str | None) -> bool:
        """Whether this seat may see that character's sheet and numbers."""
        piece = self._cast.get(id or "")
        return bool(piece and not (piece.hidden or piece.unseen)) or self.controls(id)


@dataclass(frozen=True, eq=False)
class Mark:
    """A field's audience. The GMs are always in it."""

    admits: Callable[[Any, Viewer], bool] | None = None
    """Given the model that holds the field. None admits everybody."""
    otherwise: Any = None
    """What the others get: a value, or a function of the model that holds the field and the viewer."""
    whole: bool = False
    """Whether a model inside may go without marks of its own."""


def seen_when(admits: Callable[[Any, Viewer], bool], otherwise: Any = None) -> Mark:
    return Mark(admits, otherwise, whole=True)


def owner_of(*attributes: str, otherwise: Any = None) -> Mark:
    """Those who see the numbers of every character that these attributes name: everybody, for a PC."""
    if len(attributes) == 1:
        return seen_when(lambda holder, viewer: viewer.sees_numbers(getattr(holder, attributes[0])), otherwise)
    return seen_when(lambda holder, viewer: all(viewer.sees_numbers(getattr(holder, a)) for a in attributes), otherwise)


def controller_of(attribute: str, otherwise: Any = None) -> Mark:
    """The seat that acts for the character that this attribute names."""
    return seen_when(lambda holder, viewer: viewer.controls(getattr(holder, attribute)), otherwise)


EVERYONE = Mark()
WHOLE = Mark(whole=True)
OWNER = owner_of("id")
GMS = seen_when(lambda holder, viewer: False)

Public = Annotated[T, EVERYONE]
Whole = Annotated[T, WHOLE]
Owner = Annotated[T, OWNER]
Gm = Annotated[T, GMS]


@dataclass(frozen=True)
class NamesCharacter:
    """For a seat that does not know of the character, its id leaves a list, or is null where it can be, or else `?`."""


Who = Annotated[str, NamesCharacter()]


@model
class MayBeUnseen:
    """Something that a secret command can add. `Table.added` sets these fields."""

    unseen: Public[bool] = False
    """Whether it was added in secret, and the table has not been shown it since."""
    known_to: Public[str | None] = None
    """The player's seat that added it in secret, which sees it beside the GMs."""

    def exists_for(self, viewer: Viewer) -> bool:
        return not self.unseen or viewer.sits_at(self.known_to)
