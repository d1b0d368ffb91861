"""Checks that stand by themselves, and healing with fate."""

from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, Number, model
from ...core.play import Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import say, violation
from ..fate import fate_healing, spending_violations
from ..names import named, require_named
from ..statuses import recovery_modifier
from .economy import own_turn
from .means import announce
from .pending import CheckTask, RecoveryTask
from .rolling import Rolling, Spending, attempt, check_of, require_room, rolling_violations
from .state import State
from .table import PlayResult, Table


@model
class MakeCheck(Rolling):
    """Make a check (判定) that the GM calls for. It costs no action. Dice: two d10."""

    type: Literal["make_check"]
    actor: Id
    """Who rolls."""
    ability: Name | None = None
    """The name of the ability (能力値) to check. Give this or `value`."""
    value: Number | None = None
    """The value to roll against (判定値)."""

    def __post_init__(self) -> None:
        if (self.ability is None) == (self.value is None):
            raise Invalid("/value", "smt.input/ability_or_value")


@model
class Recover(Rolling):
    """Roll to shake off a bad status (回復判定): in battle, once on one's own turn. Dice: two d10."""

    type: Literal["recover"]
    actor: Id
    """Who rolls."""
    status: Name
    """The name of the status (BS)."""
    value: Number | None = None
    """From the GM only: the value to roll against (判定値), in place of the status's ability."""


@model
class FateHeal(Spending):
    """Spend fate on HP or MP (命運による回復), at any time."""

    type: Literal["fate_heal"]
    actor: Id
    """Who spends it."""
    gauge: Literal["hp", "mp"]
    """What is restored."""
    points: Annotated[int, Interval(ge=1, le=100)] = 1
    """How many fate points (命運)."""


def make_check(state: State, command: MakeCheck, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    require_room(table)
    ability = require_named(actor.sheet.abilities, command.ability, "/ability") if command.ability else None
    check = check_of(actor, command, ability.value if ability else command.value or 0)
    refuse(rolling_violations(table, actor, command, check))
    announce(table, actor, say("smt.summary/checks", name=actor.name), ability)
    attempt(table, actor.id, command, check, CheckTask(type="check"))
    return table.report()


def recover(state: State, command: Recover, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    require_room(table)
    status, turn = require_named(actor.statuses, command.status, "/status"), own_turn(state, actor)
    ability = named(actor.sheet.abilities, status.ability) if status.ability else None
    value = ability.value if ability and command.value is None else command.value
    with table.private(actor):
        modifier = recovery_modifier(status.modifier, status.advanced, bool(status.ability), not actor.in_battle, ref)
    check = check_of(actor, command, value or 0, modifier)
    found = list(rolling_violations(table, actor, command, check))
    if value is None and status.ability:
        found.append(violation("smt.check.roll/no_ability", name=actor.name, ability=status.ability))
    elif value is None or (command.value is not None and not seat.is_gm):
        found.append(violation("smt.status.after_battle/gm_value", status=status.name))
    if actor.in_battle and (not turn or status.name in turn.recoveries):
        found.append(violation("smt.status.after_battle/once"))
    refuse(found)
    if turn:
        table.change_turn(recoveries=(*turn.recoveries, status.name))
    table.tell(say("smt.summary/recovers", name=actor.name, status=status.name))
    attempt(table, actor.id, command, check, RecoveryTask(type="recovery", status=status.name))
    return table.report()


def fate_heal(state: State, command: FateHeal, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    refuse(spending_violations(actor.fate, command.points, command.fate_from))
    table.spend_fate(actor.id, command.points, command.fate_from)
    with table.private(actor):
        amount = fate_healing(command.points, actor.sheet.awakening_stage, ref)
    heal = table.shift(actor.id, **{str(command.gauge): amount})
    table.heals.append(heal)
    line = say("smt.summary/healed", name=actor.name, amount=heal.hp + heal.mp, gauge=command.gauge.upper())
    table.tell_of(actor, line, say("smt.summary/healed_veiled", name=actor.name))
    return table.report()


HANDLERS = (
    Handler(make_check, {"actor": "aoi", "ability": "agility", "modifier": -10}),
    Handler(recover, {"actor": "aoi", "status": "sleep"}),
    Handler(fate_heal, {"actor": "aoi", "gauge": "hp"}),
)
