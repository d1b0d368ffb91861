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
from .draft import Draft, Who, doing, of_opponent, require
from .grammar import NAMES, USING, Match, fragment, names_in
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
    "ガード": "guard", "衝動判定": "impulse", "カバーリング": "cover",
}  # fmt: skip
STATUS_IDS = {status.japanese: status.id for status in STATUSES.values()}

SPAN, SKILL, STATUS, SYNDROME = ("|".join(words) for words in (SPANS, SKILLS, STATUS_IDS, SYNDROMES))
_ACTION = "|".join(_ACTIONS)
_PARTICLE = "(?:には(?=《|素手)|では|で(?![あなき])|の|は|が|において|における|による|によって|により|時の|時)?"
THIS = "この(?:エフェクトの効果|エフェクト|効果)"
DAMAGE = "(?:HP)?ダメージ"
# Somebody whom an attack or a roll is made against does not make it.
_TO = f"に対して(?!行う)|(?:に対する|への)(?={DAMAGE}(?!ロール))"
SOMEBODY = "(?:キャラクター|対象|相手|敵|味方|者)"


def narrow(draft: Draft, *conditions: Condition) -> None:
    frame = draft.frame
    if frame.spent:
        frame.scope, frame.once, frame.at_hand, frame.spent = (), False, False, False
        frame.who = None if frame.who == "opponent" else frame.who
        frame.whose = "user" if frame.when == "use" else frame.whose
    frame.scope = tuple(dict.fromkeys((*frame.scope, *conditions)))
    frame.pending = True


def name(draft: Draft, who: Who, found: Match) -> None:
    """The words have named a character, as the one who does something or the one whom it is done to."""
    narrow(draft)
    draft.frame.who, draft.frame.both = who, False
    if not re.search("(?:[にを]|に対して|に対する|への)$", found[0]):
        draft.frame.subject = who


@fragment(
    "[、/&・(※]|また|さらに|ただし|しかし|かつ|そして|その後に?|ついでに|[こそ]れに加えて?|加えて|追加で|[こそ]の(?:時|場合)に?は?|その上で|"
    "その(?:代わり|代償)(?:に|として)?|ただ(?=、)|(?<=ない)が|(?<=る)が|(?<=[るう])ことで|[こそ]れに(?:より|よって)|"
    "(?<=[るう])エフェクト$|それぞれ|この(?=組み合わせた)|(?:攻撃の|判定の)?成否に(?:かか|関)わらず|同時に|即座に|ただちに|直ちに|"
    f"常に|なお|{THIS}(?:には|は|により|によって|では|で(?![きあ])|として)|(?:このエフェクトを)?組み合わせる(?:ことで|と)|"
    "(?:このエフェクト[のを])?使用(?:すると|する(?:ため)?には|するたびに|することで|(?:する|した)?(?:場合|時)に?は?)"
)
def _connective(draft: Draft, found: Match) -> None:
    pass


@fragment("[はもがの]|[にで][はも]|を(?=対象|射程|攻撃力|ダイス)")
def _topic(draft: Draft, found: Match) -> None:
    require(draft.frame.pending)


@fragment(r"\)")
def _end_of_aside(draft: Draft, found: Match) -> None:
    require(not draft.frame.pending)


@fragment(
    f"(?:[こそ]の|このエフェクトを使用した|この攻撃を行った|現在の)({SPAN}|プロセス)(?:で|において|における|内で|に|の(?![間終ク])|(?=[、攻判行]))"
    f"|(?:[こそ]の|このエフェクトを使用した|以降、?|1)?({SPAN}|プロセス)(?:の間|間|中|の?終了時?までの?間?|が終(?:了する|わる)まで)[にのでは]?"
)
def _span(draft: Draft, found: Match) -> None:
    word = found[1] or found[2]
    require(word != "プロセス" or draft.timed("minor"))
    narrow(draft)
    draft.frame.span, draft.frame.spanned = SPANS.get(word, "main_process"), False


