"""Fragments that narrow what follows to some weapons: of a type, made by an effect, or the bare hands."""

from ..clauses import (
    BARE_HANDS,
    IfCombined,
    IfWeapon,
)
from .context import narrow
from .draft import Draft, require
from .grammar import NAMES, Match, fragment, names_in

_ITEMS = {"武器": ("weapon",), "防具": ("armor",), "アイテム": ("weapon", "armor")}


def items_of_type(draft: Draft, word: str, noun: str = "アイテム") -> tuple[str, ...]:
    names = draft.weapon_types(word, _ITEMS[noun])[:8] if draft.weapon_types else (word,)
    require(names)
    return names


def weapons_of_type(draft: Draft, word: str) -> IfWeapon:
    return IfWeapon(type="weapon", any_of=items_of_type(draft, word, "武器"))


WEAPON_TYPE = "種別:(?!白兵|射撃)([ァ-ヶー]{2,20})の(?:白兵|射撃)?武器"


@fragment(f"(?:装備している|取得した)?{WEAPON_TYPE}(?:による|を使用した|を使用して行う|での?|の(?=攻撃|ガード値))")
def _weapon_of_type(draft: Draft, found: Match) -> None:
    narrow(draft, weapons_of_type(draft, found[1]))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment("素手(?:による|を使用した|を使用して行う|で行う|での|の(?=攻撃力|ガード値|射程))")
def _bare_hands(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=(BARE_HANDS,)))


@fragment(
    rf"(?:組み合わせて使用する|組み合わせた)?({NAMES})(?:で|によって)作成(?:する|した|された|される)武器(?:(?=を使用しなければ)|を使用した|を使用して行う|による|の)"
)
def _weapon_made_by(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=names_in(found[1])))
    if draft.timed("minor") and not draft.frame.span:
        # A weapon that is made lasts for the scene, and the condition ends this with it.
        draft.frame.span = "scene"


@fragment("(?:それらのエフェクトで|その効果で)?作成(?:する|した|される)武器(?:を使用した|による|の)")
def _weapon_made_by_the_partner(draft: Draft, found: Match) -> None:
    partners = [test.any_of for clause in draft.clauses for test in clause.only_if if isinstance(test, IfCombined)]
    require(len(partners) == 1 and draft.timed("minor"))
    narrow(draft, IfWeapon(type="weapon", any_of=partners[0]))
    draft.frame.span = draft.frame.span or "scene"


def made_weapon(draft: Draft) -> IfWeapon:
    return IfWeapon(type="weapon", any_of=(BARE_HANDS if draft.item["makes"] == "hands" else draft.row.name,))


@fragment(
    "この武器(?:を使用した|を使用して(?:行う)?|による|での?|の|[はを](?=使用すると)|は(?=装甲値を無視|対象の装甲値))"
)
def _weapon_just_made(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") in ("weapon", "hands"))
    narrow(draft, made_weapon(draft))
    draft.frame.span, draft.frame.who = draft.item["lasts"], "user"
