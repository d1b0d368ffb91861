"""Checks that stand by themselves, and healing with fate."""

from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, Number, model, replace
from ...core.play import Preview, handler
from ...core.referee import Referee
from ...core.wording import say, violation
from ..fate import fate_healing, spending_violations
from ..names import named, require_named, spoken
from ..statuses import recovery_modifier
from .economy import own_turn
from .gauges import heal
from .pending import CheckTask, RecoveryTask
from .previews import fate_cost, preview_trial
from .rolling import Rolling, Spending, Trial, attempt, check_of, require_decision_room, trial_violations
from .statuses import show
from .table import Table, report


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


def check_make_check(table: Table, command: MakeCheck) -> Trial:
    actor = table.actor(command.actor)
    require_decision_room(table)
    value = (
        require_named(actor.sheet.abilities, command.ability, "/ability").value if command.ability else command.value
    )
    trial = Trial(actor, command, check_of(command, value), CheckTask(type="check"))
    refuse(trial_violations(table, trial))
    return trial


def make_check(table: Table, trial: Trial) -> None:
    assert isinstance(trial.command, MakeCheck)
    actor, ability = table[trial.actor.id], named(trial.actor.sheet.abilities, trial.command.ability or "")
    plain = say("smt.line/checks", name=actor.name)
    line = say("smt.line/checks_ability", name=actor.name, ability=spoken(ability.name)) if ability else plain
    table.tell_numbers(line, actor, otherwise=plain)
    attempt(table, trial)


def check_recover(table: Table, command: Recover) -> Trial:
    actor, notes = table.actor(command.actor), Referee()
    require_decision_room(table)
    status = require_named(actor.statuses_known_to(table.viewer), command.status, "/status")
    ability = named(actor.sheet.abilities, status.ability) if status.ability else None
    value = ability.value if ability and command.value is None else command.value
    modifier = recovery_modifier(status.modifier, status.advanced, bool(status.ability), not actor.in_battle, notes)
    task = RecoveryTask(type="recovery", status=status.name)
    trial = Trial(actor, command, check_of(command, value, modifier), task, notes=notes)
    found, turn = list(trial_violations(table, trial)), own_turn(table.state, actor)
    if value is None and status.ability:
        found.append(violation("smt.check.roll/no_ability", name=actor.name, ability=spoken(status.ability)))
    elif value is None or (command.value is not None and not table.seat.is_gm):
        found.append(violation("smt.status.after_battle/gm_value", status=spoken(status.name)))
    if actor.in_battle and (not turn or status.name in turn.recoveries):
        found.append(violation("smt.status.after_battle/once"))
    refuse(found)
    return trial


def recover(table: Table, trial: Trial) -> None:
    assert isinstance(trial.task, RecoveryTask)
    actor, status = table[trial.actor.id], trial.task.status
    show(table, actor.id, [status])
    lasting = named(table[actor.id].lasting, status)
    # The turn is open to the table, so a status that stays secret is not written into it.
    if (turn := own_turn(table.state, actor)) and not (lasting and lasting.unseen):
        table.put_turn(replace(turn, recoveries=(*turn.recoveries, status)))
    table.tell(say("smt.line/recovers", name=actor.name, status=spoken(status)), actor)
    attempt(table, trial)


def check_fate_heal(table: Table, command: FateHeal) -> FateHeal:
    refuse(spending_violations(table.actor(command.actor).fate, command.points, command.fate_from))
    return command


def fate_heal(table: Table, command: FateHeal) -> None:
    actor = table[command.actor]
    table.spend_fate(actor.id, command.points, command.fate_from)
    with table.about(actor):
        amount = fate_healing(command.points, actor.sheet.awakening_stage, table.ref)
    table.tell_numbers(say("smt.line/spends_fate", name=actor.name, points=command.points), actor)
    heal(table, actor.id, command.gauge, amount)


def preview_fate_heal(table: Table, command: FateHeal) -> Preview:
    amount = fate_healing(command.points, table[command.actor].sheet.awakening_stage, Referee())
    text = say("smt.preview/heal", gauge=command.gauge.upper(), amount=amount)
    return Preview(text=text, cost=fate_cost(command.points))


HANDLERS = (
    handler(
        check_make_check,
        make_check,
        {"actor": "aoi", "ability": "agility", "modifier": -10},
        shown_to="owner",
        report=report,
        preview=preview_trial,
    ),
    handler(
        check_recover,
        recover,
        {"actor": "aoi", "status": "sleep"},
        shown_to="owner",
        report=report,
        preview=preview_trial,
    ),
    handler(
        check_fate_heal,
        fate_heal,
        {"actor": "aoi", "gauge": "hp"},
        shown_to="owner",
        report=report,
        preview=preview_fate_heal,
    ),
)
