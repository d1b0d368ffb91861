"""The six bad statuses (バッドステータス), written as clauses on whoever has them."""

from dataclasses import dataclass

from ...core.wording import Phrase
from ..terms import name_key
from .clause import Clause
from .conditions import Status
from .deeds import Hurts
from .states import Ban, Forbids, Modifies
from .words import phrase


@dataclass(frozen=True)
class BadStatus:
    """`LV` in its clauses is its rank. All six end with the battle, and by an effect or a Titus (dx3.status.cure)."""

    id: Status
    japanese: str
    rule: str
    clauses: tuple[Clause, ...]
    shaken_off: bool = False
    """Whether spending a minor or major action ends it."""
    ends_at: str | None = None
    """`cleanup`, or `attack` for its holder's next attack."""

    @property
    def word(self) -> Phrase:
        return phrase(f"status.{self.id}")


def _bans(*bans: Ban) -> tuple[Clause, ...]:
    return tuple(Clause(what=Forbids(type="forbid", ban=ban)) for ban in bans)


_POISON = Clause(when="cleanup", what=Hurts(type="lose_hp", amount="LV*3"))
_TWO_DICE_FEWER = Clause(what=Modifies(type="modify", stat="dice", amount=-2))

STATUSES: dict[str, BadStatus] = {
    status.id: status
    for status in (
        BadStatus("pressure", "重圧", "dx3.status.pressure", _bans("auto_effects"), shaken_off=True),
        BadStatus("rigor", "硬直", "dx3.status.rigor", _bans("move"), shaken_off=True),
        BadStatus("taint", "邪毒", "dx3.status.taint", (_POISON,)),
        BadStatus("daze", "放心", "dx3.status.daze", (_TWO_DICE_FEWER,), ends_at="cleanup"),
        BadStatus("berserk", "暴走", "dx3.encroachment.impulse", _bans("react", "cover"), shaken_off=True),
        BadStatus("hatred", "憎悪", "dx3.status.hatred", _bans("spare_hated"), ends_at="attack"),
    )
}
_BY_NAME = {name: status for status in STATUSES.values() for name in (status.id, status.japanese)}


def status_named(name: str) -> BadStatus | None:
    """A bad status by its Japanese or English name, in any width or case."""
    return _BY_NAME.get(name_key(name))
