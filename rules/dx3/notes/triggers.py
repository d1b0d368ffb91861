"""Fragments that make what follows wait for something: the outcome of the user's action, or a later moment."""

import re
from dataclasses import replace

from ..clauses import (
    ChangesTurn,
    Forbids,
    IfCombined,
    IfSkill,
    IfStanding,
    Moment,
)
from .context import DAMAGE, SOMEBODY, STATUS, narrow
from .draft import Draft, Frame, doing, of_opponent, require
from .grammar import NAMES, Match, fragment, names_in
from .sizes import Unclear

_THEN = "(?:場合|時|ら|なら)[には]{0,2}"
# Each is a verb's stem, which takes た for once and る for each time.
EVENTS: dict[Moment, str] = {
    "status_taken": "(?:なんらかの)?バッドステータスを受け",
    "cured": "バッドステータスを(?:ひとつ)?回復し",
    "healed": "(?:なんらかの効果で)?HP[をが]回復し",
    "revived": "戦闘不能(?:から|を)回復し",
    "moved": "移動(?:を行っ|し)",
    "was_moved": "移動させられ",
    "entered": "シーンに登場し",
    "felled": f"(?:攻撃で)?(?:{SOMEBODY}を)?戦闘不能にし",
}
_ANY_ROLL = IfSkill(type="skill", any_of=("body", "sense", "mind", "social"))


def _wait_for(draft: Draft, moment: Moment) -> None:
    """What follows happens then: once, or each time within a span that has just been named."""
    frame = draft.frame
    if frame.pending and frame.when == "hit" and moment == "cleanup" and not (frame.given or frame.armed):
        # It waits on the target, where a hit puts it.
        require(draft.timed("major") and frame.who in (None, "target") and not (frame.scope or frame.once))
        draft.frame = Frame(when=moment, armed=frame.span or "round", who=frame.who, whose="target", pending=True)
        return
    require(not frame.pending or (frame.when == "use" and not frame.once and not (frame.span and frame.scope)))
    armed, given = (frame.span, frame.given) if frame.pending else (None, ())
    draft.frame = Frame(when=moment, armed=armed, given=given, who=frame.who if frame.pending else None, pending=True)


def _trigger(draft: Draft, moment: Moment) -> None:
    """What was said so far is about the user's action; what follows is about its outcome."""
    frame = draft.frame
    if frame.pending and frame.subject == "target" and frame.who == "target" and frame.span:
        # It waits on the target, where a hit or the effect's use puts it.
        require(
            frame.when in ("use", "hit") and not (frame.given or frame.once) and moment not in ("hit", "damage_dealt")
        )
        draft.frame = Frame(
            when=moment, whose="target", who="target", given=frame.scope, armed=frame.span, pending=True
        )
        return
    require(frame.when == "use" and not (frame.pending and frame.who == "target" and frame.span))
    require(not frame.once and not frame.supposed and frame.who != "opponent")
    # あなたに命中させた〜 is not the user's blow.
    require(
        not (
            moment in ("hit", "damage_dealt")
            and frame.pending
            and frame.who == "user"
            and frame.subject is None
            and not draft.item
        )
    )
    armed = frame.span if frame.pending else None
    window = draft.window
    under_way = window and frame.at_hand and window.when in ("before_check", "after_check", "before_damage")
    own = under_way and draft.aimed_at == "user" and not getattr(window and window.what, "anyones", False)
    require(armed or draft.in_combo or draft.timed("constant") or (own and moment in ("damage_dealt", "felled")))
    scope = () if frame.spent else frame.scope if armed else draft.own_action()
    draft.frame = Frame(when=moment, given=(*frame.given, *scope), armed=armed, pending=True)


@fragment(
    f"を?(?:対象に)?命中(?:(?:した|させた){_THEN}|時に?|で|すると|すれば|させると|するたびに?)|(?P<who>を?命中(?:した|させた){SOMEBODY}[はにのを])"
)
def _on_hit(draft: Draft, found: Match) -> None:
    _trigger(draft, "hit")
    draft.frame.who = "target" if found["who"] else None


@fragment(
    f"(?:によって)?(?:対象に(?:対して)?)?{DAMAGE}(?:を?(?:対象に)?(?:(?:与えた|与えられた|通した){_THEN}|与える(?:と|たびに?))|が?(?:通った{_THEN}|通れば))"
    f"|対象が{DAMAGE}を受けた{_THEN}"
)
def _on_damage(draft: Draft, found: Match) -> None:
    require("受けた" not in found[0] or draft.frame.scope)
    _trigger(draft, "damage_dealt")


