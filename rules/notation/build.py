"""The grammar's rules to commands, refusing whatever is past a limit or could never end."""

from typing import Any

from lark import Token, Transformer, v_args

from ..core.model import MAX_POOL
from ..core.wording import say
from .arithmetic import MAX_VALUE, constant, dice_in, meets
from .errors import BadCommand, BadSetting
from .syntax import (
    D66,
    Brackets,
    Calculation,
    Command,
    Comparison,
    Dice,
    Expression,
    Negative,
    OpenEnded,
    Operation,
    Pool,
    Reroll,
    Scatter,
    Sum,
    Tally,
)

MAX_SIDES = 1_000_000
MAX_TALLY_SIDES = 20

_OPERATORS = {
    spelling: spellings[0]
    for spellings in (
        ["<"],
        [">"],
        ["=", "=="],
        ["<=", "=<", "≦", "≤"],
        [">=", "=>", "≧", "≥"],
        ["<>", "!=", "=!", "≠"],
    )
    for spelling in spellings
}

# Pools joined by `+`, and where the first one's letter stands.
Pools = tuple[list[Pool], int]
Again = tuple[str | None, int]


def dice_count(node: Expression, at: int | None) -> int:
    """Fewer than one die is no dice, as when a palette subtracts a penalty from a pool."""
    count = constant(node)
    if count > MAX_POOL:
        raise BadCommand(at, say("roll.input/too_many_dice", count=count, limit=MAX_POOL))
    return count


def side_count(node: Expression, at: int | None) -> int:
    sides = constant(node)
    if not 1 <= sides <= MAX_SIDES:
        raise BadCommand(at, say("roll.input/sides", limit=MAX_SIDES))
    return sides


def _tidy(node: Expression) -> Expression:
    """Cancel signs as BCDice does in a sum: `--2` is `2`, and `+-2` is `-2`."""
    if isinstance(node, Brackets):
        return Brackets(_tidy(node.inner))
    if isinstance(node, Negative):
        inner = _tidy(node.inner)
        return inner.inner if isinstance(inner, Negative) else Negative(inner)
    if isinstance(node, Operation):
        operator, right = node.operator, _tidy(node.right)
        if operator in "+-" and isinstance(right, Negative):
            operator, right = "-" if operator == "+" else "+", right.inner
        return Operation(_tidy(node.left), operator, right, node.rounding, node.at)
    return node


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    """The commands that every system has. Each method is named after its rule."""

    implicit_sides = 6

    def NUMBER(self, digits: Token) -> int:
        if (number := int(digits)) > MAX_VALUE:
            raise BadCommand(digits.start_pos, say("roll.input/too_large", limit=MAX_VALUE))
        return number

    def brackets(self, inner: Expression) -> Expression:
        return Brackets(inner)

    def signed(self, sign: Token, inner: Expression) -> Expression:
        return Negative(inner) if sign.value == "-" else inner

    def operation(self, left: Expression, sign: Token, right: Expression, rounding: Token | None = None) -> Expression:
        return Operation(left, sign.value, right, rounding.value if rounding else "", sign.start_pos or 0)

    def keep(self, word: Token, number: Expression | None = None) -> tuple[str, int]:
        count = 1 if number is None else constant(number)
        if count < 0:
            raise BadCommand(word.start_pos, say("input/at_least", limit=0))
        return {"MAX": "KH", "MIN": "KL"}.get(word.value, word.value), count

    def dice(self, number: Expression, d: Token, sides: Expression | None, keep: tuple[str, int] | None) -> Dice:
        at = d.start_pos or 0
        faces = self.implicit_sides if sides is None else side_count(sides, at)
        return Dice(dice_count(number, at), faces, *(keep or ("", 0)), at)

    def die(self, d: Token, sides: Expression, keep: tuple[str, int] | None) -> Dice:
        return self.dice(1, d, sides, keep)

    def modifier(self, before: int | None, sign: Token, term: Expression) -> int:
        return constant(self.operation(before or 0, sign, term))

    def target(self, operator: Token, value: Expression) -> Comparison:
        return Comparison(_OPERATORS[operator.value], constant(value))

    def total(self, expression: Expression, operator: Token | None, value: Expression | Token | None) -> Command:
        if not dice_in(expression):
            raise BadCommand(0, say("roll.input/no_dice"))
        if operator is None or value is None:
            return Sum(_tidy(expression), None)
        if isinstance(value, Token):
            return Sum(_tidy(expression), None, _OPERATORS[operator.value])
        return Sum(_tidy(expression), self.target(operator, value))

    def calculation(self, expression: Expression) -> Command:
        constant(expression)
        return Calculation(expression)

    def d66(self, word: Token) -> Command:
        return D66(word.value[3:])

    def pools(self, *parts: Any) -> Pools:
        *before, number, letter, sides = parts
        pools, at = before[0] if before else ([], letter.start_pos)
        return [*pools, Pool(dice_count(number, letter.start_pos), side_count(sides, letter.start_pos))], at

    def scatter(self, pools: Pools, target: Comparison | None) -> Command:
        return Scatter(pools[0], target)

    def tally(self, number: Expression, word: Token, sides: Expression) -> Command:
        pool = Pool(dice_count(number, word.start_pos), side_count(sides, word.start_pos))
        if pool.number < 1:
            raise BadCommand(0, say("input/at_least", limit=1))
        if pool.sides > MAX_TALLY_SIDES:
            raise BadSetting(word.start_pos, say("roll.input/sides", limit=MAX_TALLY_SIDES))
        return Tally(pool, word.value == "TZ")

    def again(self, operator: Token | None, value: Expression) -> Again:
        return _OPERATORS[operator.value] if operator else None, constant(value)

    def reroll(
        self, pools: Pools, early: Again | None, target: Comparison | None, mark: Token | None, late: Again | None
    ) -> Command:
        if early and mark:
            raise BadCommand(mark.start_pos, say("roll.input/twice"))
        given = early or late or target
        if given is None:
            raise BadSetting(pools[1], say("roll.input/reroll_condition"))
        again = Comparison(given[0] or (target.operator if target else ">="), given[1])
        for _, sides in pools[0]:
            if all(meets(face, again) for face in (1, sides, min(max(again.value, 1), sides))):
                raise BadSetting(pools[1], say("roll.input/endless"))
        return Reroll(pools[0], again, target)

    def open_ended(
        self,
        pools: Pools,
        early: Expression | None,
        modifier: int | None,
        target: Comparison | None,
        mark: Token | None,
        late: Expression | None,
    ) -> Command:
        if early is not None and mark:
            raise BadCommand(mark.start_pos, say("roll.input/twice"))
        given = late if early is None else early
        if given is None:
            raise BadSetting(pools[1], say("roll.input/threshold"))
        if (threshold := constant(given)) <= 1:
            raise BadSetting(pools[1], say("roll.input/endless"))
        return OpenEnded(pools[0], threshold, modifier or 0, target)
