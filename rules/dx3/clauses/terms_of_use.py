"""What, of the kind that governs the declaration: its moment, its limits and its price."""

from typing import ClassVar, Literal

from ...core.errors import Invalid
from ...core.model import model
from ...core.wording import Phrase
from ..formulas import Formula
from .amounts import Size, at, has_dice, size_words
from .piece import Piece
from .words import phrase


@model
class Usable(Piece):
    """The effect may be declared only where this clause's conditions hold for its recipient (〜の直前に使用する).

    With a `when` other than `use`, it is declared at that moment of the recipient's, and play waits for it there.
    Every `usable` clause must hold, and at most one names a moment.
    """

    recipients: ClassVar = ("user", "target")

    type: Literal["usable"]
    anyones: bool = False
    """Whether the moment may be anybody's, as the damage roll is for whoever covers. The conditions are then about
    the character whose moment it is."""

    def says(self, level: int) -> Phrase:
        return phrase("usable")


@model
class Limited(Piece):
    """How often the effect may be used (使用回数). It holds beside `use_limit` and every other limit."""

    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("times",)

    type: Literal["limit"]
    per: Literal["check", "main_process", "round", "scene", "scenario"]
    """The span in which uses are counted."""
    times: Formula = 1
    """How many uses in that span."""

    def says(self, level: int) -> Phrase:
        return phrase("limit", times=at(self.times, level), per=phrase(f"per.{self.per}"))


@model
class Pays(Piece):
    """A price that the user pays on declaring (HPを消費する), and must be able to pay."""

    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("hp",)

    type: Literal["pay"]
    hp: Size = 0
    """HP, without dice."""
    up_to: bool = False
    """Whether the user chooses how much, up to `hp`. Other clauses read it as `hp_paid`."""
    turn: bool = False
    """Whether the user must not have acted, and has then acted (行動済みとなる)."""

    def __post_init__(self) -> None:
        if has_dice(self.hp):
            raise Invalid("/hp/d10", "dx3.clause/bad.price")

    def says(self, level: int) -> Phrase:
        hp = phrase("pay.up_to" if self.up_to else "pay", hp=size_words(self.hp, level))
        if not self.turn:
            return hp
        return phrase("and", first=hp, second=phrase("pay.turn")) if self.hp else phrase("pay.turn")
