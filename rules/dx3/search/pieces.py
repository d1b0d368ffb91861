"""What the resolver says of each effect and each pair, put in the terms of the search."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cmp_to_key
from itertools import combinations

from ...core.referee import Referee
from ..combos.legality import Shared, conflicts, has_partner
from ..combos.merge import Merge
from ..combos.model import Choices, Combo, ComboResult, Declaration, GmRuling
from ..combos.resolve import resolve_situated
from ..combos.situation import Situated
from ..defenders import Defender, party_of
from ..effects import Effect
from ..terms import Difficulty
from ..weapons import weapon_faults
from .frontier import Piece
from .model import ComboSearch
from .sets import set_of

# With the skill fixed, these are settled for each effect, and every other rule is about two effects.
_NOT_OF_PAIRS = ("dx3.combo.skill", "dx3.combo.syndrome_partner")
_NUMBERS = ("dice", "critical", "achievement", "attack", "damage_dice")


def declaration(search: ComboSearch, effects: Sequence[Effect]) -> Declaration:
    return Declaration(
        effects=tuple(effects),
        encroachment=search.encroachment,
        origin=search.origin,
        house_rules=search.house_rules,
        weapon=search.weapon,
        in_force=search.in_force,
        user=search.user,
        choices=Choices(timing="major", skill=search.skill if effects else None),
        # With no effect to name the skill, the effects in force still need to know it.
        gm=GmRuling(skill=search.skill if search.in_force and not effects else None),
    )


def target_of(search: ComboSearch) -> Defender:
    return Defender(name="target", dodge=search.dodge, guard=search.guard, armor=search.armor)


def situate(search: ComboSearch, effects: Sequence[Effect]) -> Situated:
    return Situated(declaration(search, effects), attacks=True, opponent=party_of(target_of(search)))


def resolve(search: ComboSearch, effects: Sequence[Effect]) -> ComboResult:
    ruling = resolve_situated(situate(search, effects), Referee())
    misused = ruling.combo and any(weapon_faults(search.weapon, ruling.combo))
    return replace(ruling, legal=False, combo=None) if misused else ruling


def merged_by_fields(search: ComboSearch, *effects: Effect) -> Combo:
    """By the effects' fields alone."""
    return Merge(declaration(search, effects), Referee()).combo()


def baseline(search: ComboSearch) -> Merge:
    """What the weapon and the effects in force give any combo of the skill."""
    blank = Effect(name="", timings=("major",), skills=(search.skill,))
    return situate(search, [blank]).merge(Referee())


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
        return 1 if merged_by_fields(search, one, other).difficulty == one.difficulty else -1

    return [None, *(effect.difficulty for effect in sorted(having.values(), key=cmp_to_key(prevails)))]


def _own_numbers(search: ComboSearch, effect: Effect) -> tuple[Counter[str], int | None, bool]:
    """What an effect adds by its modifiers and its own clauses, its floor, and whether it ignores armor."""
    merge = situate(search, [effect]).merge(Referee())
    [part], added = merge.parts, merge.added
    numbers = Counter({field: part.modifier(field) for field in _NUMBERS})
    for field, source, value in added.terms:
        numbers[field] += value if source == effect.name else 0
    floors = [part.floor(), *(floor for source, floor in added.floors if source == effect.name)]
    lowest = min((floor for floor in floors if floor is not None), default=None)
    return numbers, lowest, effect.ignores_armor or effect.name in added.ignoring_armor


def search_order(search: ComboSearch, effect: Effect) -> int:
    """The order that keeps the sets few for longest. Any order gives the same answer."""
    numbers, _, _ = _own_numbers(search, effect)
    if numbers["critical"]:
        return 1
    return 0 if numbers["dice"] or numbers["achievement"] or (numbers["damage_dice"] and search.goal == "damage") else 2


def pieces_of(
    search: ComboSearch, effects: Sequence[Effect], alone: Sequence[bool], ranks: Sequence[Difficulty | None]
) -> list[Piece]:
    """`alone` says which effects need no partner. What cannot matter to the goal is left at zero."""
    clashes: list[list[int]] = [[] for _ in effects]
    for i, j in combinations(range(len(effects)), 2):
        if _clash(search, effects[i], effects[j]):
            clashes[i].append(j)
            clashes[j].append(i)
    hurts, pieces = search.goal == "damage", []
    for i, effect in enumerate(effects):
        numbers, floor, ignores_armor = _own_numbers(search, effect)
        partners = set_of(j for j, other in enumerate(effects) if alone[j] and has_partner(effect, [other]))
        piece = Piece(
            cost=half_points(merged_by_fields(search, effect)),
            dice=numbers["dice"],
            critical=numbers["critical"],
            achievement=numbers["achievement"],
            attack=numbers["attack"] if hurts else 0,
            damage_dice=numbers["damage_dice"] if hurts else 0,
            floor=floor,
            difficulty=ranks.index(effect.difficulty),
            ignores_armor=ignores_armor and hurts and search.armor > 0,
            attacks=effect.attack_kind is not None,
            clashes=set_of(clashes[i]),
            partners=None if alone[i] else partners,
        )
        pieces.append(piece)
    return pieces


# Released names.
turn = search_order
merged = merged_by_fields
