"""Fragments that narrow what follows to some actions: of a kind, a skill or a syndrome, or made against another."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import IfCombined, IfSkill, IfStanding, IfSyndrome, IfWeapon
from .context import SKILL, SOMEBODY, SYNDROME, SYNDROMES, narrow
from .draft import Draft, doing, of_opponent, require
from .grammar import NAMES, USING, Match, fragment, names_in
from .sizes import SKILLS

_ACTIONS: dict[str, Any] = {
    "白兵攻撃": "melee_attack", "射撃攻撃": "ranged_attack", "攻撃": "attack", "命中判定": "attack",
    "メジャーアクション": "major", "オートアクション": "auto", "リアクション": "reaction", "ドッジ": "dodge",
    "ガード": "guard", "衝動判定": "impulse", "カバーリング": "cover",
}  # fmt: skip
_ACTION = "|".join(_ACTIONS)
_PARTICLE = "(?:には(?=《|素手)|では|で(?![あなき])|の|は|が|において|における|による|によって|により|時の|時)?"


@fragment(rf"((?:{_ACTION})(?:(?:の(?:命中)?判定)?[とかや、・](?:{_ACTION})){{0,3}})(?![力値者側]){_PARTICLE}")
def _action(draft: Draft, found: Match) -> None:
    narrow(draft, doing(*dict.fromkeys(_ACTIONS[word] for word in re.findall(_ACTION, found[1]))))


_BRACKETED_SKILL = rf"[〈【](?:{SKILL}):?[〉】]"


@fragment(
    rf"((?:{_BRACKETED_SKILL}(?:(?:{USING}?判定)?[かと、や・](?=[〈【]))?){{1,8}})(?:のいずれか)?(?P<but>以外(?:の能力値|の技能)?)?(?:で判定する|{USING})?"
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
        narrow(draft, IfSkill(type="skill", any_of=skills, negated=bool(found["but"])))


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


@fragment("(隠密|飛行)状態(?:で行う|での|からの|から行う|(?=で行(?:われ|っ)た場合))")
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
    require(
        "使用" not in found[0]
        or not draft.timed("auto")
        or draft.window
        or draft.frame.span
        or found.string.endswith(("に使用する", "に使用できる"))
    )
    require(not (found.string.startswith(("対象", "射程"), found.end()) and names_in(found[1])[0] in draft.partners))
    narrow(draft, IfCombined(type="combined", any_of=names_in(found[1])))
    draft.frame.at_hand = draft.frame.at_hand or (draft.in_combo and not draft.frame.span and draft.frame.when == "use")


@fragment(
    "に対(?:する|して(?:行う)?)|への|(?<=攻撃)を(?=ガード(?:した|する)(?:時|直[前後])に使用)|に(?=対象は)|(?<=攻撃では)対象は(?=ドッジ|ガード|リアクション)|(?<=攻撃の)対象は(?:その攻撃に対して)?(?=ドッジ|ガード|リアクション)"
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
    f"(?:ガード|カバーリング)(?:を行った|した|を行う){SOMEBODY}(?:に対して|に対する|への?|に)"
    "|(?:対象が)?ガード(?:された|した|を行った)場合|(?:に対して)?(?:ガード|カバーリング)(?:が行われた|された)場合(?=、?(?:その|与える)?(?:ダメージ|攻撃力)[をに]?\\+)"
)
def _against_a_guard(draft: Draft, found: Match) -> None:
    require(draft.frame.who != "opponent" and (draft.timed("major") or "場合" not in found[0]))
    weapons = (test for test in draft.frame.scope if isinstance(test, IfWeapon))
    narrow(draft, *weapons, *of_opponent((doing("guard" if "ガード" in found[0] else "cover"),)))


@fragment(
    f"対象(?:を攻撃する{SOMEBODY}[はがの](?:その)?|(?:に対する|への|に対して行う|を対象に(?:する|した|含む))(?=(?:白兵|射撃)?攻撃の(?!ダメージ)))"
)
def _whoever_attacks_the_target(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(
        draft.aimed_at == "target"
        and frame.span
        and frame.when in ("use", "hit")
        and not frame.given
        and not (frame.pending and frame.who)
    )
    narrow(draft, doing("attack"))
    # A hit is when an attack works on its target.
    frame.when, frame.who, frame.whose = "use", "opponent", "target"
