"""Attacks and opposed checks: the declaration, the reaction, the bidding (AE対抗) and any counter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ...core.errors import DecisionGone, Forbidden, refuse
from ...core.model import Id, model
from ...core.play import Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..contests import DERIVED, DerivedKind, skill_violations
from ..skills import Skill
from . import flow
from .battle import not_fighting
from .characters import Bursts, Character
from .exploration import explore, resting
from .flow import finish_clash, take_action
from .resolution import resolve
from .stakes import CheckDeclaration, ClashDeclaration, Raise
from .state import ATTACKS, Clash, Stake, State, Terms
from .table import Act, Answer, ClashResult, Prompted, Table, gone, unable
from .vitals import lose


@model
class Attack(ClashDeclaration, Prompted):
    """Declare an attack (プリアクション). It is rolled when the target has reacted and the bidding has stopped."""

    type: Literal["attack"]
    target: Id
    """Who is attacked."""
    mental: bool = False
    """A mental attack (精神発動): SS on both sides, against mental resistance."""
    instant: bool = False
    """An instant contest (刹那対抗), which allows no AE. Only the GM may say so."""
    free: bool = False
    """It takes no turn, like a trap, a reflection or a further target of one technique. Only the GM may say so."""


@model
class OpposedCheck(CheckDeclaration, Act):
    """Begin an opposed check (対抗ロール), with bidding as for an attack. It takes no turn."""

    type: Literal["opposed_check"]
    target: Id
    """The opponent."""
    skill: Skill
    """The actor's skill."""
    kind: DerivedKind | None = None
    """A derived check (派生判定), which sets the opponent's skill."""
    opposing_skill: Skill | None = None
    """The opponent's skill. If left out, the derived check's, or else the same as the actor's."""
    instant: bool = False
    """An instant contest (刹那対抗), which allows no AE. Only the GM may say so."""


@model
class React(ClashDeclaration, Answer):
    """The target's reaction (リアクション). If it adds anything the other side may bid; otherwise the dice are rolled."""

    type: Literal["react"]


@model
class Bid(ClashDeclaration, Answer):
    """Add AE or check bursts in answer to the other side (AE対抗). Adding nothing ends the bidding."""

    type: Literal["bid"]


@model
class Counter(ClashDeclaration, Answer):
    """Counter (カウンター): a fresh attack on the attacker, as an instant contest. Only the GM sets a `modifier`."""

    type: Literal["counter"]
    mental: bool = False
    """A mental attack (精神発動)."""


@model
class Decline(Answer):
    """Pass: add nothing and roll, forgo a counter, release checks or end-phase bursts, or give a fallen PC up."""

    type: Literal["decline"]


def _target_violations(table: Table, actor: Character, target: Character) -> Iterator[Violation]:
    if target is actor:
        yield violation("ygg.round.action/self")
    yield from not_fighting(table, target)
    yield from gone(target)


def _role_violations(command: ClashDeclaration, attacks: bool, defends: bool, pre_action: bool) -> Iterator[Violation]:
    if command.damage_bursts and not pre_action:
        yield violation("ygg.burst.damage/timing")
    if command.damage_concentration and not attacks:
        yield violation("ygg.ae.concentration/no_damage")
    if command.defense_concentration and not defends:
        yield violation("ygg.ae.concentration/no_defense")


def _supported(table: Table, stake: Stake) -> Stake:
    """The stake with the support of a link burst, which is then used up."""
    support = table[stake.actor].plans.support
    table.plan(stake.actor, support=None)
    return replace(stake, terms=replace(stake.terms or Terms(), support=support))


def _open(table: Table, clash: Clash) -> Outcome[State, ClashResult | None]:
    actor, target = table[clash.actor.actor], table[clash.target.actor]
    table.update(clash=clash)
    table.ref.summarize(
        "ygg.summary/declared", name=actor.name, target=target.name, kind=say(f"ygg.term/clash_{clash.kind}")
    )
    return finish_clash(table, not actor.hidden)


