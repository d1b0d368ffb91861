"""Scenes, days and the scenario, which pace fate."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Refused, refuse
from ...core.model import Id, model
from ...core.play import Command, Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import say, violation
from ..fate import daily_limit
from .battle import phase_violations
from .economy import pending_violations
from .state import State
from .table import Table


@model
class GiveScenarioFate(Command):
    """Before play, set a character's scenario fate (シナリオ命運)."""

    type: Literal["give_scenario_fate"]
    actor: Id
    """Who gets it."""
    points: Annotated[int, Interval(ge=1, le=3)]
    """How many points."""


@model
class StartScene(Command):
    """Begin a scene (シーン開始). The first one begins play."""

    type: Literal["start_scene"]


@model
class StartDay(Command):
    """Begin the next in-game day (ゲーム内の1日), which renews everybody's uses of fate."""

    type: Literal["start_day"]


@model
class EndScenario(Command):
    """End the scenario (セッション終了). Scenario fate lapses, and the table is ready for the next."""

    type: Literal["end_scenario"]


def give_scenario_fate(state: State, command: GiveScenarioFate, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    if state.phase != "setup":
        raise Refused(violation("smt.fate.scenario/late"))
    table.change(actor.id, fate=replace(actor.fate, scenario=command.points))
    line = say("smt.summary/scenario_fate", name=actor.name, points=command.points)
    table.tell_of(actor, line, say("smt.summary/adjusted_veiled", name=actor.name))
    return table.done()


def start_scene(state: State, command: StartScene, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    refuse(phase_violations(state, "setup", "scene"))
    table.set(phase="scene", scene=state.scene + 1)
    table.tell(say("smt.summary/scene", scene=state.scene + 1))
    return table.done()


def start_day(state: State, command: StartDay, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    refuse([*phase_violations(state, "setup", "scene"), *pending_violations(state)])
    for character in state.characters:
        fate = replace(character.fate, uses_left=daily_limit(character.fate.points))
        table.change(character.id, fate=fate)
        with table.private(character):
            ref.step("smt.fate.limit/renewed", name=character.name, fate=fate.points, limit=fate.uses_left)
    table.set(day=state.day + 1)
    table.tell(say("smt.summary/day", day=state.day + 1))
    return table.done()


def end_scenario(state: State, command: EndScenario, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    refuse([*phase_violations(state, "setup", "scene"), *pending_violations(state)])
    for character in state.characters:
        if character.fate.scenario:
            table.change(character.id, fate=replace(character.fate, scenario=0))
            with table.private(character):
                ref.step("smt.fate.scenario/lapses", name=character.name, points=character.fate.scenario)
    table.set(phase="setup", scene=0)
    table.tell(say("smt.summary/scenario_over"))
    return table.done()


HANDLERS = (
    Handler(give_scenario_fate, {"actor": "aoi", "points": 2}, gm_only=True),
    Handler(start_scene, {}, gm_only=True),
    Handler(start_day, {}, gm_only=True),
    Handler(end_scenario, {}, gm_only=True),
)
