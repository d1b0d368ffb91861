"""Fragments that set the scene for what follows: how long, who, and in which actions."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    BARE_HANDS,
    STATUSES,
    Condition,
    IfCombined,
    IfSkill,
    IfStanding,
    IfSyndrome,
    IfWeapon,
)
from .draft import Draft, doing, of_opponent, require
from .grammar import NAMES, Match, fragment, names_in
from .sizes import ABILITIES

SPANS: dict[str, Any] = {
    "メインプロセス": "main_process",
    "ラウンド": "round",
    "シーン": "scene",
    "シナリオ": "scenario",
}
SKILLS = {
    "白兵": "melee", "回避": "dodge", "運転": "ride", "射撃": "ranged", "知覚": "perception", "芸術": "art", "RC": "rc",
    "意志": "will", "知識": "knowledge", "交渉": "negotiation", "調達": "procure", "情報": "info", **ABILITIES,
}  # fmt: skip
_SYNDROMES: dict[str, Any] = {
    "エンジェルハイロゥ": "angel_halo", "エンジェルハィロゥ": "angel_halo", "エンジェルハイロウ": "angel_halo",
    "バロール": "balor", "ブラックドッグ": "black_dog", "ブラム=ストーカー": "bram_stoker",
    "ブラムストーカー": "bram_stoker", "キュマイラ": "chimaera", "エグザイル": "exile", "ハヌマーン": "hanuman",
    "モルフェウス": "morpheus", "ノイマン": "neumann", "オルクス": "orcus", "サラマンダー": "salamandra",
    "ソラリス": "solaris", "ウロボロス": "ouroboros", "アザトース": "azathoth", "ミストルティン": "mistilteinn",
    "グレイプニル": "gleipnir",
}  # fmt: skip
_ACTIONS: dict[str, Any] = {
    "白兵攻撃": "melee_attack", "射撃攻撃": "ranged_attack", "攻撃": "attack", "命中判定": "attack",
    "メジャーアクション": "major", "オートアクション": "auto", "リアクション": "reaction", "ドッジ": "dodge",
    "ガード": "guard", "衝動判定": "impulse",
}  # fmt: skip
STATUS_IDS = {status.japanese: status.id for status in STATUSES.values()}

SPAN, SKILL, STATUS, SYNDROME = ("|".join(words) for words in (SPANS, SKILLS, STATUS_IDS, _SYNDROMES))
_ACTION = "|".join(_ACTIONS)
_PARTICLE = "(?:では|で|の|は|が|において|時の|時)?"
ANY_DAMAGE = "(?:1点でも|1点以上の?)?(?:HP)?ダメージ"


def narrow(draft: Draft, *conditions: Condition) -> None:
    frame = draft.frame
    if frame.spent:
        frame.scope, frame.once, frame.at_hand, frame.spent = (), False, False, False
        frame.who = None if frame.who == "opponent" else frame.who
    frame.scope = tuple(dict.fromkeys((*frame.scope, *conditions)))
    frame.pending = True


@fragment(
    "[、/&・(]|また|さらに|ただし|但し|かつ|そして|その後|ついでに|加えて|追加で|[こそ]の(?:時|際)に?|その上で|同時に|即座に|ただちに|常に|なお|この(?:エフェクト|効果)(?:は|により|によって)"
    "|(?:このエフェクトの)?使用時に?|(?:このエフェクトを)?使用(?:すると|することで|した(?:場合|時|際)に?)"
)
def _connective(draft: Draft, found: Match) -> None:
    pass


@fragment(r"\)")
def _end_of_aside(draft: Draft, found: Match) -> None:
    require(not draft.frame.pending)


@fragment(
    rf"(?:その|この)({SPAN}|プロセス)(?:では|で|に|の(?![間終ク])|(?=[、攻判行]))|(?:その|この|1)?({SPAN}|プロセス)(?:の間|間|中|の?終了時?まで)[にはの]?"
)
def _span(draft: Draft, found: Match) -> None:
    word = found[1] or found[2]
    require(word != "プロセス" or draft.timed("minor"))
    narrow(draft)
    draft.frame.span, draft.frame.spanned = SPANS.get(word, "main_process"), False


@fragment(
    "(?:この)?効果中は?|この効果の(?:持続|適用)中は?|この効果を受けている間は?|このエフェクト(?:の効果)?が持続している間は?|この効果が持続している間は?"
)
def _same_span(draft: Draft, found: Match) -> None:
    earlier = draft.earlier
    require(earlier and earlier.span and not earlier.once and earlier.when == "use")
    narrow(draft)
    draft.frame.span, draft.frame.spanned = earlier.span if earlier else None, True


@fragment("あなた(?:に対して?|への|が|の|は|に|を)?")
def _user(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.who = "user"


@fragment(
    "(?:その|このエフェクトの)?対象(?:に対して|への|となったキャラクター[がのはに]|が|の|は|に|を)?|(?:その)?相手[がにのは]|味方[がのはにを]"
)
def _target(draft: Draft, found: Match) -> None:
    narrow(draft)
    if draft.frame.who != "opponent":
        draft.frame.who = "target" if draft.frame.when != "use" else draft.aimed_at


@fragment("(?:あなたを|その)?攻撃(?:してきた|した|を行った)(?:キャラクター|相手|対象)[には]|攻撃者[には]")
def _attacker(draft: Draft, found: Match) -> None:
    moment = draft.window.when if draft.window else "guarding" if draft.fields.get("reaction_kind") == "guard" else None
    require(
        moment in ("guarding", "damage_taken", "attacked", "dodged") or draft.frame.when in ("dodged", "damage_taken")
    )
    narrow(draft)
    draft.frame.who = "opponent"


@fragment(
    "行う|[でに]行う|あらゆる|すべての|全(?=判定|攻撃)|技能の(?=判定)|判定(?:では|で|の|は|が|において|に(?!対))?"
)
def _any_check(draft: Draft, found: Match) -> None:
    if found[0] in ("あらゆる", "すべての", "全"):
        narrow(draft)
    draft.frame.pending = True


@fragment("次に|次の|次回の")
def _next(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.once = True


@fragment(
    "(?:このエフェクト[をと])?組み合わせ(?:た場合|た|て行う|て行った|て使用した|て)|このエフェクト(?:による|を使用した)(?=[攻判白射])|この(?=攻撃|判定|白兵攻撃|射撃攻撃|ガード|ドッジ)|このエフェクト(?=に対する)"
)
def _own_action(draft: Draft, found: Match) -> None:
    require(draft.in_combo or (draft.timed("auto") and (draft.window or draft.fields)))
    narrow(draft)
    frame = draft.frame
    frame.at_hand, frame.span = True, None
    require(frame.when == "use")
    frame.who = None


@fragment("(?:この|その)ガードの間")
def _during_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("auto"))
    narrow(draft)
    draft.frame.at_hand = True


@fragment(
    "その(?!ラウンド|シーン|シナリオ|メインプロセス|プロセス)(?:(?:攻撃|判定|メジャーアクション|白兵攻撃|射撃攻撃)(?!力))?(?:では|で|の|は)?"
)
def _that_action(draft: Draft, found: Match) -> None:
    """The action of the last modifier, or else the one at hand."""
    frame, earlier = draft.frame, draft.earlier
    if earlier and earlier.span:
        require(earlier.who != "opponent")
        draft.frame = replace(earlier, given=frame.given or earlier.given, spent=False, pending=True)
    else:
        require(draft.in_combo or draft.window or draft.fields.get("reaction_kind"))
        narrow(draft)
        frame.at_hand, frame.who = True, None
        if earlier and earlier.who == "user" and not frame.scope:
            frame.scope = tuple(test for test in earlier.scope if isinstance(test, IfWeapon))


@fragment(rf"((?:{_ACTION})(?:(?:と|か|や|または|および)(?:{_ACTION})){{0,3}})(?![力値者]){_PARTICLE}")
def _action(draft: Draft, found: Match) -> None:
    narrow(draft, doing(*(_ACTIONS[word] for word in re.findall(_ACTION, found[1]))))


_BRACKETED_SKILL = rf"[〈【](?:{SKILL}):?[〉】]"


@fragment(
    rf"((?:{_BRACKETED_SKILL}[かと、や]?){{1,6}})(?:の能力値)?(?:を使用した|を使用する|を使った|による|の)?"
    rf"|({SKILL})(?:の|を使用した|を使った)?(?=判定|ダイス|達成値)|(情報収集|購入)(?=判定)"
)
def _skill(draft: Draft, found: Match) -> None:
    words = re.findall(SKILL, found[0].replace("購入", "調達"))
    narrow(draft, IfSkill(type="skill", any_of=tuple(SKILLS[word] for word in words)))


@fragment(
    rf"({SYNDROME})の?(?:エフェクト)?(?:を組み合わせた|を組み合わせて行う|を使用した|を使用する|を使った|による|の)"
)
def _syndrome(draft: Draft, found: Match) -> None:
    narrow(draft, IfSyndrome(type="syndrome", any_of=(_SYNDROMES[found[1]],)))


@fragment("エフェクトを(?:使用して判定する|使用して行う|使用した|組み合わせた)")
def _with_effects(draft: Draft, found: Match) -> None:
    narrow(draft, doing("effects"))


@fragment("対象:単体の")
def _single_target(draft: Draft, found: Match) -> None:
    narrow(draft, doing("single_target"))


def weapons_of_type(draft: Draft, word: str) -> IfWeapon:
    names = draft.weapon_types(word)[:8] if draft.weapon_types else (word,)
    require(names)
    return IfWeapon(type="weapon", any_of=names)


WEAPON_TYPE = "種別:(?!白兵|射撃)([ァ-ヶー]{2,20})の武器"


@fragment(f"(?:装備している|取得した)?{WEAPON_TYPE}(?:による|を使用した|を使用して行う|での?|の(?=攻撃|ガード値))")
def _weapon_of_type(draft: Draft, found: Match) -> None:
    narrow(draft, weapons_of_type(draft, found[1]))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment("(隠密|飛行)状態で(?:行う|の)")
def _in_a_state(draft: Draft, found: Match) -> None:
    narrow(draft, IfStanding(type="standing", any_of=("stealth" if found[1] == "隠密" else "flight",)))


@fragment("(?<=次に)受ける攻撃(?:に対して|では?|に)")
def _next_attack_taken(draft: Draft, found: Match) -> None:
    narrow(draft, *of_opponent((doing("attack"),)))


@fragment("ガードが行われた場合、?(?:そのガードの)?(?=ガード値)|ガードを行った際の(?=ガード値)")
def _its_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who in ("opponent", "target"))


@fragment("素手(?:による|を使用した|での|の(?=攻撃力|ガード値))")
def _bare_hands(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=(BARE_HANDS,)))


@fragment(rf"({NAMES})で作成(?:する|した)武器(?:を使用した|による|の)")
def _weapon_made_by(draft: Draft, found: Match) -> None:
    narrow(draft, IfWeapon(type="weapon", any_of=names_in(found[1])))
    if draft.timed("minor") and not draft.frame.span:
        # A weapon that is made lasts for the scene, and the condition ends this with it.
        draft.frame.span = "scene"


@fragment(rf"({NAMES})(?:[をと]組み合わせ(?:た|て行う)|を使用した|による)(?=[攻判白射ドリ])")
def _with_that_effect(draft: Draft, found: Match) -> None:
    require("使用" not in found[0] or not draft.timed("auto") or draft.window)
    narrow(draft, IfCombined(type="combined", any_of=names_in(found[1])))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


def made_weapon(draft: Draft) -> IfWeapon:
    return IfWeapon(type="weapon", any_of=(BARE_HANDS if draft.item["makes"] == "hands" else draft.row.name,))


@fragment("この武器(?:を使用した|を使用して行う|による|で|の)")
def _weapon_just_made(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") in ("weapon", "hands"))
    narrow(draft, made_weapon(draft))
    draft.frame.span, draft.frame.who = draft.item["lasts"], "user"


@fragment("に対(?:する|して[はの]?)|への|に(?=対象は)")
def _against(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and frame.who in (None, "user") and (frame.scope or frame.at_hand))
    require(not draft.timed("reaction"))
    frame.scope, frame.who = of_opponent(frame.scope), "opponent"


@fragment("あなたを対象(?:に含む|とする|とした)")
def _aimed_at_user(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.who = "opponent"


@fragment(
    "ガード(?:を行った|した)(?:キャラクター|相手|対象)(?:に対して|に対する|への?|に)|(?:対象が)?ガード(?:された|を行った)場合"
)
def _against_a_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "opponent" and (draft.timed("major") or "場合" not in found[0]))
    weapons = (test for test in draft.frame.scope if isinstance(test, IfWeapon))
    narrow(draft, *weapons, *of_opponent((doing("guard"),)))
