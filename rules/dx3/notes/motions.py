"""Fragments on moves, on flight and stealth, and on turns."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import (
    ChangesTurn,
    Dispels,
    Forbids,
    Moves,
    Permits,
)
from .context import SPAN, SPANS
from .draft import Draft, Frame, doing, require
from .grammar import CAN, DOES, THIS, Match, fragment
from .numbers import recipient
from .sizes import AMOUNT, formula


@fragment(
    f"(?:イニシアチブプロセス[でに]|即座に)?(飛行状態で)?(戦闘|全力)移動(?:{CAN}|を行わせる|を行った後に?|を行ってもよい|を行う|を行い|する|(?=$|[、(/]))"
)
def _move(draft: Draft, found: Match) -> None:
    require(
        not draft.timed("constant")
        and (found[0][-2:] != "移動" or not re.match("、.*(?:ない|なくなる|不可)$", found.string[found.end() :]))
    )
    if draft.frame.spent:
        draft.frame.span = None
    own = draft.frame.when == "dodged" or "行った後" in found[0]
    to = draft.frame.who or ("user" if own else draft.aimed_at)
    require(draft.frame.who or to == "user" or not draft.in_combo)
    draft.happen(Moves(type="move", how="combat" if found[2] == "戦闘" else "dash"), to)
    if found[1]:
        draft.add(Permits(type="permit", permission="flight"), to=to)


@fragment(
    rf"(?:(?:あなたの|その)?エンゲージから)?(?:任意の(?:方向|場所)[にへ])?(?:最大で?)?({AMOUNT})M(?:まで)?移動(?:する|させる|させることができる|できる)"
)
def _push(draft: Draft, found: Match) -> None:
    require(draft.frame.who)
    draft.happen(Moves(type="move", how="meters", meters=formula(found[1])))


@fragment("対象を、?あなた(?:のいる|の|と同じ)エンゲージ(?:へ|まで|に)(?:移動させる|引き寄せる)")
def _pull(draft: Draft, found: Match) -> None:
    draft.frame.who = "target"
    draft.happen(Moves(type="move", how="to_user", escapes=True))


_THIS_MOVE = "(?:(?:この|その)(?:戦闘)?移動(?:では|で|は)、?)?"


@fragment(
    f"{_THIS_MOVE}離脱(?:{CAN}|を行ってもよい|を行わせてもよく|も可能|も可)"
    "|離脱(?:行動)?を行ってもよいし、元のエンゲージから離脱(?:した上で|し)あなたの(?:いる)?エンゲージに入ることもできる"
)
def _escape(draft: Draft, found: Match) -> None:
    draft.amend(Moves, escapes=True)


@fragment(
    f"{_THIS_MOVE}(?:移動中に他のエンゲージに接触しても移動を終える必要はなく、)?封鎖の影響[もを]受けない|封鎖(?:を?無視|無効)"
)
def _unblocked(draft: Draft, found: Match) -> None:
    draft.amend(Moves, unblocked=True)


@fragment(rf"{_THIS_MOVE}(?:移動距離[をに]?)?\+({AMOUNT})M{DOES}")
def _further(draft: Draft, found: Match) -> None:
    draft.amend(Moves, meters=formula(found[1]))


@fragment(
    "(?:移動先|移動|移動する(?:方向|場所)|移動方向|(?:対象が)?どう移動するか)は、?(?:対象|あなた)が(?:任意に)?(?:決定|選択)(?:する|できる)(?:こと)?"
)
def _who_steers(draft: Draft, found: Match) -> None:
    draft.amend(Moves)


@fragment("戦闘移動で(?:エンゲージから)?離脱(?:できるようになる|を行える|できる|可能|可)")
def _may_escape(draft: Draft, found: Match) -> None:
    draft.stay(Permits(type="permit", permission="escape"), recipient(draft, harmful=False))


@fragment(
    "(隠密|飛行)状態(?:[とに]な(?:る|り|れる)|として扱う|[とに]する)|(?:あなたの)?いるエンゲージを(封鎖)する|あなたのいるエンゲージを(封鎖)する"
)
def _state(draft: Draft, found: Match) -> None:
    permission: Any = {"隠密": "stealth", "飛行": "flight", None: "blockade"}[found[1]]
    if permission == "stealth" and not draft.frame.span:
        draft.frame.span = "scene"
    require(draft.frame.span or not draft.in_combo)
    draft.frame.scope = ()
    draft.stay(Permits(type="permit", permission=permission), recipient(draft, harmful=False))


@fragment(
    f"この(隠密|飛行)状態は、?(?:その|この)?({SPAN}|プロセス)(?:が終了するまで|の?終了時?まで|の間|中)、?(?:持続する|続く)"
)
def _state_until(draft: Draft, found: Match) -> None:
    state = Permits(type="permit", permission="stealth" if found[1] == "隠密" else "flight")
    require(any(clause.what == state for clause in draft.clauses))
    lasts = SPANS.get(found[2], "main_process")
    draft.clauses = tuple(replace(one, lasts=lasts) if one.what == state else one for one in draft.clauses)


@fragment("敵とエンゲージしていても、?(?:この効果で)?隠密状態になれる")
def _stealth_when_engaged(draft: Draft, found: Match) -> None:
    draft.amend(Permits)


@fragment(f"(?:イニシアチブプロセス[でに]|即座に)メインプロセス(?:{CAN}|を行う)|メインプロセスを行(?:う|える)")
def _main_process(draft: Draft, found: Match) -> None:
    require(draft.timed("initiative") or (draft.window and draft.window.when in ("dodged", "main_process_end")))
    draft.happen(ChangesTurn(type="turn", change="main_process"))


@fragment(
    "このメインプロセスは行動済みでも行え、行っても行動済みにならない"
    f"|{THIS}対象が行動済みでも使用でき、メインプロセス後も行動済みにならない"
)
def _extra_main_process(draft: Draft, found: Match) -> None:
    draft.amend(ChangesTurn, change="extra_main_process")


@fragment("(?:(?:未行動|行動済み)から)?(未行動|行動済み?)(?:状態)?[とに](?:なる|する|戻す|$)")
def _turn(draft: Draft, found: Match) -> None:
    require(draft.frame.who or draft.aimed_at == "user" or found[1] == "未行動")
    draft.happen(ChangesTurn(type="turn", change="unacted" if found[1] == "未行動" else "acted"))


@fragment("移動中に他のエンゲージに接触しても移動を終える必要はない")
def _past_others(draft: Draft, found: Match) -> None:
    """A session's moves pass nobody on the way."""
    draft.amend(Moves)


