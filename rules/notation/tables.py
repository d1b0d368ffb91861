"""A table of the players' own (オリジナル表): a title line, a dice line, then `number:entry` lines."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ..core.errors import Invalid
from ..core.referee import Referee
from ..core.wording import Phrase, say
from .errors import BadCommand
from .evaluate import roll_d66
from .folding import fold
from .layout import arrows
from .parse import parse
from .syntax import D66, Dice, Sum

MAX_LINES = 20_000

_ROW = re.compile(r"\s*(\d{1,10})\s*[:：](.*)")


class BadTable(Invalid):
    def __init__(self, line: int, cause: Phrase) -> None:
        self.line = line
        super().__init__("/table", "roll.input/line", line=line, cause=cause)


class Table(NamedTuple):
    title: str
    dice: Dice | D66
    entries: dict[int, str]


def parse_table(text: str) -> Table:
    """Every result of the dice must have exactly one entry."""
    every = text.removeprefix("\ufeff").splitlines()
    if len(every) > MAX_LINES:
        raise BadTable(MAX_LINES + 1, say("input/too_many", limit=MAX_LINES))
    lines = [(number, line.rstrip()) for number, line in enumerate(every, 1) if line.strip()]
    if len(lines) < 3:
        raise BadTable(len(every) + 1, say("roll.input/table"))
    (_, title), (dice_line, notation), *rows = lines
    dice, results = _read_dice(dice_line, notation)
    entries: dict[int, str] = {}
    for number, line in rows:
        if not (row := _ROW.fullmatch(line)):
            raise BadTable(number, say("roll.input/table"))
        result = int(row[1])
        if result not in results:
            raise BadTable(number, say("roll.input/impossible_row", result=result, dice=fold(notation).strip()))
        if result in entries:
            raise BadTable(number, say("input/duplicate", id=result))
        entries[result] = row[2].replace("\\n", "\n").strip()
    for result in results:
        if result not in entries:
            raise BadTable(dice_line, say("roll.input/missing_row", result=result))
    return Table(title, dice, entries)


def _read_dice(number: int, notation: str) -> tuple[Dice | D66, Sequence[int]]:
    try:
        line = parse(notation, "DiceBot")
    except BadCommand as error:
        raise BadTable(number, error.cause) from None
    if not (line.secret or line.repeats or line.comment):
        match line.command:
            case D66(order):
                pairs = product(range(1, 7), repeat=2)
                rising, falling = order in ("A", "S"), order == "D"
                return line.command, [10 * a + b for a, b in pairs if not ((rising and a > b) or (falling and a < b))]
            case Sum(Dice(count, sides, "") as dice, None, "") if count > 0:
                return dice, range(count, count * sides + 1)
    raise BadTable(number, say("roll.input/table_dice"))


def draw(table: Table, ref: Referee) -> str:
    dice = table.dice
    result = roll_d66(dice.order, ref) if isinstance(dice, D66) else sum(ref.roll(dice.number, dice.sides, "roll"))
    return arrows(f"{table.title}({result})", table.entries[result])
