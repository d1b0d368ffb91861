"""What, of the kind that governs the declaration: its moment, its limits and its price."""

from typing import Annotated, ClassVar, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Name, Named, model
from ...core.wording import Phrase
from ..formulas import Formula
from .amounts import Figures, Size, at, has_dice, size_words, value_of
from .moments import Moment
from .piece import Piece
from .states import ROLLED_STATS, Stat
from .words import joined, phrase

Amplified = Annotated[Stat | Literal["count"], Named("Dx3Amplified", "A number of another effect's.")]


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
    also: Annotated[tuple[Moment, ...], MaxLen(3)] = ()
    """Further moments at which it may be declared instead (〜か〜に使用する)."""

    def says(self, level: int) -> Phrase:
        return phrase("usable")


@model
class Joins(Piece):
    """The effect is declared together with effects of another timing (〜と同時に使用する).

    The clause's conditions say which, and are asked of each one alone. Unless this effect has a skill, it needs one,
    and its own target, range and difficulty take no part.
    """

    recipients: ClassVar = ("user",)

    type: Literal["joins"]
    leads: bool = False
    """Whether they take this effect's timing. Otherwise it takes theirs."""

    def says(self, level: int) -> Phrase:
        return phrase("joins.leads" if self.leads else "joins")


@model
class Amplifies(Piece):
    """Add to what an effect that is declared with this one does (〜で上昇する攻撃力を+5する).

    The clause's conditions say which effect. The addition has the recipient, conditions and span of what it adds to.
    """

    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("amount",)

    type: Literal["amplify"]
    stat: Amplified | None = None
    """The modifier that grows, or that number of an item that it creates; or the `count` of its weapons, servants or
    changed dice. Null is the first of the effect's amounts, which may be healing or lost HP."""
    amount: Size
    """What is added."""

    def __post_init__(self) -> None:
        if has_dice(self.amount) and self.stat not in (None, *ROLLED_STATS):
            raise Invalid("/amount/d10", "dx3.clause/bad.dice", stats=ROLLED_STATS)

    def says(self, level: int) -> Phrase:
        stat = phrase(f"stat.{self.stat or 'any'}")
        return phrase("amplify", stat=stat, amount=size_words(self.amount, level, signed=True))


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
    use_of: Name | None = None
    """Another effect, of which it takes one use."""

    def __post_init__(self) -> None:
        if has_dice(self.hp):
            raise Invalid("/hp/d10", "dx3.clause/bad.price")

    def says(self, level: int) -> Phrase:
        hp = phrase("pay.up_to" if self.up_to else "pay", hp=size_words(self.hp, level))
        others = [
            *([phrase("pay.turn")] if self.turn else []),
            *([phrase("pay.use", name=self.use_of)] if self.use_of else []),
        ]
        first, *rest = [hp, *others] if self.hp or not others else others
        return phrase("and", first=first, second=joined(rest, "and")) if rest else first


@model
class PicksNumber(Piece):
    """The user picks a number from 0 up (任意の数), in `picks.amount`. Other clauses read it as `picked`."""

    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("up_to",)

    type: Literal["pick"]
    up_to: Size
    """The most that it may pick, without dice."""

    def __post_init__(self) -> None:
        if has_dice(self.up_to):
            raise Invalid("/up_to/d10", "dx3.clause/bad.price")

    def within(self, wanted: int | None, level: int, figures: Figures | None = None) -> int:
        """What is picked, where the user asks for this much."""
        most = max(0, value_of(self.up_to, level, figures).fixed)
        return most if wanted is None else max(0, min(most, wanted))

    def says(self, level: int) -> Phrase:
        return phrase("pick", most=size_words(self.up_to, level))


@model
class Opposes(Piece):
    """The effect's check must meet the total of the action under way (その達成値を難易度として), or it does nothing."""

    recipients: ClassVar = ("user",)
    windows: ClassVar = ("after_check", "attacked", "dodge_failed")

    type: Literal["oppose"]

    def says(self, level: int) -> Phrase:
        return phrase("oppose")
