"""Commands by which a team says, unseen by its rivals, how it will race."""

from typing import Literal

from ...core.errors import Invalid, Refused, refuse
from ...core.model import Id, model, replace
from ...core.play import Command, handler
from ...core.wording import Phrase, say, violation
from ..teams import Boosts
from .entries import declaration_violations, declared_leg, part, prana_due, waits_for_support
from .own_dice import roll_ahead
from .previews import preview_judges, preview_leg
from .state import Declaration, JudgesDeclaration, LegChoices, LegDeclaration, Racer
from .table import Table


@model
class DeclareLeg(LegChoices, Command):
    """Declare a team's round in revision 1 or 2 (行動宣言). Rivals see it when the round is resolved.

    `dice` are the team's own, in the order of `POST /v1/broom-raid/legs`, with 2D6 damage after any fumbled piloting
    judge. A team that will be asked about support rolls only a full move's agility judge here.
    """

    type: Literal["declare_leg"]
    decision: Id
    """The team's pending decision."""


@model
class DeclareJudges(Boosts, Command):
    """Declare what a team puts into its five judges in revision 3 (宣言). Rivals see it when the race is resolved.

    `dice` are the team's own five judges: agility, dexterity, perception, luck and attack.
    """

    type: Literal["declare_judges"]
    decision: Id
    """The team's pending decision."""


@model
class WithdrawDeclaration(Command):
    """Take back a declaration that is not yet resolved (宣言の撤回). The team gets a new decision."""

    type: Literal["withdraw_declaration"]
    actor: Id
    """The team's id."""


def _declared(table: Table, command: DeclareLeg | DeclareJudges, declaration: Declaration) -> Racer:
    racer = table.racer(table.answerer(command.decision, command))
    racer = replace(racer, declaration=declaration, faces=command.dice.faces if command.dice else ())
    refuse(declaration_violations(table, racer))
    return racer


def check_declare_leg(table: Table, command: DeclareLeg) -> Racer:
    return _declared(table, command, LegDeclaration(type="leg", **part(command, LegChoices)))


def check_declare_judges(table: Table, command: DeclareJudges) -> Racer:
    return _declared(table, command, JudgesDeclaration(type="judges", **part(command, Boosts)))


def _choices(table: Table, racer: Racer) -> list[Phrase]:
    """A declaration read back to its own seat."""
    declared, choices = racer.declaration, []
    if isinstance(declared, LegDeclaration):
        leg = declared_leg(table, racer)
        choices.append(say(f"broom.term/{leg.move}"))
        choices += [say(f"broom.term/{name}") for name in leg.abilities if not leg.exempt]
        if leg.support or waits_for_support(racer, leg):
            choices.append(say("broom.term/supporting" if leg.support else "broom.term/asking"))
        if declared.check:
            choices.append(say("broom.term/checking", rider=say(f"broom.term/{declared.check}")))
    if declared and declared.move_bonus:
        choices.append(say("broom.term/move_bonus", bonus=declared.move_bonus))
    if prana := sum(prana_due(table, racer)):
        choices.append(say("broom.term/spending", prana=prana))
    return choices


def declare(table: Table, racer: Racer) -> None:
    team = table[racer.id]
    table.put_racer(racer)
    told = say("broom.summary/declare", team=team.name)
    if choices := _choices(table, racer):
        table.tell_only(say("broom.summary/declared", team=team.name, choices=choices), team.seat, otherwise=told)
    else:
        table.tell(told)
    if racer.faces:
        with table.aside(team.seat):
            roll_ahead(table, racer)
        table.tell_only(say("broom.summary/declare_rolled"), team.seat)
    table.tell_who_is_next()


def check_withdraw(table: Table, command: WithdrawDeclaration) -> Racer:
    team = table.actor(command.actor)
    racer = table.racer(team)
    if racer.declaration is None:
        raise Invalid("/actor", "broom.input/undeclared", team=team.name)
    if racer.move_value is not None:
        raise Refused(violation("broom.leg.support_timing/moved", team=team.name))
    if racer.faces and not table.seat.is_gm:
        raise Refused(violation("broom.judge.roll/rolled", team=team.name))
    return racer


def withdraw(table: Table, racer: Racer) -> None:
    table.put_racer(racer.undeclared())
    table.tell(say("broom.summary/withdraw", team=table[racer.id].name))
    table.tell_who_is_next()


_LEG = {"decision": "5.1", "move": "full", "ask_support": True, "abilities": ["dexterity"]}
_JUDGES = {"decision": "5.1", "move_bonus": 1, "bonuses": {"luck": {"prana": 2}}}

HANDLERS = (
    handler(check_declare_leg, declare, _LEG, preview=preview_leg),
    handler(check_declare_judges, declare, _JUDGES, preview=preview_judges),
    handler(check_withdraw, withdraw, {"actor": "ember"}, shown_to="everyone"),
)
