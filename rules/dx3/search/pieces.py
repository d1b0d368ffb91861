"""What the resolver says of each effect and each pair, put in the terms of the search."""

from collections.abc import Sequence
from functools import cmp_to_key
from itertools import combinations

from ...core.referee import Referee
from ..combos.legality import Shared, conflicts, has_partner
from ..combos.merge import Merge
from ..combos.model import Choices, Combo, ComboResult, Declaration
from ..combos.resolve import resolve_combo
from ..effects import Effect, at_level
from ..encroachment import bonus_at
from ..terms import Difficulty
from .frontier import Piece
from .model import ComboSearch

# With the skill fixed, these are settled for each effect, and every other rule is about two effects.
_NOT_OF_PAIRS = ("dx3.combo.skill", "dx3.combo.syndrome_partner")


def declaration(search: ComboSearch, effects: Sequence[Effect]) -> Declaration:
    return Declaration(
        effects=tuple(effects),
        encroachment=search.encroachment,
        origin=search.origin,
        house_rules=search.house_rules,
        weapon=search.weapon,
        choices=Choices(timing="major", skill=search.skill if effects else None),
    )


def resolve(search: ComboSearch, effects: Sequence[Effect]) -> ComboResult:
    return resolve_combo(declaration(search, effects), Referee())


def merged(search: ComboSearch, *effects: Effect) -> Combo:
    return Merge(declaration(search, effects), Referee()).combo()


def half_points(combo: Combo) -> int:
    """Twice the expected cost, which is a whole number."""
    return 2 * combo.cost.fixed + 11 * combo.cost.d10


def _clash(search: ComboSearch, *pair: Effect) -> bool:
    return any(found.rule not in _NOT_OF_PAIRS for found in conflicts(Shared(pair), search.encroachment))


def usable(search: ComboSearch) -> tuple[list[int], list[int]]:
    """The positions of the effects that can make this attack alone, and of those that need one of them."""
    outward = {i: e for i, e in enumerate(search.effects) if "self" not in (e.target, e.sets_target)}
    alone = [i for i, effect in outward.items() if resolve(search, [effect]).legal]
    needy = []
    for i, effect in outward.items():
        if i not in alone and "syndrome" in effect.skills:
            partners = (outward[j] for j in alone if has_partner(effect, [outward[j]]))
            partner = next((other for other in partners if not _clash(search, effect, other)), None)
            if partner and resolve(search, [effect, partner]).legal:
                needy.append(i)
    return alone, needy


def difficulties(search: ComboSearch, effects: Sequence[Effect]) -> list[Difficulty | None]:
    """The effects' difficulties, each giving way to those after it."""
    having = {effect.difficulty: effect for effect in effects if effect.difficulty is not None}

    def prevails(one: Effect, other: Effect) -> int:
        return 1 if merged(search, one, other).difficulty == one.difficulty else -1

    return [None, *(effect.difficulty for effect in sorted(having.values(), key=cmp_to_key(prevails)))]


def turn(search: ComboSearch, effect: Effect) -> int:
    """The order that keeps the sets few for longest. Any order gives the same answer."""
    modifiers = effect.modifiers
    if modifiers.critical:
        return 1
    return 0 if modifiers.dice or modifiers.achievement or (modifiers.damage_dice and search.goal == "damage") else 2


def pieces_of(
    search: ComboSearch, effects: Sequence[Effect], alone: Sequence[bool], ranks: Sequence[Difficulty | None]
) -> list[Piece]:
    """`alone` says which effects need no partner. What cannot matter to the goal is left at zero."""
    clashes = [0] * len(effects)
    for i, j in combinations(range(len(effects)), 2):
        if _clash(search, effects[i], effects[j]):
            clashes[i] |= 1 << j
            clashes[j] |= 1 << i
    bonus, hurts = bonus_at(search.encroachment, search.origin, search.house_rules).level, search.goal == "damage"
    pieces = []
    for i, effect in enumerate(effects):
        part = at_level(effect, bonus)
        partners = sum(1 << j for j, other in enumerate(effects) if alone[j] and has_partner(effect, [other]))
        piece = Piece(
            cost=half_points(merged(search, effect)),
            dice=part.modifier("dice"),
            critical=part.modifier("critical"),
            achievement=part.modifier("achievement"),
            attack=part.modifier("attack") if hurts else 0,
            damage_dice=part.modifier("damage_dice") if hurts else 0,
            floor=part.floor(),
            difficulty=ranks.index(effect.difficulty),
            ignores_armor=effect.ignores_armor and hurts and search.armor > 0,
            attacks=effect.attack_kind is not None,
            clashes=clashes[i],
            partners=None if alone[i] else partners,
        )
        pieces.append(piece)
    return pieces
