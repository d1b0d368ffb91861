"""Integer arithmetic and comparisons, as chat commands have them."""

import operator
from collections.abc import Callable

from ..core.wording import say
from .errors import BadCommand
from .syntax import Brackets, Comparison, Dice, Expression, Negative, Operation

# Every value stays exact in JavaScript.
MAX_VALUE = 10**15

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def meets(value: int, comparison: Comparison) -> bool:
    return _COMPARISONS[comparison.operator](value, comparison.value)


def _divide(dividend: int, divisor: int, rounding: str) -> int:
    if rounding in ("U", "C"):
        return -(-dividend // divisor)
    if rounding == "R":
        nearest = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
        return nearest if (dividend < 0) == (divisor < 0) else -nearest
    return dividend // divisor


def _apply(node: Operation, left: int, right: int) -> int:
    if node.operator == "/":
        if right == 0:
            raise BadCommand(node.at, say("roll.input/zero_divisor"))
        return _divide(left, right, node.rounding)
    value = left * right if node.operator == "*" else left + right if node.operator == "+" else left - right
    if abs(value) > MAX_VALUE:
        raise BadCommand(node.at, say("roll.input/too_large", limit=MAX_VALUE))
    return value


def value_of(node: Expression, throw: Callable[[Dice], int]) -> int:
    """Work from left to right; `throw` gives the value of each term of dice."""
    if isinstance(node, int):
        return node
    if isinstance(node, Operation):
        return _apply(node, value_of(node.left, throw), value_of(node.right, throw))
    if isinstance(node, Dice):
        return throw(node)
    return -value_of(node.inner, throw) if isinstance(node, Negative) else value_of(node.inner, throw)


def _no_dice(dice: Dice) -> int:
    raise BadCommand(dice.at, say("roll.input/dice_here"))


def constant(node: Expression) -> int:
    return value_of(node, _no_dice)


def dice_in(node: Expression) -> list[Dice]:
    if isinstance(node, Operation):
        return dice_in(node.left) + dice_in(node.right)
    if isinstance(node, Negative | Brackets):
        return dice_in(node.inner)
    return [node] if isinstance(node, Dice) else []


def kept(dice: Dice) -> slice:
    """Which of the faces count, once they are in rising order."""
    rest = max(dice.number - dice.keep_number, 0)
    if dice.keep in ("KL", "DH"):
        return slice(dice.keep_number if dice.keep == "KL" else rest)
    return slice(rest if dice.keep == "KH" else dice.keep_number, None)


def span(node: Expression) -> tuple[int, int]:
    """The lowest and highest value. Raises unless the arithmetic works whatever the dice show."""
    if isinstance(node, int):
        return node, node
    if isinstance(node, Dice):
        counted = len(range(node.number)[kept(node)])
        return counted * (11 if node.sides == 66 else 1), counted * node.sides
    if isinstance(node, Operation):
        lefts, rights = span(node.left), span(node.right)
        if node.operator == "/" and rights[0] <= 0 <= rights[1]:
            raise BadCommand(node.at, say("roll.input/risky_divisor"))
        corners = [_apply(node, left, right) for left in lefts for right in rights]
        return min(corners), max(corners)
    low, high = span(node.inner)
    return (-high, -low) if isinstance(node, Negative) else (low, high)
