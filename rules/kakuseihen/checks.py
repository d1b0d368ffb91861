"""The percentile check (判定): its value, the three ways to read its dice, and what it does to a weapon."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import Interval

from ..core.errors import refuse
from ..core.model import Amount, Named, Number, model
from ..core.referee import Referee
from ..core.wording import Phrase, Violation, say, violation
from .house_rules import HouseRules

MINOR_PENALTY = 20
SEMI_AUTO_PENALTY = 10
STANCE_BONUS = 10
FOCUS_BONUS = 10
MAX_FOCUS_TURNS = 5
AUTOMATIC_OVER = 50

Mode = Annotated[
    Literal["swap", "plain", "reverse"],
    Named(
        "KakuseihenMode",
        "How two d10 are read: `swap` (スワップ) the lower way, `plain` with the first die as tens, "
        "`reverse` (逆スワップ) the higher way.",
    ),
]
CheckOutcome = Annotated[
    Literal["critical", "success", "failure", "fumble", "automatic_success"],
    Named("KakuseihenCheckOutcome", "How a check ended: 大成功, 成功, 失敗, 大失敗 or 自動成功."),
]


@model
class Check:
    """A check (判定) and everything that changes its value."""

    value: Number
    """The value to roll at or under (判定値), before modifiers."""
    mode: Mode = "swap"
    """How the dice are read."""
    modifier: Number = 0
    """Any other bonus or penalty (修正)."""
    advanced: Amount = 0
    """The penalty of an advanced technique (高度な技), positive and in steps of 10."""
    focus_turns: Annotated[int, Interval(ge=0, le=1_000)] = 0
    """Turns spent in focus (集中) on this action: +10 each, up to +50."""
    with_minor: bool = False
    """A major action beside a minor one (副行動): −20 and no automatic success."""
    semi_auto: bool = False
    """One of two semi-auto shots (セミオート): −10."""
    stance: bool = False
    """A reaction from a defensive stance (防御姿勢): +10."""
    cursed: bool = False
    """The roller is cursed (呪い) and reads by reverse swap, whatever `mode` says."""
    magic: bool = False
    """The check is for magic (魔法), which may take an automatic success."""
    take_automatic: bool = False
    """Take the automatic success (自動成功) and roll nothing."""
    fate_raise: bool = False
    """Spend a fate point (命運) to add `house_rules.fate_raise`."""
    accident_value: Number | None = None
    """The accident value (事故値) of the weapon in use."""


@model
class CheckQuestion(Check):
    """A check (判定) under the table's switches."""

    house_rules: HouseRules = HouseRules()
    """The table's switches."""


@model
class WeaponCondition:
    """A weapon after a check (武器の状態)."""

    broken: bool
    """Whether it broke (破壊)."""
    accident_value: int
    """Its accident value (事故値) now."""


@model
class CheckResult:
    """What came of a check (判定結果)."""

    effective_value: int
    """The value after every modifier (判定値)."""
    reading: int | None
    """The dice as read, 0 to 99 (出目); null for an automatic success."""
    outcome: CheckOutcome
    """How the check ended."""
    weapon: WeaponCondition | None
    """The weapon afterwards; null when no accident value was given."""


def read_digits(first: int, second: int, mode: Mode) -> int:
    """Two d10 as 0 to 99. A face of 10 is the digit 0, so faces and digits both do."""
    first, second = first % 10, second % 10
    plain, swapped = first * 10 + second, second * 10 + first
    if mode == "plain":
        return plain
    return min(plain, swapped) if mode == "swap" else max(plain, swapped)


def is_double(reading: int) -> bool:
    return reading % 11 == 0


def outcome_of(reading: int, value: int) -> CheckOutcome:
    """A reading against a value. 00 is a critical and 99 a fumble, whatever the value."""
    if reading == 0 or (reading <= value and reading != 99):
        return "critical" if is_double(reading) else "success"
    return "fumble" if is_double(reading) else "failure"


def succeeded(outcome: CheckOutcome) -> bool:
    return outcome not in ("failure", "fumble")


def mode_of(check: Check) -> Mode:
    return "reverse" if check.cursed else check.mode


def focus_bonus(turns: int) -> int:
    return FOCUS_BONUS * min(turns, MAX_FOCUS_TURNS)


def _changes(check: Check, house_rules: HouseRules) -> list[tuple[str, int]]:
    """Each change to the value, with the message that explains it."""
    changes = (
        ("smt.check.roll/modifier", check.modifier),
        ("smt.turn.focus/bonus", focus_bonus(check.focus_turns)),
        ("smt.turn.stance/bonus", STANCE_BONUS * check.stance),
        ("smt.fate.raise", (house_rules.fate_raise or 0) * check.fate_raise),
        ("smt.check.advanced", -check.advanced),
        ("smt.turn.economy/penalty", -MINOR_PENALTY * check.with_minor),
        ("smt.weapon.extra_attack/penalty", -SEMI_AUTO_PENALTY * check.semi_auto),
    )
    return [change for change in changes if change[1]]


