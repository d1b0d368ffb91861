"""What a reader could not use, and where it is."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules.core.model import Named, model
from rules.core.wording import Phrase

Table = Annotated[
    Literal["character", "skill", "effect", "combo", "weapon", "armor", "vehicle", "lois", "item"],
    Named("Dx3SheetTable", "A part of a character sheet (キャラクターシートの欄)."),
]
Kind = Annotated[
    Literal["unreadable", "missing", "assumed", "ignored"],
    Named(
        "Dx3SheetIssueKind",
        "`unreadable`: the text was not understood. `missing`: the value is not there. "
        "`assumed`: a value was worked out, as the text says. `ignored`: it was understood and is not used.",
    ),
]


@model
class Dx3SheetIssue:
    """One thing that could not be read or is not there (読み取りの注意点)."""

    table: Table
    """The part of the sheet."""
    row: int | None
    """The row, counted from 1; null for what has no row."""
    name: str | None
    """The row's name, where it has one."""
    field: str
    """Our name for the field, such as `timing` or `syndrome`."""
    kind: Kind
    """What the matter is."""
    value: str | None
    """The text that was there, cut to 100 characters; null if there was none."""
    text: Phrase
    """The cause, and what was done about it."""


@dataclass(frozen=True)
class Place:
    """A row being read, and the list that its issues go to."""

    issues: list[Dx3SheetIssue]
    table: Table
    row: int | None = None
    name: str | None = None

    def report(self, field: str, kind: Kind, text: Phrase, value: str | None = None) -> None:
        name, value = self.name and self.name[:100], value and value[:100]
        issue = Dx3SheetIssue(
            table=self.table, row=self.row, name=name or None, field=field, kind=kind, value=value or None, text=text
        )
        self.issues.append(issue)
