"""First aid (応急処置) and resuscitation (蘇生)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Preview, handler
from ...core.wording import Violation, say, violation
from .. import care
from ..healing import FIRST_AID_COST, Recovery
from ..skills import Skill
from .characters import Character
from .commands import Act, CheckDeclaration, Prompted
from .declarations import Declaration, declare
from .legality import (
    gone,
    resting,
    timing,
    unable,
)
from .phrases import minus
from .previews import check_preview
from .sides import explain_side, skill_side
from .state import Stake
from .table import Table
from .turns import explore
from .vitals import earn, heal


@model
class Treat(CheckDeclaration):
    target: Id
    """The patient."""
    skill: Skill = "knowledge"
    """Knowledge (知識) or technique (技術)."""


@model
class FirstAid(Treat, Act):
    """Give first aid (応急処置), for 1 PP. Dice: the check, then the healing."""

    type: Literal["first_aid"]


@model
class Resuscitate(Treat, Prompted):
    """Try to resuscitate (蘇生) a fallen PC. Dice: the check, then on a success 2D6 HP."""

    type: Literal["resuscitate"]


def _treating_violations(table: Table, declared: Declaration, target: Character) -> Iterator[Violation]:
    # In battle, the treatment's own rule is the one to name.
    yield from timing(table, table.state.phase if table.state.battle else "exploration")
    yield from unable(declared.actor)
    yield from gone(target)
    yield from declared.violations(table)


class AidPlan(NamedTuple):
    declared: Declaration
    patient: str
    aid: care.FirstAid


def check_first_aid(table: Table, command: FirstAid) -> AidPlan:
    actor, target, state = table.actor(command.actor), table.find(command.target, "/target"), table.state
    declared = declare(table, Stake(actor=actor.id, skill=command.skill), command, FIRST_AID_COST)
    healed = target.tally.healed_scene
    aid = care.FirstAid(
        value=0,
        skill=command.skill,
        in_battle=bool(state.battle),
        gauges=target.gauges,
        treated_this_scene=target.tally.treated_scene == state.scene,
        scenes_since_healed=None if healed is None else state.scene - healed,
    )
    refuse([*_treating_violations(table, declared, target), *resting(table, actor), *care.first_aid_violations(aid)])
    return AidPlan(declared, target.id, aid)


def first_aid(table: Table, plan: AidPlan) -> care.FirstAidResult | None:
    actor, patient, scene, result = table[plan.declared.actor.id], table[plan.patient], table.state.scene, None
    table.tell(
        say("ygg.say/treats_self" if actor is patient else "ygg.say/treats", name=actor.name, target=patient.name),
        actor,
        patient,
    )
    stake, _, ae_failed = plan.declared.commit(table)
    if not ae_failed:
        explain_side(table, stake, "skill")
        with table.about(actor):
            result = care.give_first_aid(
                replace(plan.aid, **vars(skill_side(table, actor, stake)), gauges=None), table.ref
            )
        table.tell_numbers(
            say("ygg.say/total" if result.healed else "ygg.say/heals_nothing", total=minus(result.total)), actor
        )
        heal(table, patient.id, Recovery(hp=result.healed), named=actor is not patient)
    tally = table[patient.id].tally
    healed_scene = scene if result and result.healed else tally.healed_scene
    table.put_tally(patient.id, replace(tally, treated_scene=scene, healed_scene=healed_scene))
    explore(table, actor.id)
    return result and replace(result, pp_cost=plan.declared.pp)


def preview_first_aid(table: Table, plan: AidPlan) -> Preview:
    return check_preview(table, plan.declared, None)


class RescuePlan(NamedTuple):
    declared: Declaration
    patient: str
    attempt: care.Resuscitation


def check_resuscitate(table: Table, command: Resuscitate) -> RescuePlan:
    actor, target, state = table.actor(command.actor), table.find(command.target, "/target"), table.state
    table.expect(command)
    declared = declare(table, Stake(actor=actor.id, skill=command.skill), command, state.house_rules.resuscitation_cost)
    attempt = care.Resuscitation(
        value=0,
        skill=command.skill,
        in_battle=bool(state.battle),
        earlier_tries=target.tally.resuscitations,
        tries_left=target.tally.tries_left if target.side == "pc" else None,
        house_rules=state.house_rules,
    )
    found = [*_treating_violations(table, declared, target), *care.resuscitation_violations(attempt)]
    if target.standing or (attempt.tries_left is None and not state.battle and not target.lost):
        found.append(violation("ygg.state.resuscitate/not_down", name=target.name))
    refuse(found)
    return RescuePlan(declared, target.id, attempt)


def resuscitate(table: Table, plan: RescuePlan) -> care.ResuscitationResult | None:
    actor, patient, result = table[plan.declared.actor.id], table[plan.patient], None
    table.tell(say("ygg.say/resuscitates", name=actor.name, target=patient.name), actor, patient)
    stake, _, ae_failed = plan.declared.commit(table)
    tally = table[patient.id].tally
    tries = (tally.tries_left or 1) - 1
    table.put_tally(patient.id, replace(tally, resuscitations=tally.resuscitations + 1, tries_left=tries))
    if not ae_failed:
        explain_side(table, stake, "skill")
        with table.about(actor):
            result = care.resuscitate(replace(plan.attempt, **vars(skill_side(table, actor, stake))), table.ref)
        outcome = say("ygg.term/success" if result.success else "ygg.term/failure")
        table.tell_numbers(
            say("ygg.say/against", total=minus(result.total), target=result.target, outcome=outcome), actor
        )
        heal(table, patient.id, Recovery(hp=result.hp or 0))
        earn(table, actor.id, result.factor_dice_earned)
    table.mark_active(actor.id)
    return result and replace(result, pp_cost=plan.declared.pp)


def preview_resuscitation(table: Table, plan: RescuePlan) -> Preview:
    return check_preview(table, plan.declared, care.resuscitation_target(plan.attempt.earlier_tries))


_AID = {"actor": "mio", "target": "akira", "skill": "knowledge"}
_RESCUE = {"actor": "mio", "target": "akira", "concentration": 5}

HANDLERS = (
    handler(check_first_aid, first_aid, _AID, shown_to="owner", plain_result=True, preview=preview_first_aid),
    handler(
        check_resuscitate, resuscitate, _RESCUE, shown_to="owner", plain_result=True, preview=preview_resuscitation
    ),
)
