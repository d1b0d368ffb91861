"""Weapons and skills as the table supplies them, and the blow that they make together."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from annotated_types import Interval, MaxLen

from ..core.errors import Invalid
from ..core.model import Amount, DiceCount, Name, Named, Number, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .ammunition import Magazine, ammunition_violations
from .names import spoken
from .statuses import Status

Timing = Annotated[
    Literal["normal", "attack", "dodge", "defend", "dodge_counter", "counter", "support", "work", "ritual", "special"],
    Named(
        "KakuseihenTiming",
        "When a skill is used (使用タイミング): 通常, 攻撃, 回避, 防御, 回避/反撃, 反撃, 補助, 作業, 儀式 or 特殊.",
    ),
]
AttackKind = Annotated[
    Literal["melee", "ranged", "magic"],
    Named("KakuseihenAttackKind", "格闘, 射撃 or 魔法: which evasion answers the attack. Magic meets magical defense."),
]
Area = Annotated[
    Literal["single", "multiple", "spread"],
    Named("KakuseihenArea", "One target (単体), several (範囲), or several at half the base power (拡散)."),
]
Reach = Annotated[
    Literal["any", "front"],
    Named("KakuseihenReach", "`front` works only from a front row (前列) on a front row; `any` between all rows."),
]
Fire = Annotated[
    Literal["normal", "semi_auto", "full_auto_single", "full_auto_area"],
    Named("KakuseihenFire", "One shot, one of two semi-auto shots (SA), or full auto (FA) at one target or an area."),
]
SideEffects = Annotated[tuple[Status, ...], MaxLen(10)]
StatusNames = Annotated[tuple[Name, ...], MaxLen(10)]


@model
class Bonus:
    """What full auto or a support adds to an action (修正)."""

    modifier: Number = 0
    """Added to the check."""
    base_power: Number = 0
    """Added to the base power (基本威力)."""
    power_dice: DiceCount = 0
    """Added to the power dice (威力ダイス)."""


@model
class FullAuto:
    """A machine gun's two ways to fire full auto (フルオート)."""

    single: Bonus = Bonus()
    """What it adds to a stronger single attack (単体攻撃強化)."""
    area: Bonus = Bonus()
    """What it adds to an area attack (範囲攻撃)."""


@model
class Weapon:
    """A weapon (武器), with the figures that its wielder has on the sheet."""

    name: Name
    """Its name."""
    kind: Literal["melee", "ranged"] = "melee"
    """格闘 or 射撃."""
    value: Number | None = None
    """The wielder's value to attack with it (判定値)."""
    base_power: Amount = 0
    """The base power (基本威力), the wielder's own share included."""
    power_dice: DiceCount = 0
    """The power dice (威力ダイス)."""
    element: Name | None = None
    """Its element (相性); physical when left out."""
    area: Area = "single"
    """Whom it hits (範囲)."""
    reach: Reach = "any"
    """Between which rows it works."""
    side_effects: SideEffects = ()
    """The bad statuses that a hit inflicts (副効果BS)."""
    accident_value: Number | None = None
    """Its accident value (事故値); null for a weapon that cannot break."""
    broken: bool = False
    """Whether it is broken (破壊)."""
    extra_attacks: Annotated[int, Interval(ge=0, le=10)] = 0
    """Attacks that it adds to the turn (攻撃回数+1)."""
    semi_auto: bool = False
    """Whether it can fire semi-auto (SA)."""
    full_auto: FullAuto | None = None
    """Its figures for full auto (FA), if it has any."""
    shotgun: bool = False
    """A shotgun (ショットガン) never spreads."""
    magazine: Magazine | None = None
    """Its ammunition (装弾数); left out, none is counted."""

    def __post_init__(self) -> None:
        for fire in ("full_auto_single", "full_auto_area"):
            if self.magazine and self.full_auto and getattr(self.magazine, fire) is None:
                raise Invalid(f"/magazine/{fire}", "smt.input/full_auto_rounds")


