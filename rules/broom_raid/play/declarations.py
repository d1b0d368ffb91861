"""Commands by which a team says, unseen by its rivals, how it will race."""

from dataclasses import replace
from typing import Literal

from ...core.errors import Invalid, refuse
from ...core.model import Id, model
from ...core.play import Command, Handler, Outcome, Seat, find, pending, swap
from ...core.referee import Referee
from ..rounds import Plan
from ..teams import Boosts
from .decisions import with_race
from .entries import declaration_violations, part
from .racing import running_racer, under_way
from .state import Declaration, JudgesDeclaration, LegDeclaration, State


@model
class DeclareLeg(Plan, Boosts, Command):
    """Declare a team's round in revision 1 or 2 (行動宣言). Rivals see it when the round is resolved."""

    type: Literal["declare_leg"]
    decision: Id
    """The team's pending decision."""


@model
class DeclareJudges(Boosts, Command):
    """Declare what a team puts into its five judges in revision 3 (宣言). Rivals see it when the race is resolved."""

    type: Literal["declare_judges"]
    decision: Id
    """The team's pending decision."""


@model
class WithdrawDeclaration(Command):
    """Take back a declaration that is not yet resolved (宣言の撤回). The team gets a new decision."""

    type: Literal["withdraw_declaration"]
    actor: Id
    """The team's id."""


def _declare(
    state: State, command: DeclareLeg | DeclareJudges, declaration: Declaration, seat: Seat, ref: Referee
) -> Outcome[State, None]:
    team = find(state.teams, pending(state.awaiting, command.decision, command).actor or "", "/decision")
    seat.require_control(team.seat)
    race = under_way(state)
    racer = replace(find(race.racers, team.id, "/decision"), declaration=declaration)
    refuse(declaration_violations(state, race, racer))
    ref.summarize("broom.summary/declare", team=team.name)
    return Outcome(with_race(state, replace(race, racers=swap(race.racers, racer)), ref), None)


def declare_leg(state: State, command: DeclareLeg, seat: Seat, ref: Referee) -> Outcome[State, None]:
    declaration = LegDeclaration(type="leg", **part(command, Plan), **part(command, Boosts))
    return _declare(state, command, declaration, seat, ref)


def declare_judges(state: State, command: DeclareJudges, seat: Seat, ref: Referee) -> Outcome[State, None]:
    return _declare(state, command, JudgesDeclaration(type="judges", **part(command, Boosts)), seat, ref)


def withdraw_declaration(state: State, command: WithdrawDeclaration, seat: Seat, ref: Referee) -> Outcome[State, None]:
    team = find(state.teams, command.actor, "/actor")
    seat.require_control(team.seat)
    race = under_way(state)
    racer = running_racer(race, team)
    if racer.declaration is None:
        raise Invalid("/actor", "broom.input/undeclared", team=team.name)
    ref.summarize("broom.summary/withdraw", team=team.name)
    racers = swap(race.racers, replace(racer, declaration=None))
    return Outcome(with_race(state, replace(race, racers=racers), ref), None, show_command=True)


HANDLERS = (
    Handler(declare_leg, {"decision": "5.1", "move": "full", "support": True, "abilities": ["dexterity"]}),
    Handler(declare_judges, {"decision": "5.1", "move_bonus": 1, "bonuses": {"luck": {"prana": 2}}}),
    Handler(withdraw_declaration, {"actor": "ember"}),
)
