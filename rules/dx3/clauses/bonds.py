"""What, of the kind that stays in force between two characters or two effects."""

from typing import Annotated, ClassVar, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Name, model
from ...core.wording import Phrase
from ..terms import Skill, name_key, word
from .piece import Piece
from .states import Stat
from .words import joined, phrase


@model
class Links(Piece):
    """Have one of the user and the target bear something for the other (〜の代わりに受ける), or go where it goes."""

    stays: ClassVar = True
    recipients: ClassVar = ("target",)

    type: Literal["link"]
    bears: Literal["damage", "cost", "hp_price", "moves"]
    """An attack's HP `damage`, which nothing reduces further; effects' encroachment `cost` or `hp_price`; or `moves`."""
    by: Literal["user", "target"] = "user"
    """Who bears it. The clause's conditions are about the other."""

    def says(self, level: int) -> Phrase:
        other = "target" if self.by == "user" else "user"
        return phrase(f"link.{self.bears}", by=phrase(f"to.{self.by}"), other=phrase(f"to.{other}"))


@model
class Ignores(Piece):
    """Be untouched by what effects keep in force (《〜》の効果を受けない)."""

    stays: ClassVar = True
    recipients: ClassVar = ("user", "target")

    type: Literal["ignore"]
    effects: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """Their names. With a `stat`, empty is every effect (エフェクトで得た装甲値を無視)."""
    stat: Stat | None = None
    """Only what they do to this number."""

    def __post_init__(self) -> None:
        if not (self.effects or self.stat):
            raise Invalid("/stat", "dx3.clause/bad.needs", field="stat")

    def covers(self, effect: str | None, stat: str | None) -> bool:
        named = not self.effects or name_key(effect or "") in map(name_key, self.effects)
        return named and self.stat in (None, stat)

    def says(self, level: int) -> Phrase:
        if not self.effects:
            return phrase("ignore.every", stat=phrase(f"stat.{self.stat}"))
        text = phrase("ignore", names=joined([phrase("name", name=name) for name in self.effects], "and"))
        return phrase("only", text=text, what=phrase(f"stat.{self.stat}")) if self.stat else text


@model
class ReactsWith(Piece):
    """Name the skill with which the user's check is opposed (対象の〈意志〉と対決)."""

    stays: ClassVar = True
    recipients: ClassVar = ("opponent", "target")

    type: Literal["react_with"]
    skill: Skill
    """The skill (技能)."""

    def says(self, level: int) -> Phrase:
        return phrase("react_with", skill=word(self.skill))
