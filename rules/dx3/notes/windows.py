"""Fragments on the moment at which an effect is declared. Who acts, and in what kind of action, has come before."""

import re

from ..clauses import Condition, IfDoing, IfStanding, IfStatus, Moment, Usable
from .context import DAMAGE, SOMEBODY, STATUS, STATUS_IDS, name, narrow
from .draft import USABLE, Draft, Frame, Who, doing, of_opponent, require
from .facts import THOSE, state
from .grammar import USE, Match, fragment
from .kinds import EFFECTS, such_effects
from .triggers import EVENTS

_BEFORE, _AFTER = "(?:の?直前|の?前|の?時)", "(?:の?直後|の?後)"
_WHEN = "(?:時|直後|後|場合)"
_DECLARED = f"[にで]?(?:のみ)?、?(?:このエフェクト[をは])?{USE}"
_THE_ACTORS = ("before_check", "dice_rolled", "after_check", "hit", "before_damage", "damage_dealt", "felled")
_ROLLED = {"attack", "melee_attack", "ranged_attack", "single_target", "area", "dodge", "major", "impulse", "reaction"}


def _declare(draft: Draft, moment: Moment, *conditions: Condition) -> None:
    frame = draft.frame
    require(not frame.span and not frame.once and not frame.supposed and frame.when == "use")
    if moment in _THE_ACTORS and frame.who in ("user", "target") and frame.who != frame.subject:
        # 対象にダメージロールが行なわれる is not the target's roll.
        require(frame.subject == "user")
        frame.who = "user"
    if frame.who == "opponent" and moment in ("before_check", "after_check") and frame.targeting:
        frame.who, frame.scope = "target", (*frame.scope, IfStanding(type="standing", any_of=("targeting_user",)))
    elif frame.who == "opponent" and frame.targeting:
        require(moment in ("attacked", "damage_taken", "before_hp_loss"))
        frame.who = "user"
    elif frame.who == "opponent":
        # 白兵攻撃に対するガード is the user's, and the attack is the other side's already.
        require(moment in ("guarding", "dodged") and frame.scope)
        frame.who = "user"
    to: Who = frame.who or ("user" if moment in ("damage_dealt", "felled") else draft.aimed_at)
    if frame.given:
        draft.add(USABLE, only_if=frame.given)
    # The attack that one is the victim of is the other side's.
    scope = (
        of_opponent(frame.scope) if moment in ("attacked", "struck", "damage_taken", "before_hp_loss") else frame.scope
    )
    if moment == "guarding" and to == "user":
        # That is what a guard effect is, and it is declared with the guard.
        require(draft.timed("auto", "reaction"))
        draft.set(reaction_kind="guard")
        if scope or conditions:
            draft.add(USABLE, only_if=(*scope, *conditions))
    else:
        draft.declare_at(moment, to, tuple(dict.fromkeys((*scope, *conditions))), frame.anyones)
    draft.frame = Frame()


def _or_at(draft: Draft, moment: Moment, *conditions: Condition) -> None:
    """A second moment, after 〜時か. It can have no conditions of its own."""
    window, frame = draft.window, draft.frame
    require(
        window and not (window.only_if or conditions or frame.scope or frame.given) and frame.who in (None, window.to)
    )
    draft.amend(Usable, also=(moment,))
    draft.frame = Frame()


def _window(moment: Moment, pattern: str, *conditions: Condition) -> None:
    @fragment(f"(?:{pattern})(?:{_DECLARED}|か|(?<!場合)[にで]?)")
    def declare(draft: Draft, found: Match) -> None:
        second = re.search("(?:時|直後|直前)か[^、]{0,6}$", found.string[: found.start()][-12:])
        (_or_at if second else _declare)(draft, moment, *conditions)


