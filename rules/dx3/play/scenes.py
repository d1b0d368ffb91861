"""Scenes, and who stands where in them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Len, MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Number, model
from ...core.play import Command, Handler, Seat, find, require_unique
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from ..attacks import MAX_TARGETS
from ..encroachment import IMPULSE_DIFFICULTY, enter_scene, roll_impulse
from ..terms import word
from .figures import pool_of, standing
from .flow import Played, play_on
from .state import BATTLE, BERSERK, EXTRA, Distance, State
from .table import Table, without

MAX_DISTANCES = 200


@model
class Entrance:
    """A character that enters a scene (登場)."""

    actor: Id
    """Who enters. A PC's encroachment rises by 1d10."""
    engagement: Id = "main"
    """Where it stands (エンゲージ): any id of your choosing."""


@model
class StartScene(Command):
    """Start a scene (シーン). Dice: one d10 for each PC, in the order given."""

    type: Literal["start_scene"]
    entering: Annotated[tuple[Entrance, ...], MaxLen(MAX_TARGETS)] = ()
    """Who is there from the start."""


@model
class EnterScene(Command, Entrance):
    """Enter the scene under way (登場)."""

    type: Literal["enter_scene"]


@model
class LeaveScene(Command):
    """Take a character out of the scene (退場)."""

    type: Literal["leave_scene"]
    actor: Id
    """Who leaves."""


@model
class EndScene(Command):
    """End the scene, with any battle or action in it. Its effects expire."""

    type: Literal["end_scene"]


@model
class SetDistance(Command):
    """Say how far apart two engagements are, so that ranges and moves between them are checked."""

    type: Literal["set_distance"]
    first: Id
    """One engagement (エンゲージ)."""
    second: Id
    """The other."""
    meters: Amount | None
    """The distance; null forgets it."""


