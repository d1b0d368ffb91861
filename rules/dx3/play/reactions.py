"""The commands that answer an action: reacting, covering, and letting it go on."""

from dataclasses import dataclass
from typing import Literal

from ...core.errors import Invalid, Refused
from ...core.model import Amount, Id, model, replace
from ...core.play import Command, find
from ...core.wording import say, violation
from ..clauses import Covers
from ..combos.legality import unwaived
from ..combos.model import Waivers
from ..terms import word
from . import actions, aftermath
from .covering import can_still_cover, cover_faults, step_in
from .declaring import Declared, declare
from .handling import handles
from .kit import covers_itself
from .leavings import Role
from .picking import WithEffects, guarding, pick
from .previews import preview_cost, preview_reaction
from .reacting import React, Reacting, plan_reaction, react, reaction_timing
from .rolling import pay
from .stances import bearing_now
from .state import Prompt
from .statuses import barred
from .table import Table, unable
from .underway import Aim
from .using import announce, commit, term_faults


@model
class Cover(WithEffects):
    """Take a hit for somebody in the same engagement (カバーリング), at any point before the damage roll.

    It costs the coverer's turn, unless one of the effects waives that. Guard effects may go with it, and with no
    weapon named it guards with its best.
    """

    type: Literal["cover"]
    actor: Id
    """Who covers."""
    target: Id
    """The target that is covered."""
    decision: Id | None = None
    """The decision that this answers, if there is one."""


@model
class RedirectHit(Command):
    """The GM's way round the rule on covering: have another character take a target's hit, before the damage roll."""

    type: Literal["redirect_hit"]
    target: Id
    """The target that is covered."""
    actor: Id
    """Who takes the hit, against its own armor."""
    guard: Amount = 0
    """The guard value (ガード値) that it applies."""
    waive: Waivers = ()
    """Rules whose violations are set aside."""


@model
class Resume(Command):
    """Go on to the roll that an action is waiting for, or say that a clause has been ruled on."""

    type: Literal["resume"]
    decision: Id
    """The decision that this answers."""


def check_react(table: Table, command: React) -> Reacting:
    member = table.answerer(command.decision, command)
    table.gm_only_if(command.ruled)
    return plan_reaction(table, member, pick(table.state, member, command), command.gm, command.reaction)


@dataclass(frozen=True)
class Covering:
    declared: Declared
    victim: str
    free: bool


def _aim_to_cover(table: Table, target: str) -> Aim:
    if not (can_still_cover(table.state.action) and table.action.exists_for(table.viewer)):
        raise Refused(violation("dx3.cover/no_attack"))
    return find(table.action.targets, table.find(target, "/target").id, "/target")


def check_cover(table: Table, command: Cover) -> Covering:
    member = table.actor(command.actor)
    table.gm_only_if(command.ruled)
    if command.decision and table.answerer(command.decision, command).id != member.id:
        raise Invalid("/actor", "dx3.input/other_decision")
    aim = _aim_to_cover(table, command.target)
    chosen = guarding(table.state, member, replace(pick(table.state, member, command), best_weapon=True))
    declared, violations = declare(table, member, chosen, command.gm, Role(reaction_timing(chosen), "cover"))
    free, timing = any(map(covers_itself, chosen.effects)), declared.use.combo.timing
    faults = [*cover_faults(table.state, member, aim, free=free, use=declared.use)]
    faults += term_faults(table, declared, [member], also_open=["guarding", "before_damage"])
    if timing not in ("reaction", "auto", None) or declared.use.combo.reaction_kind == "dodge":
        faults.append(violation("dx3.use.timing", name=member.name, timing=word(timing)))
    with table.about(member):
        violations += unwaived(faults, command.gm.waive, table.ref)
    table.refuse(member, violations)
    return Covering(declared, aim.id, free)


def cover(table: Table, plan: Covering) -> None:
    declared = plan.declared
    id, use = declared.member.id, declared.use
    announce(table, declared)
    # The cover itself is made here, with the guard effects, and not by its clause.
    opening = [
        replace(p, clauses=tuple(c for c in p.clauses if not isinstance(c.what, Covers))) for p in declared.opening
    ]
    commit(table, replace(declared, opening=opening), [id])
    if table.action.aim_at(plan.victim):
        step_in(table, id, plan.victim, use, "effect" if plan.free else "turn")
    aftermath.apply(table, id, use, [id])
    pay(table, id, use)
    if id in table.action.queue and (table.answered or table.action.stage == "before_damage"):
        actions.leave_window(table, id)


def check_redirect(table: Table, command: RedirectHit) -> RedirectHit:
    member = table.find(command.actor, "/actor")
    table.acting.add(member.id)
    if not can_still_cover(table.state.action):
        raise Refused(violation("dx3.downed/no_attack"))
    _aim_to_cover(table, command.target)
    table.refuse(
        member, [*unable(member), *barred(member, bearing_now(table.state, member.id), "cover")], command.waive
    )
    return command


def redirect_hit(table: Table, command: RedirectHit) -> None:
    aim = find(table.action.targets, command.target, "/target")
    table.put_aim(replace(aim, covered_by=command.actor, guard=command.guard, cover=None, use=None))
    table.announce("dx3.downed/covers", table[command.actor], target=table[aim.id].name)


def check_resume(table: Table, command: Resume) -> Prompt:
    return table.answer(command.decision, command)


def resume(table: Table, prompt: Prompt) -> None:
    if prompt.kind == "ruling":
        table.tell(say("dx3.summary/ruled"))
    else:
        table.put_action(replace(table.action, waits_for=None))


HANDLERS = [
    handles(check_react, react, {"decision": "9.1", "reaction": "dodge"}, preview=preview_reaction),
    handles(
        check_cover,
        cover,
        {"actor": "goro", "target": "akari"},
        preview=lambda table, plan: preview_cost(table, plan.declared),
    ),
    handles(check_redirect, redirect_hit, {"target": "akari", "actor": "goro", "guard": 6}, gm_only=True),
    handles(check_resume, resume, {"decision": "10.1"}, shown_to="everyone"),
]
