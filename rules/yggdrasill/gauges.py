"""HP, PP and runaway, and the bounds that they keep to."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.model import MAX_NUMBER, Amount, Number, model
from ..core.wording import Violation, violation
from .healing import Recovery
from .states import hp_state


@model
class Gauges:
    """A character's HP, PP and runaway."""

    hp: Number
    """Current HP."""
    max_hp: Amount
    """Maximum HP."""
    pp: Amount
    """Current PP. At 0 the character is fatigued (疲労状態)."""
    max_pp: Amount
    """Maximum PP."""
    runaway: Amount = 0
    """Runaway (暴走率), in percent."""


def damaged(gauges: Gauges, damage: int) -> Gauges:
    return replace(gauges, hp=max(-MAX_NUMBER, gauges.hp - damage))


def recovered(gauges: Gauges, recovery: Recovery) -> Gauges:
    """HP counts from zero for a character that is down, as only a revival can heal it."""
    return replace(
        gauges,
        hp=max(gauges.hp, min(gauges.max_hp, max(gauges.hp, 0) + recovery.hp)) if recovery.hp else gauges.hp,
        pp=max(gauges.pp, min(gauges.max_pp, gauges.pp + recovery.pp)),
        runaway=max(0, gauges.runaway - recovery.runaway),
    )


def healing_violations(gauges: Gauges | None, black: bool = False) -> Iterator[Violation]:
    if gauges and black and hp_state(gauges.hp) != "dying":
        yield violation("ygg.heal.item/not_dying")
    if gauges and not black and gauges.hp <= 0:
        yield violation("ygg.heal.power/down")
