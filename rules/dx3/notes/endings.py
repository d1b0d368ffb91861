"""Fragments on how long the whole effect lasts, on what ends it sooner, and on whether it adds up."""

import re
from dataclasses import replace
from typing import Any

from ..clauses import Clause, Dispels, Ends, IfUnder, Modifies, Permits
from .context import DAMAGE, SPAN, SPANS, THIS
from .draft import USABLE, Draft, doing, require
from .grammar import Match, fragment, names_in
from .spelling import NAME

_LASTS = "(?:持続する|継続する|続く|有効(?:である|になる)?|適用される)"
_SPAN_ENDS = f"(?:[こそ]の)?(?P<span>{SPAN}|プロセス)(?:の?終了時?|が終(?:了する|わる)|(?=の間|中))"
_WHOLE_SPAN = re.compile(
    f"(?:なお、|また、)?(?:{THIS}|これらの効果|効果)は{_SPAN_ENDS}(?:の間|中|(?:か(?P<name>{NAME})の効果が(?:失われる|終了する|解除される))?まで)、?{_LASTS}"
)
_IT = f"(?:{THIS}|効果|[こそ]の(?P<state>飛行|隠密)状態)"
_IS_ENDED = "(?:終了する|解除される|解除する|失われる|消える|切れる)"
# What the user may do or suffer that ends it, as a moment and a kind of action.
_EVENTS: dict[str, Any] = {
    "戦闘不能に(?:なる|なった)": ("downed", None),
    f"{DAMAGE}を受け[るた]": ("damage_taken", None),
    "攻撃を行(?:う|った)": ("after_action", "attack"),
    "メジャーアクションを行(?:う|った)": ("after_action", "major"),
}
_EVENT = f"(?P<event>{'|'.join(_EVENTS)})"


def with_whole_span(draft: Draft, texts: list[str]) -> Draft:
    """The sentence that says how long everything lasts may come last, so it is looked for first."""
    for found in filter(None, map(_WHOLE_SPAN.fullmatch, texts)):
        during = (IfUnder(type="under", any_of=names_in(found["name"])),) if found["name"] else ()
        return replace(draft, span=SPANS.get(found["span"], "main_process"), during=during)
    return draft


@fragment(_WHOLE_SPAN.pattern)
def _whole_span(draft: Draft, found: Match) -> None:
    require(draft.span and {clause.lasts for clause in draft.clauses if clause.lasts} <= {draft.span})


@fragment(f"[こそ]の(隠密|飛行)状態は{_SPAN_ENDS}(?:の間|中|まで)、?{_LASTS}")
def _state_until(draft: Draft, found: Match) -> None:
    state = Permits(type="permit", permission="stealth" if found[1] == "隠密" else "flight")
    require(any(clause.what == state for clause in draft.clauses))
    lasts = SPANS.get(found["span"], "main_process")
    draft.clauses = tuple(replace(one, lasts=lasts) if one.what == state else one for one in draft.clauses)


_USED_UP = "(?:(?:対象|あなた)が(?:次に)?(?:攻撃|判定|メジャーアクション)を(?:行う|受ける)|(?:1回|一度)?(?:でも)?(?:効果[をが])?適用(?:する|される))"


@fragment(f"(?:(?P<first>{_USED_UP})か)?{_SPAN_ENDS}(?(first)|か{_USED_UP})まで{_LASTS}")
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
    "(?:(?:(?P<minor>マイナー)|オート)アクション(?:で|によって|を(?:1回)?(?:使用|消費)(?:することで|して|すれば|すると))|いつでも|任意に|任意の時に?で?){1,2}"
    f"(?:{THIS}[をは])?(?:(?:解除|終了|回復)(?:できる|される|する)|終了させられる)"
)
def _may_be_ended(draft: Draft, found: Match) -> None:
    like = _lasting(draft, found["state"])
    require(found["who"] is None or (found["who"] == "対象") == (like.to == "target") or draft.aimed_at == "user")
    require(found["who"] or found["minor"] or like.to == "user")
    draft.add(Ends(type="ends", by="minor" if found["minor"] else "auto"), when=like.when, to=like.to, lasts=like.lasts)


@fragment(
    f"(?:{_IT}は)?(?:{_SPAN_ENDS}か)?あなたが{_EVENT}(?:か(?P<or>{SPAN})(?:の?終了時?|が終了する))?"
    f"(?:(?:と|場合|時|時点で)[、に]?(?:{THIS}[はも]|効果は)?{_IS_ENDED}|まで{_LASTS})"
)
def _ends_by_itself(draft: Draft, found: Match) -> None:
    like = _lasting(draft, found["state"])
    require(like.to == "user" and SPANS.get(found["span"] or found["or"], like.lasts) == like.lasts)
    moment, kind = next(event for words, event in _EVENTS.items() if re.fullmatch(words, found["event"]))
    only_if = (doing(kind),) if kind else ()
    draft.add(Dispels(type="dispel", effect=draft.row.name), when=moment, only_if=only_if, lasts=like.lasts)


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
