"""What a character's view has beside its stored fields."""

from ...core.play import Owner, Public
from ..runaway import ACTIVATION_DICE, ACTIVATION_LEVELS, reached
from .characters import Character, Status
from .sheet import Arrival, History
from .state import State


def status(one: Character, state: State) -> Public[Status]:
    """Whether it can act, and why not."""
    return one.status


def fatigued(one: Character, state: State) -> Owner[bool]:
    """Whether it is at 0 PP (疲労状態)."""
    return one.fatigued


def activation_level(one: Character, state: State) -> Owner[int]:
    """Its activation level (活性Lv), 0 to 3."""
    return reached(one.gauges.runaway, ACTIVATION_LEVELS)


def activation_dice(one: Character, state: State) -> Owner[int]:
    """The dice added to its checks (活性ダイス), 0 to 2."""
    return reached(one.gauges.runaway, ACTIVATION_DICE)


def carry_over(one: Character, state: State) -> Owner[Arrival | None]:
    """Once it has settled, the fields to send with `add_character` in its next session."""
    if not (fate := one.fate):
        return None
    history = History(
        karma=(*one.history.karma, *filter(None, [fate.karma])),
        aftereffects=(*one.history.aftereffects, *filter(None, [fate.aftereffect])),
    )
    return Arrival(
        id=one.id,
        name=one.name,
        side=one.side,
        sheet=one.sheet,
        items=one.items,
        runaway=fate.next_runaway,
        factor_dice=fate.kept_dice,
        history=history,
    )


DERIVED = (status, fatigued, activation_level, activation_dice, carry_over)
