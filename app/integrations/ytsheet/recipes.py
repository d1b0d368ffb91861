"""A combo's list of effects as people type it: `《A》+《B》`, `(A)＋B`, `M→CR:ブラム=ストーカー・C Lv3`.

A name may itself hold a sign or a space, so the text is cut at every one, and the sheet's own names join the words
up again.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from . import cells

_OPENING, _CLOSING = "([《〈<【「『{〔«≪“", ")]》〉>】」』}〕»≫”"
_SIGNS = re.escape(_OPENING + _CLOSING + "+,、。./\\&→⇒⇨➡▶▷►・·•|:;~〜=*×‐–—―−─-\"'")
_WORD = re.compile(rf"[^\s{_SIGNS}]+")
_LEVEL = re.compile(r"(?i)\s*\(?(?:lv|sl|レベル)?\.? ?[0-9]{1,2}(?:lv)?\)?$")
_READING = re.compile(r"[ぁ-ヿ\s・=]+")
_BRACKETED = re.compile(r"(?<=.)(?:\([^()]*\)|《[^《》]*》|\[[^\[\]]*\]|【[^【】]*】)")
# What people write between the names.
_FILLER = re.compile(
    r"(?i)(?:lv|sl|[0-9]++%?(?:以上|未満|↑)?|マイナー|メジャー|オート|セットアップ|イニシアチブ|リアクション|常時|アクション"
    r"|minor|major|auto|and|then|使用|必要|任意|前提|装備|その|から|して|あと|込み?|なら|時|後|[のをでとにx]|ー)++"
)
_ALTERNATIVE = ("or", "または", "もしくは")
_CONCENTRATE = re.compile(r"(コンセントレ(?:イ?ト|イ?ション)|コンセン?|concentrate|conc|cr|c)([:(/]?)(.*?)\)?")
_MOST_WORDS = 8


class Part(NamedTuple):
    text: str
    optional: bool


def is_level(text: str) -> bool:
    return bool(_LEVEL.fullmatch(text))


def concentrate_of(name: str) -> str | None:
    """The syndrome as typed, empty if there is none, in a name for Concentrate; None for any other name."""
    found = _CONCENTRATE.fullmatch(re.sub(r"[\[{]", "(", cells.fold(_LEVEL.sub("", name))).rstrip("]}"))
    if not found or found[0] == "c":
        return None
    return found[3] if found[2] in (":", "(") or not found[3] or cells.syndrome_by_start(found[3]) else None


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Equal for two spellings of one effect."""
    if (syndrome := concentrate_of(name)) is None:
        return re.sub(f"[{_SIGNS}]", "", cells.fold(name)) or name
    return f"concentrate:{cells.syndrome_by_start(syndrome) or syndrome}"


def without_remarks(name: str) -> str:
    return _BRACKETED.sub("", cells.clean(name).removeprefix("《"))


@lru_cache(maxsize=1024)
def _short_keys(name: str) -> set[str]:
    """A name without its reading or remark, and without what follows its colon."""
    text = cells.clean(name)
    short = {key(without_remarks(name)), key(text.partition(":")[0]), key(_LEVEL.sub("", text))}
    return short | ({"concentrate:", "c"} if key(name).startswith("concentrate:") else set())


class Index:
    """Finds a sheet's rows by name."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {key(name): name for name in names}
        short = [(spelt, name) for name in self._names.values() for spelt in _short_keys(name)]
        claims = Counter(spelt for spelt, _ in short)
        self._names = {spelt: name for spelt, name in short if spelt and claims[spelt] == 1} | self._names

    def find(self, text: str) -> str | None:
        return self._names.get(key(text)) or self._names.get(key(_LEVEL.sub("", text)))

    def mentioned(self, prose: str) -> list[str]:
        """The names that occur anywhere in a text."""
        folded = re.sub(f"[{_SIGNS}]", "", cells.fold(prose))
        return list(dict.fromkeys(name for spelt, name in self._names.items() if len(spelt) > 1 and spelt in folded))


def work_of(text: str) -> int:
    """Each word is tried with those that follow it."""
    return _MOST_WORDS * (300 * len(_WORD.findall(text)) + 30 * len(text))


def _longest(text: str, words: Sequence[re.Match[str]], index: Index) -> tuple[str | None, int]:
    """The name that the most of these words spell, and how many."""
    for count in range(len(words), 0, -1):
        typed = text[words[0].start() : words[count - 1].end()]
        if name := index.find(typed):
            return name, count
        # Another syndrome's Concentrate is not this sheet's.
        if count > 1 and cells.syndrome_by_start(concentrate_of(typed) or ""):
            return typed, count
    return None, 1


def _names(text: str, index: Index) -> Iterator[tuple[str, int]]:
    """Each name, as the sheet spells it if it is there, and where it starts."""
    words, at, last_end = list(_WORD.finditer(text)), 0, -2
    while at < len(words):
        word = words[at]
        name, count = _longest(text, words[at : at + _MOST_WORDS], index)
        follows_name = word.start() == last_end + 1 and text[last_end] in "(《"
        if not name and follows_name and (reading := _READING.match(text, word.start())):
            count = max(1, sum(other.end() <= reading.end() for other in words[at:]))
            if text[reading.end() : reading.end() + 1] not in (")", "》"):
                name, count = word[0], 1
        elif not name and not _FILLER.fullmatch(word[0]):
            name = word[0]
        if name:
            yield name, word.start()
        last_end, at = words[at + count - 1].end(), at + count


def split(text: str, index: Index | None = None) -> Iterator[Part]:
    """The parts of cleaned text. Round and square brackets mark an optional part, unless every part has them."""
    found = list(_names(text, index or Index(())))
    optional: set[int] = set()
    for opening, closing in ("()", "[]"):
        inside = {at for _, at in found if text.count(opening, 0, at) > text.count(closing, 0, at)}
        if {at for _, at in found} - inside - optional:
            optional |= inside
    alternative = False
    for name, at in found:
        if name.casefold() not in _ALTERNATIVE:
            yield Part(name, at in optional or alternative)
        alternative = name.casefold() in _ALTERNATIVE
