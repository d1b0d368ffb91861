"""Answering a clash: the reaction, the bidding (AE対抗), one's own dice, a counter, or a pass."""

from typing import Literal

from ...core.errors import DecisionGone, refuse
from ...core.model import model, replace
from ...core.play import Decision, Preview, handler
from ...core.wording import say, violation
from .bidding import let_pass, record_answer
from .characters import Bursts
from .clashes import ClashPlan, preview_clash, role_violations, rolled_clash, tell_declared
from .commands import Answer, CheckDeclaration, ClashDeclaration
from .declarations import declare
from .legality import gone
from .previews import clash_preview, damage_preview
from .state import Clash, Stake
from .table import Table
from .vitals import lose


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
class RollDice(Answer):
    """Make one's own roll in a clash, or its damage roll, as `own_dice` asked. Send the faces as `dice`."""

    type: Literal["roll_dice"]


@model
class Decline(Answer):
    """Pass: add nothing and roll, forgo a counter, release checks or end-phase bursts, or give a fallen PC up."""

    type: Literal["decline"]


def _answered_clash(table: Table, command: Answer) -> Clash:
    table.answer(command.decision, command)
    if not table.state.clash:
        raise DecisionGone
    return table.state.clash


def _check_raise(table: Table, command: React | Bid) -> ClashPlan:
    clash = _answered_clash(table, command)
    by_actor, first = clash.stage == "actor_bid", clash.stage == "reaction"
    declared = declare(table, clash.answering, command)
    found = [
        *role_violations(command, clash.is_attack and by_actor, clash.is_attack and not by_actor, pre_action=False),
        *declared.violations(table, clash.instant, countering=clash.kind == "counter"),
    ]
    if not first and (command.technique or command.modifier):
        found.append(violation("ygg.round.bidding/technique"))
    if command.activation_burst and not (first and clash.is_attack):
        found.append(violation("ygg.burst.activation/timing"))
    refuse(found)
    return ClashPlan(declared, clash.with_stake(declared.stake))


def check_react(table: Table, command: React) -> ClashPlan:
    return _check_raise(table, command)


def check_bid(table: Table, command: Bid) -> ClashPlan:
    return _check_raise(table, command)


def add_to_stake(table: Table, plan: ClashPlan) -> None:
    declared, clash, _ = plan
    one = table[declared.actor.id]
    with table.within(clash, one.seat):
        if declared.adds_anything:
            aloud = declared.in_words(table)
            veiled = say("ygg.say/adds", name=one.name, added=aloud or [say("ygg.term/a_technique")])
            told = say("ygg.say/adds", name=one.name, added=declared.in_words(table, with_technique=True))
            table.tell_numbers(told, one, otherwise=veiled)
        else:
            _tell_pass(table, clash)
        stake = declared.commit(table).stake
    record_answer(table, clash, stake, declared.adds_anything)


def _tell_pass(table: Table, clash: Clash) -> None:
    """A pass that has the dice rolled goes without saying."""
    one = table[clash.answering.actor]
    if clash.stage == "counter":
        table.tell(say("ygg.say/no_counter", name=one.name), one)
    elif clash.stage in ("reaction", "target_bid") and (clash.waiting or clash.raised):
        table.tell(say("ygg.say/adds_nothing", name=one.name), one)


def check_counter(table: Table, command: Counter) -> ClashPlan:
    evaded = _answered_clash(table, command)
    declared = declare(table, Stake(actor=evaded.target.actor), command, table.state.house_rules.counter_cost)
    found = [
        *role_violations(command, True, False, pre_action=False),
        *declared.violations(table, True, countering=True),
    ]
    if command.modifier and not table.seat.is_gm:
        found.append(violation("ygg.attack.counter/modifier"))
    refuse([*found, *gone(table[evaded.actor.actor])])
    mental = command.mental or bool(declared.technique and declared.technique.mental)
    attacker = Stake(actor=evaded.actor.actor)
    return ClashPlan(
        declared, Clash(kind="counter", actor=declared.stake, target=attacker, mental=mental, instant=True)
    )


def counter(table: Table, plan: ClashPlan) -> None:
    tell_declared(table, plan.declared, plan.clash)
    stake, power_failed, ae_failed = plan.declared.commit(table, is_power=True)
    clash = table.added(replace(plan.clash, actor=stake))
    table.put_clash(None if power_failed or ae_failed else clash)


def check_roll_dice(table: Table, command: RollDice) -> Clash:
    return _answered_clash(table, command)


def roll_dice(table: Table, clash: Clash) -> None:
    let_pass(table, clash)


def preview_dice(table: Table, clash: Clash) -> Preview:
    if clash.stage == "damage":
        return damage_preview(table, clash)
    return clash_preview(table, declare(table, clash.answering, CheckDeclaration()), clash)


def check_decline(table: Table, command: Decline) -> Decision:
    return table.answer(command.decision, command)


def decline(table: Table, decision: Decision) -> None:
    one, question = table[decision.actor or ""], table.question(decision)
    if clash := table.state.clash:
        with table.within(clash, one.seat):
            _tell_pass(table, clash)
        let_pass(table, clash)
    elif question == "release":
        table.tell_numbers(
            say("ygg.say/no_release", name=one.name), one, otherwise=say("ygg.say/ends_turn", name=one.name)
        )
        table.put_battle(replace(table.battle, releasing=()))
    elif question == "end_phase":
        table.tell(say("ygg.say/no_bursts", name=one.name), one)
        table.put_plans(one.id, replace(one.plans, bursts=Bursts()))
    elif one.awaits_rescue:
        lose(table, one.id)


_REACTION = {"decision": "12.1", "concentration": 3}
_BID = {"decision": "13.1", "boosts": 1}
_COUNTER = {"decision": "14.1", "bursts": 1}

HANDLERS = (
    handler(check_react, add_to_stake, _REACTION, shown_to="owner", report=rolled_clash, preview=preview_clash),
    handler(check_bid, add_to_stake, _BID, shown_to="owner", report=rolled_clash, preview=preview_clash),
    handler(check_counter, counter, _COUNTER, shown_to="owner", report=rolled_clash, preview=preview_clash),
    handler(
        check_roll_dice, roll_dice, {"decision": "15.1"}, shown_to="everyone", report=rolled_clash, preview=preview_dice
    ),
    handler(check_decline, decline, {"decision": "15.1"}, shown_to="everyone", report=rolled_clash),
)
