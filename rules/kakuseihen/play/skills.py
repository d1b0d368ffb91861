"""Attacking and using skills."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Name, model
from ...core.play import Handler, Outcome, Seat, require_unique
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..actions import ACTION_OF, Action
from ..attacks import MAX_TARGETS
from ..gear import Blow, Fire, Skill, attacks_in_turn, bonus_of, make_blow, value_of, wrong_timing
from .characters import CarriedWeapon, Character
from .economy import open_volley, own_turn, take, taking_violations
from .means import announce, means_of, means_violations, pay, target_violations
from .pending import AttackTask, SkillTask, SupportTask, Task
from .rolling import Rolling, attempt, check_of, require_room, rolling_violations, without_check
from .state import State, Volley
from .table import PlayResult, Table


@model
class Using(Rolling):
    """A command that uses a weapon or a skill."""

    actor: Id
    """Who acts."""
    weapon: Name | None = None
    """The name of the weapon (武器) used."""
    advanced: Amount = 0
    """The penalty of an advanced technique (高度な技), positive and in steps of 10."""
    take_automatic: bool = False
    """Take magic's automatic success (自動成功)."""


@model
class Attack(Using):
    """Attack (攻撃) with a weapon, a skill or both. Send it again for each further attack that the weapon gives.

    Dice: two d10; once the check stands, any wear, and on a success the power dice.
    """

    type: Literal["attack"]
    targets: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Who is attacked (対象)."""
    skill: Name | None = None
    """The name of the attack skill (特技) used."""
    fire: Fire = "normal"
    """How a gun is fired."""


@model
class UseSkill(Using):
    """Use a normal skill (通常) or a support (補助), or outside battle a work, ritual or special skill.

    Dice: as for `attack`. A skill with no value rolls no check.
    """

    type: Literal["use_skill"]
    skill: Name
    """The name of the skill (特技)."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_TARGETS)] = ()
    """On whom (対象)."""


def _task(action: Action, skill: Skill | None, blow: Blow, command: Attack | UseSkill) -> Task:
    targets = command.targets
    if skill and action == "support":
        return SupportTask(type="support", bonus=bonus_of(skill))
    if skill and skill.heals and action != "attack":
        return SkillTask(type="skill", healing=blow, targets=targets)
    # Not by the blow, since a support's power must not turn a harmless skill into an attack.
    if action == "attack" or command.weapon or (skill and (skill.base_power or skill.power_dice or skill.side_effects)):
        return AttackTask(type="attack", blow=blow, targets=targets, advanced=command.advanced)
    return SkillTask(type="skill", healing=None, targets=targets)


def _volley_violations(volley: Volley | None, weapon: CarriedWeapon | None, fire: Fire) -> Iterator[Violation]:
    if volley and volley.left <= 0:
        yield violation("smt.weapon.extra_attack/spent")
    elif volley and (volley.weapon, volley.semi_auto) != (weapon and weapon.name, fire == "semi_auto"):
        yield violation("smt.weapon.extra_attack/same")


def _targets(table: Table, ids: tuple[str, ...]) -> list[Character]:
    require_unique(ids, "/targets/{}")
    return [table.find(id, f"/targets/{index}") for index, id in enumerate(ids)]


def _use(table: Table, command: Attack | UseSkill, fire: Fire) -> Outcome[State, PlayResult]:
    state, ref, actor = table.state, table.ref, table.actor(command.actor)
    require_room(table)
    weapon, skill = means_of(actor, command.weapon, command.skill)
    targets = _targets(table, command.targets)
    action: Action = ACTION_OF[skill.timing] if skill and isinstance(command, UseSkill) else "attack"
    turn = own_turn(state, actor)
    volley = open_volley(turn) if action == "attack" else None
    with table.private(actor):
        blow = make_blow(weapon, skill, fire, turn.support if turn else None, ref)
    task = _task(action, skill, blow, command)
    if not targets and (isinstance(task, AttackTask) or (isinstance(task, SkillTask) and task.healing)):
        raise Invalid("/targets", "smt.input/needs_target")
    names = [part.name for part in (weapon, skill) if part]
    focus = actor.focus if actor.focus and actor.focus.on in names and action != "support" else None
    value = value_of(weapon, skill)
    check = replace(
        check_of(actor, command, value or 0, 0 if action == "support" else blow.modifier),
        advanced=command.advanced,
        focus_turns=focus.turns if focus else 0,
        with_minor=bool(turn and turn.with_minor),
        semi_auto=fire == "semi_auto",
        magic=blow.kind == "magic",
        take_automatic=command.take_automatic,
    )

    found = [
        *taking_violations(state, actor, action, again=volley is not None),
        *_volley_violations(volley, weapon, fire),
        *means_violations(actor, weapon, skill, fire),
        *target_violations(actor, blow, targets),
        *rolling_violations(table, actor, command, check),
    ]
    if skill and (action in ("react", "counter") or (skill.timing == "attack") != isinstance(command, Attack)):
        found.append(wrong_timing(skill))
    if value is None and (action == "attack" or command.advanced or command.fate_raise):
        found.append(violation("smt.check.roll/no_value", names=names))
    refuse(found)

    take(table, actor, action, focused=focus is not None, again=volley is not None)
    if volley:
        table.change_turn(volley=replace(volley, left=volley.left - 1))
    elif action == "attack":
        with table.private(actor):
            count = attacks_in_turn(weapon.extra_attacks if weapon else 0, check.semi_auto, ref)
        table.change_turn(
            volley=Volley(weapon=weapon.name if weapon else None, semi_auto=check.semi_auto, left=count - 1)
        )
    aimed = [target.name for target in targets]
    if action == "attack":
        deed = say("smt.summary/attacks", name=actor.name, targets=aimed)
    else:
        deed = say("smt.summary/uses_on" if aimed else "smt.summary/uses", name=actor.name, targets=aimed)
    announce(table, actor, deed, weapon, skill)
    pay(table, actor, skill)
    if value is None:
        without_check(table, actor.id, command, task)
    else:
        if turn:
            table.change_turn(major_rolled=True)
        attempt(table, actor.id, command, check, task, weapon.name if weapon else None)
    return table.report()


def attack(state: State, command: Attack, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    if not command.weapon and not command.skill:
        raise Invalid("/weapon", "smt.input/no_means")
    return _use(Table(state, seat, ref), command, command.fire)


def use_skill(state: State, command: UseSkill, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    return _use(Table(state, seat, ref), command, "normal")


HANDLERS = (
    Handler(attack, {"actor": "aoi", "targets": ["ghoul"], "weapon": "Old pistol", "ask_fate": "on_failure"}),
    Handler(use_skill, {"actor": "aoi", "skill": "Mending light", "targets": ["ren"], "take_automatic": True}),
)
