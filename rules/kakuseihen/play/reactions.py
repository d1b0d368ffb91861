"""Answering an attack with a dodge, a defense or a counter."""

from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model, replace
from ...core.play import find, handler
from ...core.referee import Referee
from ...core.wording import say, violation
from ..gear import make_blow, wrong_timing
from ..reactions import ReactionKind, evasion, reaction_penalty
from .condition import unable_violations
from .economy import end_focus
from .means import means_of, target_violations
from .pending import AttackTask, ReactionTask
from .previews import preview_trial
from .rolling import Rolling, Trial, attempt, check_of, trial_violations
from .state import attack_awaiting
from .strikes import answer
from .table import Table, report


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


def check_react(table: Table, command: React) -> Trial:
    actor, notes = table.answerer(command.decision, command), Referee()
    attack, means = attack_awaiting(table.state, command.decision), means_of(actor, command.weapon, command.skill)
    skill, found = means.skill, list(unable_violations(table, actor, "no_reaction"))
    kind: ReactionKind = "dodge"
    if skill and skill.timing in ("dodge", "defend", "dodge_counter"):
        kind = skill.timing
    elif skill:
        found.append(wrong_timing(skill))
    if kind != "dodge_counter":
        if command.weapon:
            raise Invalid("/weapon", "smt.input/unused")
        means = replace(means, named_weapon=None)
    value, book = skill.value if skill else None, getattr(actor.sheet.book_evasion, attack.blow.kind)
    if value is None and kind != "defend":
        if book is None:
            field = say(f"smt.evasion/{attack.blow.kind}")
            found.append(violation("smt.reaction.evasion/unset", name=actor.name, field=field))
        value = evasion(attack.blow.kind, book or 0, notes)
    riposte = make_blow(means.named_weapon, skill, "normal", None, notes) if kind == "dodge_counter" else None
    if riposte:
        found += target_violations(table, actor, riposte, [table[attack.actor]])
    check = replace(
        check_of(command, value, skill.modifier if skill else 0),
        advanced=reaction_penalty(kind, attack.advanced, Referee()),
        stance=actor.stance,
    )
    guard = skill.guard if skill else 0
    task = ReactionTask(type="reaction", attack=attack.id, kind=kind, guard=guard, riposte=riposte, grants=means.grants)
    trial = Trial(actor, command, check, task, means, value is not None, notes)
    refuse([*found, *trial_violations(table, trial)])
    return trial


def react(table: Table, trial: Trial) -> None:
    actor, task = table[trial.actor.id], trial.task
    assert isinstance(task, ReactionTask)
    with table.aloud(actor):
        reaction_penalty(task.kind, find(table.state.attacks, task.attack, "/decision").advanced, table.ref)
    line = say(f"smt.reacts/{task.kind}", name=actor.name)
    using = say(f"smt.reacts/{task.kind}_with", name=actor.name, means=trial.means.spoken)
    table.tell_numbers(using if trial.means.names else line, actor, otherwise=line)
    if task.kind != "dodge":
        end_focus(table, actor.id)
    answer(table, task.attack, actor.id, None)
    attempt(table, trial)


def check_counter(table: Table, command: Counter) -> Trial:
    actor, notes = table.answerer(command.decision, command), Referee()
    target = table[find(table.state.counters, command.decision, "/decision").target]
    means = means_of(actor, command.weapon, command.skill)
    blow = make_blow(means.named_weapon, means.skill, "normal", None, notes)
    check = check_of(command, means.value, blow.modifier)
    check = replace(check, magic=blow.kind == "magic", take_automatic=command.take_automatic)
    task = AttackTask(type="attack", blow=blow, targets=(target.id,), advanced=0, grants=means.grants)
    trial = Trial(actor, command, check, task, means, means.value is not None, notes)
    found = [
        *unable_violations(table, actor, "no_reaction"),
        *target_violations(table, actor, blow, [target]),
        *trial_violations(table, trial),
    ]
    if means.skill and means.skill.timing != "counter":
        found.append(wrong_timing(means.skill))
    refuse(found)
    return trial


def counter(table: Table, trial: Trial) -> None:
    assert isinstance(trial.task, AttackTask)
    actor, target = table[trial.actor.id], table[trial.task.targets[0]]
    close_counter(table)
    name = say("smt.term/somebody") if target.unseen else target.name
    line = say("smt.line/counters", name=actor.name, target=name, means=trial.means.spoken)
    table.tell_numbers(line, actor, otherwise=say("smt.line/strikes_back", name=actor.name, target=name))
    end_focus(table, actor.id)
    attempt(table, trial)


def close_counter(table: Table) -> None:
    """Take the chance that the command answers off the table."""
    answered = table.answered and table.answered.id
    table.state = replace(table.state, counters=tuple(one for one in table.state.counters if one.id != answered))


HANDLERS = (
    handler(check_react, react, {"decision": "12.2"}, shown_to="owner", report=report, preview=preview_trial),
    handler(
        check_counter,
        counter,
        {"decision": "13.1", "skill": "Answering cut"},
        shown_to="owner",
        report=report,
        preview=preview_trial,
    ),
)
