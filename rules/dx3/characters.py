"""A character sheet (キャラクターシート)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, Protocol, TypeVar

from annotated_types import Len, MaxLen

from ..core.errors import Invalid
from ..core.model import Amount, DiceCount, Id, Name, Number, model
from .builds import Build
from .combos.figures import SheetFigures
from .combos.legality import Shared, named_skills
from .combos.model import Choices, Waivers, Weapon
from .effects import MAX_EFFECTS, BareHandsFormula, Effect, at_level
from .encroachment import Encroachment
from .house_rules import HouseRules
from .terms import ABILITY_OF, Ability, AttackKind, Side, Skill, Syndrome, family_of, name_key, shown_name, stem_of

MAX_LOISES = 7


@model
class Abilities:
    """The four abilities (能力値)."""

    body: DiceCount
    """Body (肉体)."""
    sense: DiceCount
    """Sense (感覚)."""
    mind: DiceCount
    """Mind (精神)."""
    social: DiceCount
    """Social (社会)."""


@model
class SkillLevel:
    """A skill (技能) on a sheet."""

    skill: Skill
    """The skill, such as `melee` or `info:UGN`."""
    level: Number
    """Its level, added to the total."""


@model
class SheetWeapon(Weapon):
    """A weapon (武器) on a sheet."""

    name: Name
    """Its name, by which commands refer to it."""
    kind: AttackKind = "melee"
    """The attack that it makes (種別)."""
    skill: Skill | None = None
    """The skill of a plain attack with it (技能); null is the skill that `kind` names."""
    traits: Annotated[tuple[Name, ...], MaxLen(4)] = ()
    """What effects' texts call it, such as `両手持ち`."""


@model
class MadeWeapon:
    """A weapon that an effect makes, so that its numbers follow the effect's level."""

    weapon: Name
    """The name of one of the sheet's weapons."""
    effect: Name
    """The name of the effect whose level is `LV`."""
    numbers: BareHandsFormula
    """Its numbers, which replace the weapon's own."""


@model
class Armor:
    """Armor that is worn (防具)."""

    name: Name
    """Its name."""
    armor: Number = 0
    """Its armor value (装甲値)."""
    dodge: Number = 0
    """Its modifier to the total of a dodge (ドッジ)."""
    initiative: Number = 0
    """Its modifier to initiative (行動)."""
    traits: Annotated[tuple[Name, ...], MaxLen(4)] = ()
    """What effects' texts call it (種別)."""


@model
class Lois:
    """A Lois (ロイス)."""

    name: Name
    """Who or what it is."""
    kind: Literal["normal", "d", "e"] = "normal"
    """A D-Lois (Dロイス) or an E-Lois (Eロイス) never becomes a Titus and gives its holder no backtrack dice."""
    state: Literal["lois", "titus", "discarded"] = "lois"
    """Whether it has become a Titus (タイタス), and whether that has been discarded (昇華)."""


@model
class SavedCombo:
    """A combo (コンボ) kept on a sheet."""

    name: Name
    """Its name, by which commands refer to it."""
    effects: Annotated[tuple[Name, ...], Len(1, MAX_EFFECTS)]
    """The names of the sheet's effects."""
    weapon: Name | None = None
    """The name of one of the sheet's weapons."""
    choices: Choices = Choices()
    """The picks that it always makes."""
    ability: Ability | None = None
    """The ability that its check rolls in place of the skill's own (能力値)."""
    figures: SheetFigures | None = None
    """What its author worked out, for as long as one of its effects is `unread`."""