@model
class Skill:
    """A skill or spell (特技), with the figures that its user has on the sheet."""

    name: Name
    """Its name."""
    timing: Timing = "attack"
    """When it is used."""
    kind: AttackKind | None = None
    """`magic` may take an automatic success, and uses no weapon. Left out, it is the weapon's kind, or else melee."""
    value: Number | None = None
    """Its check value (判定値). Left out, it is the weapon's, or a dodge's evasion; any other skill then just works."""
    modifier: Number = 0
    """Added to its check; a support adds it to the action that follows."""
    hp_cost: Amount = 0
    """The HP that it costs (コスト)."""
    mp_cost: Amount = 0
    """The MP that it costs (コスト)."""
    base_power: Number = 0
    """Its base power (基本威力), added to that of a weapon; a support adds it to the action that follows."""
    power_dice: DiceCount = 0
    """Its power dice (威力ダイス), added in the same way."""
    element: Name | None = None
    """Its element (相性), which replaces a weapon's."""
    area: Area | None = None
    """Whom it hits (範囲), which replaces a weapon's area."""
    reach: Reach | None = None
    """Between which rows it works, which replaces a weapon's reach."""
    side_effects: SideEffects = ()
    """The bad statuses that it inflicts (BS), beside a weapon's."""
    replaces_side_effects: bool = False
    """Whether it says that a weapon's side effects (副効果BS) do not apply."""
    guard: Amount = 0
    """For a defend skill: what a success adds to defense (防御点) against the attack."""
    heals: bool = False
    """For a skill that is no attack: its power restores its targets' HP (回復)."""
    allows_reaction: bool = False
    """For a normal skill: it is one of the exceptions that can be reacted to (リアクション可)."""
    restores: Literal["hp", "mp"] = "hp"
    """What a skill that `heals` restores."""
    grants: StatusNames = ()
    """In a session: the statuses that a success gives its targets (付与), or its user if it attacks, reacts or supports."""
    cures: StatusNames = ()
    """In a session, for a skill that is no attack: the statuses that it removes from its targets (解除)."""
    weapon: Name | None = None
    """In a session: the weapon that it is used with when the command names none."""


@model
class Blow:
    """A weapon, a skill and a support taken together (攻撃の内容)."""

    kind: AttackKind
    """Which evasion and which defense answer it."""
    modifier: int
    """What its parts add to the check."""
    base_power: int
    """The base power (基本威力), before spread."""
    power_dice: int
    """The power dice (威力ダイス), before fate."""
    element: str | None
    """Its element (相性); null meets no affinity."""
    area: Area
    """Whom it hits."""
    reach: Reach
    """Between which rows it works."""
    side_effects: tuple[Status, ...]
    """The bad statuses that it inflicts (副効果BS)."""
    allows_reaction: bool
    """Whether its targets may react (リアクション)."""


def value_of(weapon: Weapon | None, skill: Skill | None) -> int | None:
    return next((part.value for part in (skill, weapon) if part and part.value is not None), None)


Arms = TypeVar("Arms", bound=Weapon)


def wielded(weapon: Arms | None, skill: Skill | None) -> Arms | None:
    """The weapon that takes part: none in a spell or in healing."""
    return None if skill and (skill.kind == "magic" or (skill.heals and skill.timing != "attack")) else weapon


def bonus_of(skill: Skill) -> Bonus:
    return Bonus(modifier=skill.modifier, base_power=skill.base_power, power_dice=skill.power_dice)


def attacks_in_turn(extra_attacks: int, semi_auto: bool, ref: Referee) -> int:
    attacks = 1 + extra_attacks + semi_auto
    if attacks > 1:
        ref.step("smt.weapon.extra_attack", attacks=attacks)
    return attacks


