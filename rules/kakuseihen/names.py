"""Names of elements, abilities, statuses and gear, compared as people type them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol, TypeVar
from unicodedata import normalize

from ..core.errors import Invalid
from ..core.wording import Phrase, say

# The names that the rules themselves act on.
_ENGLISH = {
    "物": "physical",
    "物理": "physical",
    "敏捷性": "agility",
    "敏捷": "agility",
    "器用さ": "dexterity",
    "器用": "dexterity",
    "眠り": "sleep",
    "睡眠": "sleep",
    "呪い": "curse",
    "転倒": "prone",
}


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Thing = TypeVar("Thing", bound=HasName)


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Equal for names that differ only in width, case or spaces."""
    plain = "".join(normalize("NFKC", name).casefold().split())
    return _ENGLISH.get(plain, plain)


def spoken(name: str) -> str | Phrase:
    """A name for a message: the rules' own are in the reader's language, and any other is as the table wrote it."""
    return say(f"smt.term/{key(name)}") if key(name) in _ENGLISH.values() else name


def named(things: Iterable[Thing], name: str) -> Thing | None:
    wanted = key(name)
    return next((thing for thing in things if key(thing.name) == wanted), None)


def require_named(things: Iterable[Thing], name: str, pointer: str) -> Thing:
    if (thing := named(things, name)) is None:
        raise Invalid(pointer, "input/unknown_id", id=name)
    return thing


def require_distinct(names: Iterable[str], pointer: str) -> None:
    """`pointer` holds `{}` for the position of the repeat."""
    seen = set()
    for index, name in enumerate(names):
        if key(name) in seen:
            raise Invalid(pointer.format(index), "input/duplicate", id=name)
        seen.add(key(name))