_window("dice_rolled", f"(?:判定の|判定で)?ダイスを?(?:振った|ロールした){_WHEN}|ダイスロール{_AFTER}")
_window(
    "attacked",
    f"(?:対象から)?(?:あなたに)?(?:攻撃)?(?:が行われた|を受けた|された|の対象に(?:なった|された)){_WHEN}(?:、リアクション{_BEFORE})?"
    f"|リアクション(?:を行う)?の?直?前"
    f"|攻撃を行ってきた時(?:、リアクション{_BEFORE}|にリアクションとして)?",
)
_window(
    "guarding",
    f"ガード(?:を行う|する|を使用する)?{_BEFORE}|ガード(?:を行った|した|を使用した)(?:時|直後)|ガード(?:の宣言)?と同時",
)
_window("guarding", f"カバーリング(?:を行う|する|を行った|した)?{_BEFORE}", doing("cover"))
_window("dodged", f"(?:ドッジ(?:の?判定)?に?(?:成功|勝利)(?:した)?|攻撃を(?:回避|ドッジ)した){_WHEN}")
_window(
    "before_damage",
    f"(?:によ[るり])?ダメージロール(?:ステップ)?(?:を行う|が行われる|をする)?(?:{_BEFORE}|(?=[でに]使用))|(?<=が)ダメージを与える直前",
)
_window("hit", f"を?(?:対象に)?命中(?:した|させた)?{_WHEN}(?={_DECLARED})")
_window(
    "before_hp_loss",
    f"(?:への|に対する|する|受ける)?{DAMAGE}(?:[がをの]?適用(?:される|する)?{_BEFORE}|[がをの]?(?:算出|決定)(?:された|した)?{_AFTER}"
    f"|を求める時|を受ける{_BEFORE})|(?:への|に対する|攻撃を受けた時、)ダメージロール{_AFTER}",
)
_window("damage_dealt", f"(?:攻撃で)?(?:対象に)?{DAMAGE}を?(?:与えた|通した){_WHEN}")
_window(
    "damage_dealt",
    f"オーヴァードに{DAMAGE}を与えた{_WHEN}",
    IfStanding(type="standing", any_of=("overed",), of="opponent"),
)
_window("damage_taken", f"(?:攻撃(?:によって|で|を受ける、))?{DAMAGE}(?:を受けた|[がを]適用(?:された|した)){_WHEN}")
_window(
    "damage_taken",
    f"オーヴァード(?:から|の攻撃(?:で|によって)){DAMAGE}を受けた{_WHEN}",
    IfStanding(type="standing", any_of=("overed",), of="opponent"),
)
_window(
    "downed",
    f"(?:死亡(?:した)?か)?戦闘不能(?:になった(?:時|直後)?)?(?:[かや]、?死亡(?:した|になった)?)?{_WHEN}|HPが0(?:以下)?になった{_WHEN}",
)
_window(
    "main_process_end",
    f"メインプロセス(?:を行った|[がを]終了した|を終えた)(?:{_AFTER}|時(?={_DECLARED}))|メインプロセスの?終了{_WHEN}(?={_DECLARED})",
)
_window("main_process_start", f"メインプロセス(?:の開始{_WHEN}|を(?:行う|開始する){_BEFORE}|の直前)(?={_DECLARED})")
_window("scene_end", f"シーンの?終了{_WHEN}(?={_DECLARED})")
_window(
    "moving",
    f"(?:(?:戦闘|全力)?移動|離脱)(?:[かや、](?:全力移動|離脱)){{1,2}}(?:を行う)?{_BEFORE}|移動(?:を行う|する)?{_BEFORE}(?={_DECLARED})",
)
_window("was_moved", f"移動させられる{_BEFORE}")
_window("entered", f"シーン(?:への|に)?登場(?:する|の)?時(?={_DECLARED})")
_window("dodge_failed", f"(?:リアクションとして)?ドッジ(?:を行う、|の?判定に|に)失敗した{_WHEN}")
for _moment, _words in EVENTS.items():
    _window(_moment, f"(?:{_words})た{_WHEN}(?={_DECLARED}|か)")


