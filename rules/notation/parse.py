"""A chat line to a command: its prefixes, where the comment begins, and the grammar between them."""

import re
from functools import cache

from lark import Lark, UnexpectedCharacters, UnexpectedToken

from ..core.wording import say
from ..dx3.checks import BASE_CRITICAL
from .build import Builder
from .build_games import DoubleCrossBuilder, KakuseihenBuilder, NightWizardBuilder, YggdrasillBuilder
from .choices import read_choice
from .errors import BadCommand
from .folding import fold
from .grammar import GRAMMARS
from .syntax import Command, DxCheck, Line, System

MAX_LINE = 10_000
# Short enough that no formula nests past Python's recursion limit.
MAX_FORMULA = 500
MAX_REPEATS = 100

_BUILDERS: dict[System, type[Builder]] = {
    "DiceBot": Builder,
    "DoubleCross": DoubleCrossBuilder,
    "Yggdrasill": YggdrasillBuilder,
    "ShinMegamiTenseiKakuseihen": KakuseihenBuilder,
    "NightWizard": NightWizardBuilder,
}

_PREFIXES = re.compile(r"\s*(S)?(?:(?:REPEAT|REP|X)([0-9]{1,9})\s+(S)?)?")

# The formula is the first word and every word that plainly goes on with it. The rest is the comment.
_FORMULA = re.compile(
    r"""
    (?: (?:C|H?CF[LG]?T?|RA|TREAT) \s++ (?=[-+(0-9]) )?
    \S*+
    (?:
        (?: (?<=[-+*/<>=≦≧≤≥≠@#$,(\[]) \s++                             # after an operator
          | \s++ (?= [)\]] | (?:\+|[<>]=|[≦≧≤≥])(?:\s|$) | [-*/<>=]$    # before what can be nothing but one
                   | (?!<\S+>(?:\s|$))                                  # (but <1回目> is a label)
                     [-+*/<>=!≦≧≤≥≠]++ [-+(\s]*+ D?[0-9]                # before an operator with its number
                   | [<>=]++ \s*+ \?(?:\s|$)                            # before an undecided target
                   | [@#$,\[] [-+(<>=\s]*+ [0-9] )                      # before a mark with its number
        ) \S++
    )*
    """,
    re.VERBOSE,
)

# A label such as `-99%` or `>=100%`.
_PERCENTAGE = re.compile(r"(?<=[0-9A-Z)\]])\s++[-+<>=≦≧≤≥]++\s*+[0-9]++%")
# Other dice bots repeat `2 1D20`.
_BARE_COUNT = re.compile(r"([0-9]{1,3})\s++[0-9]*+[DB][0-9X]")

# The busiest command in its plainest form, within every limit. The grammar reads it alike, in ten times as long.
_PLAIN_DX = re.compile(r"([0-9]{1,3})[Dd][Xx]([2-9]|1[0-9])?([-+][0-9]{1,6})?(?:>=([0-9]{1,6}))?")


@cache
def _parser(system: System) -> Lark:
    return Lark(GRAMMARS[system], parser="lalr", transformer=_BUILDERS[system]())


def is_secret(text: str) -> bool:
    """Whether a line has the prefix `S`, even if the rest cannot be read."""
    prefixes = _PREFIXES.match(fold(text))
    return bool(prefixes and (prefixes[1] or prefixes[3]))


def parse(text: str, system: System) -> Line:
    if system == "DoubleCross" and (plain := _PLAIN_DX.fullmatch(text)):
        pool, critical, modifier, difficulty = plain.groups()
        check = DxCheck(
            int(pool), int(critical or BASE_CRITICAL), int(modifier or 0), int(difficulty) if difficulty else None
        )
        return Line(check, text, False, None, None)
    if len(text) > MAX_LINE:
        raise BadCommand(MAX_LINE, say("roll.input/too_long", limit=MAX_LINE))
    folded = fold(text).rstrip()
    prefixes = _PREFIXES.match(folded)
    assert prefixes
    start = prefixes.end()
    repeats = int(prefixes[2]) if prefixes[2] else None
    if repeats is not None and not 1 <= repeats <= MAX_REPEATS:
        raise BadCommand(prefixes.start(2), say("roll.input/repeats", limit=MAX_REPEATS))
    command: Command
    if folded.startswith("CHOICE", start):
        command, end = read_choice(text, folded, start)
    else:
        command, end = _read_formula(text, folded, start, system)
    return Line(command, text[start:end], bool(prefixes[1] or prefixes[3]), repeats, text[end:].strip() or None)


def _formula_end(folded: str, start: int) -> int:
    first_line = next(iter(folded[start:].splitlines()), "").rstrip()
    formula = _FORMULA.match(folded, start, start + len(first_line))
    assert formula
    if count := _BARE_COUNT.match(first_line):
        raise BadCommand(start, say("roll.input/bare_count", count=count[1]))
    # Beside percentile dice, a percentage may well be meant as a modifier.
    if (label := _PERCENTAGE.search(formula[0][: MAX_FORMULA + 1])) and "D100" not in formula[0]:
        return start + label.start()
    return formula.end()


def _read_formula(text: str, folded: str, start: int, system: System) -> tuple[Command, int]:
    end = _formula_end(folded, start)
    if end - start > MAX_FORMULA:
        raise BadCommand(start + MAX_FORMULA, say("roll.input/too_long", limit=MAX_FORMULA))
    while True:
        try:
            # Blanks in place of the prefixes keep the parser's positions those of the line.
            return _parser(system).parse(" " * start + folded[start:end]), end  # type: ignore[return-value]
        except UnexpectedCharacters as error:
            at = error.pos_in_stream or 0
        except UnexpectedToken as error:
            if error.token.type == "$END":
                raise BadCommand(end, say("roll.input/unfinished")) from None
            at = error.pos_in_stream or 0
        # `3U6 [5]` goes on, but a sum has no use for such a mark: `2D6 [2回目]` has a comment.
        if not (at > start and folded[at] in "@#$,[" and folded[at - 1].isspace()):
            raise BadCommand(at, say("roll.input/unexpected", text=text[at : min(end, at + 20)], system=system))
        end = len(folded[:at].rstrip())
