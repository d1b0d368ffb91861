"""The numbers that the rule text leaves to the table."""

from typing import Annotated

from annotated_types import Interval

from ..core.model import DiceCount, model


@model
class CriticalHit:
    """What a critical attack (大成功) adds at this table."""

    power_dice: DiceCount = 0
    """Further power dice (威力ダイス)."""
    multiplier: Annotated[int, Interval(ge=1, le=10)] = 1
    """Multiplies the power, dice included."""
    ignores_defense: bool = False
    """Whether defense (防御点) is ignored."""


@model
class HouseRules:
    """The table's switches (ハウスルール)."""

    fate_raise: Annotated[int, Interval(ge=1, le=1_000)] | None = None
    """What one fate point adds to a check (命運による判定値の上昇). No default: a raise is refused until it is set."""
    critical_hit: CriticalHit | None = None
    """What a critical attack adds. Unset, it adds nothing and is reported for the GM to rule on."""
    critical_needs_critical_dodge: bool | None = None
    """Whether only a critical dodge avoids a critical attack. Unset, any success does, and the GM is told."""
