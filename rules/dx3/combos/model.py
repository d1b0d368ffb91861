"""What is asked about a combo, and what is answered."""

from typing import Annotated, Literal

from annotated_types import Interval, Len, MaxLen

from ...core.model import MAX_NUMBER, Name, Named, Number, model
from ...core.wording import Argument, Phrase, Violation
from ..checks import LOWEST_CRITICAL
from ..clauses.amounts import Figure
from ..clauses.conditions import Standing, Status
from ..effects import MAX_EFFECTS, BareHands, Cost, Effect
from ..encroachment import Encroachment
from ..terms import (
    AttackKind,
    Count,
    Difficulty,
    Meters,
    Range,
    ReactionKind,
    Skill,
    Target,
    Timing,
    WeaponRange,
    name_key,
)
from .figures import SheetFigures

Waivable = Annotated[
    Literal[
        "dx3.build.syndrome", "dx3.build.level", "dx3.build.pure_only", "dx3.build.tri_100", "dx3.build.optional_80",
        "dx3.build.automatic", "dx3.combo.timing", "dx3.combo.skill", "dx3.combo.syndrome_partner",
        "dx3.combo.uncombinable", "dx3.combo.duplicate", "dx3.combo.attack_kind", "dx3.combo.reaction_kind",
        "dx3.combo.target", "dx3.combo.self", "dx3.combo.range", "dx3.combo.override", "dx3.combo.bare_hands",
        "dx3.combo.own_engagement", "dx3.use.restriction", "dx3.use.timing", "dx3.use.once_per_timing",
        "dx3.use.auto_order", "dx3.encroachment.impulse", "dx3.resurrect", "dx3.titus", "dx3.engagement", "dx3.downed",
        "dx3.weapon.skill", "dx3.use.apply", "dx3.escape", "dx3.cover", "dx3.counter", "dx3.status.pressure",
        "dx3.status.rigor", "dx3.status.hatred",
    ],
    Named("Dx3Waivable", "The id of a rule whose violations the GM may waive."),
]  # fmt: skip
Waivers = Annotated[tuple[Waivable, ...], MaxLen(50)]
Option = Annotated[str | Count | Meters, Named("Dx3Option", "A value to send back in `choices`.")]
Layer = Literal["gm", "sheet", "choice", "effect", "weapon", "rule"]


@model
class Weapon:
    """A weapon (武器)."""

    range: WeaponRange
    """Its range (射程)."""
    attack: Number = 0
    """Its attack power (攻撃力)."""
    guard: Number = 0
    """Its guard value (ガード値)."""
    accuracy: Number = 0
    """Its accuracy (命中), added to the total."""
    kind: AttackKind | None = None
    """The attack that it makes (種別); null is not checked."""
    skill: Skill | None = None
    """Its skill (技能); null is the skill that `kind` names."""


@model
class BareHandsChoices:
    """Which effect gives each field of the bare hands (素手)."""

    attack: Name | None = None
    """The effect that gives the attack power."""
    guard: Name | None = None
    """The effect that gives the guard value."""
    accuracy: Name | None = None
    """The effect that gives the accuracy."""


@model
class Choices:
    """The user's picks, where the rules leave a choice."""

    timing: Timing | None = None
    """One of the shared timings (タイミング)."""
    skill: Skill | None = None
    """One of the shared skills (技能). Where a bare `info` is on offer, any `info:…` is too."""
    target: Target | None = None
    """One of the equally wide or competing targets (対象)."""
    range: Range | None = None
    """One of the competing ranges (射程)."""
    attack_kind: AttackKind | None = None
    """The kind of attack, where the GM waived a clash."""
    reaction_kind: ReactionKind | None = None
    """The kind of reaction, where the GM waived a clash."""
    bare_hands: BareHandsChoices = BareHandsChoices()
    """Which effect gives each field of the bare hands (素手)."""


