"""How effects, conditions and engagements are named in what the table reads."""

from ...core.wording import Argument, Phrase, say
from ..clauses import STATUSES, Held, status_named
from ..terms import shown_name
from ..totals import Boost
from .member import EXTRA, Lasting

FIRST_ENGAGEMENT = "main"


def effect_word(name: str | None) -> Phrase:
    return say("dx3.term/effect", name=shown_name(name)) if name else say("dx3.term/hidden_effect")


def label(boost: Boost) -> Phrase:
    if boost.titus:
        return say("dx3.term/titus_of", name=boost.name or "")
    return effect_word(None if isinstance(boost, Lasting) and (boost.hidden or boost.unseen) else boost.name)


def source_word(held: Held) -> Phrase:
    return STATUSES[held.source].word if held.status else effect_word(held.source)


def condition_word(condition: str) -> Phrase:
    if status := status_named(condition):
        return status.word
    return say("dx3.term/extra") if condition == EXTRA else say("term/plain", text=condition)


def place_word(engagement: str) -> Argument:
    return say("dx3.term/first_engagement") if engagement == FIRST_ENGAGEMENT else engagement
