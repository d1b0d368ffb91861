"""What each game's system adds to the common commands."""

from typing import Any

from lark import Token, v_args

from ..core.wording import say
from ..dx3.checks import BASE_CRITICAL, LOWEST_CRITICAL
from ..yggdrasill.runaway import ROLL_THRESHOLDS
from .arithmetic import constant, dice_in
from .build import Builder, dice_count
from .errors import BadCommand, BadSetting
from .syntax import (
    Brackets,
    CfCheck,
    CfTerm,
    Command,
    Comparison,
    Dice,
    DxCheck,
    Expression,
    Judge,
    Percentile,
    Runaway,
    Sum,
    Treat,
    YggdrasillRoll,
)

Numbers = tuple[int, ...]
Options = dict[str, Numbers]


@v_args(inline=True)
class DoubleCrossBuilder(Builder):
    implicit_sides = 10

    def dx_check(
        self, pool: Expression, dx: Token, critical: Expression | None, modifier: int | None, target: Comparison | None
    ) -> Command:
        if target and target.operator != ">=":
            raise BadCommand(dx.start_pos, say("roll.input/difficulty"))
        critical_value = BASE_CRITICAL if critical is None else constant(critical)
        if critical_value < LOWEST_CRITICAL:
            raise BadSetting(dx.start_pos, say("roll.input/critical_value"))
        return DxCheck(dice_count(pool, dx.start_pos), critical_value, modifier or 0, target.value if target else None)

    def dx_check_at(
        self,
        pool: Expression,
        dx: Token,
        early: int | None,
        _mark: Token,
        critical: Expression,
        late: int | None,
        target: Comparison | None,
    ) -> Command:
        return self.dx_check(pool, dx, critical, (early or 0) + (late or 0), target)


@v_args(inline=True)
class YggdrasillBuilder(Builder):
    def signs(self, *signs: Token) -> str:
        return "".join(signs)

    def cf_term(self, signs: str | None, number: Expression, d: Token | None, sides: Expression | None) -> CfTerm:
        written = f"{signs or ''}{constant(number)}"
        negative = written.count("-") % 2 == 1
        if d and (negative or (sides is not None and constant(sides) != 6)):
            raise BadCommand(d.start_pos, say("roll.input/cf_dice"))
        return CfTerm(negative, abs(constant(number)), bool(d), written + "D6" * bool(d))

    def cf_check(self, word: Token, *terms: CfTerm) -> Command:
        if not any(term.is_dice for term in terms):
            raise BadCommand(word.start_pos, say("roll.input/cf_dice"))
        dice_count(sum(term.number for term in terms if term.is_dice), word.start_pos)
        return CfCheck("H" in word, "L" if "L" in word else "G" if "G" in word else "", "T" in word, list(terms))

    def treat(self, word: Token, total: Expression | None) -> Command:
        if total is None:
            raise BadSetting(word.start_pos, say("roll.input/treat"))
        return Treat(constant(total))

    def runaway(self, word: Token, threshold: Expression | None) -> Command:
        if threshold is None or constant(threshold) not in ROLL_THRESHOLDS:
            raise BadSetting(word.start_pos, say("roll.input/runaway", thresholds=ROLL_THRESHOLDS))
        return Runaway(constant(threshold))

    def yggdrasill_roll(self, word: Token) -> Command:
        return YggdrasillRoll(word.value)


@v_args(inline=True)
class KakuseihenBuilder(Builder):
    def total(self, expression: Expression, operator: Token | None, value: Expression | Token | None) -> Command:
        command = super().total(expression, operator, value)
        assert isinstance(command, Sum)
        thrown = [(dice.number, dice.sides) for dice in dice_in(expression) if dice.number > 0]
        if thrown != [(1, 100)] or not command.target or command.target.operator != "<=":
            return command
        bare = command.expression
        while isinstance(bare, Brackets):
            bare = bare.inner
        if not isinstance(bare, Dice) or bare.keep:
            raise BadSetting(dice_in(expression)[0].at, say("roll.input/percentile"))
        return Percentile(command, command.target.value)


@v_args(inline=True)
class NightWizardBuilder(Builder):
    def numbers(self, *terms: Expression) -> Numbers:
        return tuple(map(constant, terms))

    def options(self, *parts: Any) -> Options:
        found: Options = {}
        for mark, numbers in zip(parts[::2], parts[1::2], strict=True):
            if mark.value in found or (mark.value == "$" and len(numbers) > 1):
                raise BadCommand(mark.start_pos, say("roll.input/twice"))
            found[mark.value] = numbers
        return found

    def judge(
        self,
        base: Expression | None,
        word: Token,
        passive: int | None,
        options: Options | None,
        active: int | None,
        target: Comparison | None,
    ) -> Judge:
        options = options or {}
        criticals, fumbles = options.get("@", (10,)), options.get("#", (5,))
        if set(range(2, 13)) <= set(criticals):
            raise BadSetting(word.start_pos, say("roll.input/endless"))
        prana = max(dice_count(options["$"][0], word.start_pos), 0) if "$" in options else None
        return Judge(constant(base or 0), passive or 0, active or 0, criticals, fumbles, prana, target)

    def old_judge(
        self,
        word: Token,
        passive: Expression,
        active: Expression | None,
        criticals: Numbers | None,
        fumbles: Numbers | None,
        target: Comparison | None,
    ) -> Judge:
        options = {mark: numbers for mark, numbers in (("@", criticals), ("#", fumbles)) if numbers}
        judge = self.judge(None, word, constant(passive), options, constant(active or 0), target)
        judge.old_form = True
        return judge
