"""Scenes, and who is in them."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Id, model, replace
from ...core.play import Command, require_unique, without
from ...core.wording import say, violation
from ..attacks import MAX_TARGETS
from . import arrivals
from .battle import stop_battle
from .figures import numbers_of
from .handling import drop_rulings, handles
from .labels import FIRST_ENGAGEMENT
from .lasting import expire
from .member import EXTRA, LastCheck, Member
from .state import BATTLE
from .table import Table, require_phase
from .triggers import fire


@model
class Entrance:
    """A character that enters a scene (登場)."""

    actor: Id
    """Who enters. A PC's encroachment rises by 1d10."""
    engagement: Id = FIRST_ENGAGEMENT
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
class EndScenario(Command):
    """End the scenario (シナリオ終了): every effect expires, and use counts, items and 財産ポイント are restored."""

    type: Literal["end_scenario"]


def enter(table: Table, entrance: Entrance) -> None:
    arrivals.enter(table, entrance.actor, entrance.engagement)


def check_start(table: Table, command: StartScene) -> StartScene:
    require_unique((entrance.actor for entrance in command.entering), "/entering/{}/actor")
    for index, entrance in enumerate(command.entering):
        table.find(entrance.actor, f"/entering/{index}/actor")
    refuse(require_phase(table.state, "between_scenes"))
    return command


def start_scene(table: Table, command: StartScene) -> None:
    for member in table.everyone:
        if member.resting:
            table.put(replace(member, resting=False))
    table.state = replace(table.state, phase="scene", scene=table.state.scene + 1, recent=())
    table.tell(say("dx3.summary/scene", scene=table.state.scene))
    for entrance in command.entering:
        enter(table, entrance)


def check_enter(table: Table, command: EnterScene) -> Entrance:
    member = table.actor(command.actor)
    present = [] if member.engagement is None else [violation("dx3.encroachment.scene/present", name=member.name)]
    refuse([*require_phase(table.state, "scene", *BATTLE), *present])
    return command


def check_leave(table: Table, command: LeaveScene) -> Member:
    member = table.find(command.actor, "/actor")
    refuse([*table.busy(), *([] if member.engagement else [violation("dx3.engagement/absent", name=member.name)])])
    return member


def leave(table: Table, member: Member) -> None:
    arrivals.leave(table, member)


def check_end(table: Table, command: EndScene) -> None:
    refuse(require_phase(table.state, "scene", *BATTLE))


def end_scene(table: Table, plan: None) -> None:
    table.tell(say("dx3.summary/scene_over", scene=table.state.scene))
    stop_battle(table)
    for member in table.state.present:
        fire(table, "scene_end", member.id)
    expire(table, "scene")
    for member in table.cast:
        if member.engagement is not None or EXTRA in member.conditions:
            conditions, last = without(member.conditions, EXTRA), LastCheck(total=member.last_check.total)
            table.put(replace(member, engagement=None, resting=True, conditions=conditions, last_check=last))
    table.state = replace(table.state, phase="between_scenes", distances=())


def check_end_scenario(table: Table, command: EndScenario) -> None:
    refuse(require_phase(table.state, "between_scenes", "backtrack"))


def end_scenario(table: Table, plan: None) -> None:
    expire(table, "action", "main_process", "round", "scene", "scenario")
    drop_rulings(table)
    for member in table.everyone:
        # Only the verdict of a finished backtrack outlives the scenario.
        verdict = member.backtrack if member.backtrack in ("returned", "lost") else None
        hp = min(member.hp, numbers_of(table.state, member).max_hp)
        table.put(replace(member, hp=hp, resting=False, backtrack=verdict, destroyed=(), wealth_spent=0))
    table.set_stack([])
    table.state = replace(table.state, phase="between_scenes", scene=0, e_loises=0, offers=())
    table.tell(say("dx3.summary/scenario_over"))


_ENTERING = [{"actor": "akari"}, {"actor": "hound", "engagement": "gate"}]

HANDLERS = [
    handles(check_start, start_scene, {"entering": _ENTERING}, gm_only=True),
    handles(check_enter, enter, {"actor": "goro"}, shown_to="everyone"),
    handles(check_leave, leave, {"actor": "hound"}, gm_only=True),
    handles(check_end, end_scene, {}, gm_only=True),
    handles(check_end_scenario, end_scenario, {}, gm_only=True),
]
