"""Fragments on moves, on flight and stealth, and on turns."""

import re
from typing import Any

from ..clauses import (
    ChangesTurn,
    Forbids,
    Moves,
    Permission,
    Permits,
)
from .draft import Draft, Frame, doing, require
from .grammar import DOES, Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, formula


@fragment(
    "(飛行状態で)?(戦闘|全力)移動(?:できる|を行わせ(?:られ)?る|させ(?:られ)?る|を行った後に?|の?後に?(?=白兵|射撃)|を行う|する|(?=$|[、(/+]))"
)
def _move(draft: Draft, found: Match) -> None:
    require(
        not draft.timed("constant")
        and (found[0][-2:] != "移動" or not re.match("、.*ない$", found.string[found.end() :]))
    )
    if draft.frame.spent:
        draft.frame.span = None
    own = (
        draft.frame.when == "dodged"
        or "後" in found[0]
        or (draft.frame.when == "main_process_end" and draft.row.difficulty == "opposed")
    )
    to = draft.frame.who or ("user" if own else draft.aimed_at)
    require(draft.frame.who or to == "user" or not draft.in_combo)
    draft.happen(Moves(type="move", how="combat" if found[2] == "戦闘" else "dash"), to)
    if found[1]:
        draft.add(Permits(type="permit", permission="flight"), to=to)


@fragment(
    rf"(?:(?:あなたの|その)?エンゲージから(?P<escapes>離脱(?:させ|し)て?、?)?)?(?:(?:任意の|好きな)(?:方向|場所)[にへ])?(?:最大で?)?(?P<meters>{AMOUNT})M(?:まで)?(?:任意の方向[にへ])?(?:移動(?:する|させ(?:られ)?る|できる|し)|後退させ(?:られ)?る|(?:吹き|弾き)飛ばす)"
)
def _push(draft: Draft, found: Match) -> None:
    require(draft.frame.who or ("吹" in found[0] and draft.frame.when in ("hit", "damage_dealt")))
    draft.happen(Moves(type="move", how="meters", meters=formula(found["meters"]), escapes=bool(found["escapes"])))


@fragment(
    "対象[をは](?:あなた(?:[のが]いる|の)|(?:あなたと)?同じ)エンゲージ(?:へと?|まで|に)(?:移動(?:させ(?:られ)?る|する)|引き寄せる)"
)
def _pull(draft: Draft, found: Match) -> None:
    draft.frame.who = "target"
    draft.happen(Moves(type="move", how="to_user", escapes=True))


_THIS_MOVE = "(?:[こそ]の(?:戦闘|全力)?移動(?:では|で|は|の時、?|において|によって|の|(?=距離)))?(?:あなたは|対象は)?"


def _about_to_move(draft: Draft) -> bool:
    return bool(draft.window and draft.window.when == "moving" and draft.window.to == "user")


def _allow(draft: Draft, permission: Permission, **changes: Any) -> None:
    """For the effect's own move, or else for the move that its user is about to make."""
    if _about_to_move(draft):
        draft.unconditional()
        draft.add(Permits(type="permit", permission=permission), lasts="main_process", once=True)
    else:
        draft.amend(Moves, **changes)


@fragment(
    f"{_THIS_MOVE}(?:対象[をに])?(?:エンゲージからの?)?離脱(?:行動)?(?:できる|を?行わせられる|させられる)"
    "(?:元のエンゲージから離脱(?:した上で|し)あなたの(?:いる)?エンゲージに入ることできる)?"
)
def _escape(draft: Draft, found: Match) -> None:
    _allow(draft, "escape", escapes=True)


@fragment(
    f"{_THIS_MOVE}封鎖(?:の影響[もをは]受けない|[をも]?無視(?:する|できる|して移動できる)?|無効|されていても(?:離脱|移動)できる)"
)
def _unblocked(draft: Draft, found: Match) -> None:
    _allow(draft, "unblocked", unblocked=True)


@fragment(rf"{_THIS_MOVE}(?:(?:移動)?距離[をにはが]?)?(?:通常の移動距離に|さらに)?\+({AMOUNT})M{DOES}")
def _further(draft: Draft, found: Match) -> None:
    draft.amend(Moves, meters=formula(found[1]))


