"""The encroachment tiers that sheets and palettes list a Double Cross combo by."""

from functools import cache

from rules.dx3.encroachment import Encroachment, bonus_at

# Well past the last row of every table.
_HIGHEST = 1_000


@cache
def tier_starts(who: Encroachment) -> tuple[int, ...]:
    """0, and each encroachment at which this character's bonus changes."""
    bonuses = [bonus_at(figure, who.origin, who.house_rules) for figure in range(_HIGHEST)]
    return (0, *(figure for figure in range(1, _HIGHEST) if bonuses[figure] != bonuses[figure - 1]))
