"""The parts of a move that a player may vary."""

from collections.abc import Iterable, Sequence

from ...core.model import MAX_NUMBER
from ...core.play import Choice, Slot, choices_of, plain
from ...core.wording import Phrase, say
from ..attacks import MAX_TARGETS
from ..fate import spendable
from ..gear import Blow
from ..names import HasName, spoken
from .characters import Character
from .pending import AskFate
from .table import Table

# A table would tire of being asked about fate after every success.
ASK_FATE: AskFate = "on_failure_or_hit"


def label_of(name: str) -> Phrase:
    word = spoken(name)
    return plain(word) if isinstance(word, str) else word


def _label(pointer: str) -> Phrase:
    return say(f"smt.field/{pointer.rpartition('/')[2]}")


def integer(pointer: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> Slot:
    return Slot(pointer=pointer, label=_label(pointer), kind="integer", min=low, max=high)


def boolean(pointer: str) -> Slot:
    return Slot(pointer=pointer, label=_label(pointer), kind="boolean")


def text(pointer: str) -> Slot:
    return Slot(pointer=pointer, label=_label(pointer), kind="text")


def one_of(pointer: str, choices: Iterable[Choice]) -> Slot:
    return Slot(pointer=pointer, label=_label(pointer), kind="one", choices=tuple(choices))


def any_of(pointer: str, choices: Iterable[Choice]) -> Slot:
    return Slot(pointer=pointer, label=_label(pointer), kind="many", choices=tuple(choices))


def terms(prefix: str, *values: str) -> list[Choice]:
    return [Choice(value=value, label=say(prefix + value)) for value in values]


def names_of(things: Iterable[HasName]) -> list[Choice]:
    return [Choice(value=thing.name, label=label_of(thing.name)) for thing in things]


def target(others: Sequence[Character]) -> Slot:
    return Slot(pointer="/target", label=_label("/target"), kind="one", choices=choices_of(others), role="target")


def targets(others: Sequence[Character], blow: Blow, *, least: int, several: bool = False) -> Slot:
    most = MAX_TARGETS if several or blow.area != "single" else 1
    label, choices = _label("/target"), choices_of(others)
    return Slot(pointer="/targets", label=label, kind="many", choices=choices, min=least, max=most, role="target")


def weapon(character: Character) -> list[Slot]:
    held = names_of(one for one in character.weapons if one.place == "held")
    return [one_of("/weapon", [*held, Choice(value=None, label=say("smt.term/none"))])] if held else []


def fate_source(character: Character) -> list[Slot]:
    both = spendable(character.fate, "daily") and spendable(character.fate, "scenario")
    return [one_of("/fate_from", terms("smt.fate_from/", "scenario", "daily"))] if both else []


def fate_points(character: Character) -> list[Slot]:
    return [integer("/points", 1, min(100, max(1, spendable(character.fate)))), *fate_source(character)]


def rolling(table: Table, character: Character) -> list[Slot]:
    """The modifier comes first, so that a bare number in a line is one."""
    slots = [integer("/modifier")]
    if spendable(character.fate):
        if table.state.house_rules.fate_raise:
            slots += [boolean("/fate_raise"), *fate_source(character)]
        slots.append(one_of("/ask_fate", terms("smt.ask_fate/", ASK_FATE, "always", "on_failure", "never")))
    return slots


def around(table: Table, character: Character) -> list[Character]:
    """The others who are where it is, its own side first."""
    others = [one for one in table.known if one.id != character.id and one.in_battle == character.in_battle]
    return sorted(others, key=lambda one: one.side != character.side)
