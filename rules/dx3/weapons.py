"""Bare hands (素手), and what a weapon may be used for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.wording import Violation, violation
from .combos.legality import Shared
from .combos.model import Combo, Declaration, Weapon
from .effects import Effect, at_level
from .encroachment import bonus_at
from .terms import family_of, word

BARE_HANDS_ATTACK = -5


def bare_hands(effects: Sequence[Effect], level_bonus: int) -> Weapon:
    """As the last of these effects to replace them leaves them (dx3.weapon.bare_hands)."""
    hands = Weapon(range="close", attack=BARE_HANDS_ATTACK, kind="melee")
    for part in (at_level(effect, level_bonus) for effect in effects if effect.bare_hands):
        hands = replace(hands, attack=part.hands("attack"), guard=part.hands("guard"), accuracy=part.hands("accuracy"))
    return hands


def unarmed_weapon(attack: Declaration) -> Weapon | None:
    """The bare hands, for an attack that needs a melee weapon and was given none."""
    effects, skill = attack.effects, attack.gm.skill or attack.choices.skill
    if attack.weapon or attack.gm.attack is not None or any(effect.attack_kind == "ranged" for effect in effects):
        return None
    melee = ([skill] if skill else Shared(effects).skills) in (["melee"], [])
    if not melee or (effects and all(effect.range != "weapon" for effect in effects)):
        return None
    level = bonus_at(attack.encroachment, attack.origin, attack.house_rules).level
    return bare_hands((*attack.in_force, *effects), level)


def weapon_faults(weapon: Weapon | None, combo: Combo) -> Iterator[Violation]:
    """An attack's skill and kind against its weapon's, where those are known (dx3.weapon.skill)."""
    if not (weapon and (own := weapon.skill or weapon.kind)):
        return
    if combo.skill and family_of(combo.skill) != family_of(own):
        yield violation("dx3.weapon.skill/other_skill", own=word(own), skill=word(combo.skill))
    elif weapon.kind and combo.attack_kind not in (None, weapon.kind):
        yield violation("dx3.weapon.skill/other_kind", own=word(weapon.kind), kind=word(combo.attack_kind))