@fragment(
    "(?:移動先|移動|移動(?:する|させる|の)?(?:方向|場所|先)|(?:対象が)?(?:どう|どこに|どこへ|どのように)移動するか|(?:この)?移動を?(?:行う|する)か(?:どうか|否か))は(?:対象|あなた)が(?:任意に|自由に)?(?:決定|選択)(?:する|できる)"
)
def _who_steers(draft: Draft, found: Match) -> None:
    draft.amend(Moves)


@fragment("(?:エンゲージから)?離脱し[て、](戦闘|全力)移動(?:を行う|できる)")
def _moves_away(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Moves(type="move", how="combat" if found[1] == "戦闘" else "dash", escapes=True))


@fragment("封鎖(?:の影響を受けない(?:、移動できる)?|を無視(?:する|できる|して移動できる))")
def _never_blocked(draft: Draft, found: Match) -> None:
    require(draft.frame.span or draft.timed("constant"))
    draft.stay(Permits(type="permit", permission="unblocked"), recipient(draft, harmful=False))


@fragment("(?:敵とエンゲージしていても)?(?:戦闘)?移動(?:で|によって)(?:エンゲージからの?)?離脱できる")
def _may_escape(draft: Draft, found: Match) -> None:
    draft.stay(Permits(type="permit", permission="escape"), recipient(draft, harmful=False))


@fragment(
    "(隠密|飛行)(?:状態)?(?:に(?:なる|なれる|する|できる)|として扱う|を得る|(?:(?<=[中間]..)|(?<=[中間]..状態))(?=$|[、/]))|(?:(?:あなた[のが])?いる|あなたの)エンゲージ[をは](封鎖)(?:する|できる|される)"
)
def _state(draft: Draft, found: Match) -> None:
    permission: Any = {"隠密": "stealth", "飛行": "flight", None: "blockade"}[found[1]]
    if permission == "stealth" and not draft.frame.span:
        draft.frame.span = "scene"
    require(draft.frame.span or not draft.in_combo)
    draft.frame.scope = ()
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment(
    "(?:(?:敵|他のキャラクター)と)?エンゲージ(?:してい(?:ても|る(?:場合|時|状態)でも)|中でも)(?:この(?:エフェクトの)?効果で|このエフェクトで)?(?:隠密状態に(?:なれる|なることできる|できる)|(?:使用)?できる)"
)
def _stealth_when_engaged(draft: Draft, found: Match) -> None:
    draft.amend(Permits)


@fragment(
    "(?:(?:この)?イニシアチブプロセス[でに])?(?:追加の?)?メインプロセス(?:を1回)?(?:できる|を?行う|を行わせる|(?=$|[、/]))"
)
def _main_process(draft: Draft, found: Match) -> None:
    require(
        draft.timed("initiative") or (draft.window and draft.window.when in ("dodged", "main_process_end", "downed"))
    )
    draft.happen(ChangesTurn(type="turn", change="main_process"))


@fragment(
    "(?:[こそ]のメインプロセスは)?(?:対象が|あなたが)?行動済みで(?:あって)?も(?:使用)?できる、(?:また、?)?(?:(?:メインプロセスを)?行っても|メインプロセス後も|使用しても)?行動済みには?ならない"
    "|(?:[こそ]のメインプロセスは)?行動済みで(?:あって)?も(?:使用)?できる"
    "|(?:[こそ]のメインプロセス(?:では|で|は|によって|を行っても))?(?:あなたは|対象は)?行動済みには?ならない"
)
def _extra_main_process(draft: Draft, found: Match) -> None:
    require(any("main_process" in getattr(clause.what, "change", "") for clause in draft.clauses))
    draft.amend(ChangesTurn, change="extra_main_process")


@fragment("(?:(?:未行動|行動済み)から)?(未行動|行動済み)(?:に(?:なる|する|戻す|戻る|できる|変更する|(?=$|/))|化)")
def _turn(draft: Draft, found: Match) -> None:
    require(draft.frame.who or draft.aimed_at == "user" or found[1] == "未行動")
    draft.happen(ChangesTurn(type="turn", change="unacted" if found[1] == "未行動" else "acted"))


