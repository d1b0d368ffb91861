"""Exploration (探索): scenes, days, checks and rest."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ...core.errors import refuse
from ...core.model import MAX_NUMBER, Amount, Id, Name, Number, model
from ...core.play import Command, Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import Violation, say, violation
from .. import runaway
from ..ae import YELL_COST
from ..checks import CheckResult, judge, roll_side
from ..gauges import healing_violations
from ..healing import Recovery, roll_rest, roll_sleep
from ..skills import Skill
from .characters import Character
from .flow import finish, take_action
from .sheet import FewDice
from .stakes import CheckDeclaration, Raise, skill_side
from .state import Ids, Stake, State
from .table import Act, Table, gone, unable, unaffordable
from .vitals import earn, heal, rise, set_gauges, wake


@model
class StartScene(Command):
    """Start the next scene (シーン). Dice: each entrant's rise in turn, then the runaway rolls."""

    type: Literal["start_scene"]
    name: Name | None = None
    """The scene's name."""
    characters: Ids | None = None
    """Who enters, and so takes the rise. If left out, every PC that is not lost."""
    rise: Amount = 0
    """A fixed rise in runaway for each entrant."""
    rise_dice: FewDice = 0
    """D6 that each entrant adds to that, commonly 1 or 2."""


@model
class StartDay(Command):
    """Let the night pass, and start the next day's first scene. Dice: 4D6 for each sleeper (睡眠) in turn."""

    type: Literal["start_day"]
    sleepers: Ids | None = None
    """Who has a full sleep. If left out, every PC that is not lost."""


@model
class RollCondition(Act):
    """Make a character's condition roll (コンディションロール), once a session."""

    type: Literal["roll_condition"]


@model
class OfferYell(Act):
    """Offer a yell (エール). It is paid for only if `target` names the helper in `yells`, within this scene."""

    type: Literal["offer_yell"]
    target: Id | None
    """Who may call on it; null withdraws the offer."""


@model
class MakeCheck(CheckDeclaration, Act):
    """Roll a skill check (技能判定), then pay for it. In battle it takes no turn."""

    type: Literal["make_check"]
    skill: Skill
    """The skill."""
    target: Number | None = None
    """The target (目標値)."""


@model
class Rest(Act):
    """Spend this scene resting (休憩) instead of exploring."""

    type: Literal["rest"]


def leaving_violations(table: Table, for_battle: bool = False) -> Iterator[Violation]:
    """The story cannot move on while a PC lies waiting for a revival, though a battle may break out over the dying."""
    yield from table.timing("exploration")
    for one in table.state.characters:
        if one.awaits_rescue and not (for_battle and one.status == "dying"):
            yield violation("ygg.state.dying/unsettled", name=one.name)


def resting(table: Table, actor: Character) -> Iterator[Violation]:
    if not table.state.battle and actor.tally.rested_scene == table.state.scene:
        yield violation("ygg.heal.rest/resting", name=actor.name)


def explore(table: Table, id: str) -> None:
    """Note that a character made a check, which outside battle is an action."""
    if not table.state.battle:
        table.tally(id, active_scene=table.state.scene)
        take_action(table, id)


def _party(table: Table, ids: tuple[str, ...] | None, pointer: str) -> list[Character]:
    if ids is None:
        return [one for one in table.state.characters if one.side == "pc" and not one.lost]
    return table.find_all(ids, pointer)


def _next_scene(table: Table) -> None:
    table.update(scene=table.state.scene + 1)
    table.plan_all(yell_for=None, leave=False, ambushed=None)
    for one in table.state.characters:
        if one.faint and (one.faint.last_scene or 0) < table.state.scene:
            wake(table, one.id)


