"""A dodge, a guard or a counter, whether a command or a standing answer asks for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...core.errors import RulesError
from ...core.model import Id, model, replace
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..attacks import Reaction
from ..clauses import Counters, ReactsWith
from ..combos.legality import shared_timings, unwaived
from ..combos.model import GmRuling
from ..terms import Timing, field_word, word
from . import actions, aftermath
from .covering import guard_value
from .declaring import Declared, counter_in, declare
from .figures import plain_use
from .lasting import offers_of, require_room
from .leavings import Role
from .member import Member
from .picking import Picked, WithEffects, armed, guarding, pick
from .places import aim
from .rolling import pay
from .stances import Stance, acting, bearing
from .statuses import barred
from .table import Table, unable
from .triggers import fire
from .underway import MAX_DEPTH, Action, Aim
from .using import announce, commit, term_faults


@model
class React(WithEffects):
    """React to an action (リアクション), with or without effects. Effects that counter make it a counter."""

    type: Literal["react"]
    decision: Id
    """The decision that this answers."""
    reaction: Reaction
    """`dodge` opposes the check, with Dodge unless the effects name another skill. Against an action that is not an
    attack, so may `choices.skill`."""


@dataclass(frozen=True)
class Reacting:
    declared: Declared
    reaction: Reaction
    counter: Counters | None = None


def reaction_timing(chosen: Picked) -> Timing | None:
    """Guard effects are mostly auto actions, declared along with the guard."""
    shared = shared_timings(chosen.effects)
    likely: tuple[Timing, ...] = ("reaction", "auto", *shared)
    return next((timing for timing in likely if timing in shared), None)


def _reaction_faults(table: Table, declared: Declared, reaction: Reaction) -> Iterator[Violation]:
    member, combo, action = declared.member, declared.use.combo, table.action
    yield from unable(member)
    if combo.timing not in ("reaction", "auto", None):
        yield violation("dx3.use.timing", name=member.name, timing=word(combo.timing))
    if combo.reaction_kind not in (None, reaction):
        yield violation("dx3.combo.reaction_kind/other", kind=field_word("reaction_kind", combo.reaction_kind))
    if reaction == "dodge" and not action.can_be_dodged:
        yield violation("dx3.use.apply/unopposed")
    if reaction == "guard" and not action.attack:
        yield violation("dx3.damage/nothing_to_guard")
    if reaction != "none":
        yield from barred(member, bearing(table.state, declared.equipped, acting(table.state, action)), reaction)
    guards = ("guarding",) if reaction == "guard" else ()
    yield from term_faults(table, declared, [member], also_open=guards)
    if not guards and any(clause.when == "guarding" for effect in declared.picked.effects for clause in effect.clauses):
        yield violation("dx3.combo.reaction_kind/other", kind=word("guard"))


def _counter_faults(table: Table, declared: Declared, counter: Counters) -> Iterator[Violation]:
    member, action = declared.member, table.action
    own = action.aim_at(member.id)
    yield from unable(member)
    if not (action.attack and own and own.reaction is None and len(table.state.stack) < MAX_DEPTH):
        yield violation("dx3.counter/no_attack", name=member.name)
    if any(one.covered_by == member.id for one in action.targets):
        yield violation("dx3.counter/covering", name=member.name)
    if counter.how == "oppose":
        if len(action.targets) > 1 or action.use.combo.target not in ("single", None) or action.total is None:
            yield violation("dx3.counter/not_single")
        if member.acted:
            yield violation("dx3.use.restriction/acted", name=member.name)
        yield from barred(member, bearing(table.state, declared.equipped, acting(table.state, action)), "react")
    combo = replace(declared.use.combo, target="single")
    yield from aim(table, member, combo, [action.actor], attack=True)[1]
    yield from term_faults(table, declared, [table[action.actor]], also_open=["attacked"])


def _forced_skill(table: Table, member: Member) -> str | None:
    dodging = Stance(member, plain_use(None, "dodge", "reaction"))
    forced = bearing(table.state, dodging, acting(table.state, table.action)).pieces(ReactsWith)
    return forced[-1].skill if forced else None


def plan_reaction(table: Table, member: Member, chosen: Picked, gm: GmRuling, reaction: Reaction) -> Reacting:
    timing, counter = reaction_timing(chosen), counter_in(chosen.effects)
    if counter:
        chosen, skill = armed(table.state, member, chosen)
        declared, violations = declare(table, member, chosen, gm, Role(timing, "attack", skill))
        faults = list(_counter_faults(table, declared, counter))
    else:
        chosen = guarding(table.state, member, chosen) if reaction == "guard" else replace(chosen, weapon=None)
        forced = _forced_skill(table, member) if reaction == "dodge" else None
        any_skill = not (table.action.attack or forced)
        role = Role(timing, "guard" if reaction == "guard" else "dodge", forced or "dodge", any_skill)
        declared, violations = declare(table, member, chosen, gm, role)
        faults = list(_reaction_faults(table, declared, reaction))
        if forced and declared.use.combo.skill != forced and any(effect.skills for effect in chosen.effects):
            words = {"field": word("skill"), "value": word(declared.use.combo.skill), "options": word(forced)}
            faults.append(violation("dx3.combo.skill/not_offered", **words))
    with table.about(member):
        violations += unwaived(faults, gm.waive, table.ref)
    table.refuse(member, violations)
    require_room(table, offers_of(declared.use, member.id, [member.id]))
    return Reacting(declared, reaction, counter)


def _strike_back(table: Table, declared: Declared, counter: Counters) -> None:
    member, use, action = table[declared.member.id], declared.use, table.action
    own = action.aim_at(member.id)
    assert own
    table.put_aim(replace(own, reaction="none"))
    table.announce(f"dx3.counter/{counter.how}", member, target=table.names([action.actor]))
    if counter.how == "oppose" and table.state.round:
        table.put(replace(member, acted=True))
    commit(table, declared, [action.actor])
    if use.combo.difficulty in ("automatic", None):
        use = replace(use, combo=replace(use.combo, difficulty="opposed"))
    aims = (Aim(id=action.actor),)
    actions.push(
        table, Action(actor=member.id, attack=True, stage="before_check", use=use, targets=aims, kind=counter.how)
    )


def react(table: Table, plan: Reacting) -> None:
    declared, reaction = plan.declared, plan.reaction
    id, use = declared.member.id, declared.use
    announce(table, declared)
    if plan.counter:
        _strike_back(table, declared, plan.counter)
        return
    commit(table, declared, [id])
    if reaction == "guard":
        fire(table, "guarding", id, {table.action.actor: 0})
    own = table.action.aim_at(id)
    if own is None:
        # One of its own effects has turned the attack elsewhere.
        pay(table, id, use)
        return
    own = replace(own, reaction=reaction)
    if not own.covered_by:
        own = replace(own, use=use, guard=guard_value(table, table[id], use) if reaction == "guard" else None)
    table.put_aim(own)
    if reaction == "dodge":
        actions.push(table, Action(actor=id, attack=False, stage="before_check", use=use, targets=(), kind="dodge"))
        if table.action.queue:
            table.tell_of("dx3.summary/will_oppose", table[id])
        return
    table.tell_of("dx3.summary/guards" if reaction == "guard" else "dx3.summary/no_reaction", table[id])
    aftermath.apply(table, id, use, [id])
    pay(table, id, use)


def react_as_told(table: Table) -> bool:
    """Give one standing answer, if a target has one that is legal. Otherwise it is asked as usual."""
    action = table.action
    if action.stage != "reactions" or action.queue or action.waits_for:
        return False
    for member in (table[one.id] for one in action.targets if one.reaction is None):
        standing = member.standing
        rolls = standing.reaction == "dodge" or standing.effects
        if standing.reaction is None or (rolls and not table.may_roll_for(member)):
            continue
        command = WithEffects(type="react", effects=standing.effects, best_weapon=True)
        try:
            chosen = pick(table.state, member, command)
            plan_reaction(Table(table.state, table.seat, Referee()), member, chosen, command.gm, standing.reaction)
        except RulesError:
            continue
        react(table, plan_reaction(table, member, chosen, command.gm, standing.reaction))
        return True
    return False
