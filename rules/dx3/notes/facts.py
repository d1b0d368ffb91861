"""Fragments on how a character is (暴走を受けている, オーヴァードでない), and on what depends on that.

A state is put together from facts, and is then supposed (〜の場合), or picks out characters (〜のキャラクター).
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..clauses import (
    BARE_HANDS,
    Condition,
    IfAtLeast,
    IfEither,
    IfEquipped,
    IfStanding,
    IfStatus,
    IfTrait,
    IfUnder,
    IfWeapon,
)
from .context import STATUS, STATUS_IDS, SYNDROME, SYNDROMES, narrow
from .draft import USABLE, Draft, Frame, negation, of_opponent, require
from .grammar import NAME, THIS, Match, fragment, names_in
from .riders import revise
from .weapons import items_of_type

Fact = Callable[[Draft, str], Any]

_STANDINGS: dict[str, Any] = {
    "隠密状態": "stealth", "飛行状態": "flight", "オーヴァード": "overed", "行動済み": "acted", "戦闘中": "in_battle",
}  # fmt: skip
_FIGURES: dict[str, Any] = {"HP": "hp", "侵蝕率": "encroachment", "行動値": "initiative"}
_TRAITS = "トループ|兵器|神性|神話生物|搭乗状態|同乗状態|恐怖|永続的狂気"


def _standing(draft: Draft, text: str) -> IfStanding:
    word = "行動済み" if "行動" in text else next(word for word in _STANDINGS if word in text)
    return IfStanding(type="standing", any_of=(_STANDINGS[word],), negated=text[0] in "非未")


def _status(draft: Draft, text: str) -> IfStatus:
    return IfStatus(type="status", any_of=tuple(STATUS_IDS[word] for word in re.findall(STATUS, text)))


def _trait(draft: Draft, text: str) -> IfTrait:
    return IfTrait(type="trait", any_of=tuple(SYNDROMES.get(w, w) for w in re.findall(f"{_TRAITS}|{SYNDROME}", text)))


def _threshold(draft: Draft, text: str) -> IfAtLeast:
    figure, value, _ = re.split("([0-9]+)", text)
    least = int(value) + text.endswith("以下")
    return IfAtLeast(type="at_least", figure=_FIGURES[figure[:-1]], value=least, negated=not text.endswith("以上"))


def _equipped(draft: Draft, text: str) -> IfEquipped:
    return IfEquipped(type="equipped", any_of=items_of_type(draft, *text[3:].split("の")))


def _under(draft: Draft, text: str) -> IfUnder:
    return IfUnder(type="under", any_of=names_in(text))


# What a character is, and what it has or is under.
_BEING: dict[str, Fact] = {
    r"\(?(?:隠密|飛行)状態\)?|非?オーヴァード(?:\(含むジャーム\))?|未行動(?:状態)?|行動済み?(?:状態)?|戦闘中": _standing,
    f"(?:バッドステータスの)?(?:{STATUS})状態": _status,
    rf"\(?(?:{_TRAITS})\)?|(?:{SYNDROME})の?シンドローム": _trait,
    f"(?:{'|'.join(_FIGURES)})が[0-9]{{1,3}}[点%]?(?:以上|以下|未満)": _threshold,
    f"{NAME}の効果中": _under,
}
_HAVING: dict[str, Fact] = {
    f"(?:バッドステータス[の:]?)?(?:{STATUS})|(?:(?:なんらか|何らか|いずれか)の)?バッドステータス(?!の)": _status,
    f"(?:バッドステータスの)?(?:恐怖|永続的狂気)|(?:{SYNDROME})の?シンドローム": _trait,
    "種別:[ァ-ヶー]{2,20}の(?:アイテム|武器|防具)": _equipped,
    f"{NAME}の効果": _under,
}
_OR = "(?:か|、|、?または|、?もしくは|、?あるいは|や)?"


def _list_of(facts: dict[str, Fact]) -> str:
    one = f"(?:{'|'.join(facts)})"
    return f"{one}(?:{_OR}{one}){{0,3}}(?:のいずれか)?"


_STATE = (
    f"(?:(?P<being>{_list_of(_BEING)})(?:(?P<not>以外の?|では?な(?:い|かった|(?=ければ)))|である|であった|だった|の|で(?!は))?"
    f"|(?P<having>{_list_of(_HAVING)})を(?:(?:受け|持っ|装備し)て(?:いる|いた|(?P<lacks>いない|いな(?=ければ)))|持つ|装備中))"
)
_THE_OTHER = "(?:その|この)?(?:攻撃の|を受けた)?対象|攻撃者|攻撃してきた(?:相手|キャラクター)|相手"
_SOMEBODY = "(?:キャラクター|対象|相手)"


def _state(draft: Draft, found: Match) -> Condition:
    table, text = (_BEING, found["being"]) if found["being"] else (_HAVING, found["having"])
    makers, words = list(table.values()), re.finditer("|".join(f"({pattern})" for pattern in table), text)
    facts = [makers[(word.lastindex or 1) - 1](draft, word[0]) for word in words]
    state: Condition = facts[0] if len(facts) == 1 else IfEither(type="either", facts=tuple(facts))
    return negation((state,))[0] if found["not"] or found["lacks"] else state


@fragment(
    f"(?:(?P<other>{_THE_OTHER})[がに]|あなた[がはの])?(?:すでに|既に)?{_STATE}(?:{_SOMEBODY}?が含まれ(?:る|ている))?"
    "(?:場合|間|時|ならば?|ければ|と(?=この|使用))(?:に?は|に)?"
)
def _supposing(draft: Draft, found: Match) -> None:
    state, frame = _state(draft, found), draft.frame
    require(found["other"] or "含ま" not in found[0])
    require(found["other"] or found[0].startswith("あなた") or frame.who in (None, "user") or frame.spent)
    narrow(draft)
    frame.given += of_opponent((state,)) if found["other"] else (state,)
    frame.who = None if not found["other"] or frame.who == "user" else frame.who


@fragment(f"(?:その|この)攻撃が{_STATE}(?:による|からの)(?:攻撃|もの)(?:だった|であった|である|の)場合")
def _supposing_of_the_attacker(draft: Draft, found: Match) -> None:
    require(draft.fields.get("reaction_kind") or (draft.window and draft.window.to == "user"))
    narrow(draft)
    draft.frame.given += of_opponent((_state(draft, found),))


@fragment("(種別:[ァ-ヶー]{2,20}の(?:アイテム|武器|防具))を装備して(?=行う)")
def _with_such_an_item(draft: Draft, found: Match) -> None:
    narrow(draft, _equipped(draft, found[1]))


def _supposed(draft: Draft) -> tuple[Condition, ...]:
    """What the sentence has supposed, which then leads to nothing else."""
    frame = draft.frame
    require(frame.pending and frame.given and not (frame.span or frame.once) and frame.when == "use")
    require(not draft.own_action())
    draft.frame = Frame()
    return frame.given


def _demand(draft: Draft, conditions: tuple[Condition, ...]) -> None:
    for test in conditions:
        theirs = test.of == "opponent" and not (draft.aimed_at == "user" and draft.timed("auto", "reaction"))
        draft.govern(USABLE, to="target" if theirs else "user", only_if=of_opponent((test,)) if theirs else (test,))


_ONLY = "(?:[にで]?のみ|に?限り|だけ)、?"


@fragment(f"{_ONLY}{THIS}(?:この効果を|このエフェクトを)?使用(?:できる|でき|可能|可)|しか使用できない")
def _only_usable(draft: Draft, found: Match) -> None:
    _demand(draft, _supposed(draft))


@fragment(f"{THIS}(?:このエフェクトを)?(?:使用(?:でき(?:ない|ず)|不可)|組み合わせられない)")
def _not_usable(draft: Draft, found: Match) -> None:
    _demand(draft, negation(_supposed(draft)))


@fragment(
    f"(?:{_ONLY}|(?<=間)、)(?:この)?(?:エフェクトの)?(?:効果[はがを])?(?:適用(?:される|する|できる)|ある|受けられる|発揮(?:する|される)|有効)"
)
def _only_in_force(draft: Draft, found: Match) -> None:
    given = _supposed(draft)
    revise(draft, given) if any(clause.what.stays for clause in draft.clauses) else _demand(draft, given)


_NO_EFFECT = (
    "(?:この)?(?:エフェクトの)?(?:効果[はがを](?:な[いく]|失われる|[も持]たない|発揮(?:しない|されない))"
    "|(?:効果[はがを])?(?:適用(?:しない|されない|できない|されず)|受けられない))"
)


@fragment(f"(?:このエフェクトは)?{_NO_EFFECT}")
def _not_in_force(draft: Draft, found: Match) -> None:
    revise(draft, negation(_supposed(draft)))


_THOSE = f"(?:シーンに登場している)?{_STATE}{_SOMEBODY}?"


def _on_those(draft: Draft, found: Match, state: Condition) -> None:
    # 〜の効果中には is a time, and not somebody.
    require(not draft.own_action() and not re.search("中(?:に|のみ|だけ|しか)", found[0]))
    draft.frame = Frame()
    _demand(draft, of_opponent((state,)))


@fragment(
    f"{THIS}{_THOSE}(?:(?:のみ|だけ)を?対象[にと]?(?:でき(?:る)?|する)|しか対象にできない|に(?:対して)?(?:のみ使用(?:できる|可能)|しか使用できない))"
)
def _only_on_those(draft: Draft, found: Match) -> None:
    _on_those(draft, found, _state(draft, found))


@fragment(f"{THIS}{_THOSE}(?:[をは]対象に(?:は?できない|できず)|に(?:対して)?は使用でき(?:ない|ず))")
def _not_on_those(draft: Draft, found: Match) -> None:
    _on_those(draft, found, negation((_state(draft, found),))[0])


@fragment(f"{THIS}{_THOSE}に(?:対して)?は?{_NO_EFFECT}")
def _nothing_on_those(draft: Draft, found: Match) -> None:
    (state,) = negation((_state(draft, found),))
    if draft.row.target is None and any(clause.what.stays for clause in draft.clauses):
        # It is a part of somebody else's attack, which goes ahead without it.
        revise(draft, of_opponent((state,)))
    else:
        _on_those(draft, found, state)


@fragment(f"{_THOSE}(?<=キャラクター)(?:が|は|の|に(?!対))")
def _those_among_the_targets(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target" and draft.row.target in ("scene", "area", "scene_selective", "area_selective"))
    narrow(draft)
    draft.frame = replace(draft.frame, who="target", given=(*draft.frame.given, *of_opponent((_state(draft, found),))))


@fragment(
    f"{_THOSE}(?:(?:に対する|に対して(?:行う|の)|への)(?=攻撃|白兵攻撃|射撃攻撃)|に(?:対して)?は(?=さらに|ダメージ|攻撃力))"
)
def _against_those(draft: Draft, found: Match) -> None:
    require(draft.timed("major", "constant") or draft.frame.span)
    narrow(draft, *of_opponent((_state(draft, found),)))


@fragment("(?:あなたと)?同じエンゲージ(?:にいる|に存在する|の)(?=対象[がに])")
def _an_engaged_target(draft: Draft, found: Match) -> None:
    require(draft.row.range == "close")


@fragment(
    "(?:この|その)ラウンド(?:中に?|で|の間)、?(?:あなたが)?(?:まだ)?移動(?:を行っ|し)て(?:いる|いた|(いない))(?:場合|間|時)は?"
)
def _supposing_a_move(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.given += (IfStanding(type="standing", any_of=("moved",), negated=bool(found[1])),)


@fragment("この(?:武器|防具)を装備している間は?")
def _while_it_is_held(draft: Draft, found: Match) -> None:
    require(draft.item.get("makes") in ("weapon", "armor"))
    held = IfEquipped(type="equipped", any_of=(draft.row.name,))
    draft.frame = Frame(who="user", span=draft.item["lasts"], given=(held,), pending=True)


@fragment(
    f"{THIS}(?:あなたと)?同じエンゲージ(?:にいる|に存在する|の){_SOMEBODY}(?:にしか使用できない|(?:のみ|だけ)を?対象にできる)"
)
def _only_on_the_engaged(draft: Draft, found: Match) -> None:
    _on_those(draft, found, IfStanding(type="standing", any_of=("engaged",)))


@fragment(
    "(?:に(?:のみ|だけ)(?:組み合わせ(?:られる|可能|て使用できる)|使用できる|適用(?:される|できる))|にしか(?:組み合わせられ|使用でき)ない"
    "|でなければならない|を(?:使用し|行わ)なければならない|しか行えない)"
)
def _only_in_such_an_action(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(draft.in_combo and frame.pending and frame.scope and not (frame.span or frame.given or frame.who))
    draft.frame = Frame()
    if "適用" in found[0] and any(clause.what.stays for clause in draft.clauses):
        revise(draft, frame.scope)
    else:
        draft.govern(USABLE, only_if=frame.scope)


@fragment(
    f"(?:この|その)(?:白兵)?攻撃が(?:({NAME})を使用した)?素手による(?:もの|攻撃)(?:である|であった|だった|の)場合"
)
def _supposing_bare_hands(draft: Draft, found: Match) -> None:
    narrow(draft)
    draft.frame.given += (IfWeapon(type="weapon", any_of=names_in(found[1] or "") or (BARE_HANDS,)),)
