"""Fragments on a created weapon or armor, or changed bare hands: the announcement, then its numbers."""

from dataclasses import replace
from typing import Any

from ..clauses import CreatesArmor, CreatesWeapon, Modifies, Quantity, Reaches
from ..effects import BareHandsFormula
from ..terms import Meters
from .context import SKILL, SKILLS, made_weapon
from .draft import Draft, Frame, require
from .grammar import Match, fragment
from .sizes import AMOUNT, signed

_FIELDS: dict[str, Any] = {
    "命中": "accuracy", "攻撃力": "attack", "ガード値": "guard", "装甲値": "armor", "ドッジ": "dodge", "行動": "initiative",
}  # fmt: skip
_ARMOR_FIELDS = {"armor", "dodge", "initiative"}


@fragment(
    "(?:以下のデータの)?(?P<item>武器|防具)を?(?:作成|生成)(?:し、?装備する|して装備|・装備|する)?"
    "|素手の?(?:データ)?を?(?:以下のように)?変更(?:する)?"
)
def _announce(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(not (draft.item or frame.scope or frame.given or frame.once) and frame.when == "use")
    require((frame.who or draft.aimed_at) == "user")
    # An item that is made lasts for the scene, unless the note says otherwise.
    lasts = None if draft.timed("constant") else frame.span or "scene"
    draft.item = {"makes": {"武器": "weapon", "防具": "armor", None: "hands"}[found["item"]], "lasts": lasts}
    draft.frame = Frame()


def _note(draft: Draft, name: str, value: Any) -> None:
    require(draft.item and name not in draft.item and not draft.frame.pending)
    require((name in _ARMOR_FIELDS) == (draft.item["makes"] == "armor"))
    draft.item[name] = value


@fragment(f"({'|'.join(_FIELDS)}):?([-+±]?{AMOUNT}|-)", leads=True)
def _number(draft: Draft, found: Match) -> None:
    stat, text = _FIELDS[found[1]], found[2]
    amount = 0 if text == "-" else signed(text[0], text.lstrip("+-±"))
    if isinstance(amount, Quantity):
        # An item's numbers are formulas, so a character's number goes in a modifier beside it.
        require(stat in ("attack", "guard", "armor") and not amount.d10 and draft.item)
        only_if = () if stat == "armor" else (made_weapon(draft),)
        more = Modifies(type="modify", stat=stat, amount=replace(amount, flat=0))
        _note(draft, stat, amount.flat)
        draft.add(more, only_if=only_if, lasts=draft.item["lasts"])
    else:
        _note(draft, stat, amount)


@fragment("(?:種別:?)?(白兵|射撃)(?![攻判の])", leads=True)
def _kind(draft: Draft, found: Match) -> None:
    _note(draft, "kind", SKILLS[found[1]])


@fragment(f"技能:?〈?({SKILL})〉?", leads=True)
def _skill(draft: Draft, found: Match) -> None:
    require(found[1] in ("白兵", "射撃", "RC", "交渉"))
    _note(draft, "skill", SKILLS[found[1]])


@fragment("(?:射程:?)?(?:(至近|視界)|([0-9]{1,4})M)", leads=True)
def _range(draft: Draft, found: Match) -> None:
    _note(draft, "range", Meters(meters=int(found[2])) if found[2] else "close" if found[1] == "至近" else "sight")


@fragment("種別:?防具|装備してい[たる]防具と交換(?:できる|してもよい)")
def _is_armor(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") == "armor")


def make_item(draft: Draft) -> None:
    """Once the whole note is read, since the numbers may come last."""
    numbers = {**draft.item}
    makes, lasts = numbers.pop("makes"), numbers.pop("lasts")
    require(("armor" if makes == "armor" else "attack") in numbers)
    draft.frame = Frame()
    if makes == "armor":
        draft.add(CreatesArmor(type="armor", **numbers), lasts=lasts)
    elif makes == "weapon":
        require("range" in numbers or numbers.get("kind") != "ranged")
        require("kind" in numbers or numbers.get("range", "close") == "close")
        draft.add(CreatesWeapon(type="weapon", **numbers), lasts=lasts)
    else:
        require({numbers.pop("kind", "melee"), numbers.pop("skill", "melee")} == {"melee"})
        if (reach := numbers.pop("range", "close")) != "close":
            draft.add(Reaches(type="reach", range=reach), only_if=(made_weapon(draft),), lasts=lasts)
        draft.set(bare_hands=BareHandsFormula(**numbers))
        if lasts not in (None, "scene"):
            draft.set(duration=lasts)
