"""Declaring an attack or an opposed check."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...core.errors import Invalid, refuse
from ...core.model import Id, model, replace
from ...core.play import Preview, handler
from ...core.wording import Phrase, Violation, say, violation
from ..contests import DERIVED, DerivedKind, skill_violations
from ..skills import Skill
from .bidding import supported
from .characters import Character
from .commands import Act, Aimed, ClashDeclaration, ContestDeclaration, Prompted
from .declarations import Declaration, declare
from .legality import gone, not_fighting, out_of_turn, resting, timing, too_many_targets, unable
from .phrases import aside, quoted
from .previews import clash_preview
from .resolution import kind_of
from .results import ClashResult
from .state import Clash, Stake
from .symptoms import manages_to_act
from .table import Table
from .turns import explore, take_action


@model
class Attack(ClashDeclaration, Aimed, Prompted):
    """Declare an attack (プリアクション). It is rolled when every target has reacted and the bidding has stopped."""

    type: Literal["attack"]
    mental: bool = False
    """A mental attack (精神発動): SS on both sides, against mental resistance."""
    instant: bool = False
    """An instant contest (刹那対抗), which allows no AE. Only the GM may say so."""
    free: bool = False
    """It takes no turn, like a trap or a reflection. Only the GM may say so."""


@model
class OpposedCheck(ContestDeclaration, Act):
    """Begin an opposed check (対抗ロール), with bidding as for an attack. It takes no turn."""

    type: Literal["opposed_check"]
    target: Id
    """The opponent."""
    skill: Skill
    """The actor's skill."""
    kind: DerivedKind | None = None
    """A derived check (派生判定), which sets the opponent's skill."""
    opposing_skill: Skill | None = None
    """The opponent's skill. If left out, the derived check's, or else the same as the actor's."""
    instant: bool = False
    """An instant contest (刹那対抗), which allows no AE. Only the GM may say so."""


class ClashPlan(NamedTuple):
    declared: Declaration
    clash: Clash
    """With the declaration in it."""
    free: bool = False


def rolled_clash(table: Table) -> ClashResult | None:
    return table.clashes[0] if table.clashes else None


def preview_clash(table: Table, plan: ClashPlan) -> Preview:
    return clash_preview(table, plan.declared, plan.clash)


def role_violations(command: ClashDeclaration, attacks: bool, defends: bool, pre_action: bool) -> Iterator[Violation]:
    if command.damage_bursts and not pre_action:
        yield violation("ygg.burst.damage/timing")
    if command.damage_concentration and not attacks:
        yield violation("ygg.ae.concentration/no_damage")
    if command.defense_concentration and not defends:
        yield violation("ygg.ae.concentration/no_defense")


def _target_violations(table: Table, actor: Character, targets: list[Character]) -> Iterator[Violation]:
    for target in targets:
        if target is actor:
            yield violation("ygg.round.action/self")
        yield from not_fighting(table, target)
        yield from gone(target)


def tell_declared(table: Table, declared: Declaration, clash: Clash) -> None:
    actor, targets = table[clash.actor.actor], [table[stake.actor] for stake in clash.targets]

    def sentence(technique: str | None) -> Phrase:
        kind = kind_of(clash)
        if clash.actor.skill:
            kind = say("ygg.say/by_skill", kind=kind, skill=say(f"ygg.term/{clash.actor.skill}"))
        kind = say("ygg.say/by_technique", kind=kind, technique=quoted(technique)) if technique else kind
        instant = [say("ygg.term/instant")] if clash.instant and clash.kind != "counter" else []
        added = aside(*instant, *declared.in_words(table))
        return say("ygg.say/declares", name=actor.name, targets=[one.name for one in targets], kind=kind, added=added)

    told = sentence(declared.technique.name if declared.technique else None)
    if actor.hidden:
        table.tell_numbers(told, actor, *(one for one in targets if one.unseen), otherwise=sentence(None))
    else:
        table.tell(told, actor, *targets)


def check_attack(table: Table, command: Attack) -> ClashPlan:
    actor, targets = table.actor(command.actor), table.aimed_at(command)
    table.expect(command)
    if not targets:
        raise Invalid("/target", "ygg.input/target_or_targets")
    table.gm_only_if(command.instant or command.free)
    declared = declare(table, Stake(actor=actor.id), command)
    any_time = [*timing(table, "exploration", "initiative", "action", "end"), *unable(actor)]
    refuse(
        [
            *(any_time if command.free else out_of_turn(table, actor)),
            *_target_violations(table, actor, targets),
            *too_many_targets(declared.technique, targets),
            *role_violations(command, attacks=True, defends=False, pre_action=True),
            *declared.violations(table, command.instant),
        ]
    )
    first, *others = (Stake(actor=target.id) for target in targets)
    ambushed = next((one.id for one in targets if one.id in (actor.plans.ambushed, actor.stalking)), None)
    clash = Clash(
        kind="attack",
        actor=declared.stake,
        target=first,
        waiting=tuple(others),
        mental=command.mental or bool(declared.technique and declared.technique.mental),
        instant=command.instant,
        ambush=ambushed is not None,
        ambushed=ambushed,
    )
    return ClashPlan(declared, clash, command.free)


def attack(table: Table, plan: ClashPlan) -> None:
    declared, clash, free = plan
    id = declared.actor.id
    if free or manages_to_act(table, id, declared.added.activation_burst):
        tell_declared(table, declared, clash)
        stake, power_failed, _ = declared.commit(table, is_power=True)
        if not power_failed:
            table.put_clash(table.added(replace(clash, actor=supported(table, stake))))
        table.drop_ambush(id)
    if not free:
        (take_action if table.state.battle else explore)(table, id)


def check_opposed_check(table: Table, command: OpposedCheck) -> ClashPlan:
    actor, target = table.actor(command.actor), table.find(command.target, "/target")
    table.gm_only_if(command.instant)
    fee = table.state.house_rules.ambush_cost if command.kind == "ambush" else None
    declared = declare(table, Stake(actor=actor.id, skill=command.skill), command, fee)
    found = [*out_of_turn(table, actor), *resting(table, actor), *_target_violations(table, actor, [target])]
    opposing = command.opposing_skill or command.skill
    if command.kind:
        own, opposing = DERIVED[command.kind]
        found += [*skill_violations(command.skill, own), *skill_violations(command.opposing_skill, (opposing,))]
    refuse([*found, *declared.violations(table, command.instant)])
    other = Stake(actor=target.id, skill=opposing)
    return ClashPlan(
        declared, Clash(kind=command.kind or "opposed", actor=declared.stake, target=other, instant=command.instant)
    )


def opposed_check(table: Table, plan: ClashPlan) -> None:
    tell_declared(table, plan.declared, plan.clash)
    stake, _, ae_failed = plan.declared.commit(table)
    explore(table, stake.actor)
    if not (ae_failed and plan.clash.kind == "ambush"):
        table.put_clash(table.added(replace(plan.clash, actor=stake)))


_SLASH = {"actor": "akira", "target": "hound", "technique": {"name": "Iron blade"}, "boosts": 1}
_AMBUSH = {"actor": "akira", "target": "hound", "kind": "ambush", "skill": "stealth"}

HANDLERS = (
    handler(check_attack, attack, _SLASH, shown_to="owner", report=rolled_clash, preview=preview_clash),
    handler(check_opposed_check, opposed_check, _AMBUSH, shown_to="owner", report=rolled_clash, preview=preview_clash),
)
