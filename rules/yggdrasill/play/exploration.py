"""Exploration (探索): scenes, days, checks and rest."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...core.errors import refuse
from ...core.model import MAX_NUMBER, Amount, Id, Name, Number, model, replace
from ...core.play import Command, Preview, handler
from ...core.wording import Violation, say, violation
from .. import runaway
from ..ae import YELL_COST
from ..checks import CheckResult, judge, roll_side
from ..gauges import healing_violations, recovered
from ..healing import Recovery, roll_rest, roll_sleep
from ..skills import DifficultyCode, Skill, difficulty_of
from ..techniques import FewDice
from .characters import Character
from .commands import Act, CheckDeclaration
from .declarations import Declaration, declare
from .effects import end_rounds, end_span, leave_effects
from .legality import cannot_move_on, gone, resting, timing, unable, unaffordable
from .phrases import aside, minus
from .previews import check_preview
from .sides import explain_side, skill_side
from .state import Ids, Stake
from .table import Table
from .turns import explore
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
    difficulty: DifficultyCode | None = None
    """A difficulty (難易度) such as `SA`. The target is the lowest of its range, unless `target` picks another in it."""


@model
class Rest(Act):
    """Spend this scene resting (休憩) instead of exploring."""

    type: Literal["rest"]


def _party(table: Table, ids: tuple[str, ...] | None, pointer: str) -> list[Character]:
    if ids is None:
        return [one for one in table.cast if one.side == "pc" and not one.lost]
    return table.find_all(ids, pointer)


def _next_scene(table: Table) -> None:
    table.state = replace(table.state, scene=table.state.scene + 1)
    end_rounds(table)
    end_span(table, "scene")
    for one in table.everyone:
        table.put_plans(one.id, replace(one.plans, yell_for=None, leave=False))
        table.drop_ambush(one.id)
        if one.faint and (one.faint.last_scene or 0) < table.state.scene:
            wake(table, one.id)


def check_start_scene(table: Table, command: StartScene) -> tuple[StartScene, list[Character]]:
    entrants = _party(table, command.characters, "/characters")
    refuse([*cannot_move_on(table), *(found for one in entrants for found in gone(one))])
    return command, entrants


def start_scene(table: Table, plan: tuple[StartScene, list[Character]]) -> None:
    command, entrants = plan
    key = "ygg.say/named_scene" if command.name else "ygg.say/scene"
    table.tell(say(key, scene=table.state.scene + 1, name=command.name or ""))
    _next_scene(table)
    for one in table.draw_in(entrants):
        if one.tracks_runaway and (command.rise or command.rise_dice):
            with table.about(one):
                table.ref.step("ygg.runaway.rise/enters", name=one.name)
                amount = command.rise + sum(table.ref.roll(command.rise_dice, 6, "rise"))
            rise(table, one.id, amount)


def check_start_day(table: Table, command: StartDay) -> list[Character]:
    sleepers = _party(table, command.sleepers, "/sleepers")
    unfit = (found for one in sleepers for found in (*gone(one), *healing_violations(one.gauges)))
    refuse([*cannot_move_on(table), *unfit])
    return sleepers


def start_day(table: Table, sleepers: list[Character]) -> None:
    table.state = replace(table.state, day=table.state.day + 1)
    table.tell(say("ygg.say/day", day=table.state.day, scene=table.state.scene + 1))
    for one in table.draw_in(sleepers):
        with table.about(one):
            table.ref.step("ygg.heal.sleep/who", name=one.name)
            recovery = roll_sleep(one.sheet.parameters.endurance, one.sheet.parameters.spirit, table.ref)
        heal(table, one.id, recovery)
    _next_scene(table)


def check_roll_condition(table: Table, command: RollCondition) -> RollCondition:
    actor = table.actor(command.actor)
    late = actor.tally.condition_rolled or actor.tally.active_scene is not None
    refuse([*timing(table, "exploration"), *unable(actor), *([violation("ygg.runaway.rise/late")] if late else [])])
    return command


def roll_condition(table: Table, command: RollCondition) -> runaway.ConditionResult:
    actor = table[command.actor]
    with table.about(actor):
        rolled, gauges = runaway.roll_condition(table.ref), actor.gauges
    told = say("ygg.say/condition", name=actor.name, hp=rolled.max_hp, pp=rolled.max_pp)
    table.tell_numbers(told, actor, otherwise=say("ygg.summary/rolls_condition", name=actor.name))
    max_hp, max_pp = min(MAX_NUMBER, gauges.max_hp + rolled.max_hp), min(MAX_NUMBER, gauges.max_pp + rolled.max_pp)
    raised = recovered(replace(gauges, max_hp=max_hp, max_pp=max_pp), Recovery(hp=rolled.max_hp, pp=rolled.max_pp))
    set_gauges(table, actor.id, raised)
    table.put_tally(actor.id, replace(actor.tally, condition_rolled=True))
    rise(table, actor.id, rolled.runaway)
    return rolled


def check_offer_yell(table: Table, command: OfferYell) -> OfferYell:
    actor = table.actor(command.actor)
    if command.target is not None:
        own = [violation("ygg.ae.yell/self")] if table.find(command.target, "/target") is actor else []
        refuse([*own, *unable(actor), *unaffordable(actor, YELL_COST)])
    return command


def offer_yell(table: Table, command: OfferYell) -> None:
    actor = table[command.actor]
    table.put_plans(actor.id, replace(actor.plans, yell_for=command.target))
    if command.target is None:
        table.tell(say("ygg.summary/yell_withdrawn", name=actor.name), actor)
    else:
        target = table[command.target]
        table.tell(say("ygg.summary/yell_offered", name=actor.name, target=target.name), actor, target)


class CheckPlan(NamedTuple):
    command: MakeCheck
    declared: Declaration
    target: int | None


def _outside_difficulty(command: MakeCheck) -> Iterator[Violation]:
    if command.difficulty and command.target is not None:
        cell = difficulty_of(command.difficulty)
        if not cell.min_target <= command.target <= (cell.max_target or command.target):
            targets = f"{cell.min_target}–{cell.max_target or ''}"
            yield violation("ygg.check.difficulty/outside", code=cell.code, targets=targets, target=command.target)


def check_make_check(table: Table, command: MakeCheck) -> CheckPlan:
    actor = table.actor(command.actor)
    declared = declare(table, Stake(actor=actor.id, skill=command.skill), command)
    found = [*timing(table, "exploration", "initiative", "action"), *unable(actor), *resting(table, actor)]
    refuse([*found, *declared.violations(table), *_outside_difficulty(command)])
    if command.target is None and command.difficulty:
        return CheckPlan(command, declared, difficulty_of(command.difficulty).min_target)
    return CheckPlan(command, declared, command.target)


def make_check(table: Table, plan: CheckPlan) -> CheckResult:
    command, declared, target = plan
    actor, skill, ref = table[command.actor], say(f"ygg.term/{command.skill}"), table.ref
    table.announce(say("ygg.check.skills", name=actor.name, skill=skill), actor)
    if command.difficulty and target is not None:
        table.confide(say("ygg.check.difficulty/target", code=command.difficulty, target=target), actor)
    stake = declared.commit(table).stake
    explain_side(table, stake, "skill")
    with table.about(actor):
        result = judge(roll_side(skill_side(table, actor, stake), ref), target, table.state.house_rules, ref)
    told = say(
        "ygg.say/check" if result.outcome else "ygg.say/check_total",
        name=actor.name,
        skill=skill,
        added=aside(*declared.in_words(table, with_technique=True)),
        total=minus(result.total),
        target=say("ygg.say/coded_target", target=target or 0, code=command.difficulty)
        if command.difficulty
        else minus(target or 0),
        outcome=say(f"ygg.term/{result.outcome}") if result.outcome else "",
    )
    table.tell_numbers(told, actor, otherwise=say("ygg.check.skills", name=actor.name, skill=skill))
    earn(table, actor.id, result.factor_dice_earned)
    leave_effects(table, stake.technique, actor, [])
    explore(table, actor.id)
    return replace(result, pp_cost=declared.pp)


def preview_check(table: Table, plan: CheckPlan) -> Preview:
    return check_preview(table, plan.declared, plan.target)


def check_rest(table: Table, command: Rest) -> Rest:
    actor = table.actor(command.actor)
    found = [*cannot_move_on(table), *gone(actor), *healing_violations(actor.gauges), *resting(table, actor)]
    if actor.tally.active_scene == table.state.scene:
        found.append(violation("ygg.heal.rest/active", name=actor.name))
    refuse(found)
    return command


def rest(table: Table, command: Rest) -> Recovery:
    actor = table[command.actor]
    table.tell(say("ygg.say/rests", name=actor.name), actor)
    with table.about(actor):
        recovery = roll_rest(table.ref)
    table.put_tally(actor.id, replace(actor.tally, rested_scene=table.state.scene))
    heal(table, actor.id, recovery, named=False)
    return recovery


_LOCK = {"actor": "akira", "skill": "technique", "target": 12, "concentration": 2, "yells": ["mio"]}
_SUBWAY = {"name": "The flooded subway", "rise_dice": 1}

HANDLERS = (
    handler(check_start_scene, start_scene, _SUBWAY, shown_to="everyone", gm_only=True),
    handler(check_start_day, start_day, {"sleepers": ["akira"]}, shown_to="everyone", gm_only=True),
    handler(check_roll_condition, roll_condition, {"actor": "akira"}, shown_to="owner", plain_result=True),
    handler(check_offer_yell, offer_yell, {"actor": "mio", "target": "akira"}, shown_to="everyone"),
    handler(check_make_check, make_check, _LOCK, shown_to="owner", plain_result=True, preview=preview_check),
    handler(check_rest, rest, {"actor": "akira"}, shown_to="owner", plain_result=True),
)