def effective_value(check: Check, house_rules: HouseRules, ref: Referee) -> int:
    value = check.value
    for key, amount in _changes(check, house_rules):
        value += amount
        ref.step(key, amount=amount, value=value)
    return value


def advanced_violations(advanced: int) -> Iterator[Violation]:
    if advanced % 10:
        yield violation("smt.check.advanced/steps", advanced=advanced)


def check_violations(check: Check, house_rules: HouseRules) -> Iterator[Violation]:
    yield from advanced_violations(check.advanced)
    if check.fate_raise and house_rules.fate_raise is None:
        yield violation("smt.fate.raise/unset")
    if not check.take_automatic:
        return
    if not check.magic:
        yield violation("smt.check.automatic/not_magic")
    if mode_of(check) != "swap":
        yield violation("smt.check.automatic/no_swap")
    if check.with_minor:
        yield violation("smt.check.automatic/with_minor")
    amounts = [amount for _, amount in _changes(check, house_rules)]
    unpenalized, penalized = check.value + sum(amount for amount in amounts if amount > 0), check.value + sum(amounts)
    if unpenalized <= AUTOMATIC_OVER:
        yield violation("smt.check.automatic/low", value=unpenalized)
    elif penalized < AUTOMATIC_OVER:
        yield violation("smt.check.automatic/penalized", value=penalized)


def roll_against(value: int, check: Check, ref: Referee, purpose: str = "check") -> CheckResult:
    """Roll against a settled value. The weapon is left alone, since fate may still replace this roll."""
    if check.take_automatic:
        ref.step("smt.check.automatic", value=value)
        return CheckResult(effective_value=value, reading=None, outcome="automatic_success", weapon=None)
    if check.cursed:
        ref.step("smt.status.curse")
    first, second = ref.roll(2, 10, purpose)
    mode = mode_of(check)
    reading = read_digits(first, second, mode)
    outcome = outcome_of(reading, value)
    word = say(f"smt.term/{outcome}")
    ref.step(f"smt.check.roll/{mode}", first=first % 10, second=second % 10, reading=reading, value=value, outcome=word)
    if is_double(reading):
        ref.step(
            "smt.check.doubles/always" if reading in (0, 99) else "smt.check.doubles", reading=reading, outcome=word
        )
    return CheckResult(effective_value=value, reading=reading, outcome=outcome, weapon=None)


def breaks(reading: int, accident_value: int) -> bool:
    return reading > accident_value and is_double(reading)


def strain_weapon(reading: int | None, accident_value: int, ref: Referee) -> WeaponCondition:
    """What the final reading of a check does to the weapon used."""
    if reading is None or reading <= accident_value:
        return WeaponCondition(broken=False, accident_value=accident_value)
    if breaks(reading, accident_value):
        ref.step("smt.weapon.break", reading=reading, accident_value=accident_value)
        return WeaponCondition(broken=True, accident_value=accident_value)
    wear = sum(ref.roll(2, 10, "wear"))
    ref.step("smt.weapon.wear", reading=reading, before=accident_value, wear=wear, after=accident_value - wear)
    return WeaponCondition(broken=False, accident_value=accident_value - wear)


def make_check(check: Check, house_rules: HouseRules, ref: Referee, purpose: str = "check") -> CheckResult:
    """A legal check from start to finish: two d10, then any wear."""
    result = roll_against(effective_value(check, house_rules, ref), check, ref, purpose)
    if check.accident_value is None:
        return result
    weapon = strain_weapon(result.reading, check.accident_value, ref)
    return CheckResult(
        effective_value=result.effective_value, reading=result.reading, outcome=result.outcome, weapon=weapon
    )


def describe(result: CheckResult, accident_value: int | None = None) -> Phrase:
    """`accident_value` is the weapon's before the check."""
    if result.reading is None:
        return say("smt.summary/automatic", value=result.effective_value)
    outcome = say(f"smt.term/{result.outcome}")
    line = say("smt.summary/check", reading=result.reading, value=result.effective_value, outcome=outcome)
    if result.weapon and result.weapon.broken:
        return say("smt.summary/broken", check=line)
    if result.weapon and result.weapon.accident_value != accident_value:
        return say("smt.summary/worn", check=line, accident_value=result.weapon.accident_value)
    return line


def roll_check(question: CheckQuestion, ref: Referee) -> CheckResult:
    refuse(check_violations(question, question.house_rules))
    result = make_check(question, question.house_rules, ref)
    ref.summarize("smt.summary/plain", text=describe(result, question.accident_value))
    return result
