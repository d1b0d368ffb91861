"""Checks (判定): a pool of d10 in which criticals roll again."""

from typing import Annotated

from annotated_types import Interval

from ..core.model import MAX_NUMBER, MAX_POOL, Number, model
from ..core.referee import Referee
from ..core.wording import say
from .house_rules import HouseRules

BASE_CRITICAL = 10
LOWEST_CRITICAL = 2


@model
class Pool:
    """What one side of a check rolls."""

    pool: Annotated[int, Interval(ge=-MAX_POOL, le=MAX_POOL)]
    """How many d10 (ダイス数): the ability, plus effect and encroachment dice. 0 or less fails without a roll."""
    critical_value: Annotated[int, Interval(ge=LOWEST_CRITICAL, le=MAX_NUMBER)] = BASE_CRITICAL
    """A die that reaches this is a critical (クリティカル値). Above 10 there are no criticals."""
    modifier: Number = 0
    """Added to the total (達成値修正): the skill level and any other flat bonus."""


@model
class Check(Pool):
    """A check (判定)."""

    difficulty: Number | None = None
    """The total to meet (難易度)."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class CheckResult:
    """How a check came out."""

    total: int
    """The achievement (達成値)."""
    waves: tuple[tuple[int, ...], ...]
    """The faces (出目) of each wave, as rolled. Empty when the pool had no dice."""
    critical: bool
    """Whether any die was a critical (クリティカル)."""
    fumble: bool
    """Whether the first wave was all 1s (ファンブル)."""
    success: bool | None
    """Whether the total met the difficulty; null with no difficulty."""

    @property
    def failed_outright(self) -> bool:
        """A fumble or an empty pool fails whatever it is up against."""
        return self.fumble or not self.waves


@model
class OpposedCheck:
    """An opposed check (対決)."""

    action: Pool
    """The side that acts (アクション側)."""
    reaction: Pool
    """The side that reacts (リアクション側). It wins a tie."""
    house_rules: HouseRules = HouseRules()
    """The table's switches (ハウスルール)."""


@model
class OpposedCheckResult:
    """How an opposed check came out."""

    action: CheckResult
    """The acting side's roll."""
    reaction: CheckResult | None
    """The reacting side's roll; null when the action fumbled or had no dice, and so left nothing to oppose."""
    success: bool
    """Whether the acting side won."""


def roll_pool(dice: Pool, ref: Referee, difficulty: int | None = None, purpose: str = "check") -> CheckResult:
    """Roll wave by wave, with steps but no summary."""
    lost = None if difficulty is None else False
    if dice.pool <= 0:
        ref.step("dx3.check.no_dice", pool=dice.pool)
        return CheckResult(total=0, waves=(), critical=False, fumble=False, success=lost)
    faces = ref.roll(dice.pool, 10, purpose)
    waves = [tuple(faces)]
    if max(faces) == 1:
        ref.step("dx3.check.fumble")
        return CheckResult(total=0, waves=tuple(waves), critical=False, fumble=True, success=lost)
    while criticals := len([face for face in faces if face >= dice.critical_value]):
        faces = ref.roll(criticals, 10, "critical")
        waves.append(tuple(faces))
    tens, highest = 10 * (len(waves) - 1), max(faces)
    total = tens + highest + dice.modifier
    ref.step(
        "dx3.check.roll/critical" if tens else "dx3.check.roll",
        pool=dice.pool,
        critical=dice.critical_value,
        tens=tens,
        highest=highest,
        modifier=dice.modifier,
        total=total,
    )
    success = None if difficulty is None else total >= difficulty
    if difficulty is not None:
        ref.step("dx3.check.success" if success else "dx3.check.success/missed", total=total, difficulty=difficulty)
    return CheckResult(total=total, waves=tuple(waves), critical=tens > 0, fumble=False, success=success)


def beats(action: CheckResult, reaction: CheckResult, ref: Referee) -> bool:
    """Whether the acting side wins an opposed check."""
    won = not action.failed_outright and (reaction.failed_outright or action.total > reaction.total)
    ref.step(
        "dx3.check.success/action" if won else "dx3.check.success/reaction",
        action=action.total,
        reaction=reaction.total,
    )
    return won


def roll_check(check: Check, ref: Referee) -> CheckResult:
    result = roll_pool(check, ref, check.difficulty)
    dice = f"{check.pool}DX{check.modifier:+}@{check.critical_value}"
    if result.failed_outright:
        ref.summarize("dx3.summary/fumble" if result.fumble else "dx3.summary/no_dice", dice=dice)
    elif check.difficulty is None:
        ref.summarize("dx3.summary/total", dice=dice, total=result.total)
    else:
        outcome = say("dx3.term/success" if result.success else "dx3.term/failure")
        ref.summarize("dx3.summary/check", dice=dice, total=result.total, difficulty=check.difficulty, outcome=outcome)
    return result


def roll_opposed(check: OpposedCheck, ref: Referee) -> OpposedCheckResult:
    action = roll_pool(check.action, ref)
    if action.failed_outright:
        ref.summarize("dx3.summary/action_failed")
        return OpposedCheckResult(action=action, reaction=None, success=False)
    reaction = roll_pool(check.reaction, ref, purpose="reaction")
    won = beats(action, reaction, ref)
    ref.summarize(
        "dx3.check.success/action" if won else "dx3.check.success/reaction",
        action=action.total,
        reaction=reaction.total,
    )
    return OpposedCheckResult(action=action, reaction=reaction, success=won)
