"""Rolling the games' commands, by the same rule functions as the games' own routes."""

from typing import get_args

from ..broom_raid import judges
from ..broom_raid.house_rules import HouseRules
from ..core.referee import Referee
from ..core.wording import say
from ..dx3 import checks as dx3
from ..kakuseihen import checks as kakuseihen
from ..yggdrasill import checks as yggdrasill
from ..yggdrasill.healing import roll_first_aid
from ..yggdrasill.runaway import roll_condition, roll_threshold
from ..yggdrasill.states import is_odd, roll_faint
from .arithmetic import meets
from .outcome import Outcome
from .syntax import CfCheck, DxCheck, GameCommand, Judge, Percentile, Runaway, Treat, YggdrasillRoll

MODES: tuple[kakuseihen.Mode, ...] = get_args(get_args(kakuseihen.Mode)[0])

# 【幸運】 and 【ギャンブル】: the lowest critical and the highest fumble among the first dice.
_LUCK = {"L": (5, 2), "G": (4, 3)}


def evaluate_game(command: GameCommand, ref: Referee, prana_dice: bool) -> Outcome:
    match command:
        case DxCheck():
            return _dx_check(command, ref)
        case CfCheck():
            return _cf_check(command, ref)
        case Treat():
            aid = roll_first_aid(command.total, ref)
            return Outcome(aid.healed, [aid.faces], figures={"healed": aid.healed})
        case Runaway():
            return _runaway(command, ref)
        case YggdrasillRoll():
            return _named(command.name, ref)
        case Percentile():
            return _percentile(command, ref)
        case Judge():
            return _judge(command, ref, prana_dice)


def _thrown_since(mark: int, ref: Referee) -> list[tuple[int, ...]]:
    return [throw.faces for throw in ref.throws[mark:]]


def _dx_check(command: DxCheck, ref: Referee) -> Outcome:
    pool = dx3.Pool(pool=command.pool, critical_value=command.critical_value, modifier=command.modifier)
    result = dx3.roll_pool(pool, ref, command.difficulty)
    # No dice is a failure even with no difficulty.
    return Outcome(
        result.total, result.waves, result.success if result.waves else False, result.critical, result.fumble
    )


def _cf_dice(count: int, luck: str, ref: Referee) -> yggdrasill.CheckDice:
    if not luck:
        return yggdrasill.roll_dice(count, ref)
    # The wider range holds for the first dice alone: the dice that they add go on only with a 6.
    critical_from, fumble_to = _LUCK[luck]
    first = yggdrasill.roll_dice(count, ref, critical_from=7, fumble_to=fumble_to)
    added = yggdrasill.roll_dice(sum(face >= critical_from for face in first.initial), ref, "critical", fumble_to=0)
    return first._replace(waves=[added.initial, *added.waves] if added.initial else [])


def _cf_check(command: CfCheck, ref: Referee) -> Outcome:
    """The groups are the first dice, the fumble dice, each critical wave, and last any dice of first aid."""
    count = sum(term.number for term in command.terms if term.is_dice)
    fixed = sum(-term.number if term.negative else term.number for term in command.terms if not term.is_dice)
    dice = _cf_dice(count, command.luck, ref)
    if dice.fumble:
        ref.step("ygg.check.fumble", count=len(dice.fumble), amount=sum(dice.fumble))
    if dice.waves:
        ref.step("ygg.check.critical", count=len(dice.critical), amount=sum(dice.critical))
    total = fixed + dice.total
    ref.step("ygg.check.roll", fixed=fixed, pool=count, dice=dice.total, total=total)
    if command.halved:
        ref.step("ygg.state.fatigue/total", before=total, after=yggdrasill.halved(total))
        total = yggdrasill.halved(total)
    groups = [dice.initial, dice.fumble, *dice.waves]
    figures = {"criticals": len(dice.critical), "fumbles": len(dice.fumble)}
    if command.treats:
        aid = roll_first_aid(total, ref)
        groups.append(aid.faces)
        figures["healed"] = aid.healed
    return Outcome(total, groups, critical=bool(dice.waves), fumble=bool(dice.fumble), figures=figures)


def _runaway(command: Runaway, ref: Referee) -> Outcome:
    mark = len(ref.throws)
    roll = roll_threshold(command.threshold, ref)
    entries: list[str] = [roll.effect, roll.symptom] if roll.symptom else [roll.effect]
    if entries == ["symptom"]:
        entries = ["nothing"]
    figures = {"amount": roll.amount} if roll.amount else {}
    return Outcome(None, _thrown_since(mark, ref), figures=figures, entries=entries)


def _named(name: str, ref: Referee) -> Outcome:
    if name == "DOWN":
        faint = roll_faint(ref)
        return Outcome(faint.face, success=not faint.fainted, figures={"turns": faint.turns} if faint.turns else {})
    if name == "GUKI":
        [face] = ref.roll(1, 6, "parity")
        return Outcome(face, success=not is_odd(face))
    mark = len(ref.throws)
    condition = roll_condition(ref)
    return Outcome(None, _thrown_since(mark, ref), figures=dict(vars(condition)))


def _percentile(command: Percentile, ref: Referee) -> Outcome:
    """One D100 stands for the two D10. The flags are those of swap, the usual way to read them."""
    [face] = ref.roll(1, 100, "check")
    tens, ones = divmod(face % 100, 10)
    readings: dict[str, int] = {mode: kakuseihen.read_digits(tens, ones, mode) for mode in MODES}
    outcomes = [kakuseihen.outcome_of(reading, command.value) for reading in readings.values()]
    for (mode, reading), outcome in zip(readings.items(), outcomes, strict=True):
        word = say(f"smt.term/{outcome}")
        ref.step(f"smt.check.roll/{mode}", first=tens, second=ones, reading=reading, value=command.value, outcome=word)
    swap = outcomes[0]
    if kakuseihen.is_double(reading):
        ref.step(
            "smt.check.doubles/always" if reading in (0, 99) else "smt.check.doubles", reading=reading, outcome=word
        )
    return Outcome(face, [[face]], kakuseihen.succeeded(swap), swap == "critical", swap == "fumble", readings, outcomes)


def _judge(command: Judge, ref: Referee, prana_dice: bool) -> Outcome:
    mark = len(ref.throws)
    judge = judges.Judge(
        ability=command.base + command.passive,
        critical_values=command.critical_values,
        fumble_values=command.fumble_values,
        modifier=command.active,
        prana=command.prana or 0,
        house_rules=HouseRules(prana_dice=prana_dice),
    )
    result = judges.make_judge(judge, say("broom.term/judge"), "judge", ref)
    success = meets(result.total, command.target) if command.target else None
    figures = {"criticals": result.criticals}
    return Outcome(result.total, _thrown_since(mark, ref), success, result.criticals > 0, result.fumble, figures)