@fragment(
    f"{_THIS_MOVE}(?:移動中に|移動の途中で)?他のエンゲージに接触しても(?:移動を(?:終える|終了する|止める)必要[はが]ない|(?:移動[はを])?(?:終了しない|止まらない))"
)
def _past_others(draft: Draft, found: Match) -> None:
    """A session's moves pass nobody on the way."""
    draft.amend(Moves)


@fragment(f"{_THIS_MOVE}離脱できない|移動は行われる")
def _as_any_move(draft: Draft, found: Match) -> None:
    require(any(isinstance(clause.what, Moves) and not clause.what.escapes for clause in draft.clauses))
    draft.unconditional()


@fragment(
    f"{_THIS_MOVE}(?:シーン内?の|視界内の)?(?:任意の|好きな)(?:場所|位置|エンゲージ)[にへ]移動(?:する|できる|させる|(?=$|[、/]))"
)
def _move_anywhere(draft: Draft, found: Match) -> None:
    if _about_to_move(draft):
        _allow(draft, "move_anywhere")
        return
    require(
        not found[0].startswith(("この", "その", "対象", "あなた"))
        and (draft.frame.who or not (draft.in_combo or draft.window))
    )
    draft.happen(Moves(type="move", how="anywhere"))


@fragment(
    "(?:メジャーアクションを2回|2回、?(?:の)?メジャーアクションを?)(?:できる|行う)|メジャーアクションを(もう1回)(?:できる|行う)"
)
def _further_majors(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(draft.timed("minor", "major") and frame.span in (None, "main_process") and draft.aimed_at == "user")
    draft.frame = Frame(given=frame.given)
    # A minor action has the major one still to come.
    for _ in range(2 if draft.timed("major") and not found[1] else 1):
        draft.happen(ChangesTurn(type="turn", change="extra_major"))
    draft.earlier = Frame(who="user", span="main_process", scope=(doing("major"),))


@fragment("マイナーアクションでできる、?エフェクト以外の行動をひとつ(?:行う|できる)")
def _further_minor(draft: Draft, found: Match) -> None:
    require(draft.timed("minor"))
    draft.happen(ChangesTurn(type="turn", change="extra_minor"), "user")
    draft.add(Forbids(type="forbid", ban="minor"), only_if=(doing("effects"),), lasts="main_process")


@fragment("[こそ]の移動(?:の間、?|中、?|では|は)(?:あなたは)?飛行状態(?:になる|として扱う|で行う)")
def _moves_in_flight(draft: Draft, found: Match) -> None:
    moves = [clause for clause in draft.clauses if isinstance(clause.what, Moves)]
    require(len(moves) == 1 and moves[0].when == "use")
    draft.unconditional()
    draft.add(Permits(type="permit", permission="flight"), to=moves[0].to)


@fragment("(?:その)?移動を(?:打ち消す|無効(?:にする|化する))")
def _stays_put(draft: Draft, found: Match) -> None:
    require(draft.window and draft.window.when == "was_moved")
    draft.happen(Moves(type="move", how="back"))


@fragment("対象(?:のいる|の|と同じ)エンゲージ(?:へ|まで|に)移動(?:する|できる|し)")
def _goes_to_the_target(draft: Draft, found: Match) -> None:
    require(draft.aimed_at == "target" and draft.frame.who in (None, "user"))
    draft.happen(Moves(type="move", how="to_target"), "user")


@fragment(
    "[こそ]のメインプロセス(?:が終了する|の終了時?)まで、?戦闘不能(?:の効果は適用されない|の効果を受けない|にならない)"
)
def _acts_while_downed(draft: Draft, found: Match) -> None:
    require(draft.window and (draft.window.when, draft.window.to) == ("downed", "user"))
    draft.amend(ChangesTurn)
    draft.add(Permits(type="permit", permission="while_downed"), lasts="round", until="main_process_end")


@fragment("(?:戦闘不能|HPが0)(?:になっても|でも|であっても|のまま)(?:通常(?:どお|通)りに?)?行動(?:できる|し続けられる)")
def _acts_even_if_downed(draft: Draft, found: Match) -> None:
    require(draft.frame.span and not draft.frame.scope)
    draft.stay(Permits(type="permit", permission="while_downed"), recipient(draft, harmful=False))
