"""Fragments that set the scene for what follows: how long, who, and in which actions."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    STATUSES,
    Condition,
    Forbids,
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
SYNDROMES: dict[str, Any] = {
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

SPAN, SKILL, STATUS, SYNDROME = ("|".join(words) for words in (SPANS, SKILLS, STATUS_IDS, SYNDROMES))
_ACTION = "|".join(_ACTIONS)
_PARTICLE = "(?:には(?=《|素手)|では|で|の|は|が|において|における|による|によって|時の|時)?"
ANY_DAMAGE = "(?:1点でも|1点以上の?)?(?:HP)?ダメージ"


def narrow(draft: Draft, *conditions: Condition) -> None:
    frame = draft.frame
    if frame.spent:
        frame.scope, frame.once, frame.at_hand, frame.spent = (), False, False, False
        frame.who = None if frame.who == "opponent" else frame.who
    frame.scope = tuple(dict.fromkeys((*frame.scope, *conditions)))
    frame.pending = True


@fragment(
    "[、/&・(]|また|さらに|ただし|但し|かつ|そして|その後|ついでに|加えて|追加で|[こそ]の(?:時|際)に?|その上で|その代わり|ただ(?=、)|(?<=ない)が|(?<=こと)で|(?:このエフェクトを)?組み合わせることで|(?<=[るう])エフェクト$|それぞれ|この(?=組み合わせた)|(?:攻撃の)?成否に(?:かか|関)わらず|同時に|即座に|ただちに|常に|なお|この(?:エフェクト|効果)(?:は|により|によって)"
    "|(?:このエフェクトの)?使用時に?|このエフェクトを使用する(?:際|時)に?は?|(?:このエフェクトを)?使用(?:すると|することで|した(?:場合|時|際)に?)"
)
def _connective(draft: Draft, found: Match) -> None:
    pass


@fragment("[はも]|[にで][はも]")
def _topic(draft: Draft, found: Match) -> None:
    require(draft.frame.pending)


@fragment(r"\)")
def _end_of_aside(draft: Draft, found: Match) -> None:
    require(not draft.frame.pending)


@fragment(
    rf"(?:その|このエフェクトを使用した|この)({SPAN}|プロセス)(?:(?:の間|中)[にはの]?|が終了するまで|では|で|に|の(?![間終ク])|(?=[、攻判行]))|(?:その|この|1)?({SPAN}|プロセス)(?:の間|間|中|の?終了時?まで)[にはの]?"
)
def _span(draft: Draft, found: Match) -> None:
    word = found[1] or found[2]
    require(word != "プロセス" or draft.timed("minor"))
    narrow(draft)
    draft.frame.span, draft.frame.spanned = SPANS.get(word, "main_process"), False


@fragment(
    "その間は?|(?:この|このエフェクトの)?効果(?:中|時間中)は?|(?:この)?効果が(?:持続する|続く|適用されている)間は?|この効果の(?:持続|適用)中は?|この効果を受けている間は?|このエフェクト(?:の効果)?が持続している間は?|この効果が持続している間は?"
)
def _same_span(draft: Draft, found: Match) -> None:
    earlier = draft.earlier
    span = earlier.span if earlier and not earlier.once and earlier.when == "use" else None
    span = span or draft.item.get("lasts") or draft.span
    require(span)
    narrow(draft)
    draft.frame.span, draft.frame.spanned = span, True


@fragment("あなた(?:に対して?|に対する(?=(?:HP)?ダメージ(?!ロール))|への(?!ダメージロール)|が|の|は|に|を)?")
def _user(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.who = "user"


@fragment(
    "(?:その|このエフェクトの|この効果の)?対象(?:に対して|に対する(?=(?:HP)?ダメージ(?!ロール))|に対し、|への(?!ダメージロール)|となったキャラクター[がのはに]|が|の|は|に(?!対する)|を)?|(?:その)?相手[がにのは]|味方[がのはにを]|(?:シーンに登場している)?任意のキャラクター[がのはにを]"
)
def _target(draft: Draft, found: Match) -> None:
    # On a row for oneself, the target of a blow just struck is not the row's.
    require(not (draft.aimed_at == "user" and draft.window and draft.window.when in ("hit", "damage_dealt")))
    narrow(draft)
    if draft.frame.who != "opponent":
        draft.frame.who = "target" if draft.frame.when != "use" or draft.joins else draft.aimed_at


@fragment("(?:その|この)?攻撃の対象[にはがの]|命中した対象[にはがの]")
def _whoever_is_struck(draft: Draft, found: Match) -> None:
    require(draft.frame.when in ("hit", "damage_dealt"))
    narrow(draft)
    draft.frame.who = "target"


@fragment("(?:あなたを|その)?攻撃(?:してきた|した|を行った)(?:キャラクター|相手|対象)[には]|攻撃者[には]")
def _attacker(draft: Draft, found: Match) -> None:
    moment = draft.window.when if draft.window else "guarding" if draft.fields.get("reaction_kind") == "guard" else None
    require(
        moment in ("guarding", "damage_taken", "attacked", "dodged") or draft.frame.when in ("dodged", "damage_taken")
    )
    narrow(draft)
    draft.frame.who = "opponent"


@fragment(
    "行う|[でに]行う|行った(?=攻撃|判定)|あらゆる|すべての|全(?=判定|攻撃)|技能の(?=判定)|判定(?:では|で|の|は|が|において|に(?!対))?"
)
def _any_check(draft: Draft, found: Match) -> None:
    if found[0] in ("あらゆる", "すべての", "全"):
        narrow(draft)
    draft.frame.pending = True


# What follows may be for those very actions, but not if it lasts from then on.
@fragment(
    "を(?:行う|行った)(?:場合|時|際)[にはの]?(?:、?その(?:攻撃|判定|ガード|ドッジ)?の?)?(?!.*(?:ラウンド|シーン|プロセス|次[にの]))"
)
def _in_such_an_action(draft: Draft, found: Match) -> None:
    require(draft.frame.pending and draft.frame.scope and (draft.frame.span or draft.timed("constant")))


@fragment("代わりに")
def _in_exchange(draft: Draft, found: Match) -> None:
    require(draft.clauses and isinstance(draft.clauses[-1].what, Forbids) and not draft.frame.given)


@fragment("を行う(?:キャラクター|対象|相手)[はが](?:その)?")
def _whoever_reacts(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "opponent" and draft.frame.pending)


@fragment("直後の(?=メジャーアクション|攻撃)")
def _right_after(draft: Draft, found: Match) -> None:
    require(draft.timed("minor"))
    narrow(draft)
    draft.frame.span = "main_process"


@fragment("次に|次の|次回の|最初の(?=攻撃|判定|メジャー)")
def _next(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.once = True


@fragment(
    "(?:このエフェクト[をとに])?組み合わせ(?:た場合|た時|た|て行う|て行った|て使用した|て)|このエフェクト(?:による|を使用した)(?=[攻判白射])|この(?=攻撃|判定|白兵攻撃|射撃攻撃|ガード|ドッジ)|このエフェクト(?=に対する)"
)
def _own_action(draft: Draft, found: Match) -> None:
    require(draft.in_combo or (draft.timed("auto") and (draft.window or draft.fields or draft.joins)))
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
        require(draft.in_combo or draft.window or draft.joins or draft.fields.get("reaction_kind"))
        narrow(draft)
        frame.at_hand, frame.who = True, None
        if earlier and earlier.who == "user" and not frame.scope:
            frame.scope = tuple(test for test in earlier.scope if isinstance(test, IfWeapon))


@fragment(
    rf"((?:{_ACTION})(?:(?:と|か|や|、?または|、?および|、?もしくは)(?:{_ACTION})){{0,3}})(?![力値者]){_PARTICLE}"
)
def _action(draft: Draft, found: Match) -> None:
    narrow(draft, doing(*(_ACTIONS[word] for word in re.findall(_ACTION, found[1]))))


_BRACKETED_SKILL = rf"[〈【](?:{SKILL}):?[〉】]"


@fragment(
    rf"((?:{_BRACKETED_SKILL}(?:[かと、や]|、?または|、?および)?){{1,6}})(?:の能力値|の技能)?(?:を使用した|を使用する|を使用して行う|で行う|で判定する|を使った|による|の)?"
    rf"|({SKILL})(?:の|を使用した|を使った)?(?=判定|ダイス|達成値)|(情報収集|購入)(?=判定)"
)
def _skill(draft: Draft, found: Match) -> None:
    words = re.findall(SKILL, found[0].replace("購入", "調達"))
    narrow(draft, IfSkill(type="skill", any_of=tuple(SKILLS[word] for word in words)))


@fragment(
    rf"({SYNDROME})の?(?:エフェクト)?(?:[をと]組み合わせた|[をと]組み合わせて行う|を使用した|を使用する|を使用して行う|を使った|による|の)"
)
def _syndrome(draft: Draft, found: Match) -> None:
    narrow(draft, IfSyndrome(type="syndrome", any_of=(SYNDROMES[found[1]],)))


@fragment("エフェクトを(?:使用して判定する|使用して行う|使用した|組み合わせた)")
def _with_effects(draft: Draft, found: Match) -> None:
    narrow(draft, doing("effects"))


@fragment(r"対象:(?:(単体)|範囲(?:、?(?:または|か|や|および)(?:対象:)?範囲\(選択\)))(?:の|(?=でなければ))")
def _so_many_targets(draft: Draft, found: Match) -> None:
    narrow(draft, doing("single_target" if found[1] else "area"))


@fragment("(隠密|飛行)状態で(?:行う|の)")
def _in_a_state(draft: Draft, found: Match) -> None:
    narrow(draft, IfStanding(type="standing", any_of=("stealth" if found[1] == "隠密" else "flight",)))


@fragment("(?<=次に)受ける攻撃(?:に対して|では?|に)")
def _next_attack_taken(draft: Draft, found: Match) -> None:
    narrow(draft, *of_opponent((doing("attack"),)))


@fragment(
    "(?:対象が)?ガード(?:が行われた|を行った)場合、?(?:そのガードの|この攻撃に対する|その|対象の)?(?=ガード値)|ガードを行った際の(?=ガード値)"
)
def _its_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who in ("opponent", "target"))


@fragment(
    rf"(?:(?<=次に)使用する)?({NAMES})(?:(?:[をと]組み合わせ(?:た|て行う)|を使用した|による)(?=[攻判白射ドリ])|で(?=与えるダメージ))"
)
def _with_that_effect(draft: Draft, found: Match) -> None:
    require("使用" not in found[0] or not draft.timed("auto") or draft.window or draft.frame.span)
    narrow(draft, IfCombined(type="combined", any_of=names_in(found[1])))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment("に対(?:する|して[はの]?)|への|に(?=対象は)")
def _against(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and frame.who in (None, "user") and (frame.scope or frame.at_hand))
    if draft.fields.get("reaction_kind") or (draft.window and draft.window.when in ("attacked", "guarding")):
        # その攻撃 is the other side's, and what is done against it is the user's.
        require(draft.aimed_at == "user" and frame.at_hand)
        frame.scope = of_opponent(frame.scope)
        return
    require(not draft.timed("reaction"))
    frame.scope, frame.who = of_opponent(frame.scope), "opponent"


@fragment(
    "あなたを対象(?:に含む|とする|とした|にした)|あなた(?:に対する|に対して行われる|への)(?=攻撃|白兵攻撃|射撃攻撃)"
)
def _aimed_at_user(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.who, draft.frame.targeting = "opponent", True


@fragment(
    "ガード(?:を行った|した)(?:キャラクター|相手|対象)(?:に対して|に対する|への?|に)|(?:対象が)?ガード(?:された|を行った)場合"
)
def _against_a_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "opponent" and (draft.timed("major") or "場合" not in found[0]))
    weapons = (test for test in draft.frame.scope if isinstance(test, IfWeapon))
    narrow(draft, *weapons, *of_opponent((doing("guard"),)))
