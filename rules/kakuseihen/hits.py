"""A blow that has found its target: its power, and everything that it does there."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ..core.model import Amount, Named, model
from ..core.referee import Referee
from .damage import DamageResult, DodgeFumble, ElementAffinity, affinity_to, apply_power, spread_base
from .gear import Blow
from .house_rules import CriticalHit, HouseRules
from .names import key, require_distinct, spoken
from .reactions import Defense
from .statuses import Status

GmMatter = Annotated[
    Literal["critical_attack", "critical_dodge", "other_status", "death", "flee", "skill_effect"],
    Named(
        "KakuseihenGmMatter",
        "Something that the rules leave to the GM (GM裁定): what a critical attack adds, whether a plain dodge avoids "
        "one, what a status does, what 0 HP means, whether a flight succeeds, or what a skill does.",
    ),
]

_PLAIN_HIT = CriticalHit()


@model
class Protection:
    """What stands between a character and a hit (防御点と相性)."""

    defense: Amount = 0
    """Physical defense (物理防御点)."""
    magic_defense: Amount = 0
    """Magical defense (魔法防御点)."""
    affinities: Annotated[tuple[ElementAffinity, ...], MaxLen(50)] = ()
    """The elements that are not taken normally (相性)."""

    def __post_init__(self) -> None:
        require_distinct((entry.element for entry in self.affinities), "/affinities/{}/element")


@model
class Impact(DamageResult):
    """What a hit does to one target (命中の結果)."""

    dodge_fumble: DodgeFumble | None
    """A heavy or power hit; null when the dodge was no fumble, or the affinity cancels it."""
    side_effects: tuple[Status, ...]
    """The bad statuses inflicted (副効果BS)."""
    wakes: bool
    """Whether the hit wakes a sleeper (眠り)."""


def critical_bonus(critical: bool, house_rules: HouseRules) -> CriticalHit:
    return (critical and house_rules.critical_hit) or _PLAIN_HIT


def power_pool(blow: Blow, critical: bool, house_rules: HouseRules, ref: Referee) -> tuple[int, int]:
    """The base power and the number of power dice, before fate."""
    added = critical_bonus(critical, house_rules).power_dice
    if added:
        ref.step("smt.check.doubles/critical_dice", dice=added)
    return spread_base(blow.base_power, blow.area == "spread", ref), blow.power_dice + added


def critical_power(power: int, critical: bool, house_rules: HouseRules, ref: Referee) -> int:
    multiplier = critical_bonus(critical, house_rules).multiplier
    if multiplier > 1:
        ref.step("smt.check.doubles/critical_power", multiplier=multiplier, power=power * multiplier)
    return power * multiplier


def defense_against(blow: Blow, target: Protection, defense: Defense, piercing: bool, ref: Referee) -> int:
    if piercing:
        ref.step("smt.check.doubles/critical_defense")
        return 0
    return (target.magic_defense if blow.kind == "magic" else target.defense) + defense.guard


def suffer(blow: Blow, power: int, target: Protection, defense: Defense, piercing: bool, ref: Referee) -> DamageResult:
    armor = defense_against(blow, target, defense, piercing, ref)
    return apply_power(power, affinity_to(blow.element, target.affinities), armor, defense.dodge_fumble, ref)


def impact_of(blow: Blow, damage: DamageResult, defense: Defense, advanced: int, asleep: bool, ref: Referee) -> Impact:
    inflicted = blow.side_effects if damage.side_effects_apply else ()
    if asleep:
        ref.step("smt.status.sleep")
    if inflicted:
        ref.step("smt.weapon.side_effect/inflicted", statuses=[spoken(status.name) for status in inflicted])
        if advanced:
            ref.step("smt.status.advanced", penalty=advanced)
    return Impact(
        **vars(damage),
        dodge_fumble=defense.dodge_fumble if damage.side_effects_apply else None,
        side_effects=tuple(replace(status, advanced=advanced) for status in inflicted),
        wakes=asleep,
    )


def hit_matters(
    impact: Impact, critical: bool, house_rules: HouseRules, ref: Referee, defined: Collection[str] = ()
) -> list[GmMatter]:
    """What the GM has to rule on after a hit. `defined` holds the keys of the statuses that the table has defined."""
    matters: list[GmMatter] = []
    if critical and house_rules.critical_hit is None:
        ref.step("smt.check.doubles/open_attack")
        matters.append("critical_attack")
    if any(key(status.name) not in ("sleep", "curse", *defined) for status in impact.side_effects):
        matters.append("other_status")
    return matters
