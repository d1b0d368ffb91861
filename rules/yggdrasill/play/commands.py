"""What several commands carry."""

from typing import Annotated

from annotated_types import MaxLen

from ...core.model import Id, model
from ...core.play import Command
from ..initiative import MAX_CHARACTERS
from .state import Additions, ClashAdditions, Modified


@model
class Act(Command):
    actor: Id
    """The character that does it."""


@model
class Expected(Command):
    decision: Id | None = None
    """The pending decision that this answers, if any, so that a stale command is refused."""


@model
class Prompted(Expected, Act):
    pass


@model
class Answer(Command):
    decision: Id
    """The pending decision that this answers."""


@model
class Aimed:
    target: Id | None = None
    """Its one target."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_CHARACTERS)] = ()
    """Its several targets, in place of `target`. It is paid for and rolled once."""


@model
class CheckDeclaration(Modified, Additions):
    pass


@model
class ContestDeclaration(CheckDeclaration):
    own_dice: bool = False
    """Roll for oneself: once the bidding is over, this side is asked for `roll_dice`, and again for any damage."""


@model
class ClashDeclaration(ContestDeclaration, ClashAdditions):
    pass
