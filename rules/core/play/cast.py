"""What the table knows of any character or team."""

from ..model import Id, Name, model
from .audiences import Public, Viewer


@model
class Piece:
    id: Public[Id]
    """The id that commands name it by."""
    name: Public[Name]
    """Its name."""
    seat: Public[str | None] = None
    """The seat that acts for it; null leaves it to the GM."""
    unseen: Public[bool] = False
    """Whether only the GMs and its own seat know of it, as it was added in secret or offstage."""
    offstage: Public[bool] = False
    """Whether it is kept out of play until the GM brings it on (舞台裏)."""

    @property
    def hidden(self) -> bool:
        """Whether its numbers are kept from the other seats, as an enemy's are until they are revealed."""
        return False

    @property
    def is_free(self) -> bool:
        """Whether it is a PC or team in play that no seat has. An enemy is either hidden or revealed."""
        return not (self.seat or self.unseen or self.offstage or self.hidden or getattr(self, "revealed", False))

    def exists_for(self, viewer: Viewer) -> bool:
        return not self.unseen or viewer.sits_at(self.seat)
