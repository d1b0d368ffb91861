"""Answering decisions: reactions, counters, and fate spent after the dice."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model
from ...core.play import Command, Handler, Outcome, Seat, find
from ...core.referee import Referee
from ...core.wording import say, violation
from ..checks import Check, roll_against
from ..damage import roll_power
from ..fate import fate_dice, spending_violations
from ..gear import make_blow, value_of, wrong_timing
from ..reactions import Defense, ReactionKind, evasion, reaction_penalty
from .economy import end_focus, sleep_violations
from .means import announce, means_of, means_violations, pay, target_violations
from .pending import AttackTask, HeldCheck, OpenAttack, ReactionTask
from .rolling import Rolling, Spending, attempt, check_of, hold_or_settle, rolling_violations, settle, without_check
from .state import State
from .strikes import answer, land
from .table import PlayResult, Table


@model
class React(Rolling):
    """React to an attack (リアクション): a plain dodge, or a dodge, defend or dodge/counter skill.

    Dice: two d10; once a dodge/counter stands, any wear, and on a success its power dice.
    """

    type: Literal["react"]
    decision: Id
    """The decision that this answers."""
    skill: Name | None = None
    """The name of the skill (特技); left out, a dodge on the evasion value."""
    weapon: Name | None = None
    """The weapon (武器) that a dodge/counter strikes back with."""


@model
class Counter(Rolling):
    """Use a counter skill (反撃) on the attacker, after a dodge or a defense. Dice: as for `attack`."""

    type: Literal["counter"]
    decision: Id
    """The decision that this answers."""
    skill: Name
    """The name of the skill (特技)."""
    weapon: Name | None = None
    """The name of the weapon (武器) used."""
    take_automatic: bool = False
    """Take magic's automatic success (自動成功)."""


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


def _attack_awaiting(state: State, decision: str) -> OpenAttack:
    return next(
        attack
        for attack in state.attacks
        if decision in (attack.decision, *(target.decision for target in attack.targets))
    )


def _release(table: Table, decision: str) -> HeldCheck | None:
    """Take the check that this decision holds, if any, off the table."""
    checks = table.state.held_checks
    if held := next((held for held in checks if held.id == decision), None):
        table.set(held_checks=tuple(other for other in checks if other is not held))
    return held


def _close_counter(table: Table, decision: str) -> None:
    table.set(counters=tuple(chance for chance in table.state.counters if chance.id != decision))


