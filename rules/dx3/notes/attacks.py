"""Fragments on attacks and reactions: their kind and reach, what they bar, and stepping into another's."""

from typing import Any

from ..clauses import (
    BARE_HANDS,
    Aims,
    Forbids,
    IfWeapon,
    Modifies,
    Reaches,
    Usable,
)
from ..effects import CountFormula, MetersFormula
from ..terms import Meters
from .context import SKILL
from .draft import Draft, Frame, doing, require
from .grammar import CAN, Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, formula, signed

KINDS = {"白兵": "melee", "射撃": "ranged"}
_TARGETS = {"単体": "single", "範囲": "area", "シーン": "scene"}
_TARGET = rf"(?:対象:)?(?:(?P<target>単体|範囲|シーン)(?P<selective>\(選択?\)|選択)?|(?P<count>{AMOUNT})体)"
RANGE = rf"(?:射程:)?(?:(?P<range>至近|視界)|(?P<meters>{AMOUNT})M)"
_CHANGED = (
    "(?:[にへ]変更(?:できるようになる|する|される|され|して|し|できる)?|[にと]する|[にと]し|[とに]な[るり]|に|化)?"
)


def _is_a_later_action(draft: Draft) -> bool:
    """Whether a target or range is that of an action yet to be declared."""
    frame, window = draft.frame, draft.window
    if window and (window.when, window.to) == ("before_check", "user") and doing("attack") in window.only_if:
        # The targets are named with the attack, so this comes before its declaration.
        require(not any(clause.what.stays for clause in draft.clauses))
        draft.clauses = tuple(clause for clause in draft.clauses if clause is not window)
        draft.frame = Frame(who="user", span="main_process", once=True, scope=window.only_if)
        return True
    return bool((frame.span or frame.once) and frame.scope and frame.who != "opponent")


def _own_combo(draft: Draft) -> None:
    """What comes next is a field of the effect's own combo."""
    frame = draft.frame
    require(frame.when == "use" and not (frame.span or frame.once or frame.given or frame.option))
    require(frame.who != "opponent" or frame.spent)
    if not frame.spent and (needs := draft.own_action()):
        # A field has no conditions, so the effect is for such an attack only.
        require(all(isinstance(test, IfWeapon) for test in needs))
        draft.add(Usable(type="usable"), only_if=needs)
    require(draft.joins or not draft.timed("auto", "constant"))
    draft.frame = Frame(at_hand=True, spent=True)


@fragment(
    rf"(?:攻撃力:?(?P<sign>[-+]?)(?P<power>{AMOUNT})の|(?P<harmless>ダメージ(?:なし|を与えない|0)の?)|(?P<hands>素手(?:による|で)))?"
    r"(?P<kind>白兵|射撃)(?:攻撃|(?<=の..)(?=$|[、/]))(?:を行う|を行い|を行える|する|(?=$|[、/(]))"
)
def _attack(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.scope)
    _own_combo(draft)
    draft.set(attack_kind=KINDS[found["kind"]])
    if found["power"]:
        draft.add(Modifies(type="modify", stat="attack", amount=signed(found["sign"], found["power"])))
    if found["harmless"]:
        draft.add(Forbids(type="forbid", ban="deal_damage"))
    if found["hands"]:
        draft.add(Usable(type="usable"), only_if=(IfWeapon(type="weapon", any_of=(BARE_HANDS,)),))
    draft.frame.at_hand = False


@fragment("を行う$")
def _such_an_attack(draft: Draft, found: Match) -> None:
    """〈白兵〉による攻撃を行なう."""
    scope = draft.frame.scope
    require(draft.timed("major") and len(scope) == 2 and scope[-1] == doing("attack") and not draft.frame.span)
    kind: tuple[str, ...] = getattr(scope[0], "any_of", ())
    require(scope[0].type == "skill" and len(kind) == 1 and {*kind} <= {*KINDS.values()} and draft.row.skills == kind)
    draft.frame = Frame()
    draft.set(attack_kind=kind[0])


@fragment(
    "(?:対象に)?(?:HP)?ダメージ(?:を与えることはでき(?:ない|ず)|[はを]与え(?:ない|られない|ず)|は?なし|は発生しない|(?:の算出|ロール)[をは]行わ(?:ない|ず))"
)
def _harmless(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not (draft.frame.pending and draft.frame.span))
    require(not draft.frame.given and draft.frame.when in ("use", "hit"))
    draft.frame = Frame(when=draft.frame.when)
    draft.add(Forbids(type="forbid", ban="deal_damage"))


@fragment(f"(?:〈?(?:{SKILL})〉?で)?(ドッジ|ガード)(?:{CAN}|を行う|する)")
def _reaction(draft: Draft, found: Match) -> None:
    require("で" not in found[0][: found.start(1) - found.start()] or draft.row.skills)
    require("reaction" in draft.row.timings or (found[1] == "ガード" and draft.timed("auto")))
    require(draft.frame.who != "target")
    draft.unconditional()
    draft.set(reaction_kind="dodge" if found[1] == "ドッジ" else "guard")


@fragment(
    rf"(?:(?:エフェクトの|行動の)?対象[をがは:]?|を(?=対象:)|(?=(?:範囲|シーン)\(?(?:選択)?\)?化)){_TARGET}{_CHANGED}"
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
        draft.set(sets_target=_TARGETS[found["target"]] + ("_selective" if found["selective"] else ""))


@fragment(rf"(?:(?:エフェクトの|行動の)?射程[をがは:]?|を、?(?=射程:)){RANGE}{_CHANGED}")
def _sets_range(draft: Draft, found: Match) -> None:
    words: dict[str, Any] = {"至近": "close", "視界": "sight"}
    if _is_a_later_action(draft):
        require(found["range"] or found["meters"].isdigit())
        reach = words.get(found["range"]) or Meters(meters=int(found["meters"]))
        of_a_weapon = all(isinstance(test, IfWeapon) for test in draft.frame.scope)
        draft.stay(
            Reaches(type="reach", range=reach) if of_a_weapon else Aims(type="aim", range=reach),
            recipient(draft, harmful=False),
        )
        return
    _own_combo(draft)
    draft.set(sets_range=words.get(found["range"]) or MetersFormula(meters=formula(found["meters"])))


@fragment(
    "このエフェクトを組み合わせた(?=エフェクトの|行動の)|組み合わせた(?=エフェクトの|行動の)|この効果を受けたエフェクトで?は"
)
def _combined_effects(draft: Draft, found: Match) -> None:
    draft.frame.pending = draft.frame.at_hand = True


@fragment(
    "(?:あなたと)?同[じ一]?エンゲージ(?:にいる|に存在する|内の|の)(?:キャラクター|対象)(?:[をは]対象には?|には使用|に対しては?使用|[をは]攻撃|には攻撃)でき(?:ない|ず)"
    "|同[じ一]?エン(?:ゲージ)?(?:には|への|内)?(?:攻撃|対象)?(?:不可|できない)|至近不可"
    "|その攻撃の対象にはあなたのいるエンゲージは含まれない|射程:至近の(?:対象|キャラクター)(?:には使用|を対象に)できない"
)
def _not_own_engagement(draft: Draft, found: Match) -> None:
    _own_combo(draft)
    draft.set(excludes_own_engagement=True)
