"""Whose turn it is in a clash (AE対抗). Several targets answer one after another, as one side."""

from ...core.model import replace
from ...core.wording import say
from .resolution import deal_damage, roll_clash, roll_own
from .state import Clash, Stake, Terms
from .table import Table


def supported(table: Table, stake: Stake) -> Stake:
    """The stake with the support of any link burst, which is then used up."""
    plans = table[stake.actor].plans
    if not plans.support:
        return stake
    table.put_plans(stake.actor, replace(plans, support=None))
    return replace(stake, terms=replace(stake.terms or Terms(), support=plans.support))


def record_answer(table: Table, clash: Clash, stake: Stake, raised: bool) -> None:
    """Note one side's answer. The other side may answer in turn, unless nothing was added."""
    one = table[stake.actor]
    if clash.stage == "reaction" and one.plans.support:
        stake, raised = supported(table, stake), True
    clash, raised = clash.with_stake(stake), raised or clash.raised
    if clash.stage != "actor_bid" and clash.waiting:
        following, *rest = clash.waiting
        answered = (*clash.answered, stake)
        table.put_clash(replace(clash, answered=answered, target=following, waiting=tuple(rest), raised=raised))
        return
    first, *rest = clash.targets
    clash = replace(clash, answered=(), target=first, waiting=tuple(rest), raised=False)
    if raised:
        clash = replace(clash, stage="target_bid" if clash.stage == "actor_bid" else "actor_bid")
        other = table[clash.answering.actor]
        with table.within(clash):
            table.announce(say("ygg.round.bidding", name=one.name, other=other.name), one, other)
        table.put_clash(clash)
        return
    with table.within(clash):
        if one.able:
            table.announce(say("ygg.round.bidding/over", name=one.name), one)
    roll_clash(table, clash)


def let_pass(table: Table, clash: Clash) -> None:
    """The side that is asked adds nothing, or leaves its dice to the server."""
    match clash.stage:
        case "counter":
            table.put_clash(None)
        case "roll":
            roll_own(table, clash)
        case "damage":
            deal_damage(table, clash)
        case _:
            record_answer(table, clash, clash.answering, raised=False)
