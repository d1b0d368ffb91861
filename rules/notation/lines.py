"""A parsed chat line, rolled and written out."""

from typing import NamedTuple

from ..core.referee import Referee
from .evaluate import evaluate_common
from .evaluate_games import evaluate_game
from .outcome import Outcome
from .render import render_common
from .render_games import render_game
from .syntax import Command, GameCommand, Line


class Rolled(NamedTuple):
    """`overall` is the one outcome, or a blank one for a repeated command."""

    text: str
    overall: Outcome
    each: list[tuple[Outcome, str]]


def _roll(command: Command, ref: Referee, prana_dice: bool) -> tuple[Outcome, str]:
    if isinstance(command, GameCommand):
        outcome = evaluate_game(command, ref, prana_dice)
        return outcome, render_game(command, outcome)
    outcome = evaluate_common(command, ref)
    return outcome, render_common(command, outcome)


def roll_line(line: Line, ref: Referee, prana_dice: bool = True) -> Rolled:
    if line.repeats is None:
        outcome, text = _roll(line.command, ref, prana_dice)
        return Rolled(text, outcome, [(outcome, text)])
    each = [_roll(line.command, ref, prana_dice) for _ in range(line.repeats)]
    return Rolled("\n\n".join(f"#{number}\n{text}" for number, (_, text) in enumerate(each, 1)), Outcome(None), each)
