"""The numbers that the rule text leaves to the table."""

from typing import Annotated

from annotated_types import Interval

from ..core.model import model


@model
class HouseRules:
    """The table's switches (ハウスルール)."""

    fate_raise: Annotated[int, Interval(ge=1, le=1_000)] | None = None
    """What one fate point adds to a check (命運による判定値の上昇). No default: a raise is refused until it is set."""
