"""The weapons that a character has to hand."""

from collections import ChainMap
from collections.abc import Iterable, Sequence

from ...core.model import replace
from .. import weapons as rules_of_weapons
from ..attacks import damage_taken
from ..characters import Armor, SheetWeapon
from ..clauses import BARE_HANDS, CreatesWeapon, Figures, Quantity, value_of
from ..combos.merge import length
from ..effects import BareHands, Effect
from ..terms import family_of, name_key
from .counting import PlainFigures
from .figures import Numbers, numbers_of
from .kit import kit_of
from .member import Member
from .stances import Stance, bearing, bonus_of, roles
from .state import State

_NAMES_OF_HANDS = ("barehands", "素手", BARE_HANDS)
MAX_MADE = 8
HANDS = SheetWeapon(name=BARE_HANDS, range="close", attack=rules_of_weapons.BARE_HANDS_ATTACK)


def is_hands(name: str) -> bool:
    return name_key(name) in _NAMES_OF_HANDS


def skill_of(weapon: SheetWeapon) -> str:
    return weapon.skill or weapon.kind


def bare_hands(state: State, member: Member, declared: Sequence[Effect] = ()) -> SheetWeapon:
    """As a declared effect, the latest lasting one or a constant one makes them, else as the sheet lists them."""
    level = bonus_of(member, state.house_rules).level
    constants = [e for e in kit_of(member.sheet).constants if e.min_encroachment <= member.encroachment]

    def made_by(effects: Sequence[Effect]) -> BareHands | None:
        if not any(effect.bare_hands for effect in effects):
            return None
        made = rules_of_weapons.bare_hands(effects, level)
        return BareHands(attack=made.attack, guard=made.guard, accuracy=made.accuracy)

    lasting = next((effect.bare_hands for effect in reversed(member.lasting) if effect.bare_hands), None)
    if replaced := made_by(declared) or lasting or made_by(constants):
        return replace(HANDS, **vars(replaced))
    listed = next((weapon for weapon in member.sheet.weapons if is_hands(weapon.name)), None)
    return member.sheet.weapon_at(listed, level) if listed else HANDS


def created_weapons(state: State, member: Member) -> list[SheetWeapon]:
    """Those that clauses have made, the latest first."""
    return [
        SheetWeapon(
            name=(held.source or "?") + (f":{copy + 1}" if copy else ""),
            kind=made.kind,
            skill=made.skill,
            range=made.range,
            attack=value_of(made.attack, 0).fixed,
            guard=value_of(made.guard, 0).fixed,
            accuracy=value_of(made.accuracy, 0).fixed,
        )
        for held in reversed(bearing(state, Stance(member)).held)
        if isinstance(made := held.clause.what, CreatesWeapon)
        for copy in range(min(value_of(made.count, 0).fixed, MAX_MADE))
    ]


def weapons_of(state: State, member: Member) -> list[SheetWeapon]:
    """All but the bare hands, with their numbers as they stand."""
    sheet, level = member.sheet, bonus_of(member, state.house_rules).level
    created = created_weapons(state, member)
    gone = {*member.destroyed, *(weapon.name for weapon in created)}
    return [
        *created,
        *(sheet.weapon_at(w, level) for w in sheet.weapons if w.name not in gone and not is_hands(w.name)),
    ]


def may_use_items(state: State, member: Member) -> bool:
    return not bearing(state, Stance(member)).forbidden_by("use_items")


def weapons_to_hand(state: State, member: Member) -> list[SheetWeapon]:
    return weapons_of(state, member) if may_use_items(state, member) else []


def wielded_with(
    state: State, member: Member, weapon: SheetWeapon, count: int, named: str | None, guarding: bool
) -> list[SheetWeapon]:
    """The weapons that are used as one: this one, and others of its skill."""
    others = [one for one in weapons_to_hand(state, member) if one.name != weapon.name]
    others.sort(key=lambda one: (name_key(one.name) != name_key(named or ""), -(one.guard if guarding else one.attack)))
    return [weapon, *(one for one in others if skill_of(one) == skill_of(weapon))][: max(1, count)]


