"""The switches that a table may set."""

from ..core.model import Amount, model


@model
class HouseRules:
    """The table's switches (ハウスルール)."""

    tie_succeeds: bool = False
    """A total equal to the target succeeds (同値成功), as on the game's detailed page on checks."""
    fatigue_halves_damage: bool = True
    """Fatigue (疲労状態) halves the damage roll of every attack. If off, it halves only that of a misfire."""
    apply_symptoms: bool = False
    """In a session, runaway symptoms (暴走症状) take effect. If off, they are only recorded, for the GM to apply."""
    counter_cost: Amount = 0
    """The PP that a counter (カウンター) costs."""
    ambush_cost: Amount = 0
    """The PP that an ambush (不意打ち) costs."""
    knockout_cost: Amount = 0
    """The PP that a knockout (ノックアウト) costs."""
    resuscitation_cost: Amount = 0
    """The PP that one try at resuscitation (蘇生) costs."""
