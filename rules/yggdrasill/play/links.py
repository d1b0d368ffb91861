"""The link burst (連携バースト): support for an ally's action or reaction."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Preview, handler
from ...core.wording import Violation, say, violation
from ..gauges import healing_violations
from ..techniques import Technique, Unlinkable, look_up, single_use
from .characters import Character
from .commands import Act
from .legality import misplaced_territory, unable, unaffordable
from .phrases import aside, figures
from .powers import roll_healing
from .previews import cost_preview
from .state import Clash, Terms
from .symptoms import strikes
from .table import Table


@model
class LinkBurst(Act):
    """Support an ally in its pre-action or first reaction (連携バースト), for a factor die and the technique's PP.

    The pre-action lasts from the start of the ally's turn until a target reacts to its attack.
    """

    type: Literal["link_burst"]
    target: Id
    """The ally."""
    technique: Technique
    """The support. Its bonuses apply to that one action or reaction; it can have no `attack`."""
    traits: Annotated[tuple[Unlinkable, ...], MaxLen(5)] = ()
    """Any of these that the technique has."""


class LinkPlan(NamedTuple):
    command: LinkBurst
    technique: Technique


def _awaiting_reaction(table: Table) -> Clash | None:
    clash = table.state.clash
    return clash if clash and clash.stage == "reaction" and clash.exists_for(table.viewer) else None


def _just_declared(table: Table, ally: Character) -> Clash | None:
    """The ally's attack, while no target has reacted."""
    clash = _awaiting_reaction(table)
    return clash if clash and clash.kind == "attack" and clash.actor.actor == ally.id and not clash.answered else None


def _ally_violations(table: Table, actor: Character, ally: Character) -> Iterator[Violation]:
    clash, declared = _awaiting_reaction(table), _just_declared(table, ally)
    reacting = clash and any(stake.actor == ally.id for stake in (clash.target, *clash.waiting))
    if actor.id not in table.battle.fighters or not (reacting or declared or table.has_turn(ally.id)):
        yield violation("ygg.burst.link/timing")
    if ally is actor or ally.side != actor.side:
        yield violation("ygg.burst.link/not_ally")
    elif ally.plans.support or (declared and declared.actor.terms and declared.actor.terms.support):
        yield violation("ygg.burst.link/again", name=ally.name)


def check_link_burst(table: Table, command: LinkBurst) -> LinkPlan:
    actor, ally = table.actor(command.actor), table.find(command.target, "/target")
    technique = look_up(actor.sheet.techniques, command.technique, "/technique/name")
    found = [*unable(actor), *unaffordable(actor, technique.pp_cost), *_ally_violations(table, actor, ally)]
    attacks = ["attack"] if technique.attack or technique.kind == "attack" else []
    if barred := [*attacks, *dict.fromkeys((*command.traits, *technique.traits))]:
        found.append(violation("ygg.burst.link/barred", traits=[say(f"ygg.term/trait_{trait}") for trait in barred]))
    refuse([*found, *misplaced_territory(technique), *(healing_violations(ally.gauges) if technique.healing else ())])
    return LinkPlan(command, technique)


def link_burst(table: Table, plan: LinkPlan) -> None:
    actor, ally, technique = table[plan.command.actor], table[plan.command.target], plan.technique
    support, links = single_use(technique), say("ygg.burst.link", name=actor.name, target=ally.name)
    table.announce(links, actor, ally)
    told = say(
        "ygg.say/links", name=actor.name, target=ally.name, technique=technique.name, details=aside(*figures(support))
    )
    table.tell_numbers(told, actor, ally, otherwise=links)
    table.charge(actor.id, pp=technique.pp_cost, dice=1)
    if not technique.weapon and strikes(table, actor.id, "power"):
        return
    if technique.pp_cost:
        table.put_plans(actor.id, replace(actor.plans, supporting=ally.id))
    if clash := _just_declared(table, ally):
        table.put_clash(
            clash.with_stake(replace(clash.actor, terms=replace(clash.actor.terms or Terms(), support=support)))
        )
    else:
        table.put_plans(ally.id, replace(ally.plans, support=support))
    roll_healing(table, actor, technique, [ally])


def preview_link(table: Table, plan: LinkPlan) -> Preview:
    return cost_preview(plan.technique.pp_cost, 1, plan.technique.healing)


_BARRIER = {"actor": "mio", "target": "akira", "technique": {"name": "Barrier", "pp_cost": 2, "defense": 4}}

HANDLERS = (handler(check_link_burst, link_burst, _BARRIER, shown_to="owner", preview=preview_link),)
