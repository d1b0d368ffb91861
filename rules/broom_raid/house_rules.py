"""The switches that a table may set."""

from itertools import pairwise
from typing import Annotated

from annotated_types import Len

from ..core.errors import Invalid
from ..core.model import Amount, model

MAX_RANKS = 100


@model
class HouseRules:
    """The table's house rules (ハウスルール) for Broom Raid."""

    prana_dice: bool = False
    """Each point of prana (プラーナ) adds 1D6, as in the second edition, instead of 1."""
    move_table: Annotated[tuple[Amount, ...], Len(1, MAX_RANKS)] | None = None
    """The lowest agility of move 1, move 2 and so on (移動力表), rising. Null assumes ranks of five: 0, 5, 10, 15…"""

    def __post_init__(self) -> None:
        for index, (lower, higher) in enumerate(pairwise(self.move_table or ()), 1):
            if higher <= lower:
                raise Invalid(f"/move_table/{index}", "broom.input/rising", previous=lower)