@fragment(
    f"[こそ]の間|(?:{THIS}|その効果|効果)(?:の?(?:持続|適用|時間)?中|が(?:持続(?:する|している)|続く|続いている|適用されている)間|を受けている間)"
)
def _same_span(draft: Draft, found: Match) -> None:
    earlier = draft.earlier
    span = earlier.span if earlier and not earlier.once and earlier.when == "use" else None
    span = span or draft.item.get("lasts") or draft.span
    require(span)
    narrow(draft)
    draft.frame.span, draft.frame.spanned = span, True


@fragment(f"あなた(?:{_TO}|[がのはにを])?")
def _user(draft: Draft, found: Match) -> None:
    name(draft, "user", found)


@fragment(
    f"(?:[こそ]の|{THIS}の|効果の)?対象(?:{_TO}|(?:になった|の)キャラクター[がのはに]|[がのはを]|に(?!対する))?"
    "|(?:その)?(?:相手|味方)[がのはにを]|(?:シーン(?:に登場している|内の))?任意のキャラクター(?:ひとり)?[がのはにを]|そのキャラクター[がのはに]"
)
def _target(draft: Draft, found: Match) -> None:
    # On a row for oneself, the target of a blow just struck is not the row's.
    require(not (draft.aimed_at == "user" and draft.window and draft.window.when in ("hit", "damage_dealt")))
    require(not found[0].startswith("そのキ") or draft.aimed_at == "target")
    if draft.frame.who == "opponent" and not draft.frame.spent:
        return
    name(draft, "target" if draft.frame.when != "use" or draft.joins else draft.aimed_at, found)