def attack(state: State, command: Attack, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    table = Table(state, seat, ref)
    actor, target = table.actor(command), table.find(command.target, "/target")
    if (command.instant or command.free) and not seat.is_gm:
        raise Forbidden
    declared = Raise(table, Stake(actor=actor.id), command)
    free = [*table.timing("exploration", "initiative", "action", "end"), *unable(actor)]
    refuse(
        [
            *(free if command.free else table.turn(actor)),
            *_target_violations(table, actor, target),
            *_role_violations(command, attacks=True, defends=False, pre_action=True),
            *declared.violations(command.instant),
        ]
    )
    stake, ambush = _supported(table, declared.commit()), actor.plans.ambushed == target.id
    table.plan(actor.id, ambushed=None)
    if not command.free:
        (take_action if state.battle else explore)(table, actor.id)
    clash = Clash(kind="attack", actor=stake, target=Stake(actor=target.id), mental=command.mental, ambush=ambush)
    return _open(table, replace(clash, instant=command.instant))


def opposed_check(state: State, command: OpposedCheck, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    table = Table(state, seat, ref)
    actor, target = table.actor(command), table.find(command.target, "/target")
    if command.instant and not seat.is_gm:
        raise Forbidden
    fee = state.house_rules.ambush_cost if command.kind == "ambush" else 0
    declared = Raise(table, Stake(actor=actor.id, skill=command.skill), command, fee)
    found = [*table.turn(actor), *resting(table, actor), *_target_violations(table, actor, target)]
    opposing = command.opposing_skill or command.skill
    if command.kind:
        own, opposing = DERIVED[command.kind]
        found += [*skill_violations(command.skill, own), *skill_violations(command.opposing_skill, (opposing,))]
    refuse([*found, *declared.violations(command.instant)])
    stake, other = declared.commit(), Stake(actor=target.id, skill=opposing)
    explore(table, actor.id)
    return _open(table, Clash(kind=command.kind or "opposed", actor=stake, target=other, instant=command.instant))


def _answered_clash(table: Table, command: Answer) -> Clash:
    table.answer(command)
    if not table.state.clash:
        raise DecisionGone
    return table.state.clash


def _raise(table: Table, command: React | Bid) -> Outcome[State, ClashResult | None]:
    clash = _answered_clash(table, command)
    by_actor, is_attack = clash.stage == "actor_bid", clash.kind in ATTACKS
    declared = Raise(table, clash.answering, command)
    found = [
        *_role_violations(command, is_attack and by_actor, is_attack and not by_actor, pre_action=False),
        *declared.violations(clash.instant, countering=clash.kind == "counter"),
    ]
    if clash.stage != "reaction" and (command.technique or command.modifier):
        found.append(violation("ygg.round.bidding/technique"))
    if command.activation_burst and (clash.stage != "reaction" or not is_attack):
        found.append(violation("ygg.burst.activation/timing"))
    refuse(found)
    _declare(table, clash, declared.commit(), declared.adds_anything)
    return finish_clash(table, not declared.actor.hidden)


def _declare(table: Table, clash: Clash, stake: Stake, raised: bool) -> None:
    """Record one side's answer. The other may answer in turn, unless nothing was added."""
    name = table[stake.actor].name
    if clash.stage == "reaction" and table[stake.actor].plans.support:
        stake, raised = _supported(table, stake), True
    if clash.stage == "actor_bid":
        clash = replace(clash, actor=stake, stage="target_bid")
    else:
        clash = replace(clash, target=stake, stage="actor_bid")
    if raised:
        table.ref.step("ygg.round.bidding", name=name, other=table[clash.answering.actor].name)
        table.ref.summarize("ygg.round.bidding", name=name, other=table[clash.answering.actor].name)
        table.update(clash=clash)
    else:
        table.ref.step("ygg.round.bidding/over", name=name)
        resolve(table, clash)


def react(state: State, command: React, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    return _raise(Table(state, seat, ref), command)


def bid(state: State, command: Bid, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    return _raise(Table(state, seat, ref), command)


def counter(state: State, command: Counter, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    table = Table(state, seat, ref)
    clash = _answered_clash(table, command)
    declared = Raise(table, Stake(actor=clash.target.actor), command, state.house_rules.counter_cost)
    found = [*_role_violations(command, True, False, pre_action=False), *declared.violations(True, countering=True)]
    if command.modifier and not seat.is_gm:
        found.append(violation("ygg.attack.counter/modifier"))
    refuse([*found, *gone(table[clash.actor.actor])])
    stake, attacker = declared.commit(), Stake(actor=clash.actor.actor)
    return _open(table, Clash(kind="counter", actor=stake, target=attacker, mental=command.mental, instant=True))


def decline(state: State, command: Decline, seat: Seat, ref: Referee) -> Outcome[State, ClashResult | None]:
    table = Table(state, seat, ref)
    decision = table.answer(command)
    actor = table[decision.actor or ""]
    ref.summarize("ygg.summary/declines", name=actor.name)
    if decision.commands == flow.COUNTER:
        table.update(clash=None)
    elif state.clash:
        _declare(table, state.clash, state.clash.answering, raised=False)
    elif decision.commands == flow.RELEASE:
        table.edit_battle(releasing=())
    elif decision.commands == flow.END_PHASE:
        table.plan(actor.id, bursts=Bursts())
    elif actor.awaits_rescue:
        lose(table, actor.id)
        ref.summarize("ygg.state.dying/lost", name=actor.name)
    return finish_clash(table, public=True)


_BLADE = {"name": "Iron blade", "pp_cost": 3, "attack": {"d6": 3, "flat": 6}}

HANDLERS = (
    Handler(attack, {"actor": "akira", "target": "hound", "technique": _BLADE, "boosts": 1}),
    Handler(opposed_check, {"actor": "akira", "target": "hound", "kind": "ambush", "skill": "stealth"}),
    Handler(react, {"decision": "12.1", "concentration": 3}),
    Handler(bid, {"decision": "13.1", "boosts": 1}),
    Handler(counter, {"decision": "14.1", "bursts": 1}),
    Handler(decline, {"decision": "15.1"}),
)
