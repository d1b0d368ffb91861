"""Fragments on attacks and reactions: their kind and reach, what they bar, and stepping into another's."""

import re
from typing import Any

from ..clauses import (
    BARE_HANDS,
    Aims,
    Forbids,
    IfSkill,
    IfWeapon,
    Modifies,
    Permits,
    Reaches,
    Usable,
)
from ..effects import CountFormula, MetersFormula
from ..terms import Meters
from .context import DAMAGE, SKILL, SOMEBODY
from .draft import Draft, Frame, doing, require
from .grammar import DOES, Match, fragment
from .numbers import has_no_attack_power, recipient
from .sizes import AMOUNT, SKILLS, formula, signed

KINDS = {"白兵": "melee", "射撃": "ranged"}
_KIND_OF: dict[Any, str] = {("melee",): "melee", ("ranged",): "ranged", ("rc",): "ranged"}
_DECLARED = {doing("attack"), doing("melee_attack"), doing("ranged_attack"), doing("major")}
_RANGES: dict[str, Any] = {"至近": "close", "視界": "sight"}
_TARGETS = {"単体": "single", "範囲": "area", "シーン": "scene"}
_TARGET = rf"(?:対象:)?(?:(?P<target>単体|範囲|シーン)(?P<selective>\(選択?\)|選択)?|(?:最大で?)?(?P<count>{AMOUNT})体(?:まで)?)"
RANGE = rf"(?:射程:)?(?:(?P<range>至近|視界)|(?P<meters>{AMOUNT})M)"
_CHANGED = f"(?:[にへ]と?(?:変更|拡大|延長){DOES}|に[すな]る|にできる|にして|として扱う|に|化)?"


def _is_a_later_action(draft: Draft) -> bool:
    """Whether a target or range is that of an action yet to be declared."""
    frame, window = draft.frame, draft.window
    if window and (window.when, window.to) == ("before_check", "user") and _DECLARED & set(window.only_if):
        # The targets are named with the attack, so this comes before its declaration.
        require(not any(clause.what.stays for clause in draft.clauses))
        draft.clauses = tuple(clause for clause in draft.clauses if clause is not window)
        draft.frame = Frame(who="user", span="main_process", once=True, scope=window.only_if)
        return True
    return bool((frame.span or frame.once or draft.timed("constant")) and frame.scope and frame.who != "opponent")


def _own_combo(draft: Draft) -> None:
    """What comes next is a field of the effect's own combo."""
    frame = draft.frame
    require(frame.when == "use" and not (frame.span or frame.once or frame.given or frame.option))
    require(frame.who != "opponent" or frame.spent)
    if (frame.linked or not frame.spent) and (needs := draft.own_action()):
        # A field has no conditions, so the effect is for such an attack only.
        require(all(isinstance(test, IfWeapon) for test in needs))
        draft.add(Usable(type="usable"), only_if=needs)
    require(draft.joins or not draft.timed("auto", "constant"))
    draft.frame = Frame(at_hand=True, spent=True)


@fragment(
    rf"(?:〈(?:白兵|射撃|RC|交渉)〉(?:による|を使用した|で)(?=攻撃力))?(?:攻撃力[:がは]?(?P<sign>[-+]?)(?P<power>{AMOUNT})(?:[ので、]|(?=射程:))|(?P<harmless>ダメージ(?:なし|を与えない|0)の?)|(?P<hands>素手(?:による|で)))?"
    rf"(?:(?=射程:){RANGE}の)?(?P<pierces>(?:対象の)?装甲値を無視(?:する|した))?(?:〈(?:白兵|射撃|RC|交渉)〉(?:による|を使用した|で))?(?:対象[にへ])?(?:(?P<kind>白兵|射撃)|(?<=[0-9V)】]の)(?=攻撃を行う))(?:攻撃|(?<=の..)(?=$|[、/]))(?:を行う|できる|する|になる|として扱う|(?=$|[、/(]))"
)
def _attack(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not set(draft.frame.scope) - {doing("attack")})
    _own_combo(draft)
    if kind := KINDS.get(found["kind"]) or _KIND_OF.get(draft.row.skills):
        draft.set(attack_kind=kind)
    else:
        # The skill that it is made with says which kind it is.
        require(set(draft.row.skills) == {"melee", "ranged"})
    if found["power"]:
        draft.add(Modifies(type="modify", stat="attack", amount=signed(found["sign"], found["power"])))
    if found["range"] or found["meters"]:
        draft.set(sets_range=_RANGES.get(found["range"]) or MetersFormula(meters=formula(found["meters"])))
    if found["pierces"]:
        draft.add(Permits(type="permit", permission="ignore_armor"))
    if found["harmless"]:
        draft.add(Forbids(type="forbid", ban="deal_damage"))
    if found["hands"]:
        draft.add(Usable(type="usable"), only_if=(IfWeapon(type="weapon", any_of=(BARE_HANDS,)),))
    draft.frame.at_hand = False


@fragment("〈?(RC|交渉)〉?(?:で|による)?攻撃(?:を行う|する)?(?=$|[、/(])")
def _attack_by_its_skill(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and draft.row.skills == (SKILLS[found[1]],) and not draft.frame.pending)
    _own_combo(draft)
    draft.set(attack_kind="ranged")
    draft.frame.at_hand = False


@fragment(rf"(?:[こそ]の)?攻撃(?:の攻撃力は|は攻撃力:)\+?({AMOUNT})(?:である|に[すな]る|として扱う)")
def _its_power(draft: Draft, found: Match) -> None:
    """With no weapon, there is no attack power but this."""
    require(draft.row.skills in (("rc",), ("negotiation",)) and has_no_attack_power(draft))
    _own_combo(draft)
    draft.add(Modifies(type="modify", stat="attack", amount=signed("+", found[1])))


