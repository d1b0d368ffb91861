"""What every command carries, and the commands about the cast that the games share."""

from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ..dice import Faces
from ..model import Id, model


@model
class SuppliedDice:
    """The table's own dice, taken on trust where the session's `supplied_dice` allows."""

    faces: Faces
    """The faces (出目), in the order that the command rolls them."""


@model
class Command:
    """What every command carries. A subclass narrows `type` to one literal."""

    type: str
    secret: bool = False
    """Show the event only to the GMs and the sender (シークレット). What it adds stays unseen until it is used openly."""
    client_ref: Annotated[str, Len(1, 200)] | None = None
    """Any label of the client's own, echoed in the event's `command`."""
    dice: SuppliedDice | None = None
    """The table's own dice; leave out to have the server roll."""


@model
class Whispering(Command):
    """A command that can be shown to chosen seats alone."""

    to: Annotated[tuple[Id, ...], MaxLen(100)] = ()
    """The further seats that see it (内緒話). Naming any makes it secret."""


@model
class Arriving(Command):
    """A command that adds a character or team."""

    offstage: bool = False
    """Keep it unseen, and out of scenes, battles and races, until the GM sends `bring_on` (舞台裏)."""


@model
class Assign(Command):
    """Give a character or team to a seat, or take it back (担当の割り当て)."""

    type: Literal["assign"]
    actor: Id
    """The id of the character or team."""
    seat: Id | None
    """The seat that will act for it; null leaves it to the GM."""


@model
class RemoveCharacter(Command):
    """Take a character out of the session (キャラクター削除)."""

    type: Literal["remove_character"]
    actor: Id
    """The character's id."""


@model
class Reveal(Command):
    """Show an enemy's numbers to every seat, or hide them again (データ公開)."""

    type: Literal["reveal"]
    actor: Id
    """The enemy's id."""
    revealed: bool = True
    """Whether they are shown. Showing them also shows whatever was put on it in secret."""


@model
class BringOn(Command):
    """Show the table a character or team that is offstage or was added in secret (登場). Its numbers stay hidden."""

    type: Literal["bring_on"]
    actor: Id
    """The id of the character or team."""
