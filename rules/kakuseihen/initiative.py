"""Who acts first (イニシアティブ)."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated

from annotated_types import Interval, Len

from ..core.errors import refuse
from ..core.model import Name, Number, model
from ..core.referee import Referee
from ..core.wording import Violation, violation
from .house_rules import HouseRules
from .names import require_distinct

WAIT_BONUS = 1000


@model
class Mover:
    """Somebody in the initiative."""

    name: Name
    """The character's name."""
    movement: Number
    """Movement (移動力)."""
    waits: Annotated[int, Interval(ge=0, le=1_000)] = 0
    """How many turns in a row were just spent waiting (待機): +1000 each."""
    delay_to: Number | None = None
    """A lower movement to act at (行動順を遅らせる)."""


def delay_violations(mover: Mover) -> Iterator[Violation]:
    most = mover.movement + WAIT_BONUS * mover.waits
    if mover.delay_to is not None and mover.delay_to > most:
        yield violation("smt.turn.initiative/too_high", name=mover.name, named=mover.delay_to, movement=most)


def acting_movement(mover: Mover, ref: Referee) -> int:
    movement = mover.movement + WAIT_BONUS * mover.waits
    if mover.waits:
        ref.step("smt.turn.wait/bonus", name=mover.name, bonus=WAIT_BONUS * mover.waits, movement=movement)
    if mover.delay_to is not None and mover.delay_to < movement:
        ref.step("smt.turn.initiative/delay", name=mover.name, before=movement, after=mover.delay_to)
        return mover.delay_to
    return movement


def rank(movements: Sequence[int]) -> list[list[int]]:
    """Positions from the highest movement down, grouped where they tie. Ties keep the order given."""
    order = sorted(range(len(movements)), key=lambda index: -movements[index])
    return [list(tied) for _, tied in groupby(order, movements.__getitem__)]


@model
class InitiativeQuestion:
    """Everybody in a round (イニシアティブ決定フェイズ)."""

    characters: Annotated[tuple[Mover, ...], Len(1, 200)]
    """The characters, in the order that the GM wants ties to go."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""

    def __post_init__(self) -> None:
        require_distinct((mover.name for mover in self.characters), "/characters/{}/name")


@model
class Place:
    """A place in the order of action (行動順)."""

    name: str
    """The character's name."""
    movement: int
    """The movement (移動力) that it acts at."""
    tied: bool
    """Whether another acts at the same movement, so that the order is the GM's."""


@model
class InitiativeResult:
    """The order of action (行動順)."""

    order: tuple[Place, ...]
    """First to last."""


def order_initiative(question: InitiativeQuestion, ref: Referee) -> InitiativeResult:
    movers = question.characters
    refuse(found for mover in movers for found in delay_violations(mover))
    movements = [acting_movement(mover, ref) for mover in movers]
    order: list[Place] = []
    for group in rank(movements):
        if len(group) > 1:
            ref.step("smt.turn.initiative/tie", names=[movers[index].name for index in group])
        order += (Place(name=movers[index].name, movement=movements[index], tied=len(group) > 1) for index in group)
    names = [place.name for place in order]
    ref.step("smt.turn.initiative", names=names)
    ref.summarize("smt.summary/order", names=names)
    return InitiativeResult(order=tuple(order))
