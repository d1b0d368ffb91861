"""What a user decides on declaring an effect."""

from typing import Annotated

from annotated_types import Interval

from ...core.model import Amount, Id, Name, model


@model
class Picks:
    """What the user decides, where an effect's clauses leave it open."""

    option: Annotated[int, Interval(ge=1, le=8)] = 1
    """Which of an effect's options applies."""
    hp: Amount | None = None
    """The HP to pay, where the user chooses how much; null pays as much as it can."""
    engagement: Id | None = None
    """Where a move goes. With null the user stays, and anybody else is put on its own."""
    character: Id | None = None
    """Whom an inflicted 憎悪 names, or whom the user covers."""
    name: Name | None = None
    """The effect to dispel or to restore a use of, the bad status to cure first, a second weapon, or whatever an
    effect has its user choose."""
    amount: Amount | None = None
    """The number, where an effect has its user pick one; null is the most that it allows."""
