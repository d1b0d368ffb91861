"""Fragments that narrow what follows to some weapons: of a type, made by an effect, or the bare hands."""

from dataclasses import replace

from ..clauses import (
    BARE_HANDS,
    IfWeapon,
)
from .context import SYNDROME, SYNDROMES, narrow
from .draft import Draft, doing, require
from .grammar import NAMES, USING, Match, fragment, names_in

_BARE_HANDS = IfWeapon(type="weapon", any_of=(BARE_HANDS,))
_ITEMS = {"武器": ("weapon",), "防具": ("armor",), "アイテム": ("weapon", "armor")}


def items_of_type(draft: Draft, word: str, noun: str = "アイテム") -> tuple[str, ...]:
    names = draft.weapon_types(word, _ITEMS[noun])[:8] if draft.weapon_types else (word,)
    require(names)
    return names


def weapons_of_type(draft: Draft, word: str) -> IfWeapon:
    return IfWeapon(type="weapon", any_of=items_of_type(draft, word, "武器"))


_MADE = "(?:作成|変更)(?:する|した|された|される)"
WEAPON_TYPE = "種別:(?!白兵|射撃)([ァ-ヶー]{2,20})の(?:白兵|射撃)?武器"


@fragment(f"(?:装備している|取得した|取得している|所持している)?{WEAPON_TYPE}{USING}")
def _weapon_of_type(draft: Draft, found: Match) -> None:
    narrow(draft, weapons_of_type(draft, found[1]))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment(f"素手(?:{USING}|(?=攻撃|である|であった|だった|限定)|(?=のみ(?:$|[、/)])))")
def _bare_hands(draft: Draft, found: Match) -> None:
    narrow(draft, _BARE_HANDS)


@fragment(f"(?:組み合わせた|同時に使用した)?({NAMES})(?:の効果)?(?:(?:で|によって)(?:{_MADE})|の)(?:武器|素手){USING}")
def _weapon_made_by(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=names_in(found[1])))
    if draft.timed("minor") and not (draft.frame.span or draft.frame.supposed):
        # A weapon that is made lasts for the scene, and the condition ends this with it.
        draft.frame.span = "scene"


@fragment(f"(?:(?:そ(?:れら)?の(?:エフェクト|効果)で)?(?:{_MADE})(?:武器|素手)|(?P<that>その)武器){USING}")
def _weapon_made_by_the_partner(draft: Draft, found: Match) -> None:
    require(draft.partners and draft.timed("minor") and not (found["that"] and (draft.choice or draft.item)))
    narrow(draft, IfWeapon(type="weapon", any_of=draft.partners))
    draft.frame.span = draft.frame.span or "scene"


def made_weapon(draft: Draft) -> IfWeapon:
    return IfWeapon(type="weapon", any_of=(BARE_HANDS if draft.item["makes"] == "hands" else draft.row.name,))


@fragment(f"(?:[こそ]の|作成した)(?:武器|素手)(?:{USING}|[はを](?=使用する)|は(?=装甲値|対象の装甲値))")
def _weapon_just_made(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") in ("weapon", "hands"))
    narrow(draft, made_weapon(draft))
    draft.frame.span, draft.frame.who = draft.item["lasts"], "user"


@fragment(f"({NAMES})を使用した素手{USING}")
def _changed_hands(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=names_in(found[1])))


@fragment(f"(?:技能:〈|種別:)?(白兵|射撃)〉?の?武器{USING}(?=攻撃|\\1攻撃)")
def _weapon_of_a_skill(draft: Draft, found: Match) -> None:
    narrow(draft, doing("melee_attack" if found[1] == "白兵" else "ranged_attack"))


@fragment("(?<=攻撃[でに])(?:使用する|使用した|使用している)武器の(?=攻撃力[をに]\\+)")
def _whatever_weapon_is_used(draft: Draft, found: Match) -> None:
    require(draft.frame.pending)


@fragment(f"(?:素手以外の武器|素手以外){USING}")
def _any_weapon(draft: Draft, found: Match) -> None:
    narrow(draft, replace(_BARE_HANDS, negated=True))


@fragment(f"({SYNDROME})のエフェクト(?:で|によって)作成した武器{USING}")
def _weapon_of_a_syndrome(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=(SYNDROMES[found[1]],)))
