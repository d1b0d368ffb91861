"""A combo's list of effects as people type it: `《A》+《B》`, `(A)＋B`, `CR:ブラム=ストーカー＋C Lv3`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from . import cells


class Part(NamedTuple):
    text: str
    optional: bool


def split(text: str) -> Iterator[Part]:
    """The parts of cleaned text. A bracket that follows a name directly belongs to it, as in `A(Lv2)`."""
    depth, word, inner = 0, "", 0
    for token in re.findall(r"《[^《》]*》|\(\s*\+|.", text):
        if inner:
            word += token
            inner += token.startswith(("(", "[")) - (token in (")", "]"))
        elif token in ("(", "[") and word.strip():
            word, inner = word + token, 1
        elif token.startswith(("(", "[", "《")) or token in ")]+,、/&→":
            if word.strip():
                yield Part(word.strip(), depth > 0)
            word = ""
            if token.startswith("《") and len(token) > 1:
                yield Part(token[1:-1], depth > 0)
            depth = max(0, depth + token.startswith(("(", "[")) - (token in ")]"))
        else:
            word += token
    if word.strip():
        yield Part(word.strip(), depth > 0)


_LEVEL = re.compile(r"(?i)\s*\(?(?:lv|sl)?\.? ?[0-9]{1,2}(?:lv)?\)?$")
_CONCENTRATE = re.compile(r"(?:cr|c|コンセ|コンセントレイト|コンセントレト|concentrate)(?:[:(](.*?)\)?)?")


def is_level(text: str) -> bool:
    return bool(_LEVEL.fullmatch(text))


def concentrate_of(name: str) -> str | None:
    """The syndrome as typed, empty if there is none, in a name for Concentrate; None for any other name."""
    found = _CONCENTRATE.fullmatch(cells.fold(name))
    return (found[1] or "") if found and found[0] != "c" else None


def key(name: str) -> str:
    """Equal for two spellings of one effect."""
    if (syndrome := concentrate_of(name)) is None:
        return cells.fold(name)
    try:
        return f"concentrate:{syndrome and cells.syndrome(syndrome)}"
    except cells.Unreadable:
        return f"concentrate:{syndrome}"


class Index:
    """Finds a sheet's effects by name."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {key(name): name for name in names}
        concentrates = [name for spelt, name in self._names.items() if spelt.startswith("concentrate:")]
        if len(concentrates) == 1:
            self._names.setdefault("concentrate:", concentrates[0])

    def find(self, text: str) -> str | None:
        return self._names.get(key(text)) or self._names.get(key(_LEVEL.sub("", text)))
