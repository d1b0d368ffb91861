"""Bad statuses (BS), and the checks that remove them."""

from ..core.errors import refuse
from ..core.model import Amount, Name, Number, model
from ..core.referee import Referee
from .checks import Check, CheckResult, Mode, advanced_violations, check_violations, describe, make_check, succeeded
from .house_rules import HouseRules


@model
class Status:
    """A bad status (BS)."""

    name: Name
    """The rules act on `sleep` (眠り), `curse` (呪い) and `prone` (転倒). A session can define any other."""
    ability: Name | None = None
    """The ability whose check removes it (能力値判定); null when none does."""
    modifier: Number = 0
    """Its own modifier to recovery checks (回復判定の修正)."""
    advanced: Amount = 0
    """The penalty of the advanced technique (高度な技) that inflicted it. An attack fills this in."""


def recovery_modifier(modifier: int, advanced: int, by_ability: bool, after_battle: bool, ref: Referee) -> int:
    if after_battle and by_ability:
        if lifted := advanced - min(0, modifier):
            ref.step("smt.status.after_battle", penalty=lifted)
        return max(0, modifier)
    if advanced:
        ref.step("smt.status.advanced", penalty=advanced)
    return modifier - advanced


@model
class RecoveryQuestion:
    """A check to shake off a bad status (BSの回復判定)."""

    value: Number
    """The value of the check, before modifiers."""
    modifier: Number = 0
    """The status's own modifier (修正)."""
    advanced: Amount = 0
    """The penalty of the advanced technique (高度な技) that inflicted the status."""
    by_ability: bool = True
    """Whether an ability check (能力値判定) can remove the status."""
    after_battle: bool = False
    """Whether the battle is over (戦闘終了後), which lifts the penalties from an ability check."""
    mode: Mode = "swap"
    """How the dice are read."""
    cursed: bool = False
    """The roller is cursed (呪い)."""
    fate_raise: bool = False
    """Spend a fate point (命運) to add `house_rules.fate_raise`."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class RecoveryResult:
    """What came of a recovery check (回復判定の結果)."""

    recovered: bool
    """Whether the status is gone."""
    check: CheckResult
    """The check."""


def roll_recovery(question: RecoveryQuestion, ref: Referee) -> RecoveryResult:
    check = Check(
        value=question.value,
        modifier=recovery_modifier(
            question.modifier, question.advanced, question.by_ability, question.after_battle, ref
        ),
        mode=question.mode,
        cursed=question.cursed,
        fate_raise=question.fate_raise,
    )
    refuse([*advanced_violations(question.advanced), *check_violations(check, question.house_rules)])
    result = make_check(check, question.house_rules, ref, "recovery")
    recovered = succeeded(result.outcome)
    ref.summarize("smt.summary/recovered" if recovered else "smt.summary/not_recovered", check=describe(result))
    return RecoveryResult(recovered=recovered, check=result)
