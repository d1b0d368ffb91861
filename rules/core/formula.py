"""Integer formulas in one variable, such as `LV*2+4`. They are parsed, never run as code."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import TypeAlias
from unicodedata import normalize

from lark import Lark, Token, Tree, UnexpectedInput

from .errors import Invalid
from .model import MAX_NUMBER

MAX_LENGTH = 200
MAX_DEPTH = 16
# A request can hold over a thousand formulas, and parsing costs by the symbol.
MAX_SYMBOLS = 50

_GRAMMAR = r"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product "*" signed -> multiply | product "/" signed -> divide
?signed: atom | "+" signed | "-" signed -> negate
?atom: NUMBER | LEVEL | "(" sum ")" | "[" sum "]"
NUMBER: /[0-9]+/
LEVEL: "LV"i
%ignore /\s+/
"""
_PRINTED_SIGNS = str.maketrans("×÷−", "*/-")

_Node: TypeAlias = "Tree[Token] | Token"


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr")


def tidy(text: str) -> str:
    """Full-width and printed signs as their plain forms."""
    return normalize("NFKC", text).translate(_PRINTED_SIGNS)


@lru_cache(maxsize=4096)
def _parse(formula: str) -> _Node:
    text = tidy(formula)
    if len(text) > MAX_LENGTH:
        raise Invalid("", "formula/length", limit=MAX_LENGTH)
    brackets = re.findall(r"[][()]", text)
    if max(accumulate(1 if bracket in "([" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise Invalid("", "formula/depth", limit=MAX_DEPTH)
    if len(re.findall(r"\w+|\S", text)) > MAX_SYMBOLS:
        raise Invalid("", "formula/symbols", limit=MAX_SYMBOLS)
    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", None) == "$END":
            raise Invalid("", "formula/unfinished", position=len(text) + 1) from None
        position = error.pos_in_stream or 0
        raise Invalid("", "formula/syntax", position=position + 1, found=text[position]) from None


def well_formed(formula: str) -> str:
    """The formula as given, or `Invalid` with the place where it goes wrong."""
    _parse(formula)
    return formula


@lru_cache(maxsize=16384)
def evaluate(formula: str, level: int) -> int:
    """The value at this level. Each division rounds down."""
    return _value(_parse(formula), level)


def _value(node: _Node, level: int) -> int:
    if isinstance(node, Token):
        value = level if node.type == "LEVEL" else int(node)
    else:
        match node.data, [_value(child, level) for child in node.children]:
            case "add", [left, right]:
                value = left + right
            case "subtract", [left, right]:
                value = left - right
            case "multiply", [left, right]:
                value = left * right
            case "divide", [left, right]:
                if right == 0:
                    raise Invalid("", "formula/zero_divisor", level=level)
                value = left // right
            case _, operands:
                value = -operands[0]
    if abs(value) > MAX_NUMBER:
        raise Invalid("", "formula/size", level=level, limit=MAX_NUMBER)
    return value