@fragment(f"{DAMAGE}(?:で|時に?)(?=[、/]?(?:対象に)?(?:{STATUS}))")
def _on_damage_in_short(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    _trigger(draft, "damage_dealt")


@fragment(f"{DAMAGE}を(?:受けた|与えた|与えられた){SOMEBODY}[はにのを]")
def _on_whoever_is_hurt(draft: Draft, found: Match) -> None:
    require(draft.frame.scope or (draft.timed("major") and "与え" in found[0] and not found.start()))
    _trigger(draft, "damage_dealt")
    draft.frame.who = "target"


@fragment(f"オーヴァードに{DAMAGE}を与えた{_THEN}")
def _on_damage_to_an_overed(draft: Draft, found: Match) -> None:
    narrow(draft, *of_opponent((IfStanding(type="standing", any_of=("overed",)),)))
    _trigger(draft, "damage_dealt")


@fragment(
    f"(?:ドッジ(?:の?判定)?|(?<=ドッジ)|(?<=ドッジの判定))[にが]?(?:勝利|成功)(?:した{_THEN}|時に?|で|すると|すれば)"
)
def _on_dodge(draft: Draft, found: Match) -> None:
    if draft.timed("reaction"):
        draft.set(reaction_kind="dodge")
    else:
        require(not draft.in_combo and draft.frame.who in (None, "user"))
    _trigger(draft, "dodged")


@fragment(
    "(?:このエフェクトを(?:使用した|組み合わせた)|[こそ]の攻撃を行った|(?<=攻撃)を行った|使用した|[こそ]の)?メインプロセス(?:の?終了(?:時|後|直後)|[がを]終了した(?:時|後|直後)|の最後)に?"
    "|(?:[こそ]の)?(?:攻撃|判定|使用)(?:の?(?:終了)?|を行った|が終了した)直?後に?|攻撃の?終了時に?|このエフェクト(?:を使用した|の使用)直?後に?"
)
def _afterwards(draft: Draft, found: Match) -> None:
    attacks = draft.window and draft.window.when in ("before_check", "after_check", "before_damage")
    require(draft.timed("major") or "メインプロセス" in found[0] or (attacks and "使用" not in found[0]))
    require(not draft.frame.pending or not draft.own_action())
    # After 次に行なう〜, そのメインプロセス is a later one.
    require(not (draft.earlier and draft.earlier.once and found[0].startswith(("その", "攻撃", "判定"))))
    # So may be the one of a target that has been given something lasting.
    helped = draft.earlier and draft.earlier.who == "target" and draft.row.difficulty == "automatic"
    require(
        not (helped and draft.frame.who == "target" and found[0].startswith(("メイン", "その攻撃", "攻撃", "判定")))
    )
    _wait_for(draft, "main_process_end")
    if any(isinstance(clause.what, ChangesTurn) and "process" in clause.what.change for clause in draft.clauses):
        # It is the process that the effect gives, and not the one that it is used in.
        require(draft.aimed_at == "user")
        draft.frame.armed, draft.frame.only_once = "round", True


@fragment("その後に?")
def _then(draft: Draft, found: Match) -> None:
    """After something has been said of an attack, it is after that attack."""
    attacks = "attack_kind" in draft.fields or any(one.what.stays and not one.lasts for one in draft.clauses)
    if attacks and draft.timed("major") and draft.frame.when == "use" and draft.row.difficulty != "automatic":
        _wait_for(draft, "main_process_end")


@fragment("(?:このエフェクト[のを])?使用(?:した)?直?後に?")
def _after_use(draft: Draft, found: Match) -> None:
    require(not draft.timed("major"))
    draft.unconditional()
    # An item that breaks must first count in the damage.
    waits = draft.window and draft.window.when in ("before_damage", "before_hp_loss")
    draft.frame = Frame(when="main_process_end" if waits else "use")


@fragment("を(?:行った(?:場合|後に?)|行う(?:たび|ごと)に?|行うと)|(?<=武器[はを])使用する(?:と|たびに?)")
def _after_each(draft: Draft, found: Match) -> None:
    frame, earlier = draft.frame, draft.earlier
    require(frame.pending and (frame.scope or found.string.endswith("判定", 0, found.start())))
    require(frame.who != "target" or frame.span)
    frame.scope = frame.scope or (_ANY_ROLL,)
    if not (frame.span or draft.in_combo) and earlier and earlier.who == "user" and "行った" not in found[0]:
        frame.span = earlier.span
    _trigger(draft, "after_action")


@fragment("この効果を適用した(?=判定|攻撃)")
def _where_it_applied(draft: Draft, found: Match) -> None:
    if not (draft.earlier and draft.earlier.who == "user"):
        raise Unclear
    draft.frame = replace(draft.earlier, spent=False, pending=True, scope=draft.earlier.scope or (_ANY_ROLL,))


@fragment(
    f"(?:に対して)?(?:(?:対象が)?ガード(?:を行った|した)|ガードが行われた|ガードされた){_THEN}|(?P<who>(?:に対して|を)ガード(?:を行った|した){SOMEBODY}[はに])"
)
def _on_a_guard(draft: Draft, found: Match) -> None:
    require(draft.timed("major"))
    _trigger(draft, "hit")
    draft.frame.given += of_opponent((doing("guard"),))
    draft.frame.who = "target" if found["who"] else None


@fragment(f"(?:攻撃(?:によって|で))?{DAMAGE}を受け(?:た{_THEN}(?!に?使用)|る(?:たびに?|と))")
def _on_being_hurt(draft: Draft, found: Match) -> None:
    require(draft.frame.who and not draft.frame.scope and (draft.frame.span or draft.timed("constant")))
    _trigger(draft, "damage_taken")


@fragment(
    "(?:毎ラウンドの?|毎回の?|各)?(?:クリンナッププロセス|ラウンドの?終了時)(?:ごとに?|(?:の|になる|が来る|を迎える)たびに?|の?時に|[でに])"
)
def _at_each_cleanup(draft: Draft, found: Match) -> None:
    frame = draft.frame
    if not (frame.pending and frame.span) and draft.earlier and re.search("毎|ごと|たび|各", found[0]):
        frame.span, frame.pending, frame.scope = draft.earlier.span, True, ()
    require((frame.pending and frame.span) or draft.timed("constant"))
    _wait_for(draft, "cleanup")


@fragment("(?:この)?(?:エフェクトの)?効果(?:[のが]?終了(?:時|後|した時|した後|する時)|が切れた(?:時|後))に?")
def _when_it_ends(draft: Draft, found: Match) -> None:
    span = draft.earlier and draft.earlier.span
    require(span in ("round", "main_process"))
    _wait_for(draft, "cleanup" if span == "round" else "main_process_end")


@fragment("(?:白兵|射撃)?(?:攻撃|判定)(?:の|を行う)?直?前に(?:あなたは)?(?=戦闘移動|全力移動)")
def _beforehand(draft: Draft, found: Match) -> None:
    require(draft.timed("major") and not draft.frame.span)
    draft.frame = Frame(who="user", given=draft.frame.given, pending=True)


@fragment(
    "([こそ]の|このエフェクトを使用した)?(?:ラウンドの?(?:クリンナッププロセス|終了時)|(?:(?<=ただし、)|^)クリンナッププロセス)(?:の?時)?[でに、]"
)
def _at_cleanup(draft: Draft, found: Match) -> None:
    # After something that lasts longer, it could be this round's or every round's.
    require(found[1] or found.start() or "ラウンド" in found[0] or not draft.timed("constant", "cleanup"))
    require(found[1] or not draft.earlier or draft.earlier.span in (None, "round", "main_process"))
    _wait_for(draft, "cleanup")


def _either_tense(stem: str) -> str:
    present = stem.replace("(?:を行っ|し)", "(?:を行う|する)") if "行っ" in stem else re.sub("し$", "す", stem) + "る"
    return f"({stem}た{_THEN}|{present}(?:たびに?|ごとに|と))"


@fragment("|".join(map(_either_tense, EVENTS.values())))
def _on_an_event(draft: Draft, found: Match) -> None:
    moment = list(EVENTS)[(found.lastindex or 1) - 1]
    require(moment == "felled" or draft.timed("constant") or draft.frame.span)
    _trigger(draft, moment)


@fragment(
    f"(?:(?:この効果で|このエフェクトで)?(?:バッドステータス|破壊)を(?:打ち消|防)|この効果を適用)(?:(?:す|ぐ|する)(?:たび|ごと)に?|(?:した|いだ){_THEN})"
)
def _on_resisting(draft: Draft, found: Match) -> None:
    last = draft.clauses[-1] if draft.clauses else None
    if not (last and isinstance(last.what, Forbids) and last.what.ban in ("take_statuses", "be_destroyed")):
        raise Unclear
    require(last.to == "user" and last.when == "use" and not (last.only_if or last.once or draft.frame.pending))
    draft.frame = Frame(when="resisted", armed=last.lasts, who="user", pending=True)


@fragment(
    f"(?:(?:対象に)?命中しなかった|[がを]?外[れし]た|[をが]?(?:対象に)?(?:ドッジ|回避)された|対象がドッジに成功した){_THEN}|外[れす]ると|ミス時"
)
def _on_a_miss(draft: Draft, found: Match) -> None:
    # Of several targets, one may dodge an attack that has not missed.
    require(draft.timed("major") and draft.row.difficulty == "opposed")
    require(not re.search("ドッジ|回避", found[0]) or draft.row.target in ("single", None))
    _trigger(draft, "failed")
    draft.frame.who = "user"


@fragment(f"戦闘不能になった{_THEN}(?!に?使用)")
def _on_being_downed(draft: Draft, found: Match) -> None:
    require(draft.frame.who and not draft.frame.scope and (draft.frame.span or draft.timed("constant")))
    _trigger(draft, "downed")


@fragment(f"(?:[こそ]の)?(?:判定に|(?<=ドッジ)に)?(?:(成功)|失敗)した{_THEN}")
def _on_its_own_check(draft: Draft, found: Match) -> None:
    # An attack or a dodge has an outcome of its own.
    dodges = draft.timed("reaction") and not found[1] and draft.frame.scope == (doing("dodge"),)
    require(dodges or (draft.timed("major") and draft.row.difficulty not in ("opposed", "automatic", None)))
    _trigger(draft, "succeeded" if found[1] else "failed")


@fragment("(?:[こそ]の)?シーンの?終了時に?|シーンが終了した時に?")
def _at_the_scenes_end(draft: Draft, found: Match) -> None:
    require(not draft.timed("constant") or not draft.frame.span)
    _wait_for(draft, "scene_end")


@fragment("(?:毎ラウンドの?|各)?セットアッププロセス(?:ごとに|のたびに|の?時に|[でに])")
def _at_each_setup(draft: Draft, found: Match) -> None:
    require((draft.frame.pending and draft.frame.span == "scene") or draft.timed("constant"))
    _wait_for(draft, "setup")


@fragment(f"({NAMES})を使用した(?:{_THEN}|直?後に?|(?=(?:その)?(?:メインプロセス|ラウンド|シーン)(?:の間|中)))")
def _after_another_effect(draft: Draft, found: Match) -> None:
    require(draft.timed("constant"))
    narrow(draft, IfCombined(type="combined", any_of=names_in(found[1])))
    _trigger(draft, "effect_used")


@fragment("か")
def _either(draft: Draft, found: Match) -> None:
    require(draft.frame.spent and not draft.frame.pending and not draft.frame.option)
    require(draft.clauses and not any(clause.option for clause in draft.clauses))
    draft.clauses = (*draft.clauses[:-1], replace(draft.clauses[-1], option=1))
    draft.frame.option = 2


@fragment("の(?:どちら|どっち|いずれ)かを?(?:選択する|選択)?|を選択して与える")
def _or(draft: Draft, found: Match) -> None:
    require(draft.frame.option and draft.clauses[-1].option == 2)
    draft.frame.option = None


@fragment(f"(?:対象が戦闘不能になった|対象のHPが0(?:以下)?になった|対象のHPを0にした){_THEN}")
def _on_felling(draft: Draft, found: Match) -> None:
    require(draft.frame.pending and doing("attack") in draft.frame.scope and draft.frame.who != "target")
    _trigger(draft, "felled")


@fragment(
    f"あなたに(?:対して)?(?:(白兵|射撃)?攻撃(?:を(?P<hit>命中させた)|を(?P<tried>行った)|で{DAMAGE}を与えた)|{DAMAGE}を与えた){SOMEBODY}[はに]"
)
def _on_whoever_hurts_the_user(draft: Draft, found: Match) -> None:
    require(not draft.frame.scope and not draft.frame.who and (draft.frame.span or draft.timed("constant")))
    if found[1]:
        narrow(draft, *of_opponent((doing("melee_attack" if found[1] == "白兵" else "ranged_attack"),)))
    _trigger(draft, "struck" if found["hit"] else "attacked" if found["tried"] else "damage_taken")
    draft.frame.who = "opponent"