@model
class Character:
    """A character sheet (キャラクターシート)."""

    id: Id
    """An id of your choosing, by which commands refer to the character."""
    name: Name
    """The character's name, which every seat sees."""
    side: Side = "pc"
    """A PC must be a legal build. An enemy need not be, and its numbers are hidden."""
    overed: bool = True
    """Whether it is an Overed (オーヴァード). Warding makes the others extras."""
    traits: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """What it is, as effects' texts call it (種別), such as `トループ`."""
    syndromes: Annotated[tuple[Syndrome, ...], MaxLen(2)] = ()
    """One or two for a PC (シンドローム)."""
    optional_syndrome: Syndrome | None = None
    """A tri breed's third (オプショナルシンドローム)."""
    concentrate: Syndrome | None = None
    """The syndrome of a PC's automatic Concentrate (コンセントレイト); null is its first syndrome."""
    origin: bool = False
    """Whether it is an Origin (起源種)."""
    abilities: Abilities
    """Its abilities (能力値)."""
    skills: Annotated[tuple[SkillLevel, ...], MaxLen(100)] = ()
    """Its skill levels (技能); a skill left out is 0."""
    encroachment: Amount = 0
    """The encroachment that it starts with (侵蝕率基本値)."""
    fixed_encroachment: bool = False
    """Whether its encroachment never rises (侵蝕率固定), as with most enemies and guests."""
    hp_bonus: Number = 0
    """Added to the maximum HP of 2 × body + mind + 20 (HP最大値)."""
    initiative_bonus: Number = 0
    """Added to the initiative of 2 × sense + mind (行動値), apart from armor."""
    wealth: Amount = 0
    """Its 財産ポイント, which it has afresh in each scenario."""
    effects: Annotated[tuple[Effect, ...], MaxLen(MAX_EFFECTS)] = ()
    """Its effects (エフェクト). A PC's automatic ones may be left out."""
    weapons: Annotated[tuple[SheetWeapon, ...], MaxLen(50)] = ()
    """Its weapons (武器)."""
    made_weapons: Annotated[tuple[MadeWeapon, ...], MaxLen(50)] = ()
    """Those of its weapons whose numbers are formulas."""
    armor: Annotated[tuple[Armor, ...], MaxLen(20)] = ()
    """The armor that it wears (防具); all of it counts."""
    loises: Annotated[tuple[Lois, ...], MaxLen(20)] = ()
    """Its Loises (ロイス); a PC holds up to 7."""
    combos: Annotated[tuple[SavedCombo, ...], MaxLen(50)] = ()
    """Its saved combos (コンボ)."""

    def __post_init__(self) -> None:
        if self.side == "pc" and not self.syndromes:
            raise Invalid("/syndromes", "dx3.input/syndromes")

    @property
    def max_hp(self) -> int:
        return max(1, 2 * self.abilities.body + self.abilities.mind + 20 + self.hp_bonus)

    @property
    def initiative(self) -> int:
        worn = sum(piece.initiative for piece in self.armor)
        return 2 * self.abilities.sense + self.abilities.mind + self.initiative_bonus + worn

    def ability_for(self, skill: str, instead: Ability | None = None) -> int:
        return int(getattr(self.abilities, instead or ABILITY_OF.get(family_of(skill), skill)))

    def skill_level(self, skill: str) -> int:
        return next((known.level for known in self.skills if known.skill.casefold() == skill.casefold()), 0)

    def weapon_at(self, weapon: SheetWeapon, level_bonus: int) -> SheetWeapon:
        """A weapon with the numbers that it has at this level bonus (dx3.combo.level)."""
        for index, made in enumerate(self.made_weapons):
            if name_key(made.weapon) == name_key(weapon.name):
                pointer = f"/made_weapons/{index}"
                maker = at_level(named(self.effects, made.effect, f"{pointer}/effect"), level_bonus, pointer)
                numbers: dict[str, Any] = {k: maker.value(v, f"/numbers/{k}") for k, v in vars(made.numbers).items()}
                return replace(weapon, **numbers)
        return weapon

    def standing(self, encroachment: int, house_rules: HouseRules) -> Encroachment:
        return Encroachment(
            encroachment=encroachment,
            origin=self.origin,
            fixed_encroachment=self.fixed_encroachment,
            house_rules=house_rules,
        )

    def figures_for(self, saved: SavedCombo, effects: Sequence[Effect]) -> SheetFigures | None:
        """A saved combo's figures, counting all that its author would: its `effects`, and the constant ones."""
        if not (figures := saved.figures):
            return None
        skills = {family_of(skill) for skill in Shared(effects).skills}
        listed = {name_key(name) for name in figures.includes}
        counted = [
            effect
            for effect in self.effects
            if effect not in effects
            if name_key(effect.name) in listed or ("constant" in effect.timings and _bears_on(effect, skills))
        ]
        return replace(
            figures,
            includes=tuple(dict.fromkeys([*figures.includes, *(effect.name for effect in (*effects, *counted))])),
            unread=(*figures.unread, *(effect.name for effect in counted if effect.unread)),
        )

    def build(self, waive: Waivers = ()) -> Build:
        """The build of a character that has a syndrome."""
        return Build(
            syndromes=self.syndromes,
            optional_syndrome=self.optional_syndrome,
            concentrate=self.concentrate or self.syndromes[0],
            effects=self.effects,
            waive=waive,
        )


def _bears_on(constant: Effect, skills: set[str]) -> bool:
    named = {family_of(skill) for skill in named_skills(constant.skills)}
    return not (named and skills) or not named.isdisjoint(skills)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Item = TypeVar("Item", bound=HasName)


def named(items: Sequence[Item], name: str, pointer: str) -> Item:
    """A sheet's entry by its name, or by the part before the colon where only one has it."""
    key = name_key(name)
    found = [item for item in items if name_key(item.name) == key][:1] or [
        item
        for item in items
        if stem_of(item.name) == key or name_key(shown_name(item.name)) == name_key(shown_name(name))
    ]
    if len(found) != 1:
        raise Invalid(pointer, "dx3.input/ambiguous" if found else "dx3.input/not_on_sheet", name=name)
    return found[0]
