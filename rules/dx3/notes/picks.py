"""Fragments on what the user picks with the command: an engagement to affect, or an effect to gain."""

from typing import Any

from ..clauses import Learns
from .context import SOMEBODY, SPAN, SPANS, narrow
from .draft import Draft, Frame, require
from .grammar import NAMES, Match, fragment, names_in


@fragment("(?:(?:射程|視界|シーン)内の|任意の){0,2}エンゲージをひとつ選択(?:する|し)")
def _picks_an_engagement(draft: Draft, found: Match) -> None:
    require(not draft.awaited and draft.row.difficulty == "automatic")
    draft.unconditional()
    draft.awaited = "area"


@fragment(f"(?:その|選択した)エンゲージ(?:にいる|内の|の)(?:すべての)?{SOMEBODY}(?:全員|すべて)?[にはの]")
def _everybody_there(draft: Draft, found: Match) -> None:
    require(draft.awaited == "area" and draft.frame.when in ("use", "cleanup") and not draft.frame.span)
    narrow(draft)
    draft.frame.who, draft.awaited = "area", None


_HAS = "(?:[がの](?:取得している|持つ|持っている)|の)"


@fragment(f"対象{_HAS}エフェクト(?:から|の中から)?を?ひとつを?選択(?:する|し)")
def _picks_an_effect(draft: Draft, found: Match) -> None:
    frame = draft.frame
    require(not (draft.awaited or frame.given or frame.scope or frame.span) and draft.aimed_at == "target")
    draft.awaited, draft.picked_at, draft.frame = "effect", frame.when, Frame()


@fragment(
    f"(?:(?P<owner>あなた|対象){_HAS}(?:(?P<but>{NAMES})以外の)?(?P<every>すべての)?エフェクトを(?P<count>ひとつ|すべて)?(?:選択し[、て])?"
    f"|(?:その|選択した)エフェクトを)、?(?:[こそ]の(?P<span>{SPAN})(?:の間|中)、?)?"
    "(?:(?:LV(?=[1-9]で))?(?P<level>[1-9])(?:レベル|LV)?で)?(?:取得(?:する|できる)|使用できる)"
)
def _learns(draft: Draft, found: Match) -> None:
    frame = draft.frame
    until: Any = SPANS.get(found["span"]) or frame.span
    to = "target" if found["owner"] == "あなた" else "user"
    require(until and draft.aimed_at == "target" and not (frame.scope or frame.once or frame.given or frame.armed))
    require(frame.who == to or (to == "user" and not frame.who))
    if found["owner"]:
        require(found["every"] or found["count"])
    else:
        require(draft.awaited == "effect" and frame.when in ("use", draft.picked_at))
        frame.when, draft.awaited = draft.picked_at, None
    what = Learns(
        type="learn",
        every=bool(found["every"] or found["count"] == "すべて"),
        level=int(found["level"]) if found["level"] else None,
        until=until,
        but=names_in(found["but"] or ""),
    )
    draft.add(what, when=frame.when, to=to)
