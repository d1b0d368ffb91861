"""What, of the kind that happens once: statuses, HP, moves, turns, and ending effects."""

from typing import Annotated, ClassVar, Literal

from annotated_types import Len, MaxLen

from ...core.errors import Invalid
from ...core.model import MAX_NUMBER, Name, model
from ...core.wording import Phrase
from ..formulas import Formula
from .amounts import Size, at, size_words
from .conditions import Status
from .kinds import AmongEffects
from .piece import Piece
from .words import joined, phrase


@model
class Inflicts(Piece):
    """Give a bad status (バッドステータスを与える)."""

    sizes: ClassVar = ("rank",)
    barred_by: ClassVar = "take_statuses"

    type: Literal["inflict"]
    status: Status
    """Which."""
    rank: Formula = 1
    """The rank of `taint` (邪毒のランク)."""
    hates_user: bool = False
    """With `hatred`, whether the user is the one hated. Otherwise the user names somebody, or nobody."""

    def __post_init__(self) -> None:
        if self.rank != 1 and self.status != "taint":
            raise Invalid("/rank", "dx3.clause/bad.only_with", values=["taint"])
        if self.hates_user and self.status != "hatred":
            raise Invalid("/hates_user", "dx3.clause/bad.only_with", values=["hatred"])

    def says(self, level: int) -> Phrase:
        key = "inflict.ranked" if self.status == "taint" else "inflict.hates_user" if self.hates_user else "inflict"
        return phrase(key, status=phrase(f"status.{self.status}"), rank=at(self.rank, level))


@model
class Cures(Piece):
    """End bad statuses (バッドステータスの回復)."""

    sizes: ClassVar = ("count",)
    barred_by: ClassVar = "be_cured"

    type: Literal["cure"]
    statuses: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """Which it can end; empty is all six."""
    count: Formula | None = None
    """How many at most; null is all."""

    def says(self, level: int) -> Phrase:
        statuses = joined([phrase(f"status.{status}") for status in self.statuses or ("every",)], "and")
        if self.count is None:
            return phrase("cure", statuses=statuses)
        return phrase("cure.some", statuses=statuses, count=at(self.count, level))


@model
class ChangesNumber(Piece):
    """A piece that is an amount and nothing else."""

    sizes: ClassVar = ("amount",)

    amount: Size
    """How much."""


@model
class Heals(ChangesNumber):
    """Restore HP, up to the maximum (HPの回復). It does nothing for a downed character."""

    barred_by: ClassVar = "be_healed"

    type: Literal["heal"]
    beyond_max: bool = False
    """Whether it may pass the maximum (上限を超えてもよい). The excess stays until it is lost, or the scenario ends."""

    def says(self, level: int) -> Phrase:
        if self.beyond_max:
            return phrase("heal.beyond", amount=size_words(self.amount, level))
        if self.amount == MAX_NUMBER:
            return phrase("heal.all")
        return phrase("heal", amount=size_words(self.amount, level))


@model
class Revives(ChangesNumber):
    """Get a downed character up, with this much HP (戦闘不能の回復)."""

    type: Literal["revive"]

    def says(self, level: int) -> Phrase:
        return phrase("revive", amount=size_words(self.amount, level))


@model
class Hurts(ChangesNumber):
    """Take HP away, past armor and guard (HPを失う, HPダメージを与える)."""

    type: Literal["lose_hp"]

    def says(self, level: int) -> Phrase:
        return phrase("lose_hp", amount=size_words(self.amount, level))


@model
class Downs(Piece):
    """Take away all the HP that the recipient has (戦闘不能にする)."""

    type: Literal["down"]

    def says(self, level: int) -> Phrase:
        return phrase("down")


@model
class Encroaches(ChangesNumber):
    """Raise encroachment (侵蝕率の上昇), or lower it."""

    type: Literal["encroach"]

    def says(self, level: int) -> Phrase:
        return phrase("encroach", amount=size_words(self.amount, level, signed=True))


@model
class Rolls(ChangesNumber):
    """Roll dice for the clauses that follow at the same moment, which read the sum as `rolled` (1D10で決定)."""

    recipients: ClassVar = ("user",)

    type: Literal["roll"]

    def says(self, level: int) -> Phrase:
        return phrase("roll", amount=size_words(self.amount, level))


