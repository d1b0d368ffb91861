"""How much: a formula in LV, dice, and a character's number."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from ...core.errors import Invalid
from ...core.formula import evaluate
from ...core.model import MAX_NUMBER, MAX_POOL, Name, Named, Number, model
from ...core.wording import Argument
from ..formulas import Formula
from ..terms import name_key
from .words import phrase

Figure = Annotated[
    Literal[
        "body", "sense", "mind", "social", "initiative", "hp", "max_hp", "encroachment",
        "bare_hands_attack", "weapon_attack", "hp_paid", "damage", "healed", "drained", "hp_missing",
        "armor", "weapon_guard", "total", "reduced", "picked", "rolled", "statuses", "loises", "tituses", "wealth",
        "servants", "weapons", "targets", "engaged_foes", "allies", "round", "level", "cost", "skill",
        "unacted_servants", "chosen_armor",
    ],
    Named(
        "Dx3Figure",
        "One of a character's numbers. `hp_paid` is what this effect's `pay` took, `damage` the HP damage just dealt "
        "or taken, `healed` the HP that this effect has just restored, `drained` the HP that it has just made others "
        "lose, and `hp_missing` the maximum HP less the HP. Before HP is lost, `damage` is what is about to be. `total` "
        "is its check's, `reduced` the damage that effects have just kept from it, `picked` what this effect's `pick` "
        "chose, and `rolled` what its `roll` came to. `statuses` to `allies` are counts: `weapons` in use, `targets` of "
        "its action, and `allies` on their feet in the scene. `level` and `cost` are an effect's, and `skill` a level. "
        "`chosen_armor` is the value of its best armor, or of that in `picks.name`.",
    ),
]  # fmt: skip
Figures = Mapping[str, int]
"""A character's numbers by `Figure`. One that is left out counts as 0."""


class Sum(NamedTuple):
    """A flat part and d10 that are yet to be rolled. Negative dice are taken off."""

    fixed: int = 0
    d10: int = 0


@model
class Quantity:
    """An amount with dice or one of the user's numbers, such as (LV)D + 【精神】."""

    flat: Formula = 0
    """The flat part."""
    d10: Formula = 0
    """How many d10 are added, each time that the amount is used. Negative dice are taken off."""
    plus: Figure | None = None
    """A character's number that is added, as it stands when the clause takes effect."""
    of: Literal["user", "target"] = "user"
    """Whose number it is. `target` is the recipient, or for the user the first of those on the other side."""
    name: Name | None = None
    """The effect whose `level`, `cost` or `hp_paid` it is, or the `skill`. For `cost`, null is the one in `picks.name`."""
    as_dice: bool = False
    """Whether that number counts d10, and not points."""
    times: Formula = 1
    """What `plus` is multiplied by."""
    divided_by: Annotated[int, Interval(ge=1, le=100)] = 1
    """What that product is divided by, rounding down."""
    at_least: Formula | None = None
    """The least that it comes to, dice apart (最低)."""
    at_most: Formula | None = None
    """The most that it comes to, dice apart (最大)."""

    def __post_init__(self) -> None:
        if not self.plus and (self.as_dice or self.of != "user"):
            raise Invalid("/as_dice" if self.as_dice else "/of", "dx3.clause/bad.only_with", values=["plus"])
        if self.name and self.plus not in (named := ("level", "cost", "hp_paid", "skill")):
            raise Invalid("/name", "dx3.clause/bad.only_with", values=named)
        if not self.name and self.plus in ("level", "skill"):
            raise Invalid("/name", "dx3.clause/bad.needs", field="name")

    @property
    def own_key(self) -> str:
        """The number's key among its owner's figures."""
        return f"{self.plus}:{name_key(self.name)}" if self.name else self.plus or ""

    @property
    def key(self) -> str:
        return self.own_key if self.of == "user" else f"target.{self.own_key}"


Size = Annotated[
    Formula | Quantity, Named("Dx3Size", "An amount: a formula, or one with dice or a character's number.")
]


def at(formula: int | str, level: int) -> int:
    return formula if isinstance(formula, int) else evaluate(formula, level)


def value_of(size: Size, level: int, figures: Figures | None = None) -> Sum:
    """Raises `Invalid` for a formula that fails at this level."""
    if not isinstance(size, Quantity):
        return Sum(at(size, level))
    read = at(size.times, level) * (figures or {}).get(size.key, 0) // size.divided_by
    fixed = at(size.flat, level) + (0 if size.as_dice else read)
    if size.at_least is not None:
        fixed = max(fixed, at(size.at_least, level))
    if size.at_most is not None:
        fixed = min(fixed, at(size.at_most, level))
    if abs(dice := at(size.d10, level)) > MAX_POOL:
        raise Invalid("", "input/at_most", limit=MAX_POOL)
    dice = max(-MAX_POOL, min(dice + read, MAX_POOL)) if size.as_dice else dice
    return Sum(max(-MAX_NUMBER, min(fixed, MAX_NUMBER)), dice)


def as_size(value: Sum) -> Number | Quantity:
    return Quantity(flat=value.fixed, d10=value.d10) if value.d10 else value.fixed


def has_dice(size: Size) -> bool:
    return isinstance(size, Quantity) and (size.d10 != 0 or size.as_dice)


def size_words(size: Size, level: int, signed: bool = False) -> Argument:
    """The amount at this level, such as `2D10+6`. A character's number is named, since it is not known yet."""
    if not isinstance(size, Quantity) or not size.plus:
        return _sum_words(value_of(size, level), signed) or ("+0" if signed else "0")
    rest, times = _sum_words(Sum(at(size.flat, level), at(size.d10, level)), signed), at(size.times, level)
    figure = phrase(f"figure.{size.plus}")
    figure = phrase("figure_named", figure=figure, name=size.name) if size.name else figure
    figure = phrase("figure_theirs", figure=figure) if size.of == "target" else figure
    text = phrase(
        "plus_dice" if size.as_dice else "plus",
        rest=rest + ("-" if times < 0 else "+" if rest or signed else ""),
        figure=figure,
        times=("" if abs(times) == 1 else f"×{abs(times)}") + ("" if size.divided_by == 1 else f"÷{size.divided_by}"),
    )
    for key, bound in (("at_least", size.at_least), ("at_most", size.at_most)):
        if bound is not None:
            text = phrase(key, amount=text, bound=at(bound, level))
    return text


def _sum_words(value: Sum, signed: bool) -> str:
    text = (f"{value.d10:+}D10" if value.d10 else "") + (f"{value.fixed:+}" if value.fixed else "")
    return text if signed else text.removeprefix("+")
