"""Typed text as words, and names matched against them by unique prefix, in any width, case or kana."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar
from unicodedata import normalize

T = TypeVar("T")

TARGET, DIFFICULTY, EQUALS = "@", ">=", "="

_ALIKE = str.maketrans("−‐–\ufeff\u200b", "---  ")
_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
# An IME gives a long vowel for the minus key. After kana it is a vowel, as in ダガー2.
_IME_MINUS = re.compile(r"(?<![ぁ-ヶ])ー(?=[0-9])")
_MARKS = {"→": TARGET, "->": TARGET, "⇒": TARGET, "≧": DIFFICULTY, "≥": DIFFICULTY, "≦": DIFFICULTY, "≤": DIFFICULTY}
_MARKS["<="] = DIFFICULTY
# Brackets, commas and plus signs only part words. `>` before `=` may close `<知覚>`, and is still a difficulty's mark.
_WORD = re.compile(r"->|[<>]=|[@→⇒≧≥≦≤=]|-?[0-9]+|(?:[^-\s0-9@→⇒≧≥≦≤=+,、。<>()\[\]《》〈〉【】「」『』]|-(?![>0-9]))+")


def tidy(text: str) -> str:
    return normalize("NFKC", text).translate(_ALIKE).strip()


class Word(NamedTuple):
    key: str
    start: int
    """Its place in the tidied text."""


def words(tidied: str) -> list[Word]:
    text = _IME_MINUS.sub("-", tidied).translate(_KATAKANA)
    return [Word(_MARKS.get(found[0], found[0].casefold()), found.start()) for found in _WORD.finditer(text)]


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of a name when width, case, kana, spaces and brackets do not count."""
    return "".join(word.key for word in words(tidy(name)))


class Match(NamedTuple, Generic[T]):
    found: list[T]
    end: int
    """The first word after it."""
    exact: bool


def longest_match(typed: Sequence[Word], start: int, named: Iterable[tuple[str, T]]) -> Match[T] | None:
    """What the most words from `start` begin the name of. A whole name beats the longer names that it begins."""
    candidates, text, best = list(named), "", None
    for end in range(start + 1, len(typed) + 1):
        text += typed[end - 1].key
        if not (candidates := [(key, thing) for key, thing in candidates if key.startswith(text)]):
            break
        whole = [thing for key, thing in candidates if key == text]
        best = Match(_distinct(whole or [thing for _, thing in candidates]), end, bool(whole))
    return best


def _distinct(things: list[T]) -> list[T]:
    return list({id(thing): thing for thing in things}.values())


def nearest(text: str, names: Iterable[str]) -> list[str]:
    """Up to three names that are like the text."""
    by_key = {name_key(name): name for name in names}
    return [by_key[key] for key in get_close_matches(name_key(text[:100]), by_key, n=3, cutoff=0.4)]
