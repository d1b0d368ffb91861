"""Using effects, attacking, and plain checks."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid
from ...core.model import Id, Number, model
from ...core.play import Command, Handler, Seat
from ...core.referee import Referee
from ...core.wording import Violation, violation
from ..attacks import MAX_TARGETS, mistimed_attack, works
from ..checks import roll_pool
from ..combos.legality import DECLARED_TIMINGS, Shared, shared_timings, unwaived
from ..terms import Skill, Timing, word
from . import actions
from .declaring import Picked, WithEffects, count_uses, declare, in_hand, pick
from .figures import label, pool_of
from .flow import Played, play_on
from .lasting import offers_of, put_on, require_room
from .state import PROCESSES, Action, Aim, Member, State, Use
from .table import Table, unable, without
from .targets import aim


@model
class Declares(WithEffects):
    """A declaration (宣言)."""

    actor: Id
    """The user."""
    targets: Annotated[tuple[Id, ...], MaxLen(MAX_TARGETS)] = ()
    """The targets (対象); none is the user, except in an attack. A plain area or scene adds everybody else there."""
    decision: Id | None = None
    """The decision that this answers. Leave it out of an auto action to keep a window open for another."""


@model
class UseEffects(Declares):
    """Use an effect or a combo at any timing but a reaction (エフェクトの使用). Attack effects make it an attack."""

    type: Literal["use_effects"]


@model
class AttackCommand(Declares):
    """Attack (攻撃), with or without effects."""

    type: Literal["attack"]
    hold: bool = False
    """Wait for the GM's `resume` before the damage roll, to leave room for covering or a ruling."""


@model
class ChooseEffect(Command):
    """Pick which copy of an effect applies (効果の重複), before any dice size the new one."""

    type: Literal["choose_effect"]
    decision: Id
    """The decision that this answers."""
    keep: Literal["old", "new"]
    """The copy to keep."""


@model
class MakeCheck(Command):
    """Roll a skill from the sheet (判定), with encroachment and lasting effects."""

    type: Literal["make_check"]
    actor: Id
    """Who rolls."""
    skill: Skill
    """The skill (技能)."""
    difficulty: Number | None = None
    """The total to meet (難易度)."""
    bonus_dice: Number = 0
    """Further dice, or fewer."""
    modifier: Number = 0
    """A further modifier to the total."""


def open_timings(state: State, actor: str) -> list[Timing]:
    """The timings at which a character may declare now, the likeliest first."""
    if state.phase == "scene":
        return ["major", "minor"]
    if state.turn and state.turn.actor == actor:
        return [] if "major" in state.turn.used else ["major"] if state.turn.used else ["major", "minor"]
    if state.phase in PROCESSES and not state.undecided and state.queue[:1] == (actor,):
        return [timing for timing in DECLARED_TIMINGS if timing == state.phase]
    return []


def mistimed(state: State, member: Member, timing: Timing) -> Iterator[Violation]:
    if timing == "auto":
        if state.action and member.id in state.action.queue[1:]:
            yield violation("dx3.use.auto_order", name=member.name)
    elif timing not in open_timings(state, member.id):
        in_turn = state.turn and state.turn.actor == member.id and timing in state.turn.used
        again = in_turn or (timing == state.phase and member.id in state.declared)
        yield violation("dx3.use.once_per_timing" if again else "dx3.use.timing", name=member.name, timing=word(timing))


def take_timing(table: Table, actor: str, timing: Timing | None) -> None:
    state = table.state
    if state.turn and state.turn.actor == actor and timing in ("minor", "major") and timing not in state.turn.used:
        table.set(turn=replace(state.turn, used=(*state.turn.used, timing)))
    elif timing == state.phase:
        table.set(
            queue=without(state.queue, actor),
            undecided=without(state.undecided, actor),
            awaiting=tuple(prompt for prompt in state.awaiting if prompt.actor != actor),
            declared=(*without(state.declared, actor), actor),
        )


def _timing(state: State, actor: str, picked: Picked, window: bool) -> Timing | None:
    if picked.choices.timing or not picked.effects:
        return picked.choices.timing or "major"
    shared = shared_timings(picked.effects)
    likely: list[Timing] = ["auto"] if window or state.action else [*open_timings(state, actor), "auto"]
    return next((timing for timing in (*likely, *shared) if timing in shared), None)


def _armed(member: Member, picked: Picked) -> tuple[Picked, str]:
    """An attack's weapon, and the skill that goes with it. An RC attack, say, uses no hands."""
    skills = Shared(picked.effects).skills
    shoots = any(effect.attack_kind == "ranged" for effect in picked.effects)
    if not picked.weapon and (shoots or (skills and "melee" not in skills)):
        return picked, "ranged"
    weapon = in_hand(member, picked.weapon)
    return replace(picked, weapon=weapon), weapon.skill or weapon.kind


