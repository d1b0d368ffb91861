"""A check in a session: rolled, held while fate could still change it, and then carried out."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.errors import Invalid
from ...core.model import MAX_NUMBER, Number, model
from ...core.play import Command
from ...core.wording import Violation, say
from ..checks import (
    Check,
    CheckResult,
    Mode,
    check_violations,
    describe,
    effective_value,
    roll_against,
    strain_weapon,
    succeeded,
)
from ..fate import FateSource, spendable, spending_violations
from ..names import named
from .characters import Character
from .pending import AskFate, Attempt, HeldCheck, Task
from .state import MAX_AWAITING
from .table import CheckReport, Table
from .tasks import carry_out


@model
class Spending(Command):
    """A command that may spend fate."""

    fate_from: FateSource | None = None
    """Which fate (命運) to spend. Left out, scenario fate goes first."""


@model
class Rolling(Spending):
    """A command that may make a check."""

    modifier: Number = 0
    """Any other bonus or penalty to the check (修正)."""
    mode: Mode = "swap"
    """How the dice are read. A curse (呪い) overrides it."""
    fate_raise: bool = False
    """Spend a fate point (命運) before the roll to add `house_rules.fate_raise`."""
    ask_fate: AskFate = "always"
    """When to wait for a decision on spending fate after the roll."""


def check_of(character: Character, command: Rolling, value: int, modifier: int = 0) -> Check:
    return Check(
        value=value,
        mode=command.mode,
        modifier=command.modifier + modifier,
        cursed=character.suffers("curse"),
        fate_raise=command.fate_raise,
    )


def rolling_violations(table: Table, character: Character, command: Rolling, check: Check) -> Iterator[Violation]:
    yield from check_violations(check, table.state.house_rules)
    yield from spending_violations(character.fate, int(command.fate_raise), command.fate_from)


def require_room(table: Table) -> None:
    """For a command that opens decisions without answering one."""
    if len(table.state.awaiting) >= MAX_AWAITING:
        raise Invalid("/type", "smt.input/too_many_decisions", limit=MAX_AWAITING)


def attempt(table: Table, actor: str, command: Rolling, check: Check, task: Task, weapon: str | None = None) -> None:
    """Make a legal check."""
    if command.fate_raise:
        table.spend_fate(actor, 1, command.fate_from)
    with table.private(table[actor]):
        result = roll_against(effective_value(check, table.state.house_rules, table.ref), check, table.ref, task.type)
    hold_or_settle(
        table, actor, Attempt(result=result, mode=check.mode, weapon=weapon, ask_fate=command.ask_fate, task=task)
    )


def without_check(table: Table, actor: str, command: Rolling, task: Task) -> None:
    """Use a skill that has no value to roll against."""
    works = CheckResult(effective_value=0, reading=None, outcome="automatic_success", weapon=None)
    carry_out(table, actor, task, works, command.ask_fate)


def hold_or_settle(table: Table, actor: str, rolled: Attempt) -> None:
    result = rolled.result
    asked = rolled.ask_fate == "always" or (rolled.ask_fate == "on_failure" and not succeeded(result.outcome))
    if asked and result.reading is not None and spendable(table[actor].fate):
        table.set(held_checks=(*table.state.held_checks, HeldCheck(id=table.ref.new_id(), actor=actor, attempt=rolled)))
        _report(table, table[actor], result, None, final=False)
        table.tell(say("smt.summary/may_reroll"))
    else:
        settle(table, actor, rolled)


def settle(table: Table, actor: str, rolled: Attempt) -> None:
    """Let a check stand. Only now does its reading touch the weapon."""
    character, result = table[actor], rolled.result
    weapon = named(character.weapons, rolled.weapon) if rolled.weapon else None
    if weapon and weapon.accident_value is not None:
        with table.private(character):
            after = strain_weapon(result.reading, weapon.accident_value, table.ref)
        result = replace(result, weapon=after)
        if after.broken or after.accident_value != weapon.accident_value:
            worn = max(after.accident_value, -MAX_NUMBER)
            table.change_weapon(actor, weapon.name, broken=after.broken or weapon.broken, accident_value=worn)
    _report(table, character, result, weapon.accident_value if weapon else None, final=True)
    carry_out(table, actor, rolled.task, result, rolled.ask_fate)


def _report(
    table: Table, character: Character, result: CheckResult, accident_value: int | None, *, final: bool
) -> None:
    table.checks.append(CheckReport(actor=character.id, outcome=result.outcome, final=final, check=result))
    table.tell_of(character, describe(result, accident_value), say(f"smt.term/{result.outcome}"))
