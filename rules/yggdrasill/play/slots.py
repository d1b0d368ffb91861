"""The parts of a move that a player may vary."""

from collections.abc import Iterable
from typing import get_args

from ...core.play import Choice, Slot, choices_of
from ...core.wording import Phrase, say
from ..ae import MAX_CONCENTRATION, MAX_DEFENSE_CONCENTRATION, REPLACEMENTS_A_SESSION, Parameter
from ..skills import Skill
from .characters import Character
from .declarations import may_call_on
from .table import Table

MOST_DICE = 10
"""What a menu offers of boosts and bursts. A command may send more."""


def label(name: str) -> Phrase:
    return say(f"ygg.label/{name}")


def integer(pointer: str, low: int | None = 0, high: int | None = None, name: str = "") -> Slot:
    return Slot(pointer=pointer, label=label(name or pointer.rpartition("/")[2]), kind="integer", min=low, max=high)


def boolean(pointer: str) -> Slot:
    return Slot(pointer=pointer, label=label(pointer[1:]), kind="boolean")


def text(pointer: str) -> Slot:
    return Slot(pointer=pointer, label=label(pointer.rpartition("/")[2]), kind="text")


def terms(values: Iterable[str], prefix: str = "") -> tuple[Choice, ...]:
    return tuple(Choice(value=value, label=say(f"ygg.term/{prefix}{value}")) for value in values)


def skill_slot(skills: Iterable[Skill], pointer: str = "/skill") -> Slot:
    return Slot(pointer=pointer, label=label(pointer[1:]), kind="one", choices=terms(skills))


def target_slot(candidates: Iterable[Character], pointer: str = "/target") -> Slot:
    return Slot(pointer=pointer, label=label("target"), kind="one", choices=choices_of(candidates), role="target")


def targets_slot(candidates: Iterable[Character], most: int | None, pointer: str = "/targets") -> Slot:
    return Slot(
        pointer=pointer, label=label("target"), kind="many", choices=choices_of(candidates), max=most, role="target"
    )


def ae_slots(table: Table, one: Character) -> list[Slot]:
    slots = [integer("/concentration", 0, MAX_CONCENTRATION), integer("/boosts", 0, MOST_DICE)]
    helpers = [other for other in table.known if other.id != one.id and other.able and may_call_on(table, other, one)]
    if helpers:
        helpers.sort(key=lambda other: other.side != one.side)
        slots.append(Slot(pointer="/yells", label=label("yells"), kind="many", choices=choices_of(helpers)))
    if one.tally.replacements_used < REPLACEMENTS_A_SESSION:
        names = get_args(get_args(Parameter)[0])
        choices = tuple(Choice(value=name, label=say(f"ygg.label/replace_{name}")) for name in names)
        slots.append(Slot(pointer="/replacement", label=label("replacement"), kind="one", choices=choices))
    return slots


def check_slots(table: Table, one: Character) -> list[Slot]:
    return [*ae_slots(table, one), BURSTS, MODIFIER]


BURSTS = integer("/bursts", 0, MOST_DICE)
MODIFIER = integer("/modifier", None)
DAMAGE_CONCENTRATION = integer("/damage_concentration", 0, MAX_CONCENTRATION)
DEFENSE_CONCENTRATION = integer("/defense_concentration", 0, MAX_DEFENSE_CONCENTRATION)
DAMAGE_BURSTS = integer("/damage_bursts", 0, MOST_DICE)
ACTIVATION_BURST = boolean("/activation_burst")
MENTAL = boolean("/mental")
OWN_DICE = boolean("/own_dice")