@fragment("^(白兵|射撃)(?=[、/])")
def _kind_alone(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.item and _KIND_OF.get(draft.row.skills) == KINDS[found[1]])
    draft.set(attack_kind=KINDS[found[1]])


@fragment("を行う(?=$|、)")
def _such_an_attack(draft: Draft, found: Match) -> None:
    """〈白兵〉による攻撃を行なう, この武器を使用した射撃攻撃を行なう."""
    require(draft.timed("major") and draft.frame.pending and len(draft.frame.scope) > 1)
    *means, attack = draft.frame.scope
    kinds: dict[Any, Any] = {
        doing("melee_attack"): ("melee",),
        doing("ranged_attack"): ("ranged",),
        doing("attack"): draft.row.skills,
    }
    kind = kinds.get(attack, ())
    require(len(kind) == 1 and kind[0] in KINDS.values())
    by_its_skill = IfSkill(type="skill", any_of=draft.row.skills[:12] or kind)
    draft.frame.scope = tuple(test for test in means if test != by_its_skill)
    _own_combo(draft)
    draft.set(attack_kind=kind[0])


@fragment(
    f"(?:対象に|他に|通常の|直接の?)?{DAMAGE}(?:[はを]与え(?:られ)?ない|は?なし|は?0(?=$|[、/])|[はが](?:発生し)?ない|(?:の算出|ロール)[をは](?:行わない|発生しない)|[をは]算出しない)"
)
def _harmless(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not (draft.frame.pending and draft.frame.span))
    require(not draft.frame.given and draft.frame.when in ("use", "hit"))
    draft.frame = Frame(when=draft.frame.when)
    draft.add(Forbids(type="forbid", ban="deal_damage"))


@fragment(
    f"(?:リアクションとして|〈回避〉(?:の代わりに|ではなく)、?)?(?:〈?(?:{SKILL})〉?(?:で|による))?(ドッジ|ガード)(?:の?判定)?(?:できる|を行う|する|として扱う|(?<=でドッジ)(?=$|[、/]))"
)
def _reaction(draft: Draft, found: Match) -> None:
    require(not re.search(SKILL, found[0]) or draft.row.skills)
    require("reaction" in draft.row.timings or (found[1] == "ガード" and draft.timed("auto")))
    require(draft.frame.who != "target")
    draft.unconditional()
    draft.set(reaction_kind="dodge" if found[1] == "ドッジ" else "guard")


@fragment(
    rf"(?:(?:エフェクトの|行動の)?対象(?:[をがは:]|の数を)?(?:単体から)?|を(?=対象:)|(?=(?:範囲|シーン)\(?(?:選択)?\)?(?:化|に変更))){_TARGET}{_CHANGED}"
)
def _sets_target(draft: Draft, found: Match) -> None:
    if _is_a_later_action(draft):
        require(found["target"] and (found["target"] != "単体" or not found["selective"]))
        target: Any = _TARGETS[found["target"]] + ("_selective" if found["selective"] else "")
        draft.stay(Aims(type="aim", target=target), recipient(draft, harmful=False))
        return
    _own_combo(draft)
    if found["count"]:
        draft.set(sets_target=CountFormula(count=formula(found["count"])))
    else:
        require(found["target"] != "単体" or not found["selective"])
        target = _TARGETS[found["target"]]
        # 範囲化 is loosely said, and the row knows better.
        selective = found["selective"] or (found[0].endswith("化") and draft.row.target == f"{target}_selective")
        draft.set(sets_target=target + ("_selective" if selective else ""))


@fragment(rf"(?:(?:エフェクトの|行動の)?射程[をがは:]?(?:至近から)?|を(?=射程:)){RANGE}{_CHANGED}")
def _sets_range(draft: Draft, found: Match) -> None:
    if _is_a_later_action(draft):
        require(found["range"] or found["meters"].isdigit())
        reach = _RANGES.get(found["range"]) or Meters(meters=int(found["meters"]))
        of_a_weapon = all(isinstance(test, IfWeapon) for test in draft.frame.scope)
        draft.stay(
            Reaches(type="reach", range=reach) if of_a_weapon else Aims(type="aim", range=reach),
            recipient(draft, harmful=False),
        )
        return
    _own_combo(draft)
    draft.set(sets_range=_RANGES.get(found["range"]) or MetersFormula(meters=formula(found["meters"])))


@fragment(
    "(?:このエフェクト[をと])?組み合わせた(?:エフェクト(?:すべて)?は|(?=エフェクトの|行動の))|この効果を受けたエフェクトで?は"
)
def _combined_effects(draft: Draft, found: Match) -> None:
    draft.frame.pending = draft.frame.at_hand = True


@fragment(
    f"(?:同じエンゲージ(?:の{SOMEBODY})?|射程:至近の{SOMEBODY}|至近|あなたのいるエンゲージ)(?:に対して|への|[をにへ])?は?"
    "(?:(?:(?:このエフェクトの|攻撃の)?対象に?(?:選択)?|使用|攻撃)?できない|(?:このエフェクトの|攻撃の)?対象にならない)"
    "|その攻撃の対象にはあなたのいるエンゲージは含まれない"
)
def _not_own_engagement(draft: Draft, found: Match) -> None:
    _own_combo(draft)
    draft.set(excludes_own_engagement=True)


@fragment(f"(?:最大で?)?({AMOUNT})体(?:まで)?(?:の{SOMEBODY})?を(?:同時に)?対象に(?:できる|する)")
def _so_many_targets(draft: Draft, found: Match) -> None:
    require(draft.frame.at_hand)
    _own_combo(draft)
    draft.set(sets_target=CountFormula(count=formula(found[1])))