@model
class ImpulseCommand(Command):
    """Roll impulse checks (衝動判定). Dice: for each character in turn, its check and then 2d10."""

    type: Literal["impulse_check"]
    targets: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Who must roll."""
    difficulty: Number = IMPULSE_DIFFICULTY
    """The total to meet (難易度)."""


@model
class EndScenario(Command):
    """End the scenario (シナリオ終了): every effect expires and every use count starts again."""

    type: Literal["end_scenario"]


def require_phase(state: State, *phases: str) -> Iterator[Violation]:
    if state.phase not in phases:
        yield violation("dx3.round/phase", phase=say(f"dx3.term/phase_{state.phase}"))


def stop_battle(table: Table) -> None:
    table.set(phase="scene", round=0, turn=None, action=None, offers=(), undecided=(), queue=(), declared=())
    table.expire("action", "main_process", "round")
    for member in table.state.characters:
        if member.acted:
            table.change(member.id, acted=False)


def _enter(table: Table, entrance: Entrance) -> None:
    member = table.change(entrance.actor, engagement=entrance.engagement)
    table.ref.step("dx3.engagement", name=member.name, engagement=entrance.engagement)
    if member.sheet.side == "pc":
        table.set_encroachment(member.id, enter_scene(standing(member, table.rules), table.ref).encroachment)


def start_scene(state: State, command: StartScene, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    require_unique((entrance.actor for entrance in command.entering), "/entering/{}/actor")
    for index, entrance in enumerate(command.entering):
        find(state.characters, entrance.actor, f"/entering/{index}/actor")
    refuse(require_phase(state, "between_scenes"))
    for member in state.characters:
        if member.resting:
            table.change(member.id, resting=False)
    table.set(phase="scene", scene=state.scene + 1)
    for entrance in command.entering:
        _enter(table, entrance)
    ref.summarize("dx3.summary/scene", scene=state.scene + 1)
    return play_on(table)


def enter(state: State, command: EnterScene, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor)
    present = [] if member.engagement is None else [violation("dx3.encroachment.scene/present", name=member.name)]
    refuse([*require_phase(state, "scene", *BATTLE), *present])
    _enter(table, command)
    ref.summarize("dx3.summary/enters", name=member.name)
    return play_on(table)


def leave(state: State, command: LeaveScene, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table[command.actor]
    refuse([*table.busy(), *([] if member.engagement else [violation("dx3.engagement/absent", name=member.name)])])
    table.change(member.id, engagement=None)
    ref.summarize("dx3.summary/leaves", name=member.name)
    return play_on(table)


def end_scene(state: State, command: EndScene, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    refuse(require_phase(state, "scene", *BATTLE))
    stop_battle(table)
    table.expire("scene")
    for member in table.state.characters:
        if member.engagement is not None or EXTRA in member.conditions:
            table.change(member.id, engagement=None, resting=True, conditions=without(member.conditions, EXTRA))
    table.set(phase="between_scenes", distances=())
    ref.summarize("dx3.summary/scene_over", scene=state.scene)
    return play_on(table)


def set_distance(state: State, command: SetDistance, seat: Seat, ref: Referee) -> Played:
    table, pair = Table(state, command, seat, ref), {command.first, command.second}
    if len(pair) < 2:
        raise Invalid("/second", "input/duplicate", id=command.second)
    distances = [known for known in state.distances if {known.first, known.second} != pair]
    if command.meters is not None:
        distances.append(Distance(first=command.first, second=command.second, meters=command.meters))
    if len(distances) > MAX_DISTANCES:
        raise Invalid("/meters", "input/too_many", limit=MAX_DISTANCES)
    table.set(distances=tuple(distances))
    meters = word(None) if command.meters is None else say("dx3.term/meters", meters=command.meters)
    ref.summarize("dx3.summary/distance", first=command.first, second=command.second, meters=meters)
    return play_on(table)


def impulse_check(state: State, command: ImpulseCommand, seat: Seat, ref: Referee) -> Played:
    table, outcomes = Table(state, command, seat, ref), []
    require_unique(command.targets, "/targets/{}")
    members = [find(state.characters, id, f"/targets/{index}") for index, id in enumerate(command.targets)]
    for member in members:
        seat.require_control(member.seat)
    for member in members:
        ref.step("dx3.encroachment.impulse/rolls", name=member.name)
        with table.private(member):
            rolled = roll_impulse(
                standing(member, table.rules), pool_of(member, table.rules, "will"), command.difficulty, ref
            )
        table.report_check(member, rolled.check)
        table.set_encroachment(member.id, rolled.encroachment)
        if rolled.berserk:
            table.change(member.id, conditions=(*without(member.conditions, BERSERK), BERSERK))
        outcomes.append(say("dx3.term/has", name=member.name, values=word(BERSERK if rolled.berserk else "resisted")))
    if not state.action:
        table.expire("action", only=command.targets)
    ref.summarize("dx3.summary/impulse", outcomes=outcomes)
    return play_on(table)


def end_scenario(state: State, command: EndScenario, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    refuse(require_phase(state, "between_scenes", "backtrack"))
    table.expire("action", "main_process", "round", "scene", "scenario")
    # Only the verdict of a finished backtrack outlives the scenario.
    characters = tuple(
        replace(member, resting=False, backtrack=member.backtrack if member.backtrack in ("returned", "lost") else None)
        for member in table.state.characters
    )
    table.set(phase="between_scenes", scene=0, e_loises=0, action=None, offers=(), characters=characters)
    ref.summarize("dx3.summary/scenario_over")
    return play_on(table)


HANDLERS = [
    Handler(start_scene, {"entering": [{"actor": "akari"}, {"actor": "hound", "engagement": "gate"}]}, gm_only=True),
    Handler(enter, {"actor": "goro"}),
    Handler(leave, {"actor": "hound"}, gm_only=True),
    Handler(end_scene, {}, gm_only=True),
    Handler(set_distance, {"first": "main", "second": "gate", "meters": 10}, gm_only=True),
    Handler(impulse_check, {"targets": ["akari", "goro"]}),
    Handler(end_scenario, {}, gm_only=True),
]
