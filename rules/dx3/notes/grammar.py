"""The grammar's frame. A sentence is a run of fragments, and each fragment is a pattern and what it means."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from ...core.errors import Invalid
from .draft import Draft, Frame, require
from .sizes import Unclear

Match = re.Match[str]
Meaning = Callable[[Draft, Match], None]

_FRAGMENTS: list[tuple[re.Pattern[str], Meaning]] = []
_IDLE_COMMA = re.compile(r"(?<=[はがをにでともて])、\??(?![^\[]*\])")
_SECOND_THOUGHTS = 30

# A skill has the same brackets as some books give an effect.
NAME = r"(?!〈(?:白兵|射撃|RC|回避|知覚|意志|交渉|調達|運転|芸術|知識|情報)[:〉])[《〈][^《》〈〉]{1,40}[》〉]"
NAMES = rf"{NAME}(?:(?:か|、|または|や|もしくは|あるいは)?{NAME}){{0,5}}(?:のいずれか)?"
THIS = "(?:この(?:エフェクト|エフェクトの効果|効果)は、?)?"
USE = "(?:(?:使用|宣言)(?:すること|する|できる|でき|可能|可|し)?)"
CAN = "(?:[をが]?行える|[をが]?行え|[をが]?できる|可能|可)"
CANNOT = "(?:[をがはも]?行え(?:なくなる|ない|ず)|[はが]?でき(?:なくなる|ない|ず)|は?不可能?|禁止)"
DOES = "(?:すること|する|される|され|させる|させ|して|し|できる)?"


def fragment(pattern: str, leads: bool = False) -> Callable[[Meaning], Meaning]:
    """Of two fragments of one length, one that `leads` is tried first."""

    def register(meaning: Meaning) -> Meaning:
        # Respelling drops a comma after a particle, and a pattern may keep it to stay readable.
        _FRAGMENTS.insert(0 if leads else len(_FRAGMENTS), (re.compile(_IDLE_COMMA.sub("", pattern)), meaning))
        return meaning

    return register


def names_in(text: str) -> tuple[str, ...]:
    return tuple(name[1:-1].strip("()").rstrip("○●~").removesuffix(":") for name in re.findall(NAME, text))


def read_sentence(draft: Draft, text: str) -> Draft:
    """The draft with this sentence added. Raises `Unclear` unless every letter of it is accounted for.

    Longer fragments are tried first. A dead end takes the last choice back, but only so often, so the work is linear.
    """
    choices = [iter([(replace(draft, frame=Frame()), 0)])]
    for _ in range(len(text) + _SECOND_THOUGHTS):
        while choices and not (step := next(choices[-1], None)):
            choices.pop()
        if not choices or not step:
            break
        draft, position = step
        if position < len(text):
            choices.append(_next_fragments(draft, text, position))
        elif not draft.frame.pending and not draft.frame.option:
            return draft
    raise Unclear


def _next_fragments(draft: Draft, text: str, position: int) -> Iterator[tuple[Draft, int]]:
    found = [(match, meaning) for pattern, meaning in _FRAGMENTS if (match := pattern.match(text, position))]
    for match, meaning in sorted(found, key=lambda pair: -pair[0].end()):
        try:
            require(match.end() > position)
            meaning(attempt := draft.copy(), match)
        except (Unclear, Invalid):
            continue
        yield attempt, match.end()
