"""Using a weapon, a skill or an item on one's own turn: what it would be, and making it so."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, model, replace
from ...core.referee import Referee
from ...core.wording import Phrase, Violation, say, violation
from ..actions import Action
from ..gear import Blow, attacks_in_turn, bonus_of, make_blow
from .characters import Character
from .economy import open_volley, own_turn, take, taking_violations
from .means import Means, require_status_room, target_violations
from .pending import AttackTask, SkillTask, SupportTask
from .rolling import Rolling, Trial, attempt, check_of, require_decision_room, trial_violations
from .state import State, Volley
from .statuses import definition_of
from .table import Table


@model
class Aiming(Rolling):
    """A command that uses a weapon, a skill or an item."""

    actor: Id
    """Who acts."""
    advanced: Amount = 0
    """The penalty of an advanced technique (高度な技), positive and in steps of 10."""
    take_automatic: bool = False
    """Take magic's automatic success (自動成功)."""


@dataclass(frozen=True)
class Use:
    trial: Trial
    action: Action
    volley: Volley | None
    """The attacks under way, if this is a further one of them."""
    focused: bool


def _buffs(state: State, means: Means) -> tuple[str, ...]:
    """A skill's side effects, if every one of them is defined as a buff."""
    names = tuple(status.name for status in means.skill.side_effects) if means.skill else ()
    return names if all((rules := definition_of(state, name)) and rules.buff for name in names) else ()


def harms(state: State, action: Action, means: Means) -> bool:
    """Not by the blow, since a support's power must not turn a harmless skill into an attack."""
    skill = means.skill
    if action == "attack" or not skill:
        return True
    if action == "support" or skill.heals:
        return False
    return bool(
        means.weapon or skill.base_power or skill.power_dice or (skill.side_effects and not _buffs(state, means))
    )


def _task(
    state: State, command: Aiming, action: Action, means: Means, blow: Blow, targets: tuple[str, ...]
) -> AttackTask | SupportTask | SkillTask:
    skill = means.skill
    if not skill or harms(state, action, means):
        if not targets:
            raise Invalid("/targets", "smt.input/needs_target")
        return AttackTask(type="attack", blow=blow, targets=targets, advanced=command.advanced, grants=means.grants)
    if action == "support":
        return SupportTask(type="support", bonus=bonus_of(skill), grants=skill.grants)
    grants = (*skill.grants, *_buffs(state, means))
    return SkillTask(
        type="skill",
        healing=blow if skill.heals else None,
        targets=targets or ((command.actor,) if skill.heals or grants or skill.cures else ()),
        restores=skill.restores,
        grants=grants,
        cures=skill.cures,
    )


def _volley_violations(volley: Volley | None, means: Means) -> Iterator[Violation]:
    if volley and volley.left <= 0:
        yield violation("smt.weapon.extra_attack/spent")
    elif volley and (volley.weapon, volley.semi_auto) != (
        means.weapon and means.weapon.name,
        means.fire == "semi_auto",
    ):
        yield violation("smt.weapon.extra_attack/same")


def plan_use(
    table: Table, command: Aiming, action: Action, means: Means, ids: tuple[str, ...], *found: Violation
) -> Use:
    """Refuses with everything that is wrong, what the caller has `found` included."""
    require_decision_room(table)
    state, actor, notes = table.state, table[command.actor], Referee()
    targets, turn = table.find_all(ids, "/targets"), own_turn(state, actor)
    volley = open_volley(turn) if action == "attack" else None
    blow = make_blow(means.named_weapon, means.skill, means.fire, turn.support if turn else None, notes)
    task = _task(state, command, action, means, blow, ids)
    for bearer in targets if task.grants else ():
        require_status_room(table, bearer, "/targets")
    focus = actor.focus if actor.focus and actor.focus.on in means.names and action != "support" else None
    check = replace(
        check_of(command, means.value, 0 if action == "support" else blow.modifier),
        advanced=command.advanced,
        focus_turns=focus.turns if focus else 0,
        with_minor=bool(turn and turn.with_minor),
        semi_auto=means.fire == "semi_auto",
        magic=blow.kind == "magic",
        take_automatic=command.take_automatic,
    )
    trial = Trial(actor, command, check, task, means, means.value is not None, notes)
    violations = [
        *taking_violations(table, actor, action, again=volley is not None),
        *_volley_violations(volley, means),
        *target_violations(table, actor, blow, targets),
        *trial_violations(table, trial),
        *found,
    ]
    needs_value = command.advanced or (action == "attack" and command.type != "use_item")
    if needs_value and not trial.rolls and not command.fate_raise:
        violations.append(violation("smt.check.roll/no_value", names=means.names))
    refuse(violations)
    return Use(trial, action, volley, focus is not None)


def use(table: Table, plan: Use) -> None:
    trial, volley = plan.trial, plan.volley
    actor, weapon = table[trial.actor.id], trial.means.weapon
    take(table, actor, plan.action, focused=plan.focused, again=volley is not None)
    if turn := own_turn(table.state, actor):
        if volley:
            volley = replace(volley, left=volley.left - 1)
        elif plan.action == "attack":
            semi_auto = trial.check.semi_auto
            with table.about(actor):
                count = attacks_in_turn(weapon.extra_attacks if weapon else 0, semi_auto, table.ref)
            volley = Volley(weapon=weapon.name if weapon else None, semi_auto=semi_auto, left=count - 1)
        table.put_turn(replace(turn, volley=volley or turn.volley, major_rolled=turn.major_rolled or trial.rolls))
    _announce(table, actor, trial)
    attempt(table, trial)


def _announce(table: Table, actor: Character, trial: Trial) -> None:
    """An attack's kind and penalty are told to everybody, since its targets pick their reactions by them."""
    task, means = trial.task, trial.means
    targets = [table[id] for id in task.targets] if isinstance(task, AttackTask | SkillTask) else []
    aimed = [target.name for target in targets]
    if isinstance(task, AttackTask):
        kind, fire = say(f"smt.term/{task.blow.kind}"), say(f"smt.term/fire_{means.fire}")
        penalty = [say("smt.line/advanced", penalty=task.advanced)] if task.advanced else []
        notes = penalty if means.fire == "normal" else [fire, *penalty]
        line = say(
            "smt.line/attacks", name=actor.name, targets=aimed, kind=kind, means=means.spoken, notes=_aside(notes)
        )
        veiled = say("smt.line/attacks_veiled", name=actor.name, targets=aimed, kind=kind, notes=_aside(penalty))
    else:
        key = "smt.line/uses" if aimed in ([], [actor.name]) else "smt.line/uses_on"
        what = say("smt.term/an_item" if trial.command.type == "use_item" else "smt.term/a_skill")
        line = say(key, name=actor.name, targets=aimed, means=means.spoken)
        veiled = say(key, name=actor.name, targets=aimed, means=what)
    table.tell_numbers(line, actor, otherwise=veiled)


def _aside(notes: list[Phrase]) -> Phrase | str:
    return say("smt.line/aside", notes=notes) if notes else ""
