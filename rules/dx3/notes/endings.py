"""Fragments on how long the whole effect lasts, and on what ends it sooner."""

import re
from dataclasses import replace

from ..clauses import Clause, Dispels, Ends, IfUnder, Moment, Permits
from .context import ANY_DAMAGE, SPAN, SPANS
from .draft import USABLE, Draft, require
from .grammar import NAME, THIS, Match, fragment, names_in

_WHOLE_SPAN = re.compile(
    f"この(?:エフェクトの)?(?:効果|エフェクト)は(?:その|この)?({SPAN})"
    f"(?:の間、?|中、?|の?終了時?まで|が終了するまで|が終了するか、({NAME})の効果が(?:失われる|終了する)まで)(?:持続する|続く)"
)


def with_whole_span(draft: Draft, texts: list[str]) -> Draft:
    """The sentence that says how long everything lasts may come last, so it is looked for first."""
    for found in filter(None, map(_WHOLE_SPAN.fullmatch, texts)):
        during = (IfUnder(type="under", any_of=names_in(found[2])),) if found[2] else ()
        return replace(draft, span=SPANS[found[1]], during=during)
    return draft


@fragment(_WHOLE_SPAN.pattern)
def _whole_span(draft: Draft, found: Match) -> None:
    require(draft.span and {clause.lasts for clause in draft.clauses if clause.lasts} == {draft.span})


def _lasting(draft: Draft) -> Clause:
    """What この効果 means, where all that lasts has one moment, recipient and span."""
    lasting = [clause for clause in draft.clauses if clause.lasts and clause.what.stays]
    require(len({(clause.when, clause.to == "target", clause.lasts) for clause in lasting}) == 1)
    draft.unconditional()
    return replace(lasting[0], to="target" if lasting[0].to == "target" else "user")


@fragment(
    f"(?:この(?P<state>飛行|隠密)状態は|{THIS})(?P<who>対象|あなた)?[がは]?"
    "(?:(?P<minor>マイナー)アクション|オートアクション)(?:で|を(?:使用|消費)(?:することで|して|すれば))"
    "(?:この効果を)?(?:解除でき|終了させることができ|終了でき)る?"
    f"|{THIS}(?:あなたが)?(?:いつでも|任意に)解除できる"
)
def _may_be_ended(draft: Draft, found: Match) -> None:
    like = _lasting(draft)
    require(found["who"] is None or (found["who"] == "対象") == (like.to == "target") or draft.aimed_at == "user")
    require(found["who"] or found["minor"] or like.to == "user")
    require(not found["state"] or all(isinstance(one.what, Permits) for one in draft.clauses if one.lasts))
    draft.add(Ends(type="ends", by="minor" if found["minor"] else "auto"), when=like.when, to=like.to, lasts=like.lasts)


@fragment(
    f"{THIS}あなたが(?:(戦闘不能[にと]な)|{ANY_DAMAGE}を受け)(?:ると|った(?:場合|時)、?|た(?:場合|時)、?)(?:終了する|解除される|失われる)"
)
def _ends_by_itself(draft: Draft, found: Match) -> None:
    like = _lasting(draft)
    require(like.to == "user")
    moment: Moment = "downed" if found[1] else "damage_taken"
    draft.add(Dispels(type="dispel", effect=draft.row.name), when=moment, lasts=like.lasts)


@fragment(f"(?:この)?効果を受けている間は他の({NAME})の効果を受けること[がは]できない")
def _one_of_a_kind(draft: Draft, found: Match) -> None:
    require(_lasting(draft).to == "user")
    draft.govern(USABLE, only_if=(IfUnder(type="under", any_of=names_in(found[1]), negated=True),))