@fragment(f"{_THIS_MOVE}離脱[はを]行えない|移動は行われる")
def _as_any_move(draft: Draft, found: Match) -> None:
    require(any(isinstance(clause.what, Moves) and not clause.what.escapes for clause in draft.clauses))
    draft.unconditional()


@fragment("(?:シーン内?の)?(?:任意の|好きな)場所[にへ]移動(?:する|できる|させる)")
def _move_anywhere(draft: Draft, found: Match) -> None:
    require(not draft.window and (draft.frame.who or not draft.in_combo))
    draft.happen(Moves(type="move", how="anywhere"))


@fragment(
    f"(?:メジャーアクションを2回|2回、?メジャーアクションを)(?:{CAN}|行う)|メジャーアクションを(もう1回)(?:{CAN}|行う)"
)
def _further_majors(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(draft.timed("minor", "major") and frame.span in (None, "main_process") and draft.aimed_at == "user")
    draft.frame = Frame(given=frame.given)
    # A minor action has the major one still to come.
    for _ in range(2 if draft.timed("major") and not found[1] else 1):
        draft.happen(ChangesTurn(type="turn", change="extra_major"))
    draft.earlier = Frame(who="user", span="main_process", scope=(doing("major"),))


@fragment("マイナーアクションで行える、エフェクト以外の行動をひとつ行(?:う|える)")
def _further_minor(draft: Draft, found: Match) -> None:
    require(draft.timed("minor"))
    draft.happen(ChangesTurn(type="turn", change="extra_minor"), "user")
    draft.add(Forbids(type="forbid", ban="minor"), only_if=(doing("effects"),), lasts="main_process")


@fragment(
    "(?:この(隠密|飛行)状態|この効果)はあなたが(メジャーアクション|攻撃)を行う(?:まで持続する|と(?:解除される|終了する))"
)
def _until_it_acts(draft: Draft, found: Match) -> None:
    lasting = [clause for clause in draft.clauses if clause.lasts]
    require(len(lasting) == 1 and lasting[0].to == "user")
    ending = doing("attack" if found[2] == "攻撃" else "major")
    draft.add(
        Dispels(type="dispel", effect=draft.row.name), when="after_action", only_if=(ending,), lasts=lasting[0].lasts
    )