@fragment("(?:あなたと対象|対象とあなた)(?:の両方|の双方)?[がのはに]")
def _both(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target")
    name(draft, "target", found)
    draft.frame.both = True


@fragment(f"(?:[こそ]の)?攻撃の対象[にはがの]|(?:命中した|{DAMAGE}を(?:与えた|受けた)){SOMEBODY}[にはがのを]")
def _whoever_is_struck(draft: Draft, found: Match) -> None:
    at_a_blow = draft.window and draft.window.when in ("hit", "damage_dealt") and draft.aimed_at == "target"
    require(draft.frame.when in ("hit", "damage_dealt") or at_a_blow)
    narrow(draft)
    draft.frame.who = "target"


@fragment(
    f"(?:(?:あなた[をに]|その)?攻撃(?:してきた|した|を行った|を行ってきた){SOMEBODY}|攻撃者|攻撃側)(?:に対して|[には])"
)
def _attacker(draft: Draft, found: Match) -> None:
    moment = draft.window.when if draft.window else "guarding" if draft.fields.get("reaction_kind") == "guard" else None
    require(
        moment in ("guarding", "damage_taken", "attacked", "dodged") or draft.frame.when in ("dodged", "damage_taken")
    )
    narrow(draft)
    draft.frame.who = "opponent"


@fragment(
    "[でに]?行う|行った(?=攻撃|判定)|(?P<all>すべての|全(?=判定|攻撃)|なんらかの(?=判定))|技能の?(?=判定)|判定(?:では|で(?!き)|[のはが]|において|における|時の?|に(?!対))?"
)
def _any_check(draft: Draft, found: Match) -> None:
    if found["all"]:
        narrow(draft)
    draft.frame.pending = True


# What follows may be for those very actions, but not if it lasts from then on.
@fragment(
    "を(?:行う|行った)(?:場合|時)[にはの]?(?:、?その(?:攻撃|判定|ガード|ドッジ)?の?)?(?!.*(?:ラウンド|シーン|プロセス|次[にの]))"
)
def _in_such_an_action(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and (frame.scope or found.string.endswith("判定", 0, found.start())))
    require(frame.span or frame.once or frame.who == "opponent" or draft.timed("constant"))


@fragment("代わりに")
def _in_exchange(draft: Draft, found: Match) -> None:
    require(draft.clauses and not draft.frame.given and not (draft.frame.pending and draft.frame.who))
    require(isinstance(draft.clauses[-1].what, Forbids) or not found.start())


@fragment(f"を(?:行う|行った){SOMEBODY}[はがの](?:その)?")
def _whoever_reacts(draft: Draft, found: Match) -> None:
    require(draft.frame.who == "opponent" and draft.frame.pending)


@fragment("(?:この)?直後(?:の|に行う)(?=メジャーアクション|(?:白兵|射撃)?攻撃)")
def _right_after(draft: Draft, found: Match) -> None:
    require(draft.timed("minor"))
    narrow(draft)
    draft.frame.span = "main_process"


@fragment(
    f"次回?[にの](?!(?:あなたの|対象の)?(?:{SPAN}|セットアップ|イニシアチブ|クリンナップ))|最初(?:の|に行う)(?=攻撃|判定|メジャー)"
)
def _next(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.once = True


@fragment(
    "(?:このエフェクト[をとにが])?組み合わ(?:せた場合|せた時|せた|せて(?!使用)|された)|このエフェクト(?:による|を使用した|での?|の)(?=[攻判白射ドダ])"
    "|この(?=攻撃|判定|白兵攻撃|射撃攻撃|ガード|ドッジ|リアクション|ダメージ)|このエフェクト(?=に対(?:する|して))"
)
def _own_action(draft: Draft, found: Match) -> None:
    require(draft.in_combo or (draft.timed("auto") and (draft.window or draft.fields or draft.joins)))
    narrow(draft)
    frame = draft.frame
    frame.at_hand, frame.span = True, None
    require(frame.when == "use")
    frame.who = None


@fragment("[こそ]の(?:ガード|ドッジ|判定)の(?:間|時)")
def _during_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("auto") and (draft.window or "ガード" in found[0]))
    narrow(draft)
    draft.frame.at_hand = True


@fragment(
    "その(?!ラウンド|シーン|シナリオ|メインプロセス|プロセス)(?:(?:攻撃|判定|メジャーアクション|白兵攻撃|射撃攻撃)(?!力))?(?:では|で|の|は|による)?"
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


@fragment(rf"((?:{_ACTION})(?:(?:の判定)?[とかや、・](?:{_ACTION})){{0,3}})(?![力値者側]){_PARTICLE}")
def _action(draft: Draft, found: Match) -> None:
    narrow(draft, doing(*(_ACTIONS[word] for word in re.findall(_ACTION, found[1]))))


_BRACKETED_SKILL = rf"[〈【](?:{SKILL}):?[〉】]"


@fragment(
    rf"((?:{_BRACKETED_SKILL}(?:(?:{USING}?判定)?[かと、や・])?){{1,8}})(?:のいずれか)?(?:で判定する|{USING})?"
    rf"|(?:(?:{SKILL})[かと、や・/]?){{1,4}}{USING}?(?=判定|ダイス|達成値)|(?:情報収集|購入)の?(?=判定)"
)
def _skill(draft: Draft, found: Match) -> None:
    words = re.findall(SKILL, found[0].replace("購入", "調達"))
    skills = tuple(SKILLS[word] for word in words)
    # Made with the effect's own skill, such a check is one all the same.
    own = draft.in_combo and draft.aimed_at == "user" and not (draft.frame.span or draft.frame.once)
    other_skill = draft.row.skills and not {*draft.row.skills} & {*skills, "syndrome"}
    if found[0].startswith(("情報収集", "購入")) and own and other_skill:
        narrow(draft)
    else:
        narrow(draft, IfSkill(type="skill", any_of=skills))


@fragment(f"(?:(?:{SYNDROME})[かや、]?){{1,3}}(?:シンドローム)?の?(?:エフェクト)?(?:[をと]組み合わせた|を含む|{USING})")
def _syndrome(draft: Draft, found: Match) -> None:
    narrow(draft, IfSyndrome(type="syndrome", any_of=tuple(SYNDROMES[word] for word in re.findall(SYNDROME, found[0]))))


@fragment("エフェクト(?:を使用した|を組み合わせた|による|(?=を使用してい))")
def _with_effects(draft: Draft, found: Match) -> None:
    narrow(draft, doing("effects"))


@fragment(
    r"(?:対象[:がは]){1,2}(?:(単体)|複数|範囲(?:[かやと、]?(?:対象:)?範囲\(選択\))?)(?:の(?!場合)|である(?!場合)|(?=で[なあ]|の場合|だった))"
    "|(単体)(?:を対象にした|への|に対する)?(?=攻撃)|範囲(?=攻撃)"
)
def _so_many_targets(draft: Draft, found: Match) -> None:
    single = replace(doing("single_target"), negated="複数" in found[0])
    narrow(draft, doing("area") if "範囲" in found[0] else single)


@fragment("(隠密|飛行)状態(?:で行う|での|からの)")
def _in_a_state(draft: Draft, found: Match) -> None:
    narrow(draft, IfStanding(type="standing", any_of=("stealth" if found[1] == "隠密" else "flight",)))


@fragment("(?<=次に)受ける攻撃(?:に対して|では?|に)")
def _next_attack_taken(draft: Draft, found: Match) -> None:
    narrow(draft, *of_opponent((doing("attack"),)))


@fragment(
    "(?:対象が)?ガード(?:が行われた|を行った|を行う|された)(?:場合|時)[、の]?(?:そのガードの|この攻撃に対する|その|対象の)?(?=ガード値)"
)
def _its_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who in ("opponent", "target"))


@fragment(
    rf"(?:使用する|使用した)?({NAMES})(?:(?:[をと]組み合わせた|を使用した|による|での?|の)(?=[攻判白射ドリ]|与えるダメージ|ダメージ|対象を|射程を)|を使用する時、?その(?=攻撃|判定))"
)
def _with_that_effect(draft: Draft, found: Match) -> None:
    require("使用" not in found[0] or not draft.timed("auto") or draft.window or draft.frame.span)
    require(not (found.string.startswith(("対象", "射程"), found.end()) and names_in(found[1])[0] in draft.partners))
    narrow(draft, IfCombined(type="combined", any_of=names_in(found[1])))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment(
    "に対(?:する|して(?:行う)?)|への|に(?=対象は)|(?<=攻撃の)対象は(?:その攻撃に対して)?(?=ドッジ|ガード|リアクション)"
)
def _against(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and frame.who in (None, "user") and (frame.scope or frame.at_hand))
    # Whoever answers a target's action is not the user's opponent.
    require(not (draft.window and draft.window.to == "target"))
    if (draft.defends and draft.row.difficulty != "opposed") or (draft.timed("reaction") and not draft.window):
        # その攻撃 is the other side's, and what is done against it is the user's.
        require((draft.aimed_at == "user" and frame.scope != ()) or (frame.at_hand and draft.aimed_at == "user"))
        frame.scope = of_opponent(frame.scope)
        return
    require(not draft.timed("reaction"))
    frame.scope, frame.who = of_opponent(frame.scope), "opponent"


@fragment(
    "あなたを対象に(?:含む|含んだ|する|した)|あなた(?:に対する|に対して行う|への)(?=(?:白兵|射撃|単体|範囲)?攻撃|対象:)"
)
def _aimed_at_user(draft: Draft, found: Match) -> None:
    require(not (draft.frame.subject == "target" and draft.frame.span))
    narrow(draft)
    draft.frame.who, draft.frame.targeting = "opponent", True


@fragment(
    f"ガード(?:を行った|した|を行う){SOMEBODY}(?:に対して|に対する|への?|に)|(?:対象が)?ガード(?:された|した|を行った)場合"
)
def _against_a_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "opponent" and (draft.timed("major") or "場合" not in found[0]))
    weapons = (test for test in draft.frame.scope if isinstance(test, IfWeapon))
    narrow(draft, *weapons, *of_opponent((doing("guard"),)))


@fragment(
    f"対象(?:を攻撃する{SOMEBODY}[はがの](?:その)?|(?:に対する|への|に対して行う|を対象に(?:する|した|含む))(?=(?:白兵|射撃)?攻撃の(?!ダメージ)))"
)
def _whoever_attacks_the_target(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(
        draft.aimed_at == "target"
        and frame.span
        and frame.when == "use"
        and not frame.given
        and not (frame.pending and frame.who)
    )
    narrow(draft, doing("attack"))
    frame.who, frame.whose = "opponent", "target"
