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
    """Have the recipient cover somebody (カバーリング), even having acted, and without using the turn."""

    recipients: ClassVar = ("user", "target", "servant")
    windows: ClassVar = ("before_damage",)

    type: Literal["cover"]

    def says(self, level: int) -> Phrase:
        return phrase("cover")


@model
class Redirects(Piece):
    """Make the recipient the only target of the attack under way (攻撃の対象を変更)."""

    recipients: ClassVar = ("user", "target")
    windows: ClassVar = ("declared", "before_check", "after_check", "attacked")

    type: Literal["redirect"]
    how: Literal["only", "add", "remove"] = "only"
    """Whether the recipient becomes the `only` target, a further one, or no target at all."""

    def says(self, level: int) -> Phrase:
        return phrase("redirect" if self.how == "only" else f"redirect.{self.how}")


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
    triggers: ClassVar = ("after_check", "succeeded", "attacked")
    barred_by: ClassVar = "be_failed"

    type: Literal["fail"]

    def says(self, level: int) -> Phrase:
        return phrase("fail")


@model
class Rerolls(Piece):
    """Roll the check just made again (振り直し), with the same dice and modifiers. The new result stands."""

    windows: ClassVar = ("dice_rolled", "after_check")
    triggers: ClassVar = ("after_check",)

    type: Literal["reroll"]

    def says(self, level: int) -> Phrase:
        return phrase("reroll")


@model
class Cancels(Piece):
    """Cancel the effects that have just been declared (打ち消す). Their uses and prices are spent all the same."""

    recipients: ClassVar = ("user", "target")
    windows: ClassVar = ("declared",)

    type: Literal["cancel"]

    def says(self, level: int) -> Phrase:
        return phrase("cancel")


@model
class Evades(Piece):
    """Have the attack under way miss the recipient, as if it had dodged."""

    recipients: ClassVar = ("user", "target")
    windows: ClassVar = ("after_check", "attacked", "dodge_failed")

    type: Literal["evade"]
    everybody: bool = False
    """Whether the attack fails altogether, whoever the recipient is."""

    def says(self, level: int) -> Phrase:
        return phrase("evade.everybody" if self.everybody else "evade")
