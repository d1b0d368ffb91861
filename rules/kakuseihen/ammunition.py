"""Ammunition (弾薬), which is counted only for a weapon whose data gives a magazine."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from ..core.errors import Invalid
from ..core.model import MAX_NUMBER, Amount, model
from ..core.referee import Referee
from ..core.wording import Violation, violation


@model
class Magazine:
    """What a weapon holds (装弾数), and the rounds that each way of firing takes."""

    capacity: Annotated[int, Interval(ge=1, le=MAX_NUMBER)]
    """The rounds that it holds when full."""
    loaded: Amount | None = None
    """The rounds in it (残弾); left out, it is full."""
    normal: Amount = 1
    """The rounds for one shot."""
    semi_auto: Amount = 1
    """The rounds for each of two semi-auto shots (SA)."""
    full_auto_single: Amount | None = None
    """The rounds for full auto (FA) at one target. A weapon with `full_auto` needs it."""
    full_auto_area: Amount | None = None
    """The rounds for full auto over an area. A weapon with `full_auto` needs it."""

    def __post_init__(self) -> None:
        if self.left > self.capacity:
            raise Invalid("/loaded", "smt.input/overloaded", capacity=self.capacity)

    @property
    def left(self) -> int:
        return self.capacity if self.loaded is None else self.loaded

    def cost(self, fire: str) -> int:
        rounds: int | None = getattr(self, fire)
        return rounds or 0


def ammunition_violations(weapon: str, magazine: Magazine, fire: str) -> Iterator[Violation]:
    if magazine.cost(fire) > magazine.left:
        yield violation("smt.weapon.ammunition/short", weapon=weapon, rounds=magazine.cost(fire), left=magazine.left)


def fired(weapon: str, magazine: Magazine, fire: str, ref: Referee) -> Magazine:
    left = magazine.left - magazine.cost(fire)
    if left != magazine.left:
        ref.step("smt.weapon.ammunition", weapon=weapon, rounds=magazine.cost(fire), left=left)
    return replace(magazine, loaded=left)


def reloaded(weapon: str, magazine: Magazine, ref: Referee) -> Magazine:
    ref.step("smt.weapon.ammunition/reloaded", weapon=weapon, left=magazine.capacity)
    return replace(magazine, loaded=magazine.capacity)
