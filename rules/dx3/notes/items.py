"""Fragments on a created weapon or armor, or changed bare hands: the announcement, then its numbers."""

from dataclasses import replace
from typing import Any

from ..clauses import CreatesArmor, CreatesWeapon, Destroys, IfChosen, IfCombined, Modifies, Quantity, Reaches, Wields
from ..effects import BareHandsFormula
from ..terms import Meters
from .context import SKILL
from .draft import Draft, Frame, require
from .grammar import DOES, Match, fragment
from .sizes import AMOUNT, SKILLS, formula, signed
from .weapons import items_of_type, made_weapon

_FIELDS: dict[str, Any] = {
    "命中": "accuracy", "攻撃力": "attack", "ガード値": "guard", "装甲値": "armor", "装甲": "armor", "ドッジ": "dodge", "行動": "initiative",
}  # fmt: skip
_EVERY_WEAPON = 50
_ARMOR_FIELDS = {"armor", "dodge", "initiative"}


@fragment(
    f"(?:(?:以下|次|下記)の(?:データの|データを持つ)?)?(?P<item>武器|防具)を?(?:ひとつ|(?P<count>{AMOUNT})個)?(?:作成|生成)(?:し[て、]?(?:即座に)?装備(?:する|できる)?|[・、]装備(?:する)?|する|:)?"
    f"|素手の?(?:データ)?[をはが]?(?:(?:以下|次|下記)の(?:ように|ものに|データに|通りに?|とおりに?)(?:する|なる|変更{DOES})|変更(?:する|される)?:?)"
)
def _announce(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(not (draft.item or frame.scope or frame.given or frame.once) and frame.when == "use")
    require((frame.who or draft.aimed_at) == "user")
    # An item that is made lasts for the scene, unless the note says otherwise.
    lasts = None if draft.timed("constant") else frame.span or "scene"
    draft.item = {"makes": {"武器": "weapon", "防具": "armor", None: "hands"}[found["item"]], "lasts": lasts}
    if found["count"] not in (None, "1"):
        require(found["item"] == "武器")
        draft.item["count"] = formula(found["count"])
    draft.frame = Frame()


def _note(draft: Draft, name: str, value: Any) -> None:
    require(draft.item and name not in draft.item and not draft.frame.pending)
    require((name in _ARMOR_FIELDS) == (draft.item["makes"] == "armor"))
    draft.item[name] = value


@fragment(f"({'|'.join(_FIELDS)})(?:(?<=行動)値|(?<=命中)値|修正)?:?([-+±]?{AMOUNT}|-)", leads=True)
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


@fragment("種別:?防具|(?:この防具は)?(?:現在)?(?:装備してい[たる]|他の)防具と交換できる")
def _is_armor(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") == "armor")


@fragment(
    "(?:(?P<used>(?:[こそ]の)?(?:(?:攻撃|ガード)[にで])?使用した|その)武器|(?P<chosen>選択した)武器|(?P<every>装備している武器(?=[はを]すべて))|(?P<armor>(?:装備している|(?<=対象の))防具(?=をひとつ))|(?P<held>(?:装備している|(?<=対象の))武器(?=をひとつ))"
    "|装備している種別:(?P<type>[ァ-ヶー]{2,20})のアイテム)[はを](?:すべて|ひとつ(?:選択し[、て])?)?"
    f"(?P<afterwards>(?:攻撃の成否に(?:かか|関)わらず、?)?(?:その)?(?:メインプロセス|攻撃)の?(?:終了時|終了後|後)に)?破壊{DOES}"
)
def _destroy(draft: Draft, found: Match) -> None:
    frame, victims = draft.frame, bool(found["armor"]) or draft.frame.who == "target"
    require(found["used"] != "その" or not (draft.choice or draft.item))
    if found["used"] or (found["chosen"] and not draft.choice and draft.window):
        # Which weapon was used is known only until the attack ends.
        require(frame.when == "main_process_end" or found["afterwards"])
        frame.when = "after_action"
        draft.happen(Destroys(type="destroy", item="weapon"), "user")
        return
    if found["afterwards"]:
        frame.when = "main_process_end"
    require(not found["chosen"] or draft.choice == IfChosen(type="chosen", kind="weapon"))
    kinds: dict[str, Any] = {"chosen": "chosen_weapon", "every": "every_weapon", "armor": "armor", "held": "weapon"}
    item: Any = next((item for group, item in kinds.items() if found[group]), "named")
    names = items_of_type(draft, found["type"]) if found["type"] else ()
    draft.happen(Destroys(type="destroy", item=item, names=names), None if victims else "user")


@fragment(
    "(?:装備している)?同じ技能で扱う(?P<all>すべての)?武器の(?:攻撃力と効果|攻撃力|ガード値)を"
    f"(?:(?P<count>{AMOUNT})個(?:まで)?)?合計して使用できる"
)
def _wield(draft: Draft, found: Match) -> None:
    require(found["all"] or found["count"])
    require("ガード" not in found[0] or draft.fields.get("reaction_kind") == "guard")
    draft.stay(Wields(type="wield", count=_EVERY_WEAPON if found["all"] else formula(found["count"])), "user")


@fragment(
    "(?:2個|それぞれ)の武器は(?:両方とも)?装備していなければならない|射程は短いもの、攻撃範囲は狭いものを適用する"
    "|同じエンゲージに攻撃できない武器と攻撃できる武器を組み合わせた場合[は、]前者に従う"
)
def _how_weapons_add(draft: Draft, found: Match) -> None:
    draft.amend(Wields)


@fragment(f"この効果で作成した(?:アイテム|武器)は破壊{DOES}")
def _destroy_what_it_made(draft: Draft, found: Match) -> None:
    tests = (test for clause in draft.clauses for test in clause.only_if if isinstance(test, IfCombined))
    names = tuple(dict.fromkeys(name for test in tests for name in test.any_of))
    draft.happen(Destroys(type="destroy", item="named", names=names or (draft.row.name,)), "user")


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


@fragment(
    f"(?:装備している)?エフェクト(?:の効果)?で作成(?:した|された)(?:武器[とや]防具|アイテム)[をは]すべて破壊{DOES}(?:、素手のデータを元に戻す)?"
)
def _destroy_whatever_was_made(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Destroys(type="destroy", item="made"))


@fragment(f"選択した防具[はを]破壊{DOES}")
def _destroy_the_chosen_armor(draft: Draft, found: Match) -> None:
    draft.happen(Destroys(type="destroy", item="armor"), "user")


@fragment("(?:あなた[がの])?(?:所持|装備)している防具をひとつ選択する")
def _chooses_armor(draft: Draft, found: Match) -> None:
    """It is named with the command, for whatever then speaks of 選択した防具."""
    require(draft.aimed_at == "user")


@fragment(
    "(?:(?:この|作成する)?(?:武器|防具)の)?データは(?:以下|次|下記)の(?:通り|とおり)(?:である|に[すな]る)?"
    "|(?:この|作成した)(?:武器|防具)は(?:即座に|その場で|ただちに|自動的に)?装備(?:できる|する|される)"
)
def _as_any_item(draft: Draft, found: Match) -> None:
    require(draft.item)
    draft.unconditional()


@fragment("この防具は他の防具と(?:重複|同時に)(?:して)?(?:装備できない|しない)", leads=True)
def _as_any_armor(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") == "armor")


@fragment("(?:どの(防具|武器)を破壊するか|破壊する(防具|武器))はあなたが(?:任意に)?(?:決定|選択)(?:する|できる)")
def _which_item(draft: Draft, found: Match) -> None:
    item = "armor" if "防具" in found[0] else "weapon"
    require(any(getattr(clause.what, "item", None) == item for clause in draft.clauses))
