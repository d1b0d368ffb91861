"""The switches that a table may set."""

from typing import Literal

from ..core.model import model


@model
class HouseRules:
    """The table's switches (ハウスルール)."""

    encroachment_table: Literal["core", "effect_archive"] = "core"
    """Which book's encroachment bonuses (侵蝕率効果表) apply: the core rulebook's, or Effect Archive's."""
