"""What, of the kind that steps into an action under way."""

from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from ...core.model import model
from ...core.wording import Phrase
from ..formulas import Formula
from .amounts import at
from .piece import Piece
from .words import phrase


@model
class Covers(Piece):
    """Cover somebody (カバーリング), even having acted, and without using the turn."""

    recipients: ClassVar = ("user",)
    windows: ClassVar = ("before_damage",)

    type: Literal["cover"]

    def says(self, level: int) -> Phrase:
        return phrase("cover")


@model
class Redirects(Piece):
    """Make the recipient the only target of the attack under way (攻撃の対象を変更)."""

    recipients: ClassVar = ("user", "target")
    windows: ClassVar = ("before_check", "after_check", "attacked")

    type: Literal["redirect"]

    def says(self, level: int) -> Phrase:
        return phrase("redirect")


@model
class Counters(Piece):
    """Answer an attack with one's own (カウンター), made with this effect's combo."""

    recipients: ClassVar = ("user",)
    windows: ClassVar = ("attacked",)

    type: Literal["counter"]
    how: Literal["strike_back", "oppose"]
    """`strike_back` gives up the reaction, and the attacker has none either. With `oppose`, the winner hits."""

    def says(self, level: int) -> Phrase:
        return phrase(f"counter.{self.how}")


@model
class SetsDie(Piece):
    """Change dice of the check just rolled (ダイス目の変更): the lowest if `face` is 10, else the highest."""

    recipients: ClassVar = ("user", "target")
    windows: ClassVar = ("dice_rolled",)
    sizes: ClassVar = ("count",)

    type: Literal["set_die"]
    face: Annotated[int, Interval(ge=1, le=10)]
    """The new face."""
    count: Formula = 1
    """How many dice."""

    def says(self, level: int) -> Phrase:
        return phrase("set_die", face=self.face, count=at(self.count, level))


@model
class FailsCheck(Piece):
    """Make the check at hand fail (判定は失敗となる)."""

    windows: ClassVar = ("before_check", "after_check")
    barred_by: ClassVar = "be_failed"

    type: Literal["fail"]

    def says(self, level: int) -> Phrase:
        return phrase("fail")
