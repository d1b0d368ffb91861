"""Tuples of things with ids, and the checks that an audit makes of them."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from ..errors import Invalid


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Identified)


def find(items: Iterable[Item], id: str, pointer: str) -> Item:
    """The item with this id. Pass only what the seat may see, so that a hidden id reads as a missing one."""
    for item in items:
        if item.id == id:
            return item
    raise Invalid(pointer, "input/unknown_id", id=id)


def swap(items: Iterable[Item], changed: Item) -> tuple[Item, ...]:
    """The items, with `changed` in place of the one that has its id."""
    return tuple(changed if item.id == changed.id else item for item in items)


def without(ids: Iterable[str], id: str | None) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)


def require_unique(ids: Iterable[str], pointer: str) -> None:
    """`pointer` may hold `{}` for the position of the repeat."""
    seen = set()
    for index, id in enumerate(ids):
        if id in seen:
            raise Invalid(pointer.format(index), "input/duplicate", id=id)
        seen.add(id)


def require_ids(items: Iterable[Identified], ids: Iterable[str], pointer: str) -> None:
    """Each id names one of the items, once. `pointer` may hold `{}` for its position."""
    known, listed = {item.id for item in items}, list(ids)
    require_unique(listed, pointer)
    for index, id in enumerate(listed):
        if id not in known:
            raise Invalid(pointer.format(index), "input/unknown_id", id=id)


def require(fits: object, pointer: str) -> None:
    """A part of a corrected or imported state must fit the rest."""
    if not fits:
        raise Invalid(pointer, "input/inconsistent")
