"""Integer formulas in one variable, such as `LV*2+4`. They are parsed, never run as code."""

import operator
import re
from functools import lru_cache
from itertools import accumulate
from unicodedata import normalize

from .errors import Invalid
from .model import MAX_NUMBER

MAX_LENGTH = 200
MAX_DEPTH = 16
# A request can hold over a thousand formulas, and parsing costs by the symbol.
MAX_SYMBOLS = 50

_SYMBOL = re.compile(r"[0-9]+|[Ll][Vv]|\S")
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_PRECEDENCE = {"(": 0, "[": 0, "+": 1, "-": 1, "*": 2, "/": 2, "negate": 3}
_CLOSERS = {"(": ")", "[": "]"}
_PRINTED_SIGNS = str.maketrans("×÷−", "*/-")


def tidy(text: str) -> str:
    """Full-width and printed signs as their plain forms."""
    return normalize("NFKC", text).translate(_PRINTED_SIGNS)


@lru_cache(maxsize=4096)
def _parse(formula: str) -> tuple[int | str, ...]:
    text = tidy(formula)
    if len(text) > MAX_LENGTH:
        raise Invalid("", "formula/length", limit=MAX_LENGTH)
    brackets = re.findall(r"[][()]", text)
    if max(accumulate(1 if bracket in "([" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise Invalid("", "formula/depth", limit=MAX_DEPTH)
    if len(re.findall(r"\w+|\S", text)) > MAX_SYMBOLS:
        raise Invalid("", "formula/symbols", limit=MAX_SYMBOLS)
    return _postfix(text)


def _postfix(text: str) -> tuple[int | str, ...]:
    """The shunting-yard algorithm: a general parser is too slow for a request full of formulas."""
    output: list[int | str] = []
    held: list[str] = []
    operand_due = True
    for found in _SYMBOL.finditer(text):
        symbol, fits = found[0].upper(), True
        if not operand_due:
            while held and _PRECEDENCE[held[-1]] >= (_PRECEDENCE[symbol] if symbol in _OPERATIONS else 1):
                output.append(held.pop())
            if operand_due := symbol in _OPERATIONS:
                held.append(symbol)
            else:
                fits = bool(held) and _CLOSERS[held.pop()] == symbol
        elif symbol == "LV" or "0" <= symbol[0] <= "9":
            output.append(symbol if symbol == "LV" else int(symbol))
            operand_due = False
        elif symbol in ("(", "[", "-"):
            held.append("negate" if symbol == "-" else symbol)
        else:
            fits = symbol == "+"
        if not fits:
            raise Invalid("", "formula/syntax", position=found.start() + 1, found=found[0][0])
    if operand_due or "(" in held or "[" in held:
        raise Invalid("", "formula/unfinished", position=len(text) + 1)
    return (*output, *reversed(held))


def well_formed(formula: str) -> str:
    """The formula as given, or `Invalid` with the place where it goes wrong."""
    _parse(formula)
    return formula


@lru_cache(maxsize=16384)
def evaluate(formula: str, level: int) -> int:
    """The value at this level. Each division rounds down."""
    values: list[int] = []
    for item in _parse(formula):
        if isinstance(item, int):
            value = item
        elif item == "LV":
            value = level
        elif item == "negate":
            value = -values.pop()
        else:
            right = values.pop()
            if item == "/" and right == 0:
                raise Invalid("", "formula/zero_divisor", level=level)
            value = _OPERATIONS[item](values.pop(), right)
        if abs(value) > MAX_NUMBER:
            raise Invalid("", "formula/size", level=level, limit=MAX_NUMBER)
        values.append(value)
    return values[0]
