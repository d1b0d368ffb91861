"""Answering a decision with fate, or passing on it."""

from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Command, Preview, find, handler
from ...core.referee import Referee
from ...core.wording import say
from ..checks import Check, roll_against
from ..damage import roll_power
from ..fate import fate_dice, spending_violations
from ..reactions import Defense
from .characters import Character
from .condition import known_condition
from .pending import HeldCheck, ReactionTask
from .previews import fate_cost, preview_check
from .reactions import close_counter
from .rolling import Spending, hold_or_settle, settle
from .state import attack_awaiting
from .statuses import feeling
from .strikes import answer, land
from .table import Table, report


@model
class Reroll(Spending):
    """Spend a fate point to reroll a held check (振り直し). Dice: two d10, then whatever follows if it stands."""

    type: Literal["reroll"]
    decision: Id
    """The decision that this answers."""
    keep: bool = False
    """Let the new roll stand, with no further question about fate."""


@model
class CancelAttack(Spending):
    """Spend a fate point to cancel an attack on oneself (攻撃の打ち消し), before reacting or after seeing the roll."""

    type: Literal["cancel_attack"]
    decision: Id
    """The decision that this answers."""


@model
class AddPower(Spending):
    """Spend fate on more power dice (威力ダイスの追加) for an attack that has hit. Dice: those power dice."""

    type: Literal["add_power"]
    decision: Id
    """The decision that this answers."""
    points: Annotated[int, Interval(ge=1, le=100)] = 1
    """How many fate points (命運)."""


@model
class Decline(Command):
    """Pass on a decision (パス): let a check stand, take an attack without reacting, add no power, or do not counter."""

    type: Literal["decline"]
    decision: Id
    """The decision that this answers."""


def _asked(table: Table) -> Character:
    return table[(table.answered and table.answered.actor) or ""]


def _check_spending(table: Table, command: Reroll | CancelAttack | AddPower, points: int) -> None:
    refuse(spending_violations(table.answerer(command.decision, command).fate, points, command.fate_from))


def _release(table: Table, decision: str) -> HeldCheck | None:
    """Take the check that this decision holds, if any, off the table."""
    checks = table.state.held_checks
    if held := next((held for held in checks if held.id == decision), None):
        table.state = replace(table.state, held_checks=tuple(other for other in checks if other is not held))
    return held


def check_reroll(table: Table, command: Reroll) -> Reroll:
    _check_spending(table, command, 1)
    return command


def reroll(table: Table, command: Reroll) -> None:
    actor, first = _asked(table), find(table.state.held_checks, command.decision, "/decision").attempt
    _release(table, command.decision)
    table.spend_fate(actor.id, 1, command.fate_from)
    table.tell(say("smt.line/rerolls", name=actor.name), actor)
    value = first.result.effective_value
    with feeling(table, actor.id) as condition:
        table.ref.step("smt.fate.reroll", value=value)
        result = roll_against(value, condition.reading(Check(value=value, mode=first.mode)), table.ref, first.task.type)
    hold_or_settle(table, actor.id, replace(first, result=result, ask_fate="never" if command.keep else first.ask_fate))


def preview_reroll(table: Table, command: Reroll) -> Preview:
    held = find(table.state.held_checks, command.decision, "/decision")
    if not held.exists_for(table.viewer):
        return Preview(text=say("smt.move/reroll"), cost=fate_cost(1))
    check = Check(value=held.attempt.result.effective_value, mode=held.attempt.mode)
    return replace(preview_check(table, known_condition(table, _asked(table)).reading(check)), cost=fate_cost(1))


def check_cancel(table: Table, command: CancelAttack) -> CancelAttack:
    _check_spending(table, command, 1)
    return command


def cancel_attack(table: Table, command: CancelAttack) -> None:
    actor, held = _asked(table), _release(table, command.decision)
    if held and isinstance(held.attempt.task, ReactionTask):
        attack_id = held.attempt.task.attack
    else:
        attack_id = attack_awaiting(table.state, command.decision).id
    table.spend_fate(actor.id, 1, command.fate_from)
    with table.aloud(actor):
        table.ref.step("smt.fate.cancel")
    table.tell(say("smt.line/cancels", name=actor.name), actor)
    answer(table, attack_id, actor.id, Defense(avoided=True))


def preview_cancel(table: Table, command: CancelAttack) -> Preview:
    return Preview(text=say("smt.preview/cancel"), cost=fate_cost(1))


def check_add_power(table: Table, command: AddPower) -> AddPower:
    _check_spending(table, command, command.points)
    return command


def add_power(table: Table, command: AddPower) -> None:
    actor, attack = _asked(table), attack_awaiting(table.state, command.decision)
    table.spend_fate(actor.id, command.points, command.fate_from)
    with table.about(actor):
        power = roll_power(attack.power, fate_dice(command.points, actor.sheet.awakening_stage, table.ref), table.ref)
    line = say("smt.line/adds_power", name=actor.name, points=command.points, before=attack.power, after=power)
    table.tell_numbers(line, actor, otherwise=say("smt.line/adds_power_veiled", name=actor.name))
    land(table, replace(attack, power=power))


def preview_add_power(table: Table, command: AddPower) -> Preview:
    dice = fate_dice(command.points, _asked(table).sheet.awakening_stage, Referee())
    return Preview(text=say("smt.change/power_dice", amount=dice), pool=dice, cost=fate_cost(command.points))


def check_decline(table: Table, command: Decline) -> Decline:
    table.answerer(command.decision, command)
    return command


def decline(table: Table, command: Decline) -> None:
    actor, offer = _asked(table), table.answered.commands[0] if table.answered else ""
    line = say(f"smt.passes/{offer}", name=actor.name)
    # What a hidden enemy passes on would tell what it could have done.
    veiled = line if offer == "react" else say("smt.passes/unknown", name=actor.name) if offer == "counter" else None
    table.tell_numbers(line, actor, otherwise=veiled)
    if held := _release(table, command.decision):
        settle(table, actor.id, held.attempt)
    elif offer == "counter":
        close_counter(table)
    elif offer == "add_power":
        land(table, attack_awaiting(table.state, command.decision))
    else:
        answer(table, attack_awaiting(table.state, command.decision).id, actor.id, Defense())


HANDLERS = (
    handler(check_reroll, reroll, {"decision": "11.1"}, shown_to="owner", report=report, preview=preview_reroll),
    handler(
        check_cancel,
        cancel_attack,
        {"decision": "12.2", "fate_from": "scenario"},
        shown_to="owner",
        report=report,
        preview=preview_cancel,
    ),
    handler(
        check_add_power,
        add_power,
        {"decision": "13.1", "points": 1},
        shown_to="owner",
        report=report,
        preview=preview_add_power,
    ),
    handler(check_decline, decline, {"decision": "11.1"}, shown_to="owner", report=report),
)
