"""Answering an action: dodging, guarding, covering, and letting it go on."""

from dataclasses import replace
from typing import Literal

from ...core.errors import Refused
from ...core.model import Amount, Id, model
from ...core.play import Command, Handler, Seat, find, swap
from ...core.referee import Referee
from ...core.wording import violation
from ..attacks import Reaction
from ..checks import CheckResult, beats, roll_pool
from ..combos.legality import shared_timings, unwaived
from ..combos.model import Waivers
from ..terms import Timing, field_word, word
from . import actions
from .declaring import WithEffects, count_uses, declare, in_hand, pick
from .figures import added, in_force, pool_of
from .flow import Played, play_on
from .lasting import offers_of, require_room
from .state import BERSERK, Action, Member, State, Use
from .table import Table, unable


@model
class React(WithEffects):
    """React to an action (リアクション), with or without effects."""

    type: Literal["react"]
    decision: Id
    """The decision that this answers."""
    reaction: Reaction
    """`dodge` opposes the check, with Dodge unless the effects name another skill. Against an action that is not an
    attack, so may `choices.skill`."""


@model
class RedirectHit(Command):
    """Have another character take a target's hit (カバーリング), at any point before the damage roll."""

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
    """Go on to the roll that an action is waiting for."""

    type: Literal["resume"]
    decision: Id
    """The decision that this answers."""


def _dodge(table: Table, member: Member, use: Use, action: Action) -> bool:
    pool = pool_of(member, table.rules, use.combo.skill, use)
    if action.attack:
        pool = replace(pool, modifier=pool.modifier + sum(piece.dodge for piece in member.sheet.armor))
    with table.private(member):
        actions.explain_lasting(table, member, use.combo.skill, "dice", "achievement", "critical", use=use)
        rolled = roll_pool(pool, table.ref, purpose="dodge")
    table.report_check(member, rolled)
    # Only a check that did not fail outright is ever reacted to, so its total is all that matters.
    acting = CheckResult(total=action.total or 0, waves=((),), critical=False, fumble=False, success=None)
    hit = beats(acting, rolled, table.ref)
    table.ref.summarize(
        "dx3.summary/dodge_failed" if hit else "dx3.summary/dodged", name=member.name, total=rolled.total
    )
    return not hit


def react(state: State, command: React, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member, action, reaction = table.answerer(command.decision, command.ruled), state.action, command.reaction
    assert action
    picked = pick(member, command)
    picked = replace(picked, weapon=in_hand(member, picked.weapon) if reaction == "guard" else None)
    shared = shared_timings(picked.effects)
    # Guard effects are mostly auto actions, declared along with the guard.
    likely: tuple[Timing, ...] = ("reaction", "auto", *shared)
    timing = next((timing for timing in likely if timing in shared), None)
    use, violations = declare(table, member, picked, command.gm, timing, "dodge", any_skill=not action.attack)
    faults = list(unable(member))
    if use.combo.timing not in ("reaction", "auto", None):
        faults.append(violation("dx3.use.timing", name=member.name, timing=word(use.combo.timing)))
    if use.combo.reaction_kind not in (None, reaction):
        faults.append(
            violation("dx3.combo.reaction_kind/other", kind=field_word("reaction_kind", use.combo.reaction_kind))
        )
    if reaction == "dodge" and not actions.may_dodge(action):
        faults.append(violation("dx3.use.apply/unopposed"))
    if reaction == "guard" and not action.attack:
        faults.append(violation("dx3.damage/nothing_to_guard"))
    with table.private(member):
        violations += unwaived(faults, command.gm.waive, ref)
    table.refuse(member, violations, ())
    require_room(table, offers_of(use, member.id, [member.id]))

    ref.summarize("dx3.summary/guards" if reaction == "guard" else "dx3.summary/declined", name=member.name)
    count_uses(table, member.id, picked.effects)
    aim = replace(find(action.targets, member.id, "/decision"), reaction=reaction)
    if reaction == "dodge":
        aim = replace(aim, hit=not _dodge(table, member, use, action))
    elif reaction == "guard" and not aim.covered_by:
        aim = replace(aim, guard=max(0, use.combo.guard + added(in_force(member, table.rules), "guard", use)))
    table.change_action(targets=swap(action.targets, aim))
    if not (reaction == "dodge" and aim.hit):
        actions.apply(table, member.id, use, [member.id])
    actions.pay(table, member.id, use)
    return play_on(table, public=not member.hidden)


def redirect_hit(state: State, command: RedirectHit, seat: Seat, ref: Referee) -> Played:
    table, action = Table(state, command, seat, ref), state.action
    cover = table[command.actor]
    if not (action and action.attack):
        raise Refused(violation("dx3.downed/no_attack"))
    aim = find(action.targets, command.target, "/target")
    faults = list(unable(cover))
    if BERSERK in cover.conditions:
        faults.append(violation("dx3.encroachment.impulse/berserk", name=cover.name))
    table.refuse(cover, faults, command.waive)
    table.change_action(targets=swap(action.targets, replace(aim, covered_by=cover.id, guard=command.guard)))
    ref.step("dx3.downed/covers", name=cover.name, target=table[aim.id].name)
    ref.summarize("dx3.downed/covers", name=cover.name, target=table[aim.id].name)
    return play_on(table, public=not cover.hidden)


def resume(state: State, command: Resume, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    table.prompt(command.decision)
    table.change_action(waits_for=None)
    ref.summarize("dx3.summary/resumed")
    return play_on(table)


HANDLERS = [
    Handler(react, {"decision": "9.1", "reaction": "dodge"}),
    Handler(redirect_hit, {"target": "akari", "actor": "goro", "guard": 6}, gm_only=True),
    Handler(resume, {"decision": "10.1"}),
]