@model
class Moves(Piece):
    """Move (移動), to where the user says."""

    sizes: ClassVar = ("meters",)
    barred_by: ClassVar = "be_moved"

    type: Literal["move"]
    how: Literal["combat", "dash", "meters", "anywhere", "to_user", "to_target", "back"] = "combat"
    """A combat move (戦闘移動), a dash (全力移動), just `meters`, anywhere in the scene, into the user's or the target's
    engagement, or `back` to where it has just been moved from."""
    meters: Formula = 0
    """The distance, or what is added to a combat move or a dash."""
    escapes: bool = False
    """Whether it may leave enemies (離脱)."""
    unblocked: bool = False
    """Whether it ignores a blockade (封鎖)."""

    def says(self, level: int) -> Phrase:
        meters = at(self.meters, level)
        text = phrase(f"move.{self.how}", meters=meters)
        for key, applies in (("further", meters and self.how != "meters"), ("escapes", self.escapes)):
            text = phrase(f"move.{key}", move=text, meters=meters) if applies else text
        return phrase("move.unblocked", move=text) if self.unblocked else text


@model
class ChangesTurn(Piece):
    """Give or take a turn."""

    type: Literal["turn"]
    change: Literal["main_process", "extra_main_process", "unacted", "acted", "extra_minor", "extra_major"]
    """Take its `main_process` now; take an `extra_main_process`, which neither needs nor uses its turn; become
    `unacted` (未行動) or `acted` (行動済み); or have one more minor or major action in the main process under way."""

    def says(self, level: int) -> Phrase:
        return phrase(f"turn.{self.change}")


@model
class Dispels(AmongEffects):
    """End effects that last on the recipient (効果の解除). Constant ones stay."""

    barred_by: ClassVar = "be_dispelled"

    type: Literal["dispel"]
    effect: Name | None = None
    """Only the effect of this name."""
    one: bool = False
    """Only one, which the user names."""
    state: Literal["flight", "stealth", "blockade"] | None = None
    """Only this state, and not the rest of the effects that give it."""
    only: Literal["harmful", "helpful"] | None = None
    """Only those that are so for the recipient."""

    def says(self, level: int) -> Phrase:
        if self.state:
            return phrase("dispel.state", state=phrase(f"permission.{self.state}"))
        text = (
            phrase("dispel.named", name=self.effect) if self.effect else phrase("dispel.one" if self.one else "dispel")
        )
        return self.narrowed(phrase("only", text=text, what=phrase(f"dispel.{self.only}")) if self.only else text)


@model
class RestoresUse(AmongEffects):
    """Give back one use of a limited effect (使用回数の回復)."""

    recipients: ClassVar = ("user", "target")

    type: Literal["restore_use"]
    effect: Name | None = None
    """Which; null is one that the user names."""

    def says(self, level: int) -> Phrase:
        return self.narrowed(phrase("restore_use.named", name=self.effect) if self.effect else phrase("restore_use"))


@model
class Destroys(Piece):
    """Destroy an item (破壊)."""

    barred_by: ClassVar = "be_destroyed"

    type: Literal["destroy"]
    item: Literal["weapon", "armor", "chosen_weapon", "every_weapon", "made", "named"]
    """The `weapon` that the recipient is using, its best `armor` or that in `picks.name`, the weapon that the user names, every weapon,
    whatever effects have `made` (changed bare hands too), or those of its items that are `named`."""
    names: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """With `named`, the weapons and armor, or their traits."""

    def __post_init__(self) -> None:
        if bool(self.names) != (self.item == "named"):
            raise Invalid("/names", "dx3.clause/bad.only_with", values=["named"])

    def says(self, level: int) -> Phrase:
        if self.names:
            return phrase("destroy.named", names=joined([phrase("name", name=name) for name in self.names], "and"))
        return phrase(f"destroy.{self.item}")


@model
class AsksGm(Piece):
    """Whatever the other pieces cannot say: it is put to the GM at the clause's moment."""

    type: Literal["ask_gm"]
    text: Annotated[str, Len(1, 1_000)]
    """What the GM reads."""

    def says(self, level: int) -> Phrase:
        return phrase("ask_gm", text=self.text)
