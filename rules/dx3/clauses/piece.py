"""What every kind of `what` shares."""

from typing import ClassVar, Self

from ...core.model import replace
from ...core.wording import Phrase
from .amounts import Figures, as_size, value_of


class Piece:
    """The `what` of a clause."""

    stays: ClassVar[bool] = False
    """Whether it is in force for a time, as a modifier is, and does not just happen, as healing does."""
    recipients: ClassVar[tuple[str, ...]] = ("user", "target", "opponent")
    windows: ClassVar[tuple[str, ...]] = ()
    """If any are named, its effect must be `usable` at one of them."""
    triggers: ClassVar[tuple[str, ...]] = ()
    """The moments at which one that names windows may instead take effect by itself."""
    barred_by: ClassVar[str | None] = None
    """The ban under which its recipient is safe from it."""
    sizes: ClassVar[tuple[str, ...]] = ()
    """Its fields that depend on the level or on the user's numbers."""

    def says(self, level: int) -> Phrase:
        raise NotImplementedError

    def settled(self, level: int, figures: Figures | None) -> Self:
        values = {name: getattr(self, name) for name in self.sizes}
        sizes = {name: as_size(value_of(size, level, figures)) for name, size in values.items() if size is not None}
        return replace(self, **sizes) if sizes else self  # type: ignore[type-var]
