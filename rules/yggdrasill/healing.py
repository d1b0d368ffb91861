"""How much each kind of recovery (回復) restores."""

from typing import Annotated, Literal, NamedTuple

from ..core.model import Named, model
from ..core.referee import Referee
from ..core.wording import say

FIRST_AID_COST = 1
FIRST_AID_WAIT = 2

Item = Annotated[
    Literal["magnum", "magnum_ex", "magnum_z", "magnum_black"],
    Named("YggdrasillItem", "マグナムタフネス (HP), EX (PP), Z (runaway) or ブラック (a revival burst)."),
]


@model
class Recovery:
    """What a recovery (回復) restores, before any maximum."""

    hp: int = 0
    """HP restored; for a revival, the new HP."""
    pp: int = 0
    """PP restored."""
    runaway: int = 0
    """How far runaway (暴走率) falls."""


class FirstAidRow(NamedTuple):
    """From `total` up, first aid heals `dice`D6 ÷ `divisor` + `flat`."""

    total: int
    formula: str
    dice: int = 0
    divisor: int = 1
    flat: int = 0


FIRST_AID = (
    FirstAidRow(18, "2D6+2", dice=2, flat=2),
    FirstAidRow(15, "1D6+3", dice=1, flat=3),
    FirstAidRow(12, "1D6", dice=1),
    FirstAidRow(8, "1D6÷2", dice=1, divisor=2),
    FirstAidRow(6, "1", flat=1),
)


class FirstAidRoll(NamedTuple):
    row: FirstAidRow | None
    faces: list[int]
    healed: int


def roll_first_aid(total: int, ref: Referee) -> FirstAidRoll:
    """What first aid (応急処置) heals for a check's total. Below the table there is no row."""
    row = next((row for row in FIRST_AID if total >= row.total), None)
    if row is None:
        ref.step("ygg.heal.first_aid/none", total=total)
        return FirstAidRoll(None, [], 0)
    faces = ref.roll(row.dice, 6, "healing")
    healed = sum(faces) // row.divisor + row.flat
    ref.step("ygg.heal.first_aid", total=total, formula=row.formula, healed=healed)
    return FirstAidRoll(row, faces, healed)


def roll_revival(ref: Referee) -> int:
    """The HP that a revived character has: counted from zero, however low it was."""
    hp = sum(ref.roll(2, 6, "revival"))
    ref.step("ygg.burst.revival", hp=hp)
    return hp


def roll_item(item: Item, ref: Referee) -> Recovery:
    if item == "magnum_black":
        ref.step("ygg.heal.item/black")
        return Recovery(hp=roll_revival(ref))
    [amount] = ref.roll(1, 6, "healing")
    gauge = {"magnum": "hp", "magnum_ex": "pp", "magnum_z": "runaway"}[item]
    key = "ygg.heal.item/runaway" if gauge == "runaway" else "ygg.heal.item"
    ref.step(key, item=say(f"ygg.term/{item}"), gauge=say(f"ygg.term/{gauge}"), amount=amount)
    return Recovery(**{gauge: amount})


def roll_rest(ref: Referee) -> Recovery:
    [amount] = ref.roll(1, 6, "rest")
    ref.step("ygg.heal.rest", amount=amount)
    return Recovery(hp=amount, pp=amount, runaway=amount)


def roll_sleep(endurance: int, spirit: int, ref: Referee) -> Recovery:
    body = endurance // 3 + sum(ref.roll(2, 6, "sleep"))
    mind = spirit // 3 + sum(ref.roll(2, 6, "sleep_runaway"))
    ref.step("ygg.heal.sleep", endurance=endurance, spirit=spirit, body=body, mind=mind)
    return Recovery(hp=body, pp=body, runaway=mind)
