"""Who goes first when several characters declare at one timing."""

from typing import Annotated

from annotated_types import Len

from ..core.model import Name, Number, model
from ..core.play import require_unique
from ..core.referee import Referee
from .house_rules import HouseRules
from .terms import Side


@model
class Declarer:
    """A character that means to use an effect."""

    name: Name
    """Its name."""
    initiative: Number
    """Its initiative (行動値)."""
    side: Side = "pc"
    """PCs go before enemies on a tie."""


@model
class Declarers:
    """Declarations at one timing (同タイミングの宣言)."""

    characters: Annotated[tuple[Declarer, ...], Len(1, 200)]
    """Who declares. Ties that remain keep this order, which is the GM's."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class OrderResult:
    """The order in which declarations resolve."""

    order: tuple[str, ...]
    """The names, first to last. Each may withdraw at no cost when its turn comes."""


def precedence(initiative: int, side: Side) -> tuple[int, bool]:
    """A sort key. Sorting is stable, which leaves the remaining ties in the GM's order."""
    return -initiative, side != "pc"


def order_declarations(declarers: Declarers, ref: Referee) -> OrderResult:
    require_unique((character.name for character in declarers.characters), "/characters/{}/name")
    order = [who.name for who in sorted(declarers.characters, key=lambda who: precedence(who.initiative, who.side))]
    ref.step("dx3.use.simultaneous", order=order)
    ref.summarize("dx3.use.simultaneous", order=order)
    return OrderResult(order=tuple(order))
