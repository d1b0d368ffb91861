"""What, of the kind that changes who is in the scene and what is on a sheet."""

from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from ...core.model import Name, model
from ...core.wording import Phrase
from ..formulas import Formula
from ..terms import word
from .amounts import Size, at, size_words
from .deeds import ChangesNumber
from .kinds import AmongEffects
from .piece import Piece
from .words import phrase


@model
class Summons(Piece):
    """Bring servants (従者) into the scene, as characters that the user's seat plays.

    They have the user's effects but for those that summon and Resurrect, and share its encroachment and use counts.
    They have its items only under `items_anyway`. One vanishes when it is downed or leaves the scene.
    """

    recipients: ClassVar = ("user",)
    sizes: ClassVar = ("count", "most", "ability", "hp")

    type: Literal["summon"]
    count: Formula = 1
    """How many come."""
    most: Formula = 1
    """How many the user may have at once, besides what `servants` modifiers add. It is never more than 16."""
    ability: Formula = 0
    """Each of their four abilities (能力値)."""
    hp: Formula = 1
    """Their maximum HP."""
    extra: bool = False
    """Whether each is a mere stand-in (エキストラ), which cannot act."""
    acted: bool = True
    """Whether they count as having acted in the round in which they come."""
    name: Name | None = None
    """What they are called, before a number; null is the user's name."""

    def says(self, level: int) -> Phrase:
        numbers = {name: at(getattr(self, name), level) for name in self.sizes}
        return phrase("summon.extra", count=numbers["count"]) if self.extra else phrase("summon", **numbers)


@model
class ChangesPresence(Piece):
    """Enter the scene (登場), in `picks.engagement` or beside the user, or leave it (退場). A servant then vanishes."""

    type: Literal["presence"]
    change: Literal["enter", "leave"]
    """Which."""

    def says(self, level: int) -> Phrase:
        return phrase(f"presence.{self.change}")


@model
class Learns(AmongEffects):
    """Gain another's effects for a time (エフェクトの取得): the user the target's, or a target the user's.

    Of a hidden enemy, a player gains only what it has just used.
    """

    recipients: ClassVar = ("user", "target")

    type: Literal["learn"]
    every: bool = False
    """Whether it gains all that it lacks, and not just the one in `picks.name`."""
    level: Annotated[int, Interval(ge=1, le=100)] | None = None
    """Their level; null is their owner's."""
    until: Literal["main_process", "round", "scene", "scenario"] = "scene"
    """How long it has them."""

    def says(self, level: int) -> Phrase:
        text = phrase("learn.every" if self.every else "learn", span=word(self.until))
        return self.narrowed(phrase("learn.level", text=text, level=self.level) if self.level else text)


@model
class ChangesLois(Piece):
    """Change the Lois in `picks.name`, or else the first that can be changed."""

    recipients: ClassVar = ("user", "target")

    type: Literal["lois"]
    change: Literal["gain", "make_titus", "restore", "discard"]
    """`gain` one, by default for the other side; turn one into a Titus; turn a Titus back; or `discard` one for nothing."""

    def says(self, level: int) -> Phrase:
        return phrase(f"lois.{self.change}")


@model
class ChangesWealth(ChangesNumber):
    """Gain 財産ポイント until the scenario ends, or lose them."""

    type: Literal["wealth"]

    def says(self, level: int) -> Phrase:
        return phrase("wealth", amount=size_words(self.amount, level, signed=True))


@model
class ForcesImpulse(Piece):
    """Have the recipient make an impulse check (衝動判定)."""

    sizes: ClassVar = ("difficulty",)

    type: Literal["impulse"]
    difficulty: Size = 9
    """The total to meet (難易度)."""

    def says(self, level: int) -> Phrase:
        return phrase("impulse", difficulty=size_words(self.difficulty, level))
