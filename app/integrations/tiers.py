"""The encroachment tiers that sheets and palettes list a Double Cross combo by."""

from functools import cache

from rules.dx3.characters import Character, SavedCombo
from rules.dx3.encroachment import Encroachment, bonus_at
from rules.dx3.house_rules import HouseRules

# Well past the last row of every table.
HIGHEST = 1_000


@cache
def tier_starts(who: Encroachment) -> tuple[int, ...]:
    """0, and each encroachment at which this character's bonus changes."""
    bonuses = [bonus_at(figure, who.origin, who.house_rules) for figure in range(HIGHEST)]
    return (0, *(figure for figure in range(1, HIGHEST) if bonuses[figure] != bonuses[figure - 1]))


def change_points(character: Character, house_rules: HouseRules, saved: SavedCombo | None = None) -> list[int]:
    """Each encroachment at which a character's figures may change."""
    points = set(tier_starts(character.standing(0, house_rules)))
    points.update(effect.min_encroachment for effect in character.effects if "constant" in effect.timings)
    for tier in saved.figures.tiers if saved and saved.figures else ():
        points.update((tier.min_encroachment, 0 if tier.max_encroachment is None else tier.max_encroachment + 1))
    return sorted(points)