def as_one(weapons: Sequence[SheetWeapon]) -> SheetWeapon:
    return replace(
        weapons[0],
        range=min((weapon.range for weapon in weapons), key=length),
        attack=sum(weapon.attack for weapon in weapons),
        guard=sum(weapon.guard for weapon in weapons),
        accuracy=sum(weapon.accuracy for weapon in weapons),
    )


def best_for_attack(weapons: Sequence[SheetWeapon], skills: Sequence[str], kind: str | None) -> SheetWeapon | None:
    """The strongest that is used with one of these skills, if any are given, and makes this kind of attack."""
    suitable = [
        weapon
        for weapon in weapons
        if kind in (None, weapon.kind) and (not skills or {skill_of(weapon), family_of(skill_of(weapon))} & {*skills})
    ]
    return max(suitable, key=lambda weapon: weapon.attack, default=None)


def names_of(member: Member, weapon: SheetWeapon) -> tuple[str, ...]:
    """What clauses' conditions know a weapon by: its name first, and then the effect that made it."""
    if is_hands(weapon.name):
        return (BARE_HANDS, *(effect.name for effect in member.lasting if effect.bare_hands and effect.name))
    return (weapon.name, *(made.effect for made in member.sheet.made_weapons if made.weapon == weapon.name))


def armor_of(member: Member, named: str | None = None) -> list[Armor]:
    """The sheet's armor that is whole: the one named, and then the best."""
    whole = (piece for piece in member.sheet.armor if piece.name not in member.destroyed)
    return sorted(whole, key=lambda piece: (name_key(piece.name) != name_key(named or ""), -piece.armor))


def damage_due(state: State, id: str) -> int:
    """What a damage roll is about to take from a character, after armor and guard."""
    action = state.action
    if not (action and action.stage == "before_hp_loss"):
        return 0
    armor, ignored = Numbers(state, *roles(state, id)).armor, action.use.combo.ignores_armor
    hits = [aim for aim in action.targets if aim.hit and aim.taker == id]
    return sum(damage_taken(action.damage_roll or 0, armor, aim.guard or 0, ignored) for aim in hits)


def figures_read(
    state: State, sizes: Iterable[Quantity], user: Member, target: Member | None, weapon: str | None, named: str | None
) -> dict[str, int]:
    """The numbers that these amounts read. `named` is what the user named in `picks.name`."""
    found = {}
    for size in sizes:
        owner = user if size.of == "user" else target
        if owner and size.plus == "chosen_armor":
            found[size.key] = sum(piece.armor for piece in armor_of(owner, named)[:1])
        elif owner:
            key = f"cost:{name_key(named or '?')}" if size.own_key == "cost" else size.own_key
            found[size.key] = figures_of(state, owner, weapon if owner is user else None).get(key, 0)
    return found


def figures_of(state: State, member: Member, weapon: str | None = None) -> Figures:
    """The numbers that a clause's amount can read. `weapon` is the one in use."""
    numbers, hands = numbers_of(state, member), bare_hands(state, member)
    weapons = [*weapons_of(state, member), hands]
    in_use = hands if weapon and is_hands(weapon) else next((w for w in weapons if w.name == weapon), weapons[0])
    figures = {
        "initiative": numbers.initiative,
        "max_hp": numbers.max_hp,
        "hp_missing": numbers.max_hp - member.hp,
        "bare_hands_attack": hands.attack,
        "weapon_attack": in_use.attack,
        "weapon_guard": in_use.guard,
        "armor": numbers.armor,
    }
    if due := damage_due(state, member.id):
        figures["damage"] = due
    return ChainMap(figures, PlainFigures(state, member))  # type: ignore[arg-type]
