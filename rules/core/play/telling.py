"""An event's one line for the chat, put together for each audience from the sentences that it may read."""

from collections.abc import Sequence
from typing import NamedTuple

from ..referee import Audience, Remark
from ..wording import Phrase, say


class Sentence(NamedTuple):
    """Its wordings, fullest first. A seat reads the first that is for it, if any."""

    wordings: tuple[Remark, ...]

    def read_by(self, seat: str | None) -> Phrase | None:
        return next((one.phrase for one in self.wordings if one.audience is None or seat in one.audience), None)


def narrowed(first: Audience, second: Audience) -> Audience:
    return second if first is None else first if second is None else first & second


def summaries(sentences: Sequence[Sentence]) -> list[Remark]:
    """Everybody's first and the GMs' last, since a seat gets the last one that it may see."""
    seats = sorted({seat for one in sentences for wording in one.wordings for seat in wording.audience or ()})
    found = [Remark(_joined([one.read_by(None) for one in sentences]), None)]
    found += [Remark(_joined([one.read_by(seat) for one in sentences]), frozenset([seat])) for seat in seats]
    whole = _joined([one.wordings[0].phrase for one in sentences])
    return found if whole == found[-1].phrase else [*found, Remark(whole, frozenset())]


def _joined(phrases: Sequence[Phrase | None]) -> Phrase:
    """By halves, so that a long line does not nest deeply."""
    read = [phrase for phrase in phrases if phrase]
    if len(read) <= 1:
        return read[0] if read else say("summary/unseen")
    half = len(read) // 2
    return say("summary/then", first=_joined(read[:half]), then=_joined(read[half:]))
