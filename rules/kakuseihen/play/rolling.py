"""A check in a session: planned, rolled, held while fate could still change it, and then carried out."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...core.errors import Invalid
from ...core.model import MAX_NUMBER, Number, model, replace
from ...core.play import Command
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..checks import Check, CheckResult, Mode, check_violations, effective_value, roll_against, strain_weapon, succeeded
from ..fate import FateSource, spendable, spending_violations
from ..names import named
from .characters import Character
from .condition import known_condition
from .means import Means, means_violations, pay
from .pending import AskFate, Attempt, HeldCheck, Task
from .reports import CheckReport
from .state import MAX_AWAITING
from .statuses import feeling
from .table import Table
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


@dataclass(frozen=True)
class Trial:
    """A check that is about to be made, with what it is made with and what it decides."""

    actor: Character
    command: Rolling
    check: Check
    """Without the actor's statuses: a refusal counts those that the sender knows of, and the roll all of them."""
    task: Task
    means: Means = field(default_factory=Means)
    rolls: bool = True
    """False for a skill with no value, which just works."""
    notes: Referee = field(default_factory=Referee)
    """The steps that planning it made."""

    def as_known(self, table: Table) -> Check:
        return known_condition(table, self.actor).check(self.check, self.task)


def check_of(command: Rolling, value: int | None, modifier: int = 0) -> Check:
    return Check(
        value=value or 0, mode=command.mode, modifier=command.modifier + modifier, fate_raise=command.fate_raise
    )


def trial_violations(table: Table, trial: Trial) -> Iterator[Violation]:
    command = trial.command
    yield from means_violations(trial.actor, trial.means)
    yield from check_violations(trial.as_known(table), table.state.house_rules)
    yield from spending_violations(trial.actor.fate, int(command.fate_raise), command.fate_from)
    if not trial.rolls and command.fate_raise:
        yield violation("smt.check.roll/no_value", names=trial.means.names)


def require_decision_room(table: Table) -> None:
    """For a command that opens decisions without answering one."""
    if len(table.awaiting) >= MAX_AWAITING:
        raise Invalid("/type", "smt.input/too_many_decisions", limit=MAX_AWAITING)


def attempt(table: Table, trial: Trial) -> None:
    """Pay for a legal trial and make it."""
    id, command, rules = trial.actor.id, trial.command, table.state.house_rules
    with table.about(table[id]):
        for note in trial.notes.steps:
            table.ref.step(note.phrase.key, **note.phrase.args)
    pay(table, id, trial.means)
    if not trial.rolls:
        works = CheckResult(effective_value=0, reading=None, outcome="automatic_success", weapon=None)
        carry_out(table, id, trial.task, works, command.ask_fate)
        return
    if command.fate_raise:
        table.spend_fate(id, 1, command.fate_from)
        table.tell_numbers(say("smt.line/raises", amount=rules.fate_raise or 0), table[id])
    with feeling(table, id) as condition:
        check = condition.check(trial.check, trial.task)
        if any(check_violations(check, rules)):
            # Only a secret status can do this: it spoils the automatic success, and the dice are rolled.
            check = replace(check, take_automatic=False)
        result = roll_against(effective_value(check, rules, table.ref), check, table.ref, trial.task.type)
    weapon = trial.means.weapon.name if trial.means.weapon else None
    rolled = Attempt(result=result, mode=check.mode, weapon=weapon, ask_fate=command.ask_fate, task=trial.task)
    hold_or_settle(table, id, rolled)


def hold_or_settle(table: Table, actor: str, rolled: Attempt) -> None:
    result = rolled.result
    asked = rolled.ask_fate == "always" or (rolled.ask_fate != "never" and not succeeded(result.outcome))
    if asked and result.reading is not None and spendable(table[actor].fate):
        held = table.added(HeldCheck(id=table.ref.new_id(), actor=actor, attempt=rolled))
        table.state = replace(table.state, held_checks=(*table.state.held_checks, held))
        _report(table, table[actor], result, final=False)
    else:
        settle(table, actor, rolled)


def settle(table: Table, actor: str, rolled: Attempt) -> None:
    """Let a check stand. Only now does its reading touch the weapon."""
    character, result = table[actor], rolled.result
    weapon = named(character.weapons, rolled.weapon) if rolled.weapon else None
    if not weapon or weapon.accident_value is None:
        _report(table, character, result, final=True)
    else:
        with table.about(character):
            after = strain_weapon(result.reading, weapon.accident_value, table.ref)
        _report(table, character, replace(result, weapon=after), final=True)
        if after.broken or after.accident_value != weapon.accident_value:
            worn = max(after.accident_value, -MAX_NUMBER)
            table.put_belonging(actor, replace(weapon, broken=after.broken or weapon.broken, accident_value=worn))
            line = "smt.line/broken" if after.broken else "smt.line/worn"
            table.tell_numbers(say(line, weapon=weapon.name, before=weapon.accident_value, after=worn), character)
    carry_out(table, actor, rolled.task, result, rolled.ask_fate)


def _report(table: Table, character: Character, result: CheckResult, *, final: bool) -> None:
    table.checks.append(CheckReport(actor=character.id, outcome=result.outcome, final=final, check=result))
    outcome, value = say(f"smt.term/{result.outcome}"), result.effective_value
    if result.reading is None:
        line = say("smt.line/automatic", value=value)
    else:
        line = say("smt.line/check", reading=result.reading, value=value, outcome=outcome)
    # A check that has waited comes in a line of its own, which must say whose it is.
    waited = table.answered and table.answered.commands[0] == "reroll"
    veiled = say("smt.line/check_veiled" if waited else "smt.line/outcome", name=character.name, outcome=outcome)
    table.tell_numbers(line, character, otherwise=veiled if final else None)