@model
class GmRuling:
    """The golden rule (ゴールデンルール): a field given here replaces the merged one."""

    waive: Waivers = ()
    """Rules whose violations are set aside."""
    timing: Timing | None = None
    """The timing (タイミング)."""
    skill: Skill | None = None
    """The skill (技能)."""
    difficulty: Difficulty | None = None
    """The difficulty (難易度)."""
    target: Target | None = None
    """The target (対象)."""
    range: Range | None = None
    """The range (射程)."""
    cost: Cost | None = None
    """The encroachment cost (侵蝕値)."""
    attack_kind: AttackKind | None = None
    """The kind of attack."""
    reaction_kind: ReactionKind | None = None
    """The kind of reaction."""
    attack: Number | None = None
    """The attack power (攻撃力)."""
    guard: Number | None = None
    """The guard value (ガード値)."""
    dice: Number | None = None
    """The effects' dice (ダイス)."""
    achievement: Number | None = None
    """The modifier to the total (達成値)."""
    damage_dice: Number | None = None
    """Further d10 of damage."""
    critical_value: Annotated[int, Interval(ge=LOWEST_CRITICAL, le=MAX_NUMBER)] | None = None
    """The critical value (クリティカル値)."""
    encroachment_dice: Number | None = None
    """The dice from encroachment (侵蝕率ボーナス)."""
    excludes_own_engagement: bool | None = None
    """Whether the user's own engagement is barred (同エンゲージ不可)."""
    ignores_armor: bool | None = None
    """Whether armor is ignored (装甲無視)."""
    bare_hands: BareHands | None = None
    """The bare hands (素手), all three fields."""


@model
class GivenNumber:
    """One of a character's numbers."""

    figure: Figure
    """Which."""
    name: Name | None = None
    """The effect or the skill that it is about, if the clause names one."""
    value: Number
    """The number."""


@model
class UserNumbers:
    """The user's numbers, for clauses that add one or ask about one. One that is null counts as 0."""

    body: Number | None = None
    """Body (肉体)."""
    sense: Number | None = None
    """Sense (感覚)."""
    mind: Number | None = None
    """Mind (精神)."""
    social: Number | None = None
    """Social (社会)."""
    initiative: Number | None = None
    """Initiative (行動値)."""
    hp: Number | None = None
    """HP."""
    max_hp: Number | None = None
    """Maximum HP (HP最大値)."""
    armor: Number | None = None
    """Its armor (装甲値)."""
    bare_hands_attack: Number | None = None
    """The attack power of its bare hands (素手の攻撃力)."""
    hp_paid: Number | None = None
    """The HP that it pays for the effects (消費HP)."""
    others: Annotated[tuple[GivenNumber, ...], MaxLen(16)] = ()
    """Any other number that a clause reads."""

    @property
    def figures(self) -> dict[str, int]:
        given = {name: value for name, value in vars(self).items() if isinstance(value, int)}
        if "hp" in given and "max_hp" in given:
            given["hp_missing"] = given["max_hp"] - given["hp"]
        return given | {one.figure + (f":{name_key(one.name)}" if one.name else ""): one.value for one in self.others}


@model
class User:
    """What effects' clauses may ask about the user (使用者). A session knows all this by itself."""

    statuses: Annotated[tuple[Status, ...], MaxLen(6)] = ()
    """Its bad statuses (バッドステータス)."""
    standing: Annotated[tuple[Standing, ...], MaxLen(10)] = ()
    """What else is true of it, such as `stealth`."""
    numbers: UserNumbers = UserNumbers()
    """Its numbers."""
    weapon_name: Name | None = None
    """What its weapon goes by: a name, `bare_hands`, or the effect that made it."""
    weapon_traits: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """That weapon's traits, and the syndrome of an effect that made it."""
    option: Annotated[int, Interval(ge=1, le=8)] = 1
    """Its pick, where an effect offers several things."""
    chosen: Name | None = None
    """The weapon, skill, ability or effect that it named, where an effect has it choose one."""
    traits: Annotated[tuple[Name, ...], MaxLen(8)] = ()
    """What it is (種別), its syndromes included."""
    equipment: Annotated[tuple[Name, ...], MaxLen(20)] = ()
    """The names of its other weapons and its armor (装備)."""


@model
class Declaration(Encroachment):
    """Effects that are used together (コンボ)."""

    effects: Annotated[tuple[Effect, ...], Len(1, MAX_EFFECTS)]
    """The effects, in any order."""
    weapon: Weapon | None = None
    """The weapon used (武器)."""
    choices: Choices = Choices()
    """The user's picks among `open_choices`."""
    gm: GmRuling = GmRuling()
    """The GM's ruling (ゴールデンルール), which beats everything else."""
    in_force: Annotated[tuple[Effect, ...], MaxLen(MAX_EFFECTS)] = ()
    """Constant and lasting effects on the user. Their modifiers and clauses are added, and they cost nothing."""
    user: User = User()
    """What clauses may ask about the user."""
    figures: SheetFigures | None = None
    """A saved combo's `figures`, which stand in for effects that are `unread`."""