def react(state: State, command: React, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor, attack = table.answering(command.decision, command), _attack_awaiting(state, command.decision)
    weapon, skill = means_of(actor, command.weapon, command.skill)
    found = [*sleep_violations(actor), *means_violations(actor, weapon, skill)]
    kind: ReactionKind = "dodge"
    if skill and skill.timing in ("dodge", "defend", "dodge_counter"):
        kind = skill.timing
    elif skill:
        found.append(wrong_timing(skill))
    if weapon and kind != "dodge_counter":
        raise Invalid("/weapon", "smt.input/unused")
    value, book = value_of(None, skill), getattr(actor.sheet.book_evasion, attack.blow.kind)
    with table.private(actor):
        if value is None and kind != "defend" and book is not None:
            value = evasion(attack.blow.kind, book, ref)
        riposte = make_blow(weapon, skill, "normal", None, ref) if kind == "dodge_counter" else None
    check = replace(
        check_of(actor, command, value or 0, skill.modifier if skill else 0),
        advanced=reaction_penalty(kind, attack.advanced, ref),
        stance=actor.stance,
    )
    if value is None and kind != "defend":
        found.append(violation("smt.reaction.evasion/unset", name=actor.name, field=attack.blow.kind))
    elif value is None and skill and command.fate_raise:
        found.append(violation("smt.check.roll/no_value", names=[skill.name]))
    if riposte:
        found += target_violations(actor, riposte, [table[attack.actor]])
    refuse([*found, *rolling_violations(table, actor, command, check)])

    announce(table, actor, say("smt.summary/of", name=actor.name, text=say(f"smt.term/{kind}")), weapon, skill)
    pay(table, actor, skill)
    if kind != "dodge":
        end_focus(table, actor)
    answer(table, attack.id, actor.id, None)
    task = ReactionTask(
        type="reaction", attack=attack.id, kind=kind, guard=skill.guard if skill else 0, riposte=riposte
    )
    if value is None:
        without_check(table, actor.id, command, task)
    else:
        attempt(table, actor.id, command, check, task, weapon.name if weapon else None)
    return table.report()


def counter(state: State, command: Counter, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.answering(command.decision, command)
    target = table[find(state.counters, command.decision, "/decision").target]
    weapon, skill = means_of(actor, command.weapon, command.skill)
    with table.private(actor):
        blow = make_blow(weapon, skill, "normal", None, ref)
    value = value_of(weapon, skill)
    check = replace(
        check_of(actor, command, value or 0, blow.modifier),
        magic=blow.kind == "magic",
        take_automatic=command.take_automatic,
    )
    found = [
        *sleep_violations(actor),
        *means_violations(actor, weapon, skill),
        *target_violations(actor, blow, [target]),
        *rolling_violations(table, actor, command, check),
    ]
    if skill and skill.timing != "counter":
        found.append(wrong_timing(skill))
    if value is None and command.fate_raise:
        found.append(violation("smt.check.roll/no_value", names=[command.skill]))
    refuse(found)

    _close_counter(table, command.decision)
    announce(table, actor, say("smt.summary/counters", name=actor.name, target=target.name), weapon, skill)
    pay(table, actor, skill)
    end_focus(table, actor)
    task = AttackTask(type="attack", blow=blow, targets=(target.id,), advanced=0)
    if value is None:
        without_check(table, actor.id, command, task)
    else:
        attempt(table, actor.id, command, check, task, weapon.name if weapon else None)
    return table.report()


def reroll(state: State, command: Reroll, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.answering(command.decision, command)
    refuse(spending_violations(actor.fate, 1, command.fate_from))
    first = find(state.held_checks, command.decision, "/decision").attempt
    _release(table, command.decision)
    table.spend_fate(actor.id, 1, command.fate_from)
    table.tell(say("smt.summary/rerolls", name=actor.name))
    value = first.result.effective_value
    with table.private(actor):
        ref.step("smt.fate.reroll", value=value)
        check = Check(value=value, mode=first.mode, cursed=actor.suffers("curse"))
        result = roll_against(value, check, ref, first.task.type)
    hold_or_settle(table, actor.id, replace(first, result=result, ask_fate="never" if command.keep else first.ask_fate))
    return table.report()


def cancel_attack(state: State, command: CancelAttack, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.answering(command.decision, command)
    refuse(spending_violations(actor.fate, 1, command.fate_from))
    held = _release(table, command.decision)
    if held and isinstance(held.attempt.task, ReactionTask):
        attack_id = held.attempt.task.attack
    else:
        attack_id = _attack_awaiting(state, command.decision).id
    table.spend_fate(actor.id, 1, command.fate_from)
    ref.step("smt.fate.cancel")
    table.tell(say("smt.summary/cancels", name=actor.name))
    answer(table, attack_id, actor.id, Defense(avoided=True))
    return table.report()


def add_power(state: State, command: AddPower, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor, attack = table.answering(command.decision, command), _attack_awaiting(state, command.decision)
    refuse(spending_violations(actor.fate, command.points, command.fate_from))
    table.spend_fate(actor.id, command.points, command.fate_from)
    table.tell(say("smt.summary/adds_power", name=actor.name))
    with table.private(actor):
        power = roll_power(attack.power, fate_dice(command.points, actor.sheet.awakening_stage, ref), ref)
    land(table, replace(attack, power=power))
    return table.report()


def decline(state: State, command: Decline, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.answering(command.decision, command)
    held = _release(table, command.decision)
    table.tell(say("smt.summary/keeps" if held else "smt.summary/declines", name=actor.name))
    if held:
        settle(table, actor.id, held.attempt)
    elif any(chance.id == command.decision for chance in state.counters):
        _close_counter(table, command.decision)
    elif (attack := _attack_awaiting(state, command.decision)).decision == command.decision:
        land(table, attack)
    else:
        answer(table, attack.id, actor.id, Defense())
    return table.report()


HANDLERS = (
    Handler(react, {"decision": "12.2"}),
    Handler(counter, {"decision": "13.1", "skill": "Answering cut"}),
    Handler(reroll, {"decision": "11.1"}),
    Handler(cancel_attack, {"decision": "12.2", "fate_from": "scenario"}),
    Handler(add_power, {"decision": "13.1", "points": 1}),
    Handler(decline, {"decision": "11.1"}),
)
