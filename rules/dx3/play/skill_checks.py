"""Checks that are no attack: skills, 財産ポイント, and impulse checks."""

from typing import Annotated, Literal

from annotated_types import Interval, Len

from ...core.errors import refuse
from ...core.model import MAX_NUMBER, Id, Number, model, replace
from ...core.play import Command
from ...core.wording import say, violation
from ..attacks import MAX_TARGETS
from ..combos.legality import shared_timings, unwaived
from ..encroachment import IMPULSE_DIFFICULTY
from ..terms import SkillOrAbility, Timing, family_of, word
from . import actions
from .declaring import Declared, declare
from .figures import plain_use
from .handling import handles
from .impulses import check_impulse_of
from .lasting import end_action
from .leavings import Role
from .member import Member
from .picking import WithEffects, pick
from .previews import preview_action
from .rounds import mistimed, take_timing
from .table import Table, unable
from .underway import Action
from .using import announce, commit, term_faults

BOUGHT_WITH_WEALTH = ("procure", "info")


@model
class MakeCheck(WithEffects):
    """Roll a skill from the sheet (判定), with encroachment and lasting effects. Declared effects take their timing."""

    type: Literal["make_check"]
    actor: Id
    """Who rolls."""
    skill: SkillOrAbility
    """The skill (技能), or an ability (能力値) such as `body`."""
    difficulty: Number | None = None
    """The total to meet (難易度), which replaces the effects' own."""
    bonus_dice: Number = 0
    """Further dice, or fewer."""
    modifier: Number = 0
    """A further modifier to the total."""


@model
class SpendWealth(Command):
    """Add 財産ポイント to the procure or info check just made, one for one."""

    type: Literal["spend_wealth"]
    actor: Id
    """Who made the check."""
    points: Annotated[int, Interval(ge=1, le=MAX_NUMBER)]
    """How many to spend."""


@model
class ImpulseCommand(Command):
    """Roll impulse checks (衝動判定). Dice: for each character in turn, its check and then 2d10."""

    type: Literal["impulse_check"]
    targets: Annotated[tuple[Id, ...], Len(1, MAX_TARGETS)]
    """Who must roll."""
    difficulty: Number = IMPULSE_DIFFICULTY
    """The total to meet (難易度)."""


def _with_effects(table: Table, member: Member, command: MakeCheck) -> Declared:
    chosen = pick(table.state, member, command)
    shared = shared_timings(chosen.effects) if chosen.effects else []
    likely: tuple[Timing, ...] = ("major", "auto", *shared)
    timing = chosen.choices.timing or next((timing for timing in likely if timing in shared), None)
    declared, violations = declare(table, member, chosen, command.gm, Role(timing, "check", command.skill))
    faults = [*unable(member), *term_faults(table, declared, [member], also_open=["before_check"])]
    if timing not in ("auto", None):
        faults += [*table.busy(), *(mistimed(table.state, member, timing) if timing else ())]
    with table.about(member):
        violations += unwaived(faults, command.gm.waive, table.ref)
    table.refuse(member, violations)
    return declared


def check_skill(table: Table, command: MakeCheck) -> Declared:
    member = table.actor(command.actor)
    table.gm_only_if(command.ruled)
    if command.effects or command.combo or command.ruled:
        declared = _with_effects(table, member, command)
    else:
        refuse([violation("dx3.downed/cannot_act", name=member.name)] if member.hp <= 0 else [])
        declared = Declared(member, pick(table.state, member, command), plain_use(command.skill))
    combo = declared.use.combo
    own = combo.difficulty if isinstance(combo.difficulty, int) else None
    combo = replace(
        combo,
        difficulty=own if command.difficulty is None else command.difficulty,
        dice=combo.dice + command.bonus_dice,
        achievement=combo.achievement + command.modifier,
    )
    return replace(declared, use=replace(declared.use, combo=combo))


def make_check(table: Table, declared: Declared) -> None:
    id = declared.member.id
    if declared.picked.effects:
        announce(table, declared)
        take_timing(table, id, declared.use.combo.timing)
        commit(table, declared, [id])
    actions.push(
        table, Action(actor=id, attack=False, stage="before_check", use=declared.use, targets=(), kind="check")
    )


def check_spending(table: Table, command: SpendWealth) -> SpendWealth:
    member = table.actor(command.actor)
    faults = []
    if family_of(member.last_check.skill or "") not in BOUGHT_WITH_WEALTH:
        faults.append(violation("dx3.procure/no_check", name=member.name))
    if command.points > member.wealth:
        faults.append(violation("dx3.procure/short", name=member.name, wealth=member.wealth))
    refuse(faults)
    return command


def spend_wealth(table: Table, command: SpendWealth) -> None:
    member = table[command.actor]
    last = replace(member.last_check, total=member.last_check.total + command.points)
    member = table.put(replace(member, last_check=last, wealth_spent=member.wealth_spent + command.points))
    table.announce_numbers(
        "dx3.procure", member, "dx3.summary/adjusted", points=command.points, total=last.total, left=member.wealth
    )
    if last.difficulty is not None:
        outcome = word("success" if last.total >= last.difficulty else "failure")
        table.tell_numbers(say("dx3.summary/outcome", difficulty=last.difficulty, outcome=outcome), member)


def check_impulse(table: Table, command: ImpulseCommand) -> ImpulseCommand:
    for member in table.find_all(command.targets, "/targets"):
        table.seat.require_control(member.seat)
    return command


def impulse_check(table: Table, command: ImpulseCommand) -> None:
    for member in (table[id] for id in command.targets):
        check_impulse_of(table, member, command.difficulty)
    if not table.state.action:
        end_action(table, command.targets)


HANDLERS = [
    handles(
        check_skill,
        make_check,
        {"actor": "akari", "skill": "info:UGN", "difficulty": 8},
        preview=lambda table, declared: preview_action(table, declared, (), attack=False),
    ),
    handles(check_spending, spend_wealth, {"actor": "akari", "points": 2}),
    handles(check_impulse, impulse_check, {"targets": ["akari", "goro"]}, shown_to="everyone"),
]