def _declare(table: Table, command: Declares, attack: bool, hold: bool = False) -> Played:
    member, gm = table.own(command.actor, command.ruled), command.gm
    prompt = table.prompt(command.decision) if command.decision else None
    if prompt and prompt.actor != member.id:
        raise Invalid("/actor", "dx3.input/other_decision")
    state, picked, skill = table.state, pick(member, command), None
    if not (attack or picked.effects):
        raise Invalid("/effects", "input/too_short", limit=1)
    timing = _timing(state, member.id, picked, window=bool(prompt and prompt.kind == "window"))
    if attack := attack or picked.attacks:
        picked, skill = _armed(member, picked)
    use, violations = declare(table, member, picked, gm, timing, skill)
    if attack and picked.weapon and use.combo.range is None:
        use = replace(use, combo=replace(use.combo, range=picked.weapon.range))
    timing = use.combo.timing
    at_once = timing == "auto" and not attack and use.combo.difficulty != "opposed"
    targets, faults = aim(state, member, use.combo, command.targets, attack)
    faults += unable(member)
    faults += mistimed(state, member, timing) if timing else ()
    faults += mistimed_attack(use.combo, gm) if attack else ()
    if not at_once or state.offers:
        faults += table.busy()
    with table.private(member):
        violations += unwaived(faults, gm.waive, table.ref)
    table.refuse(member, violations, ())
    ids = [target.id for target in targets]
    require_room(table, offers_of(use, member.id, ids))

    _announce(table, member, use, [target.name for target in targets], attack)
    count_uses(table, member.id, picked.effects)
    take_timing(table, member.id, timing)
    if at_once:
        if prompt and state.action:
            table.change_action(queue=without(state.action.queue, member.id))
        if works(actions.roll_for(table, member, use)):
            actions.apply(table, member.id, use, ids)
        actions.pay(table, member.id, use)
    else:
        queue = actions.window_queue(table, member.id, ids, "before_check") if attack else ()
        aims = tuple(Aim(id=id) for id in ids)
        action = Action(
            actor=member.id, attack=attack, stage="before_check", use=use, targets=aims, queue=queue, hold=hold
        )
        table.set(action=action)
    return play_on(table, public=not member.hidden)


def _announce(table: Table, member: Member, use: Use, targets: list[str], attack: bool) -> None:
    table.ref.summarize(
        "dx3.summary/attacks" if attack else "dx3.summary/uses_hidden", name=member.name, targets=targets
    )
    if use.ruled and member.hidden:
        table.ref.step("dx3.priority/ruled", name=member.name)
    if not attack:
        with table.private(member):
            table.ref.summarize("dx3.summary/uses", name=member.name, effects=use.effects)


def use_effects(state: State, command: UseEffects, seat: Seat, ref: Referee) -> Played:
    return _declare(Table(state, command, seat, ref), command, attack=False)


def attack(state: State, command: AttackCommand, seat: Seat, ref: Referee) -> Played:
    return _declare(Table(state, command, seat, ref), command, attack=True, hold=command.hold)


def choose_effect(state: State, command: ChooseEffect, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member, offer = table.answerer(command.decision), state.offers[0]
    ref.summarize("dx3.summary/chose", name=member.name)
    table.set(offers=state.offers[1:])
    if command.keep == "new":
        put_on(table, offer)
    else:
        with table.private(member):
            ref.step("dx3.use.no_stacking/old", name=member.name, effect=label(offer.effect))
    return play_on(table)


def make_check(state: State, command: MakeCheck, seat: Seat, ref: Referee) -> Played:
    table = Table(state, command, seat, ref)
    member = table.own(command.actor)
    table.refuse(member, [violation("dx3.downed/cannot_act", name=member.name)] if member.hp <= 0 else [], ())
    pool = pool_of(member, table.rules, command.skill)
    pool = replace(pool, pool=pool.pool + command.bonus_dice, modifier=pool.modifier + command.modifier)
    with table.private(member):
        actions.explain_lasting(table, member, command.skill, "dice", "achievement", "critical")
        rolled = roll_pool(pool, ref, command.difficulty)
    table.report_check(member, rolled)
    ref.summarize("dx3.summary/rolled", name=member.name, total=rolled.total)
    if rolled.success is not None:
        outcome = word("success" if rolled.success else "failure")
        ref.summarize(
            "dx3.summary/skill", name=member.name, skill=word(command.skill), total=rolled.total, outcome=outcome
        )
    if not state.action:
        table.expire("action", only=[member.id])
    return play_on(table, public=not member.hidden)


HANDLERS = [
    Handler(use_effects, {"actor": "akari", "effects": ["Heat Haze"]}),
    Handler(attack, {"actor": "akari", "effects": ["Concentrate", "Cinder Lance"], "targets": ["hound"]}),
    Handler(choose_effect, {"decision": "14.1", "keep": "new"}),
    Handler(make_check, {"actor": "akari", "skill": "info:UGN", "difficulty": 8}),
]
