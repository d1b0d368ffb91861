"""Fragments that set the scene for what follows: how long, who, and in which case."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    STATUSES,
    Condition,
    Forbids,
    IfWeapon,
)
from .draft import Draft, Who, doing, of_opponent, require
from .grammar import Match, fragment
from .sizes import AMOUNT, SKILLS, formula

SPANS: dict[str, Any] = {
    "メインプロセス": "main_process",
    "ラウンド": "round",
    "シーン": "scene",
    "シナリオ": "scenario",
}
SYNDROMES: dict[str, Any] = {
    "エンジェルハイロゥ": "angel_halo", "エンジェルハィロゥ": "angel_halo", "エンジェルハイロウ": "angel_halo",
    "バロール": "balor", "ブラックドッグ": "black_dog", "ブラム=ストーカー": "bram_stoker",
    "ブラムストーカー": "bram_stoker", "キュマイラ": "chimaera", "エグザイル": "exile", "ハヌマーン": "hanuman",
    "モルフェウス": "morpheus", "ノイマン": "neumann", "オルクス": "orcus", "サラマンダー": "salamandra",
    "ソラリス": "solaris", "ウロボロス": "ouroboros", "アザトース": "azathoth", "ミストルティン": "mistilteinn",
    "グレイプニル": "gleipnir",
}  # fmt: skip
_ATTACKS = {doing("attack"), doing("melee_attack"), doing("ranged_attack")}
STATUS_IDS = {status.japanese: status.id for status in STATUSES.values()}

SPAN, SKILL, STATUS, SYNDROME = ("|".join(words) for words in (SPANS, SKILLS, STATUS_IDS, SYNDROMES))
THIS = "この(?:エフェクトの効果|エフェクト|効果)"
DAMAGE = "(?:HP)?ダメージ"
# Somebody whom an attack or a roll is made against does not make it.
_TO = f"に対して(?!行う)|(?:に対する|への)(?={DAMAGE}(?!ロール))"
SOMEBODY = "(?:キャラクター|対象|相手|敵|味方|者)"


def statuses_in(text: str) -> tuple[Any, ...]:
    return tuple(STATUS_IDS[word] for word in re.findall(STATUS, text))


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
    "[、/&・(※]|また|さらに|ただし|しかし|かつ|そして|ついでに|[こそ]れに加えて?|加えて|追加で|[こそ]の(?:時|場合)に?は?|その上で|"
    "その(?:代わり|代償)(?:に|として)?|ただ(?=、)|(?<=ない)が|(?<=[るう])が|(?<=[るう])ことで|[こそ]れに(?:より|よって)|"
    "(?<=[るう])エフェクト$|それぞれ|(?:通常の)?ダメージ(?:に加えて?|とは別に|と同時に)|(?:本来|通常)の効果に加えて?|この(?=組み合わせた)|(?:攻撃の|判定の)?成否に(?:かか|関)わらず|同時に|即座に|ただちに|直ちに|"
    f"常に|なお|{THIS}(?:には|は|により|によって|では|で(?![きあ])|として)|(?:このエフェクトを)?組み合わせる(?:ことで|と)|"
    "(?:このエフェクト[のを])?使用(?:すると|する(?:ため)?には|するたびに|することで|(?:する|した)?(?:場合|時)に?は?)"
)
def _connective(draft: Draft, found: Match) -> None:
    pass


@fragment("[はもがの]|[にで][はも]|を(?=対象|射程|攻撃力|ダイス|【..】で判定)")
def _topic(draft: Draft, found: Match) -> None:
    require(draft.frame.pending)


@fragment(r"\)")
def _end_of_aside(draft: Draft, found: Match) -> None:
    require(not draft.frame.pending)


@fragment(
    f"(?:[こそ]の|このエフェクトを使用した|この攻撃を行った|現在の)({SPAN}|プロセス)(?:で|において|における|内で|に|の(?![間終ク])|(?=[、攻判行対あ]|ダイス|達成値|装甲|ガード値))"
    f"|(?:[こそ]の|このエフェクトを使用した|以降、?|1)?({SPAN}|プロセス)(?:の間|間|中|の?終了時?までの?間?|が終(?:了する|わる)まで)[にのでは]?"
)
def _span(draft: Draft, found: Match) -> None:
    word = found[1] or found[2]
    require(word != "プロセス" or draft.timed("minor"))
    # A main process that is still to come is no span.
    require(
        not (draft.frame.once and draft.frame.pending and "プロセス" in word and not found[0].startswith(("こ", "そ")))
    )
    narrow(draft)
    draft.frame.span, draft.frame.spanned, draft.frame.until = SPANS.get(word, "main_process"), False, None


@fragment(
    "(?:次の(あなた|対象)の|(あなた|対象)の次の|(?:あなた|対象)が次に行う)メインプロセス(?:の?終了時?|[がを]終(?:了する|わる|える))までの?間?[にはの]?"
)
def _until_a_turn_ends(draft: Draft, found: Match) -> None:
    who: Who = "user" if "あなた" in found[0] else draft.aimed_at
    # In its own main process, that one would end it.
    require(who == "target" or not {"minor", "major"} & {*draft.row.timings})
    narrow(draft)
    draft.frame.span, draft.frame.spanned, draft.frame.until = "scene", False, (who, "main_process_end")
    draft.frame.who = draft.frame.who or who


_UNTIL: dict[str, Any] = {
    "ダメージを受ける": "damage_taken",
    "移動する": "moved",
    "移動を行う": "moved",
    "戦闘不能になる": "downed",
}


@fragment(f"(あなた|対象)が(?:次に)?(?:HP)?({'|'.join(_UNTIL)})までの?間?は?(?!持続|継続|続く|有効)")
def _until_something_happens(draft: Draft, found: Match) -> None:
    frame = draft.frame
    who: Who = "user" if found[1] == "あなた" else draft.aimed_at
    span = frame.span if frame.pending else None
    narrow(draft)
    frame.span, frame.spanned, frame.until = span or "scene", False, (who, _UNTIL[found[2]])
    frame.who = frame.who or who


@fragment(
    f"[こそ]の間|(?:{THIS}|その効果|効果)(?:の?(?:持続|適用|時間)?中|が(?:持続(?:する|している)|続く|続いている|適用されている)間|を(?:受けて|使用して)いる間|の?使用中)[には]?"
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
    f"(?:[こそ]の|{THIS}の|効果の)?対象(?:全員|すべて)?(?:{_TO}|(?:になった|の)キャラクター[がのはに]|[がのはを]|に(?!対する))?"
    "|(?:その)?(?P<side>相手|敵|味方)(?:全員)?[がのはにを]|(?:シーン(?:に登場している|内の))?任意のキャラクター(?:ひとり)?[がのはにを]|そのキャラクター[がのはに]"
)
def _target(draft: Draft, found: Match) -> None:
    frame, window = draft.frame, draft.window
    answers = draft.defends and draft.timed("auto") and frame.when == "use" and frame.who != "opponent"
    if draft.aimed_at == "user" and (answers or (window and window.when in ("hit", "damage_dealt"))):
        # On a row for oneself, it is the other side of a blow that is meant, and not the row's target.
        require(not answers or found[0].endswith("に") or "あなた" in found.string)
        narrow(draft)
        frame.who, frame.one_foe = "opponent", True
        return
    require(not found[0].startswith("そのキ") or draft.aimed_at == "target")
    # One row's targets are not both foes and friends, and an attack's target is no friend.
    require(not (found["side"] and "味方" in found.string and re.search("敵|相手", found.string)))
    require(found["side"] != "味方" or (draft.row.difficulty != "opposed" and frame.when == "use"))
    if frame.who == "opponent" and not frame.spent:
        return
    if (
        draft.in_combo
        and frame.pending
        and frame.at_hand
        and re.search(f"(?:{SPAN})(?:の間|中)", found.string[found.end() :])
    ):
        # What lasts on the target is not for attacks of its own only.
        require(frame.when == "use" and not draft.own_action())
        frame.scope, frame.at_hand = (), False
    helps_an_attack = window and window.to == "target" and frame.at_hand and frame.pending
    require(not (helps_an_attack and found.string.endswith(("攻撃の", "攻撃は", "攻撃では"), 0, found.start())))
    lasting = frame.pending and frame.when == "use" and (frame.span or frame.once or draft.timed("constant"))
    strikes = window and window.to == "user" and (window.when == "before_damage" or _ATTACKS & {*window.only_if})
    if (lasting and frame.subject and _ATTACKS & {*frame.scope}) or (
        strikes and draft.aimed_at == "user" and frame.when == "use"
    ):
        # It is the target of the attack that is spoken of, and not the row's.
        require(frame.subject != "target" and found[0].endswith(("の", "は", "が")) and (lasting or not frame.span))
        narrow(draft)
        frame.who, frame.scope = "opponent", of_opponent(frame.scope)
        return
    # A row for oneself has no foe or friend for a target.
    require(not found["side"] or draft.aimed_at == "target" or frame.when != "use" or draft.joins)
    name(draft, "target" if draft.frame.when != "use" or draft.joins else draft.aimed_at, found)


@fragment(
    f"(?:(?P<area>範囲内(?:の|にいる))|シーン(?:に登場している|内の))(?:すべての)?(?:キャラクター|対象)(?:全員|すべて)?(?:{_TO}|[がのはをに])"
)
def _everybody_in_reach(draft: Draft, found: Match) -> None:
    require(draft.row.target in (("area", "area_selective") if found["area"] else ("scene",)))
    name(draft, "target", found)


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
    f"(?:(?:あなた[をに]|その)?攻撃(?:してきた|した|を行った|を行ってきた){SOMEBODY}|(?:その|あなたに){DAMAGE}を与えた{SOMEBODY}|攻撃者|攻撃側)(?:に対して|[にはの])"
)
def _attacker(draft: Draft, found: Match) -> None:
    moment = draft.window.when if draft.window else "guarding" if draft.fields.get("reaction_kind") == "guard" else None
    answered = {"guarding", "damage_taken", "attacked", "dodged", "struck"}
    require({moment, draft.frame.when} & answered and not (draft.window and draft.window.to == "target"))
    narrow(draft)
    draft.frame.who, draft.frame.one_foe = "opponent", True


@fragment(
    "[でに]?行う|行った(?=攻撃|判定)|(?P<all>すべての|全(?=判定|攻撃)|なんらかの(?=判定))|技能の?(?=判定)|判定(?:では|で(?!き)|[のはが]|において|における|時の?|に(?!対))?"
)
def _any_check(draft: Draft, found: Match) -> None:
    if found["all"]:
        narrow(draft)
    draft.frame.pending = True


# What follows may be for those very actions, but not if it lasts from then on.
@fragment(
    "を(?:行う|行った)(?:場合|時)[にはの]?(?:、?その(?:攻撃(?!力)|判定|ガード(?!値)|ドッジ)?の?)?(?!.*(?:ラウンド|シーン|プロセス|次[にの]))"
)
def _in_such_an_action(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and (frame.scope or found.string.endswith("判定", 0, found.start())))
    own = frame.at_hand and draft.in_combo and re.search("[-+]|無視", found.string[found.end() :])
    require(frame.span or frame.once or frame.who == "opponent" or draft.timed("constant") or own)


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
    f"次回?[にの](?!(?:あなたの|対象の)?(?:{SPAN}|セットアップ|イニシアチブ|クリンナップ)|(?:行う)?{AMOUNT}回)|最初(?:の|に行う)(?=攻撃|判定|メジャー)"
    f"|次(?:の|に行う)({AMOUNT})回(?:分|まで)?の(?=(?:白兵|射撃)?攻撃|判定|メジャー|ドッジ|ガード|リアクション)"
)
def _next(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.once, draft.frame.times = True, formula(found[1] or "1")


def _is_of_a_later_action(draft: Draft) -> bool:
    """Whether この攻撃 is the one that was just spoken of, where the effect itself makes none."""
    return bool(draft.earlier and draft.earlier.span and draft.row.difficulty == "automatic")


@fragment(
    "(?:このエフェクト[をとにが])?組み合わ(?:せた場合|せた時|せた|せて(?!使用)|された)|このエフェクト(?:による|を使用した|での?|の)(?=[攻判白射ドダ])"
    "|この(?=攻撃|判定|白兵攻撃|射撃攻撃|ガード|ドッジ|リアクション|ダメージ)|このエフェクト(?=に対(?:する|して))"
)
def _own_action(draft: Draft, found: Match) -> None:
    require(draft.in_combo or (draft.timed("auto") and (draft.window or draft.fields or draft.joins)))
    require(found[0] != "この" or not _is_of_a_later_action(draft))
    narrow(draft)
    frame = draft.frame
    frame.at_hand, frame.span = True, None
    require(frame.when == "use")
    frame.who = None


@fragment("[こそ]の(?:ガード|ドッジ|判定)(?:の間|の時|中|(?:の終了時?|が終了する)まで)")
def _during_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("auto", "reaction") and (draft.window or draft.fields or "ガード" in found[0]))
    narrow(draft)
    draft.frame.at_hand = True


@fragment(
    "(?:その(?!ラウンド|シーン|シナリオ|メインプロセス|プロセス)|(?P<this>この)(?=攻撃|判定))(?:(?:攻撃|判定|メジャーアクション|白兵攻撃|射撃攻撃)(?!力))?(?:では|で|の|は|による)?"
)
def _that_action(draft: Draft, found: Match) -> None:
    """The action of the last modifier, or else the one at hand."""
    frame, earlier = draft.frame, draft.earlier
    require(not found["this"] or _is_of_a_later_action(draft))
    if earlier and earlier.span:
        require(earlier.who != "opponent")
        draft.frame = replace(earlier, given=frame.given or earlier.given, spent=False, pending=True)
    else:
        require(draft.in_combo or draft.window or draft.joins or draft.fields.get("reaction_kind"))
        # The attack that one answers has the other side's dice and power.
        theirs = re.match(
            "その(?:白兵|射撃)?攻撃の?(?:命中)?(?:判定|ダイス|達成値|クリティカル|攻撃力)",
            found.string[found.start() :],
        )
        require(not (theirs and draft.defends and "attack_kind" not in draft.fields))
        narrow(draft)
        frame.at_hand, frame.who = True, None
        if earlier and earlier.who == "user" and not frame.scope:
            frame.scope = tuple(test for test in earlier.scope if isinstance(test, IfWeapon))
