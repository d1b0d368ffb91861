"""Fragments on how long the whole effect lasts, on what ends it sooner, and on whether it adds up."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import Clause, Dispels, Ends, Forbids, IfStatus, IfUnder, Inflicts, Modifies, Permits
from .context import DAMAGE, SPAN, SPANS, STATUS, STATUS_IDS, THIS
from .draft import USABLE, Draft, doing, require
from .grammar import Match, fragment, names_in
from .restrictions import revise
from .sizes import AMOUNT, NAME, formula

_LASTS = "(?:持続する|継続する|続く|有効(?:である|になる)?|適用される)"
_SPAN_ENDS = f"(?:[こそ]の)?(?P<span>{SPAN}|プロセス)(?:の?終了時?|が終(?:了する|わる)|(?=の間|中))"
_WHOLE_SPAN = re.compile(
    f"(?:なお、|また、)?(?:{THIS}|これらの効果|効果)は{_SPAN_ENDS}(?:の間|中|(?:か(?P<name>{NAME})の効果が(?:失われる|終了する|解除される))?まで)、?{_LASTS}"
)
_AT_MOST = re.compile(f"(?:{THIS}|この飛行状態)は(?:[^、]{{2,24}}か)?{_SPAN_ENDS}(?:か[^、]{{2,24}})?まで{_LASTS}")
_IT = f"(?:{THIS}|効果|[こそ]の(?P<state>飛行|隠密)状態)"
_IS_ENDED = "(?:(?:即座に|ただちに|自動的に)?(?:終了する|解除される|解除する|失われる|消える|消滅する|切れる|終わる))"
# What the user may do or suffer that ends it, as a moment and a kind of action.
_EVENTS: dict[str, Any] = {
    "戦闘不能に(?:なる|なった)": ("downed", None),
    f"{DAMAGE}を受け[るた]": ("damage_taken", None),
    "移動(?:を行う|を行った|する|した)": ("moved", None),
    "攻撃(?:を行う|を行った|する|した)": ("after_action", "attack"),
    "メジャーアクションを行(?:う|った)": ("after_action", "major"),
}
_EVENT = f"(?P<event>{'|'.join(_EVENTS)})"


def with_whole_span(draft: Draft, texts: list[str]) -> Draft:
    """The sentence that says how long everything lasts may come last, so it is looked for first."""
    for found in filter(None, (_WHOLE_SPAN.fullmatch(text) or _AT_MOST.fullmatch(text) for text in texts)):
        during = (IfUnder(type="under", any_of=names_in(found["name"])),) if found.groupdict().get("name") else ()
        return replace(draft, span=SPANS.get(found["span"], "main_process"), during=during)
    return draft


@fragment(_WHOLE_SPAN.pattern)
def _whole_span(draft: Draft, found: Match) -> None:
    require(draft.span and {clause.lasts for clause in draft.clauses if clause.lasts} <= {draft.span})


@fragment(f"[こそ]の(隠密|飛行)状態は{_SPAN_ENDS}(?:(?:の間|中|まで)、?{_LASTS}|[にでと]{_IS_ENDED})")
def _state_until(draft: Draft, found: Match) -> None:
    state = Permits(type="permit", permission="stealth" if found[1] == "隠密" else "flight")
    require(any(clause.what == state for clause in draft.clauses))
    lasts = SPANS.get(found["span"], "main_process")
    draft.clauses = tuple(replace(one, lasts=lasts) if one.what == state else one for one in draft.clauses)


_USED_UP = "(?:(?:対象|あなた)が(?:次に)?(?:攻撃|判定|メジャーアクション)を(?:行う|受ける)|(?:1回|一度)?(?:でも)?(?:効果[をが])?適用(?:する|される))"


@fragment(f"(?:{THIS}は)?(?:(?P<first>{_USED_UP})か)?{_SPAN_ENDS}(?(first)|か{_USED_UP})まで{_LASTS}")
def _until_used(draft: Draft, found: Match) -> None:
    require(any(clause.once for clause in draft.clauses))
    draft.unconditional()
    lasts = SPANS.get(found["span"], "main_process")
    draft.clauses = tuple(replace(one, lasts=lasts) if one.once else one for one in draft.clauses)


def _lasting(draft: Draft, state: str | None = None) -> Clause:
    """What この効果 means, where all that lasts has one moment, recipient and span."""
    lasting = [clause for clause in draft.clauses if clause.lasts and clause.what.stays]
    require(len({(clause.when, clause.to == "target", clause.lasts) for clause in lasting}) == 1)
    require(not state or all(isinstance(clause.what, Permits) for clause in lasting))
    draft.unconditional()
    return replace(lasting[0], to="target" if lasting[0].to == "target" else "user")


@fragment(
    f"(?:{_IT}は)?(?P<who>対象|あなた)?[がは]?(?:{THIS}を)?"
    "(?:(?:(?P<minor>マイナー|メジャー)|オート)アクション(?:で|によって|を(?:1回)?(?:使用|消費)(?:することで|して|すれば|すると))|いつでも|任意に|任意の時に?で?"
    r"|(?:[^、]{2,14}[にで])?侵蝕率を\+\((?P<cost>[0-9]{1,2})\)点?させることで){1,2}"
    f"(?:{THIS}[をは])?(?:(?:解除|終了|回復)(?:できる|される|する)|終了させられる|打ち消(?:せる|すことできる))"
)
def _may_be_ended(draft: Draft, found: Match) -> None:
    like = _lasting(draft)
    require(found["who"] is None or (found["who"] == "対象") == (like.to == "target") or draft.aimed_at == "user")
    require(found["who"] or found["minor"] or like.to == "user")
    by: Any = {"マイナー": "minor", "メジャー": "major", None: "auto"}[found["minor"]]
    state: Any = {"飛行": "flight", "隠密": "stealth", None: None}[found["state"]]
    # A state that is only a part of the effect is switched off, and the rest stays.
    only_a_part = any(one.lasts and not isinstance(one.what, Permits) for one in draft.clauses)
    ends = Ends(type="ends", by=by, encroach=int(found["cost"] or 0), pauses=state if only_a_part else None)
    draft.add(ends, when=like.when, to=like.to, lasts=like.lasts)


@fragment("(?:また)?再び(?:(飛行)状態に(?:戻る|なる)(?:時|場合)は同じくマイナーアクションを使用する|(封鎖)できる)")
def _may_be_resumed(draft: Draft, found: Match) -> None:
    draft.amend(Ends, pauses="flight" if found[1] else "blockade")


@fragment(
    f"(?:{_IT}は)?(?:{_SPAN_ENDS}か)?(?P<who>あなた|対象)が(?:次に|1回でも)?{_EVENT}(?:か(?P<or>{SPAN})(?:の?終了時?|が終了する))?"
    f"(?:(?:と|場合|時|時点で)[、に]?(?:{THIS}[はも]|効果は)?{_IS_ENDED}|まで{_LASTS})"
)
def _ends_by_itself(draft: Draft, found: Match) -> None:
    like = _lasting(draft, found["state"])
    require(like.to == ("user" if found["who"] == "あなた" else draft.aimed_at) and like.when in ("use", "hit"))
    require(not like.once and SPANS.get(found["span"] or found["or"], like.lasts) == like.lasts)
    moment, kind = next(event for words, event in _EVENTS.items() if re.fullmatch(words, found["event"]))
    only_if = (doing(kind),) if kind else ()
    ending = Dispels(type="dispel", effect=draft.row.name)
    draft.add(ending, when=moment, to=like.to, whose=like.to, only_if=only_if, lasts=like.lasts)


@fragment(f"{THIS}は(?:1回)?(?:でも)?(?:適用|使用)(?:する|される|した|された)(?:と|場合|時)、?{_IS_ENDED}")
def _ends_once_used(draft: Draft, found: Match) -> None:
    require(_lasting(draft).once)


@fragment(f"(?:この)?効果を受けている間は?、?他の({NAME})の効果[をは]受けられない")
def _one_of_a_kind(draft: Draft, found: Match) -> None:
    require(_lasting(draft).to == "user")
    draft.govern(USABLE, only_if=(IfUnder(type="under", any_of=names_in(found[1]), negated=True),))


@fragment(
    "(?:(?:(?P<action>1回のHPダメージ|ひとつの判定|1回の判定)に|1ラウンドに|同じ対象に)?複数回(?:与える|命中する|使用する|使用した|使用できる|命中した)(?:ことで|場合|と)?、?)?"
    "(?:(?:この|その)?効果[はが])?(?:重複|累積)(?:する|できる|させられる|していく)"
)
def _stacks(draft: Draft, found: Match) -> None:
    draft.unconditional()
    if found["action"]:
        # Copies add up only where they last, so these last until the action under way uses them up.
        require(draft.window and draft.window.when == "before_hp_loss" and not any(one.lasts for one in draft.clauses))
        draft.clauses = tuple(
            replace(one, lasts="main_process", once=True) if isinstance(one.what, Modifies) else one
            for one in draft.clauses
        )
    require(any(clause.lasts for clause in draft.clauses if clause.what.stays))
    draft.clauses = tuple(replace(one, stacks=bool(one.lasts and one.what.stays)) for one in draft.clauses)


def _own_status(draft: Draft, word: str) -> Any:
    """この暴走: one that the effect has given its user."""
    status = STATUS_IDS[word]
    require(
        any(isinstance(one.what, Inflicts) and (one.what.status, one.to) == (status, "user") for one in draft.clauses)
    )
    return status


@fragment(f"この({STATUS})[をが](?:解除|回復)(?:する|される|した|された)(?:と|場合|時)、?{THIS}[もは]{_IS_ENDED}")
def _ends_with_its_status(draft: Draft, found: Match) -> None:
    revise(draft, (IfStatus(type="status", any_of=(_own_status(draft, found[1]),)),))


@fragment(
    f"この({STATUS})は(?:(エフェクト(?:の効果)?)|(?:タイタスの昇華を除く)?(?:すべての|いかなる)(?:方法|手段))で[はも]?(?:回復|解除)できない"
)
def _incurable(draft: Draft, found: Match) -> None:
    statuses, lasts = (_own_status(draft, found[1]),), _lasting(draft).lasts
    draft.add(Forbids(type="forbid", ban="be_cured", statuses=statuses), lasts=lasts)
    if not found[2]:
        draft.add(Forbids(type="forbid", ban="shake_off", statuses=statuses), lasts=lasts)


@fragment(f"{THIS}は(?:使用(?:しなくても|されなくても)、?)?{_SPAN_ENDS}[にでと]、?{_IS_ENDED}")
def _lost_at_the_end_of(draft: Draft, found: Match) -> None:
    """It bounds what waits to be used, and otherwise repeats a span."""
    lasts = SPANS.get(found["span"], "main_process")
    require(_lasting(draft).once or _lasting(draft).lasts == lasts)
    draft.clauses = tuple(replace(one, lasts=lasts) if one.once else one for one in draft.clauses)


@fragment(f"{THIS}は({NAME})(?:の効果)?が{_IS_ENDED}と(?:同時に)?、?{_IS_ENDED}")
def _ends_with_another(draft: Draft, found: Match) -> None:
    revise(draft, (IfUnder(type="under", any_of=names_in(found[1])),))


@fragment(
    f"{THIS}は(?:({AMOUNT})回(?:まで適用(?:される|できる)|(?:効果[をが])?適用(?:する|される)(?:と{_IS_ENDED}|まで{_LASTS})))"
)
def _so_many_times(draft: Draft, found: Match) -> None:
    """Each clause counts for itself, so there must be only the one."""
    _lasting(draft)
    require(sum(bool(one.lasts) for one in draft.clauses) == 1 and not any(one.once for one in draft.clauses))
    draft.clauses = tuple(
        replace(one, once=True, times=formula(found[1])) if one.lasts else one for one in draft.clauses
    )