def start_scene(state: State, command: StartScene, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    entrants = _party(table, command.characters, "/characters")
    refuse([*leaving_violations(table), *(found for one in entrants for found in gone(one))])
    _next_scene(table)
    key = "ygg.summary/named_scene" if command.name else "ygg.summary/scene"
    ref.summarize(key, scene=table.state.scene, name=command.name or "")
    for one in entrants:
        if one.tracks_runaway and (command.rise or command.rise_dice):
            with table.veil(one.id):
                ref.step("ygg.runaway.rise/enters", name=one.name)
                amount = command.rise + sum(ref.roll(command.rise_dice, 6, "rise"))
            rise(table, one.id, amount)
    return finish(table, None)


def start_day(state: State, command: StartDay, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    sleepers = _party(table, command.sleepers, "/sleepers")
    unfit = (found for one in sleepers for found in (*gone(one), *healing_violations(one.gauges)))
    refuse([*leaving_violations(table), *unfit])
    for one in sleepers:
        with table.veil(one.id):
            ref.step("ygg.heal.sleep/who", name=one.name)
            heal(table, one.id, roll_sleep(one.sheet.parameters.endurance, one.sheet.parameters.spirit, ref))
    table.update(day=state.day + 1)
    _next_scene(table)
    ref.summarize("ygg.summary/day", day=table.state.day, scene=table.state.scene)
    return finish(table, None)


def roll_condition(
    state: State, command: RollCondition, seat: Seat, ref: Referee
) -> Outcome[State, runaway.ConditionResult]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    late = actor.tally.condition_rolled or actor.tally.active_scene is not None
    refuse([*table.timing("exploration"), *unable(actor), *([violation("ygg.runaway.rise/late")] if late else [])])
    ref.summarize("ygg.summary/rolls_condition", name=actor.name)
    with table.veil(actor.id):
        rolled, gauges = runaway.roll_condition(ref), actor.gauges
    max_hp, max_pp = min(MAX_NUMBER, gauges.max_hp + rolled.max_hp), min(MAX_NUMBER, gauges.max_pp + rolled.max_pp)
    set_gauges(table, actor.id, replace(gauges, max_hp=max_hp, max_pp=max_pp))
    heal(table, actor.id, Recovery(hp=rolled.max_hp, pp=rolled.max_pp))
    table.tally(actor.id, condition_rolled=True)
    rise(table, actor.id, rolled.runaway)
    return finish(table, rolled, not actor.hidden)


def offer_yell(state: State, command: OfferYell, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    if command.target is None:
        ref.summarize("ygg.summary/yell_withdrawn", name=actor.name)
    else:
        target = table.find(command.target, "/target")
        own = [violation("ygg.ae.yell/self")] if target is actor else []
        refuse([*own, *unable(actor), *unaffordable(actor, YELL_COST)])
        ref.summarize("ygg.summary/yell_offered", name=actor.name, target=target.name)
    table.plan(actor.id, yell_for=command.target)
    return finish(table, None)


def make_check(state: State, command: MakeCheck, seat: Seat, ref: Referee) -> Outcome[State, CheckResult]:
    table = Table(state, seat, ref)
    actor, skill = table.actor(command), say(f"ygg.term/{command.skill}")
    declared = Raise(table, Stake(actor=actor.id, skill=command.skill), command)
    timing = table.timing("exploration", "initiative", "action")
    refuse([*timing, *unable(actor), *resting(table, actor), *declared.violations()])
    ref.step("ygg.check.skills", name=actor.name, skill=skill)
    ref.summarize("ygg.check.skills", name=actor.name, skill=skill)
    side = skill_side(table, declared.commit())
    with table.veil(actor.id):
        result = judge(roll_side(side, ref), command.target, state.house_rules, ref)
        key = "ygg.summary/skill_check" if result.outcome else "ygg.summary/skill_total"
        outcome = say(f"ygg.term/{result.outcome}") if result.outcome else ""
        ref.summarize(key, name=actor.name, skill=skill, total=result.total, outcome=outcome)
    earn(table, actor.id, result.factor_dice_earned)
    explore(table, actor.id)
    return finish(table, replace(result, pp_cost=declared.cost), not actor.hidden)


def rest(state: State, command: Rest, seat: Seat, ref: Referee) -> Outcome[State, Recovery]:
    table = Table(state, seat, ref)
    actor = table.actor(command)
    busy = [violation("ygg.heal.rest/active", name=actor.name)] if actor.tally.active_scene == state.scene else []
    refuse([*leaving_violations(table), *gone(actor), *healing_violations(actor.gauges), *resting(table, actor), *busy])
    ref.summarize("ygg.summary/rests", name=actor.name)
    with table.veil(actor.id):
        recovery = roll_rest(ref)
    heal(table, actor.id, recovery)
    table.tally(actor.id, rested_scene=state.scene)
    return finish(table, recovery, not actor.hidden)


HANDLERS = (
    Handler(start_scene, {"name": "The flooded subway", "rise_dice": 1}, gm_only=True),
    Handler(start_day, {"sleepers": ["akira"]}, gm_only=True),
    Handler(roll_condition, {"actor": "akira"}),
    Handler(offer_yell, {"actor": "mio", "target": "akira"}),
    Handler(make_check, {"actor": "akira", "skill": "technique", "target": 12, "concentration": 2, "yells": ["mio"]}),
    Handler(rest, {"actor": "akira"}),
)
