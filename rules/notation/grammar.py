"""The grammar of each system, over text that is already half-width and in capitals."""

from .syntax import System

_COMMON = r"""
total: sum [COMPARE (sum | UNDECIDED)]
calculation: "C" sum
d66: D66
scatter: b_pools [target]
tally: term TALLY term
reroll: r_pools ["[" again "]"] [target] [AT again]
open_ended: u_pools ["[" sum "]"] [modifier] [target] [AT sum]

b_pools: (b_pools PLUS)? term B term -> pools
r_pools: (r_pools PLUS)? term R term -> pools
u_pools: (u_pools PLUS)? term U term -> pools
again: [COMPARE] sum
target: COMPARE sum
modifier: [modifier] (PLUS | MINUS) product

?sum: product | sum (PLUS | MINUS) product -> operation
?product: factor | product TIMES factor -> operation | product OVER factor [ROUNDING] -> operation
?factor: term | dice | (PLUS | MINUS) factor -> signed
dice: term D [term] [keep] | D term [keep] -> die
keep: KEEP [term] | EXTREME
?term: NUMBER | "(" sum ")" -> brackets

NUMBER: /[0-9]+/
COMPARE: /<=|=<|>=|=>|<>|!=|=!|==|[<>=≦≧≤≥≠]/
UNDECIDED: "?"
PLUS: "+"
MINUS: "-"
TIMES: "*"
OVER: "/"
AT: "@"
ROUNDING: /[UCRF](?![0-9(])/
KEEP.1: /[KD][HL]/
EXTREME: /MAX|MIN/
D66.1: /D66[ANSD]?(?=$|\s+[@#$,\[])/
TALLY.1: /T[YZ]/
D: "D"
B: "B"
R: /R(?=[0-9(])/
U: /U(?=[0-9(])/
%ignore /\s+/
"""

_DOUBLE_CROSS = r"""
dx_check: term DX [term] [modifier] [target]
        | term DX [modifier] AT factor [modifier] [target] -> dx_check_at
DX.1: "DX"
"""

_YGGDRASILL = r"""
cf_check: CF cf_first cf_next*
cf_first: [signs] term [D [term]] -> cf_term
cf_next: signs term [D [term]] -> cf_term
signs: (PLUS | MINUS)+
treat: TREAT [factor]
runaway: RA [term]
yggdrasill_roll: NAMED
CF.1: /H?CF[LG]?T?/
TREAT: "TREAT"
RA: "RA"
NAMED.1: /DOWN|GUKI|COND/
"""

_NIGHT_WIZARD = r"""
judge: [base] NW [modifier] [options [modifier]] [target]
old_judge: OLD "[" sum ["," sum] "]" [_CRITICALS numbers "]"] [_FUMBLES numbers "]"] [target]
?base: term | (PLUS | MINUS) term -> signed
options: ((AT | MARK) numbers)+
numbers: term ("," term)*
NW: "NW"
MARK: /[#$]/
OLD.1: "2R6M"
_CRITICALS.1: "C["
_FUMBLES.1: "F["
"""


def _grammar(commands: str = "", rules: str = "") -> str:
    return f"?start: total | calculation | d66 | scatter | tally | reroll | open_ended {commands}\n{_COMMON}{rules}"


GRAMMARS: dict[System, str] = {
    "DiceBot": _grammar(),
    "DoubleCross": _grammar("| dx_check", _DOUBLE_CROSS),
    "Yggdrasill": _grammar("| cf_check | treat | runaway | yggdrasill_roll", _YGGDRASILL),
    "ShinMegamiTenseiKakuseihen": _grammar(),
    "NightWizard": _grammar("| judge | old_judge", _NIGHT_WIZARD),
}
