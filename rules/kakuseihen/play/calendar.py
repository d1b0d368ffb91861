"""Scenes, days and the scenario, which pace fate and end statuses."""

from typing import Annotated, Literal

from annotated_types import Interval

from ...core.errors import Refused, refuse
from ...core.model import Id, model, replace
from ...core.play import Command, handler
from ...core.wording import say, violation
from ..fate import daily_limit
from .economy import pending_violations, phase_violations
from .statuses import end_span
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


def check_give_scenario_fate(table: Table, command: GiveScenarioFate) -> GiveScenarioFate:
    table.actor(command.actor, offstage=True)
    if table.state.phase != "setup":
        raise Refused(violation("smt.fate.scenario/late"))
    return command


def give_scenario_fate(table: Table, command: GiveScenarioFate) -> None:
    actor = table[command.actor]
    table.put(replace(actor, fate=replace(actor.fate, scenario=command.points)))
    line = say("smt.line/scenario_fate", name=actor.name, points=command.points)
    table.tell_numbers(line, actor, otherwise=say("smt.line/adjusted_veiled", name=actor.name))


def check_start_scene(table: Table, command: StartScene) -> None:
    refuse(phase_violations(table.state, "setup", "scene"))


def start_scene(table: Table, plan: None) -> None:
    if table.state.phase == "scene":
        end_span(table, "scene", [one.id for one in table.cast])
    table.state = replace(table.state, phase="scene", scene=table.state.scene + 1)
    table.tell(say("smt.line/scene", scene=table.state.scene))


def check_start_day(table: Table, command: StartDay) -> None:
    refuse([*phase_violations(table.state, "setup", "scene"), *pending_violations(table)])


def start_day(table: Table, plan: None) -> None:
    table.state = replace(table.state, day=table.state.day + 1)
    table.tell(say("smt.line/day", day=table.state.day))
    for character in table.cast:
        fate = replace(character.fate, uses_left=daily_limit(character.fate.points))
        table.put(replace(character, fate=fate))
        if fate.points:
            with table.about(character):
                table.ref.step("smt.fate.limit/renewed", name=character.name, fate=fate.points, limit=fate.uses_left)
    end_span(table, "day", [one.id for one in table.cast])


def check_end_scenario(table: Table, command: EndScenario) -> None:
    refuse([*phase_violations(table.state, "setup", "scene"), *pending_violations(table)])


def end_scenario(table: Table, plan: None) -> None:
    table.tell(say("smt.line/scenario_over"))
    for character in table.everyone:
        if points := character.fate.scenario:
            table.put(replace(character, fate=replace(character.fate, scenario=0)))
            with table.about(character):
                table.ref.step("smt.fate.scenario/lapses", name=character.name, points=points)
            table.tell_numbers(say("smt.fate.scenario/lapses", name=character.name, points=points), character)
    end_span(table, "scene", [one.id for one in table.cast])
    table.state = replace(table.state, phase="setup", scene=0)


HANDLERS = (
    handler(
        check_give_scenario_fate, give_scenario_fate, {"actor": "aoi", "points": 2}, shown_to="owner", gm_only=True
    ),
    handler(check_start_scene, start_scene, {}, shown_to="everyone", gm_only=True),
    handler(check_start_day, start_day, {}, shown_to="everyone", gm_only=True),
    handler(check_end_scenario, end_scenario, {}, shown_to="everyone", gm_only=True),
)
