"""Fragments that suppose something: of a character (暴走を受けている場合), or of an action (その攻撃が白兵攻撃の場合).

A state is put together from facts, and is then supposed, or picks out characters (〜のキャラクター).
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..clauses import (
    Condition,
    IfAtLeast,
    IfCombined,
    IfEither,
    IfEquipped,
    IfStanding,
    IfStatus,
    IfTrait,
    IfUnder,
)
from .context import SOMEBODY, STATUS, SYNDROME, SYNDROMES, narrow, statuses_in
from .draft import Draft, Frame, doing, negation, of_opponent, require
from .grammar import NAMES, Match, fragment, names_in
from .weapons import items_of_type

Fact = Callable[[Draft, str], Any]

_FIGURES: dict[str, Any] = {"HP": "hp", "侵蝕率": "encroachment", "行動値": "initiative"}
_TRAITS = "トループ|兵器|神性|神話生物|搭乗状態|同乗状態|恐怖|永続的狂気|ジャーム|エキストラ"
_ANY_MOVE = "(?:戦闘移動[、かや]全力移動[、かや](?:エンゲージからの)?離脱(?:のいずれか)?|移動)"
_THIS_ROUND = "[こそ]のラウンド(?:中に?|で|に|の間)、?(?:あなたが|対象が)?(?:すでに|まだ|1回も)?"


def _standing(word: Any, negated: bool = False) -> Fact:
    return lambda draft, text: IfStanding(type="standing", any_of=(word,), negated=negated)


def _status(draft: Draft, text: str) -> IfStatus:
    return IfStatus(type="status", any_of=statuses_in(text))


def _trait(draft: Draft, text: str) -> IfTrait:
    return IfTrait(type="trait", any_of=tuple(SYNDROMES.get(w, w) for w in re.findall(f"{_TRAITS}|{SYNDROME}", text)))


def _threshold(draft: Draft, text: str) -> IfAtLeast:
    figure, value, rest = re.split("([0-9]+)", text.removeprefix("現在の"))
    above = rest.endswith(("超えている", "上回っている"))
    least = int(value) + (above or not rest.endswith(("以上", "未満")))
    return IfAtLeast(
        type="at_least", figure=_FIGURES[figure.rstrip("が")], value=least, negated=not above and "以上" not in rest
    )


def _comparison(draft: Draft, text: str) -> IfAtLeast:
    require(len(set(re.findall("|".join(_FIGURES), text))) == 1)
    more = text.endswith(("高い", "大きい", "多い"))
    return IfAtLeast(
        type="at_least", figure=_FIGURES[text.split("が")[0]], value=int(more), negated=not more, over_other=True
    )


def _equipped(draft: Draft, text: str) -> IfEquipped:
    return IfEquipped(type="equipped", any_of=items_of_type(draft, *text[3:].split("の")))


def _under(draft: Draft, text: str) -> IfUnder:
    return IfUnder(type="under", any_of=names_in(text) or _trait(draft, text).any_of)


def _made(draft: Draft, text: str) -> IfEquipped:
    return IfEquipped(type="equipped", any_of=names_in(text))


# What a character is, and what it has, is under or has done.
_BEING: dict[str, Fact] = {
    "隠密(?:状態)?": _standing("stealth"),
    "飛行(?:状態)?": _standing("flight"),
    "非オーヴァード": _standing("overed", negated=True),
    r"オーヴァード(?:\((?:含むジャーム|ジャーム[をも]?含む)\))?": _standing("overed"),
    "未行動": _standing("acted", negated=True),
    "行動済み": _standing("acted"),
    "戦闘(?=中)": _standing("in_battle"),
    "(?:(?:戦闘中?|ラウンド進行)の)?(?:最初の|第1)ラウンド|1ラウンド目": _standing("first_round"),
    "(?:あなたと)?同じエンゲージ(?=の|にい)": _standing("engaged"),
    "あなたの従者": _standing("servant"),
    "あなたがロイスを(?:取得して|持って)いる(?=[キ対相])": _standing("lois"),
    "あなたがロイスを(?:取得して|持って)いない(?=[キ対相])": _standing("lois", negated=True),
    "あなた(?=以外)": _standing("user"),
    "HPが最大値?(?:未満|より少ない)": _standing("unhurt", negated=True),
    "HPが最大値?": _standing("unhurt"),
    f"(?:{STATUS})(?:状態|(?=[中時]))|バッドステータス(?=[中時])": _status,
    rf"\(?(?:{_TRAITS})\)?|(?:{SYNDROME})の?シンドローム": _trait,
    f"(?:現在の)?(?:{'|'.join(_FIGURES)})が?[0-9]{{1,3}}[点%]?(?:以上|以下|未満|を(?:超え|上回っ)ている)|HPが0点?(?=の)": _threshold,
    f"(?:{'|'.join(_FIGURES)})が(?:あなた|対象)(?:の(?:{'|'.join(_FIGURES)}))?よりも?(?:高い|大きい|多い|低い|小さい|少ない)": _comparison,
    "(?:あなたと)?(?:別の|異なる|違う)エンゲージ(?=の|にい)": _standing("engaged", negated=True),
    f"{NAMES}(?:(?:の効果|の持続|の?使用)?(?=中)|の効果時間(?=中))": _under,
}
_HAVING: dict[str, Fact] = {
    f"{STATUS}|(?:なんらかの)?バッドステータス(?!の)": _status,
    f"恐怖|永続的狂気|(?:{SYNDROME})の?シンドローム": _trait,
    "種別:[ァ-ヶー]{2,20}の(?:アイテム|武器|防具)": _equipped,
    f"{NAMES}(?=が持続)": _under,
    f"{NAMES}で作成した(?:武器|防具)(?=を装備)": _made,
    f"(?:{NAMES}|(?:{SYNDROME})のエフェクト)の効果": _under,
    f"{_THIS_ROUND}{_ANY_MOVE}": _standing("moved"),
    "敵とエンゲージ(?=してい)": lambda draft, text: IfAtLeast(type="at_least", figure="engaged_foes", value=1),
}


def _list_of(facts: dict[str, Fact]) -> str:
    one = f"(?:{'|'.join(facts)})"
    return f"{one}(?:[か、や]?{one}){{0,3}}(?:の(?:いずれ|どちら)か)?"


_IS = "である|であった|だった|であれ(?=ば)|になっている|にある|にいる"
_IS_NOT = "以外(?:である|であった|だった|の)?|では?な(?:い|かった)"
STATE = (
    f"(?:(?P<being>{_list_of(_BEING)})(?:中(?=で[はな]))?(?:(?P<not>{_IS_NOT})|{_IS}|中の?(?=[キ対相敵味場時])|の(?!み))?"
    f"|(?P<having>{_list_of(_HAVING)})[をが]?(?:(?:受け|持っ|装備し|持続し|適用され|適用し|行っ|し)"
    "(?:ている|ていた|(?<=移動を行っ)た|(?<=[脱か]を行っ)た|(?P<lacks>ていない|ていなかった))|持つ|装備(?=中)))"
)
THOSE = f"(?:シーン(?:に登場している|内の))?{STATE}"
_THE_OTHER = "(?:[こそ]の)?(?:攻撃の|を受けた)?対象|攻撃者|攻撃してきた(?:相手|キャラクター)|相手|敵"
_IF = "(?:場合|間|時|なら|ば|中|と(?=この|使用)|で(?=のみ|は?使用)|(?=に?のみ|限定))(?:[にで]?は|に)?"


def state(draft: Draft, found: Match) -> Condition:
    """What a pattern with `STATE` in it has found."""
    table, text = (_BEING, found["being"]) if found["being"] else (_HAVING, found["having"])
    start = found.start("being" if found["being"] else "having")
    words = re.compile("|".join(f"({pattern})" for pattern in table)).finditer(found.string, start)
    makers = list(table.values())
    facts = [makers[(word.lastindex or 1) - 1](draft, word[0]) for word in words if word.start() < start + len(text)]
    whole: Condition = facts[0] if len(facts) == 1 else IfEither(type="either", facts=tuple(facts))
    return negation((whole,))[0] if found["not"] or found["lacks"] else whole


@fragment(
    f"(?:(?P<other>{_THE_OTHER})[がにの]|あなた[がはの])?(?:すでに)?{STATE}(?:(?P<among>{SOMEBODY}?が含まれ(?:る|ている))|{SOMEBODY}(?:である|の)?(?=場合|なら))?{_IF}"
)
def _supposing(draft: Draft, found: Match) -> None:
    supposed, frame = state(draft, found), draft.frame
    other = found["other"] or "対象が" in found[0]
    require(other or not found["among"])
    require(other or found[0].startswith("あなた") or frame.who in (None, "user") or frame.spent)
    # These are said of somebody else, and 〜のみ with no 場合 is more likely about the target.
    about_others = (
        getattr(supposed, "any_of", ())[:1] in (("user",), ("engaged",), ("overed",)) or supposed.type == "trait"
    )
    require(other or not about_others or found[0].startswith("あなたが") or found["being"] == "搭乗状態")
    # ラウンドの間、移動を行なった場合 waits for a move, unless it is what the effect or its attack needs.
    looks_back = (
        draft.in_combo or "すでに" in found[0] or re.match("、?(?:のみ|使用|この)", found.string[found.end() :])
    )
    require(looks_back or not found[0].endswith("行った場合"))
    # After a trigger, a condition is tested at that moment alone.
    require(frame.when == "use" or not found[0].rstrip("はに").endswith(("間", "中")))
    narrow(draft)
    frame.given += of_opponent((supposed,)) if other else (supposed,)
    frame.who = None if not other or frame.who == "user" else frame.who
    # Declared with that effect, it lasts as long: the condition ends it.
    if isinstance(supposed, IfUnder) and supposed.any_of[0] in draft.partners and not draft.in_combo:
        frame.span = frame.span or "scene"


@fragment(
    "(?:(?:組み合わせた|その)エフェクトの|その|^)効果(?:(?:時間)?中|の間|が持続(?:している|する)間|を受けている間)"
)
def _while_under_the_partner(draft: Draft, found: Match) -> None:
    require(draft.partners and not draft.in_combo and ("エフェクト" in found[0] or not draft.earlier))
    narrow(draft)
    draft.frame.given += (IfUnder(type="under", any_of=draft.partners),)
    draft.frame.span = "scene"


@fragment(f"({NAMES})[をとが](?:組み合わせ(?:て使用した|ている|ていた|た|る|(ていない|ない))|同時に使用した){_IF}")
def _if_combined(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "target" or draft.frame.spent)
    narrow(draft)
    draft.frame.who = None
    draft.frame.given += (IfCombined(type="combined", any_of=names_in(found[1]), negated=bool(found[2])),)


@fragment("[こそ]の(?:武器|防具)を装備(?:している間|中)")
def _while_it_is_held(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") in ("weapon", "armor"))
    held = IfEquipped(type="equipped", any_of=(draft.row.name,))
    draft.frame = Frame(who="user", span=draft.item["lasts"], given=(held,), pending=True)


@fragment(
    "(?:あなたが)?(?:[こそ]の|組み合わせた)(?:白兵|射撃)?(攻撃|判定|メジャーアクション)(?:が|で|に|の(?=対象[がは]))(?=.*場合)"
)
def _of_the_action(draft: Draft, found: Match) -> None:
    """Opens a supposition, which the usual words for an action then fill."""
    require(not draft.frame.pending or not draft.own_action())
    answered = draft.defends and found[1] == "攻撃"
    require(not answered or draft.aimed_at == "user" or draft.timed("reaction"))
    helped = draft.earlier.who == "target" if draft.earlier else draft.window and draft.window.to == "target"
    draft.frame = Frame(supposed="other" if answered or helped else "own", given=draft.frame.given, pending=True)


@fragment(f"{THOSE}{SOMEBODY}?(?:による|からの)(?=攻撃|もの)")
def _by_those(draft: Draft, found: Match) -> None:
    require(draft.frame.supposed == "other")
    narrow(draft, state(draft, found))


@fragment(
    f"(?:もの)?(?:{_IS}|の|(?<=の)|(?<=組み合わせた)|(?<=状態)で行(?:われ|っ)た|を使用して(?:いる|いた)|(?P<not>{_IS_NOT}|を使用していない)){_IF}"
)
def _closes_a_supposition(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.pending and (frame.supposed or (draft.timed("major") and not (frame.span or frame.once))))
    tests = tuple(test for test in frame.scope if test != doing("attack"))
    require(tests and frame.who in (None, "user") and frame.when == "use")
    tests = negation(tests) if found["not"] else tests
    draft.frame = Frame(
        given=(*frame.given, *(of_opponent(tests) if frame.supposed == "other" else tests)), pending=True
    )


@fragment("(種別:[ァ-ヶー]{2,20}の(?:アイテム|武器|防具))を装備して(?=行う)")
def _with_such_an_item(draft: Draft, found: Match) -> None:
    narrow(draft, _equipped(draft, found[1]))


@fragment(f"{THOSE}(?:キャラクター|対象|味方)(?:が|は|の|に(?!対))")
def _those_among_the_targets(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target" and draft.row.target in ("scene", "area", "scene_selective", "area_selective"))
    require(not draft.timed("auto") or draft.window)
    narrow(draft)
    draft.frame = replace(draft.frame, who="target", given=(*draft.frame.given, *of_opponent((state(draft, found),))))


@fragment(
    f"{THOSE}{SOMEBODY}?(?:(?:に対する|に対して行う|への|を対象に(?:する|した))(?=(?:白兵|射撃)?攻撃)"
    "|に(?:対して)?は?(?=さらに|(?:与える)?ダメージ[をに]?[+]|攻撃力)|(?:を|に|に対して)攻撃(?:する|を行う)(?:場合|時))"
)
def _against_those(draft: Draft, found: Match) -> None:
    require(draft.timed("major", "constant") or draft.frame.span)
    narrow(draft, *of_opponent((state(draft, found),)))


@fragment(
    "あなたを対象に(?:(含まない|しない)|含む|する|した)(?=(?:白兵|射撃)?攻撃)|あなた(以外)?(?:に対して行う|に対する|への)(?=(?:白兵|射撃)?攻撃)",
    leads=True,
)
def _towards_the_user(draft: Draft, found: Match) -> None:
    """What a target does to the user, or to anybody else."""
    require(draft.frame.subject == "target" and draft.frame.who == "target" and (draft.frame.span or draft.frame.once))
    narrow(draft, IfStanding(type="standing", any_of=("targeting_user",), negated=bool(found[1] or found[2])))


@fragment(
    f"{THOSE}{SOMEBODY}(?:のみ)?(?:を対象(?:と|に)(?:している|した|する)|に(?:対して)?使用(?:した|する)|を攻撃した)場合"
)
def _supposing_such_targets(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target")
    narrow(draft)
    draft.frame.given += of_opponent((state(draft, found),))


@fragment("(?:装備している|取得した|取得している)?(種別:[ァ-ヶー]{2,20}の防具)の(?=装甲値)")
def _of_such_armor(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.given += (_equipped(draft, found[1]),)
