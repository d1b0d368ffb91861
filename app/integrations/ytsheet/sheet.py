"""A sheet's flat JSON as rows of text."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pydantic_core import to_json

from rules.core.errors import Invalid
from rules.core.model import MAX_NUMBER
from rules.core.wording import say

from . import cells
from .issues import Dx3SheetIssue, Place, Table

T = TypeVar("T")

MAX_ROWS = 200
MAX_CELL = 1_000

Row = Mapping[str, str]


def read_cell(place: Place, field: str, text: str, reader: Callable[[str], T]) -> T:
    """The value of a cell that is not blank. `Unreadable` passes on after it has been reported."""
    try:
        if len(text) > MAX_CELL:
            raise cells.Unreadable(say("input/too_long", limit=MAX_CELL))
        if cells.is_see_text(text):
            raise cells.Unreadable(say("ytsheet.cell/see_text"))
        return reader(text)
    except cells.Unreadable as error:
        place.report(field, "unreadable", error.why, text)
        raise


def read_optional(place: Place, field: str, text: str, reader: Callable[[str], T]) -> T | None:
    """None for a dash, and for text that has been reported as unreadable."""
    with suppress(cells.Unreadable):
        return None if cells.is_dash(text) else read_cell(place, field, text, reader)
    return None


def read_number(place: Place, field: str, text: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> int | None:
    def bounded(text: str) -> int:
        if not low <= (number := cells.total(text)) <= high:
            raise cells.Unreadable(say("ytsheet.cell/bounds", low=low, high=high))
        return number

    return read_optional(place, field, text, bounded)


class Sheet:
    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values
        self.issues: list[Dx3SheetIssue] = []
        self.place = Place(self.issues, "character")
        self.is_enemy = values.get("type") == "e" or bool(values.get("enemyName"))

    def quietly(self) -> "Sheet":
        """The same sheet for a first look, which reports nothing."""
        return Sheet(self._values)

    def _raw(self, key: str) -> str:
        value = self._values.get(key)
        # Enough of an overlong cell is kept to see that it is one, even if it is all entities.
        return "" if value is None else (value if isinstance(value, str) else to_json(value).decode())[: 10 * MAX_CELL]

    def text(self, key: str) -> str:
        return cells.clean(self._raw(key))

    def name(self, key: str) -> str:
        """Names keep the width that their author gave them."""
        return cells.plain(self._raw(key))

    def rows(self, table: Table, prefix: str, *columns: str) -> Iterator[tuple[Place, Row]]:
        """Each row that holds something, with its name and these columns. The keys say which rows there are."""
        pattern = re.compile(rf"{prefix}([1-9][0-9]{{0,8}})(?:{'|'.join(('Name', *columns))})")
        numbers = {int(found[1]) for key in self._values if (found := pattern.fullmatch(key))}
        if len(numbers) > MAX_ROWS:
            raise Invalid(f"/{prefix}Num", "input/too_many", limit=MAX_ROWS)
        count = read_number(Place([], table), "", self.text(f"{prefix}Num"), low=1) or MAX_NUMBER
        for number in sorted(numbers):
            row = {column: self.text(f"{prefix}{number}{column}") for column in columns}
            place = Place(self.issues, table, number, self.name(f"{prefix}{number}Name"))
            if all(map(cells.is_dash, (place.name or "", *row.values()))):
                continue
            if number > count:
                place.report("name", "ignored", say("ytsheet.row/beyond", key=f"{prefix}Num", count=count))
            else:
                yield place, row
