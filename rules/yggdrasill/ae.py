"""AE: what PP buy for a roll."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import Interval

from ..core.errors import refuse
from ..core.model import Amount, Named, Number, model
from ..core.referee import Referee
from ..core.wording import Violation, say, violation
from .house_rules import HouseRules

FIXED_CAP = 25
MAX_CONCENTRATION = 10
MAX_DEFENSE_CONCENTRATION = 5
BOOST_COST = 3
YELL_COST = 4
REPLACEMENTS_A_SESSION = 2

Concentration = Annotated[int, Interval(ge=0, le=MAX_CONCENTRATION)]
DefenseConcentration = Annotated[int, Interval(ge=0, le=MAX_DEFENSE_CONCENTRATION)]
Parameter = Annotated[
    Literal["strength", "endurance", "intellect", "spirit", "dexterity", "agility", "luck"],
    Named("YggdrasillParameter", "A parameter: 筋力, 耐久, 知力, 精神, 器用, 敏捷, 運."),
]


@model
class Replacement:
    """A replacement AE (置き換え系AE): a parameter stands in for the value."""

    parameter: Parameter
    """Which parameter (パラメーター)."""
    value: Number
    """That parameter on the sheet."""
    pp: Amount
    """The remaining PP; in battle, as at the start of one's turn. Half of it is the cost."""
    used: Amount = 0
    """How many replacement AE, of any kind, the character has used this session."""

    @property
    def cost(self) -> int:
        return self.pp // 2


@model
class ReplacementUse(Replacement):
    """A replacement AE (置き換え系AE) to price."""

    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class ReplacementResult:
    """What a replacement AE gives and costs."""

    value: int
    """The value (判定値) to roll with."""
    pp_cost: int
    """The PP that it costs."""
    uses_left: int
    """How many more are allowed this session."""


def concentrated(value: int, concentration: int) -> int:
    return max(value, min(FIXED_CAP, value + concentration))


def concentrate(value: int, concentration: int, ref: Referee) -> int:
    raised = concentrated(value, concentration)
    if concentration:
        key = "ygg.ae.concentration" if raised == value + concentration else "ygg.ae.concentration/capped"
        ref.step(key, pp=concentration, value=value, raised=raised)
    return raised


def replacement_violations(replacement: Replacement | None) -> Iterator[Violation]:
    if replacement and replacement.used >= REPLACEMENTS_A_SESSION:
        yield violation("ygg.ae.replace/spent", limit=REPLACEMENTS_A_SESSION)


def explain_replacement(replacement: Replacement, ref: Referee) -> None:
    parameter = say(f"ygg.term/{replacement.parameter}")
    ref.step("ygg.ae.replace", parameter=parameter, value=replacement.value, pp=replacement.pp, cost=replacement.cost)


def price_replacement(use: ReplacementUse, ref: Referee) -> ReplacementResult:
    refuse(replacement_violations(use))
    explain_replacement(use, ref)
    ref.summarize("ygg.summary/replacement", value=use.value, cost=use.cost)
    return ReplacementResult(value=use.value, pp_cost=use.cost, uses_left=REPLACEMENTS_A_SESSION - use.used - 1)