@fragment(
    f"(?:対象(?:への|に対する)|(?<=に)|(?<=に対して))ダメージロール(?:が行われる)?{_BEFORE}(?:{_DECLARED})?", leads=True
)
def _at_a_roll_against_the_target(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(frame.subject is None and not frame.scope and (frame.who == "target" or found[0].startswith("対象")))
    require(draft.row.target == "single")
    frame.who, frame.subject, frame.anyones, draft.against_target = "user", "user", True, True
    _declare(draft, "before_damage")


@fragment(f"({STATUS})を受けた(?:時|直後){_DECLARED}")
def _on_taking_a_status(draft: Draft, found: Match) -> None:
    _declare(draft, "status_taken", IfStatus(type="status", any_of=(STATUS_IDS[found[1]],)))


@fragment(f"{EFFECTS}を使用(?:する{_BEFORE}|(?P<used>した){_WHEN}){_DECLARED}")
def _at_an_effect(draft: Draft, found: Match) -> None:
    require(found["used"] or draft.frame.who == "target")
    _declare(draft, "effect_used" if found["used"] else "declared", *such_effects(found["kinds"]))


@fragment(f"命中した{_WHEN}{_DECLARED}")
def _on_being_hit(draft: Draft, found: Match) -> None:
    """あなたに攻撃が命中した直後. What reduces the damage moves the moment forward."""
    require(draft.frame.who in ("user", "target") and draft.frame.subject is None and draft.frame.scope)
    draft.frame.scope = tuple(test for test in draft.frame.scope if test != doing("attack"))
    _declare(draft, "struck")


@fragment("あなた(?:に対して|に|を対象に(?:して)?)(?=(?:白兵|射撃)?攻撃(?:の判定)?を行(?:う|った直後))", leads=True)
def _at_the_user(draft: Draft, found: Match) -> None:
    require(draft.frame.subject == "target" and draft.timed("auto") and not (draft.frame.span or draft.row.skills))
    narrow(draft, IfStanding(type="standing", any_of=("targeting_user",)))


@fragment(
    f"(?P<check>判定)?(?:(?:を行う|が行われる|をする|する)?{_BEFORE}|(?:を行った|が行われた|した)?(?P<after>{_AFTER})|を行った時)"
    f"(?:(?P<declared>{_DECLARED})|[にで])?"
)
def _at_a_check(draft: Draft, found: Match) -> None:
    scope = draft.frame.scope
    kinds = {kind for test in scope if isinstance(test, IfDoing) for kind in test.any_of} - {"effects"}
    named = found["check"] or found.string.endswith(("判定", "判定の"), 0, found.start())
    require(kinds <= _ROLLED and (named or (kinds and (found["declared"] or "直" in found[0]))))
    # Just after an attack could be after its check or after its damage.
    require(named or not found["after"] or kinds & {"dodge", "reaction"})
    require(not (named and "を行った時" in found[0]))
    _declare(draft, "after_check" if found["after"] else "before_check")


@fragment("誰かが|(?:シーン内の|\\(?射程:視界\\)?にいる|視界内の|シーンに登場している)?キャラクターが(?=.*[にで]使用)")
def _anybody(draft: Draft, found: Match) -> None:
    anyones = draft.aimed_at == "user" or draft.row.target is None or found[0] == "誰かが"
    draft.frame = Frame(anyones=anyones)
    name(draft, "user" if anyones else "target", found)


@fragment(f"{THOSE}(?:{SOMEBODY}|(?<=従者))(?:ひとり)?(?:[がのをは]|に対して|に|への)")
def _such_a_target(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target" and not (draft.frame.span or draft.window or draft.row.difficulty == "opposed"))
    require(draft.row.target == "single" or draft.timed("auto"))
    those = state(draft, found)
    if getattr(those, "any_of", ()) != ("engaged",) or draft.row.range != "close":
        draft.govern(USABLE, to="target", only_if=(those,))
    draft.frame = Frame()
    name(draft, "target", found)


@fragment(f"(?:に対する|に対して|への|の)リアクションとして{USE}")
def _as_a_reaction(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(draft.timed("reaction") and frame.scope and frame.who in (None, "opponent"))
    kinds = tuple(test for test in frame.scope if test != doing("attack"))
    draft.frame = Frame()
    if kinds:
        draft.govern(USABLE, only_if=of_opponent(kinds))