@model
class ComboBareHands:
    """The bare hands (素手) that a combo gives. A field is null while its choice is open."""

    attack: int | None
    """Attack power (攻撃力)."""
    guard: int | None
    """Guard value (ガード値)."""
    accuracy: int | None
    """Accuracy (命中)."""


@model
class ComboCost:
    """A combo's encroachment cost (侵蝕値)."""

    fixed: int
    """The flat part."""
    d10: int
    """How many d10 are added."""


@model
class Combo:
    """Effects merged into one use. A field is null for a dash, and while its choice is open."""

    timing: Timing | None
    """When it is declared (タイミング)."""
    skill: str | None
    """The skill of its check (技能)."""
    difficulty: Difficulty | None
    """Its difficulty (難易度)."""
    target: Target | None
    """Its target (対象)."""
    range: Range | None
    """Its range (射程); `weapon` only when no weapon was given."""
    cost: ComboCost
    """Its encroachment cost (侵蝕値)."""
    attack_kind: AttackKind | None
    """The attack that it makes."""
    reaction_kind: ReactionKind | None
    """The reaction that it makes."""
    attack: int
    """Attack power (攻撃力), the weapon's included."""
    guard: int
    """Guard value (ガード値), the weapon's included."""
    dice: int
    """The effects' dice (ダイス), without the ability or encroachment."""
    achievement: int
    """The modifier to the total (達成値), the weapon's accuracy included."""
    damage_dice: int
    """Further d10 in the damage roll."""
    critical_value: int
    """The critical value (クリティカル値)."""
    encroachment_dice: int
    """The dice from encroachment (侵蝕率ボーナス)."""
    excludes_own_engagement: bool
    """Whether it cannot target anyone in the user's engagement (同エンゲージ不可)."""
    ignores_armor: bool
    """Whether its damage ignores armor (装甲無視)."""
    bare_hands: ComboBareHands | None
    """What it turns the bare hands into (素手)."""


@model
class FromClauses:
    """What clauses add that a combo has no field for."""

    achievement_dice: int = 0
    """Further d10 on the total."""
    guard_dice: int = 0
    """Further d10 on the guard value."""
    deals_damage: bool = True
    """False where the attack has no damage roll (ダメージなし)."""


@model
class EffectViolation(Violation):
    """One rule that is broken, and the effects that break it."""

    effects: tuple[str, ...]
    """The effects' names."""


@model
class OpenChoice:
    """A field that the user has yet to pick."""

    field: str
    """The field of `choices`, such as `target` or `bare_hands.attack`."""
    options: tuple[Option, ...]
    """What is on offer: values, or for the bare hands the names of effects."""
    rule: str
    """The rule that offers the choice."""


@model
class Source:
    """What decided one field of a combo."""

    field: str
    """The field of `combo`, such as `target` or `bare_hands.attack`."""
    layer: Layer
    """Who had the last word: the `gm`, the `sheet`, the user's `choice`, an `effect`, the `weapon`, or a `rule` by itself."""
    rule: str
    """The rule that was applied."""
    effects: tuple[str, ...]
    """The effects that gave the value."""


@model
class ComboResult:
    """Whether effects combine, and what they make."""

    legal: bool
    """Whether no rule is broken. A combo with open choices is legal."""
    violations: tuple[EffectViolation, ...]
    """Every broken rule that the GM did not waive."""
    open_choices: tuple[OpenChoice, ...]
    """What the user has yet to pick."""
    combo: Combo | None
    """The merged combo; null when illegal."""
    decided_by: tuple[Source, ...]
    """What decided each field. Fields that nothing touched are left out."""
    from_clauses: FromClauses = FromClauses()
    """What clauses add besides."""


def fault(key: str, effects: list[str], /, **args: Argument) -> EffectViolation:
    phrase = Phrase(key, {"effects": effects, **args})
    return EffectViolation(rule=phrase.rule, text=phrase, effects=tuple(effects))
