"""Commands by which the GM rolls what every team has declared."""

from collections.abc import Sequence
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Id, model
from ...core.play import WHOLE, Command, Whole, find, handler
from ..legs import MoveModifiers
from ..races import RaceResult, place_runs, race_summary, run_team
from ..teams import MAX_TEAMS
from .cast import spend_prana
from .entries import declaration_violations, prana_due, race_of
from .flying import Declared, ResolveRoundResult, declarations, end_round, take_off, tell_progress
from .own_dice import Recalling
from .racing import conclude
from .state import Racer
from .table import Table


@model
class Condition(MoveModifiers):
    """A condition that changes moves in this round (移動修正). Those on one team add up."""

    target: Id | None = None
    """The id of the team that it affects; null is every team."""


@model
class ResolveRound(Command):
    """Roll the declared round of revision 1 or 2 (ラウンドの処理). Dice: as in `POST /v1/broom-raid/rounds`.

    It leaves out the dice that teams sent themselves, and stops at the move value of each team that asked about support.
    """

    type: Literal["resolve_round"]
    decision: Id
    """The GM's pending decision."""
    conditions: Annotated[tuple[Condition, ...], MaxLen(2 * MAX_TEAMS)] = ()
    """Darkness, forced movement and the like."""


@model
class ResolveRace(Command):
    """Roll the declared race of revision 3 (レースの処理). Dice: as in `POST /v1/broom-raid/races/score`.

    It leaves out the dice that teams sent themselves.
    """

    type: Literal["resolve_race"]
    decision: Id
    """The GM's pending decision."""


@model
class ResolveRaceResult(RaceResult):
    """A resolved race of revision 3."""

    inherited_audience = WHOLE

    declarations: Whole[tuple[Declared, ...]]
    """The teams that rolled, in order. A standing's `index` points here."""


def _ready(table: Table, command: ResolveRound | ResolveRace) -> list[Racer]:
    table.answer(command.decision, command)
    racers = table.race.running
    refuse(broken for racer in racers if not racer.leg for broken in declaration_violations(table, racer))
    return racers


def check_resolve_round(table: Table, command: ResolveRound) -> Sequence[Condition]:
    racers = _ready(table, command)
    for index, condition in enumerate(command.conditions):
        if condition.target is not None:
            find(racers, condition.target, f"/conditions/{index}/target")
    return command.conditions


def resolve_round(table: Table, conditions: Sequence[Condition]) -> ResolveRoundResult:
    with table.aloud():
        unmoved = [racer for racer in table.race.running if racer.move_value is None]
        if not unmoved and any(condition.before or condition.after for condition in conditions):
            table.ref.step("broom.move.modifiers/late")
        for racer in unmoved:
            own = [condition for condition in conditions if condition.target in (None, racer.id)]
            take_off(table, racer, MoveModifiers(before=sum(c.before for c in own), after=sum(c.after for c in own)))
        if all(racer.leg for racer in table.race.running):
            return end_round(table)
    for racer in sorted(table.race.running, key=lambda racer: racer.choosing):
        tell_progress(table, racer)
    table.tell_who_is_next()
    return ResolveRoundResult(teams=(), finished=False, standings=None, declarations=())


def check_resolve_race(table: Table, command: ResolveRace) -> list[Racer]:
    return _ready(table, command)


def resolve_race(table: Table, racers: list[Racer]) -> ResolveRaceResult:
    race, declared = race_of(table, racers), declarations(table)
    with table.aloud():
        runs = [run_team(index, race, Recalling(racer.faces, table.ref)) for index, racer in enumerate(racers)]
        for racer in racers:
            spend_prana(table, racer.id, *prana_due(table, racer))
    standings = place_runs(runs)
    table.tell(race_summary(standings))
    conclude(table, standings)
    return ResolveRaceResult(standings=standings, declarations=declared)


_IN_DARKNESS = {"decision": "7.1", "conditions": [{"before": -1}]}

HANDLERS = (
    handler(check_resolve_round, resolve_round, _IN_DARKNESS, shown_to="everyone", gm_only=True),
    handler(check_resolve_race, resolve_race, {"decision": "7.1"}, shown_to="everyone", gm_only=True),
)
