"""The dice notation that a session's typed lines use."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from ..core.model import MAX_NUMBER
from ..core.play.menus import Amount
from ..core.referee import Referee
from .arithmetic import span
from .errors import BadCommand
from .lines import roll_line
from .parse import parse
from .rulings import RollCommand
from .syntax import Calculation, Line, Sum, System

MAX_AMOUNT_LENGTH = 30


@dataclass(frozen=True)
class ChatNotation:
    system: System

    def roll(self, text: str, secret: bool) -> RollCommand:
        parse(text, self.system)
        return RollCommand(type="roll", command=text, secret=secret)

    def amount(self, formula: str) -> Amount | None:
        """A sum with dice, or else a calculation."""
        for text in (formula, f"C{formula}"):
            with suppress(BadCommand):
                line = parse(text, self.system)
                plain = not line.repeats and len(line.formula) <= MAX_AMOUNT_LENGTH
                if plain and isinstance(line.command, Sum | Calculation):
                    low, high = span(line.command.expression)
                    return Amount(low, high, partial(_total, line)) if max(-low, high) <= MAX_NUMBER else None
        return None


def _total(line: Line, ref: Referee) -> int:
    return roll_line(line, ref).overall.total or 0
