"""Effects that stay on a character until some span of play ends. Each game names its own spans."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

from annotated_types import Interval

from ..model import MAX_NUMBER, model, replace
from .audiences import MayBeUnseen, Public


@model
class Expiring(MayBeUnseen):
    """A subclass adds `until`, the span that it lasts for."""

    spans_left: Public[Annotated[int, Interval(ge=1, le=MAX_NUMBER)]] = 1
    """How many more ends of its span it takes to end it: 3 with `round` is three rounds."""


Effect = TypeVar("Effect", bound=Expiring)


def count_down(effects: Iterable[Effect], due: Callable[[Effect], bool]) -> tuple[tuple[Effect, ...], list[Effect]]:
    """The effects that stay and those that end, when the span of each `due` one ends."""
    kept, ended = [], []
    for effect in effects:
        if not due(effect):
            kept.append(effect)
        elif effect.spans_left > 1:
            kept.append(replace(effect, spans_left=effect.spans_left - 1))
        else:
            ended.append(effect)
    return tuple(kept), ended
