"""The command by which a team chooses support, once it knows its move value."""

from typing import Annotated, Literal

from annotated_types import Len

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Command, Public, Whole, handler
from ...core.wording import say
from ..legs import Ability, LegResult, SupportSlot
from ..rounds import ends_in_a_roll_off
from ..teams import Bonuses
from .entries import declaration_violations, declared_leg, round_of
from .flying import ResolveRoundResult, end_round, fly_on, tell_progress
from .previews import preview_leg
from .state import LegDeclaration, Racer
from .table import Table


@model
class ChooseSupport(Command):
    """Say whether the partner gives support (パートナー援護), and roll the piloting judge.

    Dice: the support judge, the piloting judge, then 2D6 damage on a fumbled failure.
    """

    type: Literal["choose_support"]
    decision: Id
    """The team's pending decision."""
    support: bool = False
    """The partner rolls an attack judge to ease the piloting judge."""
    support_slot: SupportSlot | None = None
    """What the support uses up. Null is as declared."""
    abilities: Annotated[tuple[Ability, ...], Len(1, 2)] | None = None
    """The abilities for the piloting judge. Null is as declared."""
    bonuses: Bonuses | None = None
    """Modifiers and prana for support and piloting, in place of those declared. The agility judge keeps its own."""


@model
class ChooseSupportResult:
    """A team's leg, and the round if that was the last to be flown."""

    leg: Whole[LegResult]
    """The team's move."""
    round: Public[ResolveRoundResult | None]
    """The round; null while it waits for another team, or for the GM to roll a tie-break."""


def check_choose_support(table: Table, command: ChooseSupport) -> Racer:
    racer = table.racer(table.answerer(command.decision, command))
    declared = racer.declaration
    assert isinstance(declared, LegDeclaration), "only a declared leg gets a move value"
    declared = replace(
        declared,
        support=command.support,
        support_slot=command.support_slot or declared.support_slot,
        abilities=command.abilities or declared.abilities,
        bonuses=replace(command.bonuses or declared.bonuses, agility=declared.bonuses.agility),
    )
    racer = replace(racer, declaration=declared)
    refuse(declaration_violations(table, racer))
    return racer


def choose_support(table: Table, racer: Racer) -> ChooseSupportResult:
    team = table[racer.id]
    with table.aloud():
        leg = fly_on(table, racer, table.ref)
        if declared_leg(table, racer).support:
            key = "broom.summary/supported" if leg.support_reduction else "broom.summary/supported_in_vain"
            table.tell(say(key, team=team.name, reduction=leg.support_reduction))
        tell_progress(table, table.racer(team))
        racers = table.race.running
        legs = [other.leg for other in racers if other.leg]
        # A tie-break takes the rivals' dice too, which are not this seat's to roll.
        if len(legs) == len(racers) and not ends_in_a_roll_off(round_of(table, racers), legs):
            return ChooseSupportResult(leg=leg, round=end_round(table))
    table.tell_who_is_next()
    return ChooseSupportResult(leg=leg, round=None)


_SUPPORT = {"decision": "8.1", "support": True, "bonuses": {"attack": {"prana": 2}}}

HANDLERS = (handler(check_choose_support, choose_support, _SUPPORT, shown_to="everyone", preview=preview_leg),)
