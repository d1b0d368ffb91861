"""A chat command once it is read. Everything that no die decides is already a number."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

System: TypeAlias = Literal["DiceBot", "DoubleCross", "Yggdrasill", "ShinMegamiTenseiKakuseihen", "NightWizard"]


class Dice(NamedTuple):
    """`4D6KH3`. `keep` is `KH`, `KL`, `DH`, `DL` or empty."""

    number: int
    sides: int
    keep: str
    keep_number: int
    at: int


class Operation(NamedTuple):
    """`rounding` is a division's suffix as typed."""

    left: "Expression"
    operator: str
    right: "Expression"
    rounding: str
    at: int


class Negative(NamedTuple):
    inner: "Expression"


class Brackets(NamedTuple):
    inner: "Expression"


Expression: TypeAlias = int | Dice | Operation | Negative | Brackets


class Comparison(NamedTuple):
    operator: str
    value: int


class Pool(NamedTuple):
    number: int
    sides: int


@dataclass(slots=True)
class Sum:
    """`2D6+3>=7`. `undecided` is the operator of a comparison with `?`."""

    expression: Expression
    target: Comparison | None
    undecided: str = ""


@dataclass(slots=True)
class Calculation:
    """`C(10/3)`."""

    expression: Expression


@dataclass(slots=True)
class Scatter:
    """`5B6>=4` (バラバラロール)."""

    pools: list[Pool]
    target: Comparison | None


@dataclass(slots=True)
class Tally:
    """`10TY6`, or `10TZ6` to list the faces that did not come up too (個数カウントダイス)."""

    pool: Pool
    shows_zeros: bool


@dataclass(slots=True)
class Reroll:
    """`5R6[6]>=4` (個数振り足しロール)."""

    pools: list[Pool]
    again: Comparison
    target: Comparison | None


@dataclass(slots=True)
class OpenEnded:
    """`3U6[6]+2` (上方無限ロール)."""

    pools: list[Pool]
    threshold: int
    modifier: int
    target: Comparison | None


@dataclass(slots=True)
class D66:
    order: str


@dataclass(slots=True)
class Choice:
    """`choice2[a,b,c]`. `brackets` is empty when spaces part the items."""

    items: list[str]
    takes: int
    brackets: str


@dataclass(slots=True)
class DxCheck:
    """`10DX7+5>=20`."""

    pool: int
    critical_value: int
    modifier: int
    difficulty: int | None


class CfTerm(NamedTuple):
    """A number, or that many D6. `written` is the term with its signs as typed."""

    negative: bool
    number: int
    is_dice: bool
    written: str


@dataclass(slots=True)
class CfCheck:
    """`HCFLT10+2D6`. `luck` is `L`, `G` or empty."""

    halved: bool
    luck: str
    treats: bool
    terms: list[CfTerm]


@dataclass(slots=True)
class Treat:
    """`TREAT12`."""

    total: int


@dataclass(slots=True)
class Runaway:
    """`RA70`."""

    threshold: int


@dataclass(slots=True)
class YggdrasillRoll:
    """`DOWN`, `GUKI` or `COND`."""

    name: str


@dataclass(slots=True)
class Percentile:
    """`1D100<=60` in Kakuseihen."""

    sum: Sum
    value: int


@dataclass(slots=True)
class Judge:
    """`12NW+2@7#5$3+1>=20`, or the same as `2R6M[…]`. A fumble keeps only `base` and `passive`."""

    base: int
    passive: int
    active: int
    critical_values: tuple[int, ...]
    fumble_values: tuple[int, ...]
    prana: int | None
    target: Comparison | None
    old_form: bool = False


CommonCommand: TypeAlias = Sum | Calculation | Scatter | Tally | Reroll | OpenEnded | D66 | Choice
GameCommand: TypeAlias = DxCheck | CfCheck | Treat | Runaway | YggdrasillRoll | Percentile | Judge
Command: TypeAlias = CommonCommand | GameCommand


@dataclass(slots=True)
class Line:
    """A whole chat line. `formula` is the command as typed; `repeats` is None without an `xN` prefix."""

    command: Command
    formula: str
    secret: bool
    repeats: int | None
    comment: str | None
