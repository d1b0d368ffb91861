"""The grammar's frame. A sentence is a run of fragments, and each fragment is a pattern and what it means."""

import re
from collections.abc import Callable
from contextlib import suppress

from ...core.errors import Invalid
from .draft import Draft, Frame, require
from .sizes import Unclear

Match = re.Match[str]
Meaning = Callable[[Draft, Match], None]

_FRAGMENTS: list[tuple[re.Pattern[str], Meaning]] = []

NAME = r"[《〈][^《》〈〉]{1,40}[》〉]"
NAMES = rf"{NAME}(?:(?:か|、|または|や)?{NAME}){{0,5}}(?:のいずれか)?"
THIS = "(?:この(?:エフェクト|効果)は、?)?"
USE = "(?:(?:使用|宣言)(?:することができる|する|できる|でき|可能|可|し)?)"
CAN = "(?:を?行うことができる|を?行うことができ|[をが]?行える|できる|可能|可)"
CANNOT = "(?:[をがは]?行えなくなる|[をがは]?行えない|[をがは]?行えず|を行うことが?は?できない|[はが]?できない|は?不可能?|禁止)"
DOES = "(?:すること|する|される|され|させる|して|し)?"


def fragment(pattern: str) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        _FRAGMENTS.append((re.compile(pattern), meaning))
        return meaning

    return register


def names_in(text: str) -> tuple[str, ...]:
    return tuple(name[1:-1].strip("()").removesuffix(":○○").removesuffix(":~~") for name in re.findall(NAME, text))


def read_sentence(draft: Draft, text: str) -> Draft:
    """The draft with this sentence added. Raises `Unclear` unless every letter of it is accounted for."""
    draft, position = draft.copy(), 0
    draft.frame = Frame()
    while position < len(text):
        draft, position = _read_fragment(draft, text, position)
    require(not draft.frame.pending and not draft.frame.option)
    return draft


def _read_fragment(draft: Draft, text: str, position: int) -> tuple[Draft, int]:
    """The longest fragment that makes sense here. There is no going back, so the work is linear."""
    found = [(match, meaning) for pattern, meaning in _FRAGMENTS if (match := pattern.match(text, position))]
    for match, meaning in sorted(found, key=lambda pair: -pair[0].end()):
        with suppress(Unclear, Invalid):
            require(match.end() > position)
            meaning(attempt := draft.copy(), match)
            return attempt, match.end()
    raise Unclear
