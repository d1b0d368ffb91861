"""What a game says that a seat might do. `options` keeps the legal ones, and `lines` reads typed text against them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from ..model import Named, model
from ..wording import Phrase, say
from .cast import Piece
from .commands import Command

Group = Annotated[
    Literal["answer", "action", "check", "other", "gm"],
    Named(
        "OptionGroup",
        "For laying out a menu: the `answer` to a pending decision, a character's main `action`, a plain `check`, "
        "a rarer move (`other`), or running the table (`gm`).",
    ),
]
SlotKind = Annotated[
    Literal["one", "many", "integer", "boolean", "text"],
    Named("SlotKind", "`one` takes a choice's value, and `many` a list of them."),
]
SlotRole = Annotated[
    Literal["target", "parts", "difficulty"],
    Named(
        "SlotRole", "How a line fills the slot: `@name` for a target, `《A》+《B》` for parts, `>=9` for a difficulty."
    ),
]


@model
class Choice:
    """One value that a slot can take."""

    value: Any
    """What to put in the command."""
    label: Phrase
    """What to show."""


@model
class Slot:
    """A part of an option's command that may be varied."""

    pointer: str
    """Where it stands in `command`, as a JSON Pointer."""
    label: Phrase
    """What to call it."""
    kind: SlotKind
    """What it takes."""
    choices: tuple[Choice, ...] | None = None
    """For `one` and `many`."""
    min: int | None = None
    """The lowest integer, or the fewest choices."""
    max: int | None = None
    """The highest integer, or the most choices."""
    role: SlotRole | None = None
    """Its part in a typed line. A slot without one is typed by a choice's label, or as `label=value`."""


@model
class Cost:
    """One thing that a move costs."""

    gauge: str
    """What is paid, such as `encroachment` or `pp`."""
    label: Phrase
    """Its name."""
    fixed: int = 0
    """The fixed part."""
    dice: str | None = None
    """The part that is rolled, such as `4D10`."""


@model
class Preview:
    """What a seat may know of a move before making it. What does not apply, or is hidden, is null."""

    text: Phrase
    """The roll in a few words, such as `8DX7+4`."""
    pool: int | None = None
    """How many dice are rolled."""
    critical_value: int | None = None
    """The critical value (クリティカル値)."""
    modifier: int | None = None
    """What is added to the roll."""
    difficulty: int | None = None
    """The number to reach, or to roll under."""
    cost: tuple[Cost, ...] = ()
    """What it costs."""
    success: float | None = None
    """The exact chance that it succeeds or hits, where the other side's numbers are visible."""
    mean_total: float | None = None
    """The expected total of its roll."""
    mean_damage: float | None = None
    """The expected damage, a miss counting as 0."""


@dataclass(frozen=True, kw_only=True)
class Move:
    """A command that a seat might send. List it even when it may be illegal: a line that names it is then told why."""

    command: Command
    """With its likeliest values. If it is refused, each choice of its `target` slot is tried."""
    label: Phrase
    """For its button. A line names it by this, in either language."""
    actor: str | None = None
    group: Group = "action"
    slots: Sequence[Slot] = ()
    aliases: Sequence[str] = ()
    """Other words that people type for it."""


@dataclass(frozen=True)
class Gauge:
    """A number that a line such as `:HP-3` changes, through the game's `adjust`."""

    names: Sequence[str]
    field: str
    """The field of `adjust` that takes the change."""
    read: Callable[[Any], int]
    """Its value on a character."""


def plain(text: str) -> Phrase:
    """A user's own words as a label."""
    return say("term/plain", text=text)


def choices_of(pieces: Iterable[Piece]) -> tuple[Choice, ...]:
    return tuple(Choice(value=piece.id, label=plain(piece.name)) for piece in pieces)
