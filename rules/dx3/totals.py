"""A character's check and attack figures. Sessions, odds and exports all get theirs here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ..core.model import model
from .characters import Character
from .checks import LOWEST_CRITICAL, Pool
from .clauses import Bearing, Modifies, value_of
from .combos.figures import TIER_FIELDS
from .combos.legality import named_skills
from .combos.merge import Merge, critical_value
from .combos.model import Combo
from .effects import Leveled, at_level
from .encroachment import Bonus
from .terms import Ability, family_of, name_key

AMOUNTS = ("attack", "guard", "dice", "achievement", "critical", "damage_dice", "armor", "initiative")


@model
class Boost:
    """What an effect in force adds to a character's numbers."""

    name: str | None
    """The effect's name, or the discarded Titus's; null where it is hidden from this seat."""
    titus: bool = False
    """Whether it is a Titus's benefit, whose critical modifier applies after effects' floors."""
    attack: int = 0
    """Attack power (攻撃力)."""
    guard: int = 0
    """Guard value (ガード値)."""
    dice: int = 0
    """Dice in checks (ダイス)."""
    achievement: int = 0
    """The total of checks (達成値)."""
    critical: int = 0
    """The critical value (クリティカル値)."""
    critical_floor: int | None = None
    """The lowest critical value that it allows (下限値)."""
    damage_dice: int = 0
    """Further d10 of damage."""
    armor: int = 0
    """Armor (装甲値)."""
    initiative: int = 0
    """Initiative (行動値)."""


@model
class Declared:
    """A declared combo, with what is needed to add the effects in force to it."""

    combo: Combo
    """The merged combo, without the modifiers that last."""
    critical: int
    """The sum of its critical modifiers, before any floor."""
    critical_floor: int | None
    """Its lowest floor (下限値)."""
    ruled: tuple[str, ...]
    """The fields that the GM set, which nothing else modifies."""
    ability: Ability | None = None
    """The ability that its check rolls in place of the skill's own (能力値)."""
    from_sheet: tuple[str, ...] = ()
    """The figures that are the sheet's."""
    included: tuple[str, ...] = ()
    """The effects that those figures already count."""


B = TypeVar("B", bound=Boost)


def declared(merge: Merge, combo: Combo, ability: Ability | None = None) -> Declared:
    critical, floors = merge.critical_terms()
    from_sheet = tuple(field for field in TIER_FIELDS if getattr(merge.tier, field) is not None)
    return Declared(
        combo=combo,
        critical=critical,
        critical_floor=min(floors, default=None),
        ruled=tuple(field for field, value in vars(merge.asked.gm).items() if value is not None and field != "waive"),
        ability=ability,
        from_sheet=from_sheet,
        included=merge.figures.includes if from_sheet else (),
    )


def boost_of(part: Leveled) -> Boost:
    amounts: dict[str, Any] = {name: part.modifier(name) for name in AMOUNTS}
    return Boost(name=part.effect.name, critical_floor=part.floor(), **amounts)


def constant_boosts(character: Character, encroachment: int, bonus: Bonus, skill: str | None = None) -> list[Boost]:
    """The constant effects that name this skill or none."""
    found = []
    for effect in character.effects:
        if "constant" in effect.timings and effect.min_encroachment <= encroachment:
            skills = named_skills(effect.skills)
            if not skills or (skill and skills & {skill, family_of(skill)}):
                found.append(boost_of(at_level(effect, bonus.level)))
    return found


def clause_boosts(bearing: Bearing) -> list[Boost]:
    """What clauses add, under their effects' names. Dice count only where they join the damage roll's own."""
    boosts = []
    for held in bearing.held:
        what = held.clause.what
        if isinstance(what, Modifies) and not what.fixes and (what.stat in AMOUNTS or what.stat == "damage"):
            amount, field = value_of(what.amount, 0), "attack" if what.stat == "damage" else what.stat
            amounts: dict[str, Any] = {field: amount.fixed, "damage_dice": max(0, amount.d10) * (field == "attack")}
            floor = None if what.floor is None or what.stat != "critical" else value_of(what.floor, 0).fixed
            boosts.append(Boost(name=held.source, critical_floor=floor, **amounts))
    return boosts


def uncounted(boosts: Sequence[B], field: str, use: Declared | None) -> list[B]:
    """The effects in force that a figure of a use does not hold yet (dx3.combo.sheet_figures)."""
    if use and field in use.ruled:
        return []
    included = {name_key(name) for name in use.included} if use and field in use.from_sheet else set()
    return [boost for boost in boosts if boost.titus or name_key(boost.name or "") not in included]


def added(effects: Sequence[Boost], field: str, use: Declared | None = None) -> int:
    return sum(getattr(effect, field) for effect in uncounted(effects, field, use))


def _critical(boosts: Sequence[Boost], use: Declared | None) -> int:
    if use and "critical_value" in use.ruled:
        return use.combo.critical_value
    boosts = uncounted(boosts, "critical_value", use)
    sources: list[Boost | Declared] = [*(boost for boost in boosts if not boost.titus), *([use] if use else [])]
    floors = [source.critical_floor for source in sources if source.critical_floor is not None]
    value = critical_value(sum(source.critical for source in sources), floors)
    return max(value + sum(boost.critical for boost in boosts if boost.titus), LOWEST_CRITICAL)


def check_pool(
    character: Character, bonus: Bonus, skill: str | None, boosts: Sequence[Boost], use: Declared | None = None
) -> Pool:
    """What a character rolls for a skill, with the effects in force and any that it declared."""
    dice, modifier = added(boosts, "dice", use), added(boosts, "achievement", use)
    if skill:
        dice += character.ability_for(skill, use.ability if use else None)
        modifier += character.skill_level(skill)
    if use:
        dice, modifier = dice + use.combo.dice, modifier + use.combo.achievement
    dice += use.combo.encroachment_dice if use and "encroachment_dice" in use.ruled else bonus.dice
    return Pool(pool=dice, critical_value=_critical(boosts, use), modifier=modifier)


def boosted(use: Declared, boosts: Sequence[Boost]) -> Combo:
    """The combo as its damage is rolled, with the effects in force."""
    return replace(
        use.combo,
        attack=use.combo.attack + added(boosts, "attack", use),
        damage_dice=use.combo.damage_dice + added(boosts, "damage_dice", use),
    )