def weapon_violations(weapon: Weapon | None, fire: Fire) -> Iterator[Violation]:
    if weapon and weapon.broken:
        yield violation("smt.weapon.break/broken", weapon=weapon.name)
    if fire == "semi_auto" and not (weapon and weapon.semi_auto):
        yield violation("smt.weapon.extra_attack/no_semi_auto")
    if fire.startswith("full_auto") and not (weapon and weapon.full_auto):
        yield violation("smt.weapon.full_auto/unable")
    if weapon and weapon.magazine:
        yield from ammunition_violations(weapon.name, weapon.magazine, fire)


def area_violations(blow: Blow, targets: int) -> Iterator[Violation]:
    if blow.area == "single" and targets > 1:
        yield violation("smt.reaction.resolve/single", targets=targets)


def _add(blow: Blow, bonus: Bonus) -> Blow:
    return replace(
        blow,
        modifier=blow.modifier + bonus.modifier,
        base_power=blow.base_power + bonus.base_power,
        power_dice=blow.power_dice + bonus.power_dice,
    )


def _weapon_blow(weapon: Weapon | None, fire: Fire, ref: Referee) -> Blow:
    arms = weapon or Weapon(name="")
    blow = Blow(
        kind=arms.kind,
        modifier=0,
        base_power=arms.base_power,
        power_dice=arms.power_dice,
        element=(weapon.element or "physical") if weapon else None,
        area=arms.area,
        reach=arms.reach,
        side_effects=arms.side_effects,
        allows_reaction=True,
    )
    if arms.full_auto and fire.startswith("full_auto"):
        single = fire == "full_auto_single"
        bonus = arms.full_auto.single if single else arms.full_auto.area
        ref.step(
            "smt.weapon.full_auto/single" if single else "smt.weapon.full_auto/area",
            base=bonus.base_power,
            dice=bonus.power_dice,
        )
        blow = replace(_add(blow, bonus), area="single" if single else "multiple")
    return blow


def make_blow(weapon: Weapon | None, skill: Skill | None, fire: Fire, support: Bonus | None, ref: Referee) -> Blow:
    if weapon and skill and not wielded(weapon, skill):
        ref.step("smt.attack.means/no_weapon", skill=skill.name, weapon=weapon.name)
        weapon = None
    blow = _weapon_blow(weapon, fire, ref)
    if weapon and weapon.kind == "ranged" and not weapon.element and not (skill and skill.element):
        ref.step("smt.weapon.ranged", weapon=weapon.name)
    if skill:
        if weapon and (skill.element or skill.area):
            ref.step("smt.weapon.side_effect/replaced", skill=skill.name, weapon=weapon.name)
        if blow.side_effects:
            ref.step(
                "smt.weapon.side_effect/dropped" if skill.replaces_side_effects else "smt.weapon.side_effect",
                skill=skill.name,
                statuses=[spoken(status.name) for status in blow.side_effects],
            )
        blow = replace(
            _add(blow, bonus_of(skill)),
            kind=skill.kind or blow.kind,
            element=skill.element or blow.element,
            area=skill.area or blow.area,
            reach=skill.reach or blow.reach,
            side_effects=(*(() if skill.replaces_side_effects else blow.side_effects), *skill.side_effects),
            allows_reaction=skill.timing == "attack" or (skill.timing == "normal" and skill.allows_reaction),
        )
    if support:
        ref.step("smt.timing.support", modifier=support.modifier, base=support.base_power, dice=support.power_dice)
        blow = _add(blow, support)
    if weapon and weapon.shotgun and blow.area == "spread":
        ref.step("smt.weapon.ranged/shotgun", weapon=weapon.name)
        blow = replace(blow, area="single")
    return blow if blow.base_power >= 0 else replace(blow, base_power=0)


def wrong_timing(skill: Skill) -> Violation:
    return violation("smt.timing.use/wrong", skill=skill.name, timing=say(f"smt.term/{skill.timing}"))
