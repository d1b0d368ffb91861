"""Checks (行為判定): the dice, one side's total, and its outcome against a target."""

from typing import Annotated, Literal, NamedTuple

from ..core.errors import refuse
from ..core.model import DiceCount, Named, Number, model
from ..core.referee import Referee
from ..core.wording import say
from .ae import (
    BOOST_COST,
    YELL_COST,
    Concentration,
    Replacement,
    concentrate,
    concentrated,
    explain_replacement,
    replacement_violations,
)
from .house_rules import HouseRules

EARNING_TARGET = 8

CheckOutcome = Annotated[
    Literal["great_success", "success", "failure", "great_failure"],
    Named("YggdrasillCheckOutcome", "How a check went: 大成功, 成功, 失敗, 大失敗."),
]
SUCCESSES = ("great_success", "success")


@model
class Side:
    """One roller's value and what is added to it."""

    value: Number
    """The value (判定値): a skill, accuracy, evasion or SS, with any modifier."""
    concentration: Concentration = 0
    """PP spent on concentration (コンセントレイション), +1 each, up to a fixed part of 25."""
    boosts: DiceCount = 0
    """Boosts (ブースト): 3 PP and +1D6 each."""
    yells: DiceCount = 0
    """Yells (エール): +1D6 each, for 4 PP of each helper's."""
    bursts: DiceCount = 0
    """Check bursts (判定バースト): a factor die and +1D6 each."""
    bonus_dice: DiceCount = 0
    """Any other added dice, such as activation dice (活性ダイス)."""
    fatigued: bool = False
    """At 0 PP (疲労状態): the final total is halved."""
    impaired: bool = False
    """A runaway symptom (暴走症状) halves the final total, as well as any fatigue."""
    replacement: Replacement | None = None
    """A replacement AE (置き換え系AE), whose parameter is used in place of `value`."""

    @property
    def pool(self) -> int:
        return 1 + self.boosts + self.yells + self.bursts + self.bonus_dice

    @property
    def base(self) -> int:
        return self.replacement.value if self.replacement else self.value

    @property
    def fixed(self) -> int:
        return concentrated(self.base, self.concentration)

    @property
    def pp_cost(self) -> int:
        return self.concentration + BOOST_COST * self.boosts + (self.replacement.cost if self.replacement else 0)

    @property
    def uses_ae(self) -> bool:
        return bool(self.concentration or self.boosts or self.yells or self.replacement)


@model
class Check(Side):
    """A skill check (技能判定)."""

    target: Number | None = None
    """The target (目標値), which the total must exceed."""
    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class Total:
    """What one side rolled."""

    total: int
    """The final total (達成値)."""
    criticals: int
    """Every 6 that added a die (クリティカル)."""
    fumbles: int
    """Every initial 1 (ファンブル)."""
    pp_cost: int
    """The roller's own PP, so without yells."""


@model
class CheckResult(Total):
    """The result of a check."""

    outcome: CheckOutcome | None
    """How it went; null with no target."""
    factor_dice_earned: int
    """Factor dice (因子ダイス) earned by a great success."""


class CheckDice(NamedTuple):
    """The faces of a check: those first thrown, those subtracted, and those added, wave by wave."""

    initial: list[int]
    fumble: list[int]
    waves: list[list[int]]

    @property
    def critical(self) -> list[int]:
        return [face for wave in self.waves for face in wave]

    @property
    def total(self) -> int:
        return sum(self.initial) - sum(self.fumble) + sum(map(sum, self.waves))


def roll_dice(
    count: int, ref: Referee, purpose: str = "check", *, critical_from: int = 6, fumble_to: int = 1
) -> CheckDice:
    """The bare roll. Added effects (付加効果) may widen the faces that are criticals and fumbles."""
    initial = wave = ref.roll(count, 6, purpose)
    fumble = ref.roll(sum(face <= fumble_to for face in initial), 6, "fumble")
    waves = []
    while wave := ref.roll(sum(face >= critical_from for face in wave), 6, "critical"):
        waves.append(wave)
    return CheckDice(initial, fumble, waves)


def halved(value: int) -> int:
    """Fatigue and ambush round down, below zero too."""
    return value // 2


def roll_side(side: Side, ref: Referee, purpose: str = "check") -> Total:
    if side.replacement:
        explain_replacement(side.replacement, ref)
    fixed = concentrate(side.base, side.concentration, ref)
    if side.boosts:
        ref.step("ygg.ae.boost", dice=side.boosts, pp=BOOST_COST * side.boosts)
    if side.yells:
        ref.step("ygg.ae.yell", dice=side.yells, pp=YELL_COST)
    if side.bursts:
        ref.step("ygg.burst.check", dice=side.bursts)
    dice = roll_dice(side.pool, ref, purpose)
    added = dice.critical
    if dice.fumble:
        ref.step("ygg.check.fumble", count=len(dice.fumble), amount=sum(dice.fumble))
    if added:
        ref.step("ygg.check.critical", count=len(added), amount=sum(added))
    total = fixed + dice.total
    ref.step("ygg.check.roll", fixed=fixed, pool=side.pool, dice=dice.total, total=total)
    if side.fatigued:
        ref.step("ygg.state.fatigue/total", before=total, after=halved(total))
        total = halved(total)
    if side.impaired:
        ref.step("ygg.runaway.symptom_effects/total", before=total, after=halved(total))
        total = halved(total)
    return Total(total=total, criticals=len(added), fumbles=len(dice.fumble), pp_cost=side.pp_cost)


def outcome_of(total: int, target: int, house_rules: HouseRules) -> CheckOutcome:
    if total > target or (total == target and house_rules.tie_succeeds):
        return "great_success" if total >= 2 * target else "success"
    return "great_failure" if 2 * total <= target else "failure"


def judge(rolled: Total, target: int | None, house_rules: HouseRules, ref: Referee) -> CheckResult:
    """A skill check's total against its target."""
    total, outcome, earned = rolled.total, None, 0
    if target is not None:
        outcome = outcome_of(total, target, house_rules)
        if total == target:
            ref.step("ygg.check.target/tie_succeeds" if outcome in SUCCESSES else "ygg.check.target/tie", total=total)
        else:
            ref.step("ygg.check.target" if total > target else "ygg.check.target/below", total=total, target=target)
        if outcome == "great_failure":
            ref.step("ygg.check.great_failure", total=total, target=target)
        elif outcome == "great_success":
            earned = int(target >= EARNING_TARGET)
            key = "ygg.check.great_success" if earned else "ygg.check.great_success/easy"
            ref.step(key, total=total, target=target)
    return CheckResult(**vars(rolled), outcome=outcome, factor_dice_earned=earned)


def roll_check(check: Check, ref: Referee) -> CheckResult:
    refuse(replacement_violations(check.replacement))
    result = judge(roll_side(check, ref), check.target, check.house_rules, ref)
    if check.target is None:
        ref.summarize("ygg.summary/total", total=result.total)
    else:
        outcome = say(f"ygg.term/{result.outcome}")
        ref.summarize("ygg.summary/check", total=result.total, target=check.target, outcome=outcome)
    return result
