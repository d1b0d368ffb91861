"""Powers, items, first aid and resuscitation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from ...core.errors import refuse
from ...core.model import Amount, Id, Name, Named, model
from ...core.play import Handler, Outcome, Seat
from ...core.referee import Referee
from ...core.wording import Argument, Violation, say, violation
from .. import care
from ..attacks import AttackPower
from ..gauges import healing_violations
from ..healing import FIRST_AID_COST, Item, Recovery, roll_item
from ..skills import Skill
from .characters import Character
from .exploration import explore, resting
from .flow import finish, take_action
from .stakes import CheckDeclaration, Raise, activation_violations, skill_side, use_activation_burst
from .state import Stake, State
from .table import Act, Prompted, Table, gone, unable, unaffordable
from .vitals import earn, heal

Gauge = Annotated[Literal["hp", "pp"], Named("YggdrasillGauge", "HP or PP.")]


@model
class Use(Prompted):
    target: Id | None = None
    """Whom it is used on; the actor if left out."""
    activation_burst: bool = False
    """An activation burst (発動バースト), for a factor die, to act in spite of ill effects and symptoms."""


@model
class UsePower(Use):
    """Use a power that is not an attack, such as healing. In battle it takes the turn."""

    type: Literal["use_power"]
    name: Name
    """The technique's name."""
    pp_cost: Amount = 0
    """The PP that it costs."""
    healing: AttackPower | None = None
    """What it heals, as dice and a fixed part. The GM applies any other effect."""
    restores: Gauge = "hp"
    """What `healing` restores. No power may restore PP."""


@model
class UseItem(Use):
    """Use one of the actor's recovery items (アイテム回復). In battle it takes the turn."""

    type: Literal["use_item"]
    item: Item
    """Which item."""


@model
class Treat(CheckDeclaration):
    target: Id
    """The patient."""
    skill: Skill = "knowledge"
    """Knowledge (知識) or technique (技術)."""


@model
class FirstAid(Treat, Act):
    """Give first aid (応急処置), for 1 PP. Dice: the check, then the healing."""

    type: Literal["first_aid"]


@model
class Resuscitate(Treat, Prompted):
    """Try to resuscitate (蘇生) a fallen PC. Dice: the check, then on a success 2D6 HP."""

    type: Literal["resuscitate"]


def no_item(holder: Character, item: Item) -> Iterator[Violation]:
    if not getattr(holder.items, item):
        yield violation("ygg.heal.item/none", name=holder.name, item=say(f"ygg.term/{item}"))


def consume(table: Table, id: str, item: Item) -> None:
    items = table[id].items
    table.edit(id, items=replace(items, **{item: getattr(items, item) - 1}))


def _use_violations(table: Table, command: Use, actor: Character, target: Character) -> Iterator[Violation]:
    yield from table.turn(actor)
    if target is not actor:
        yield from gone(target)
    if command.activation_burst:
        yield from activation_violations(actor)


def _summarize(ref: Referee, key: str, actor: Character, target: Character, **args: Argument) -> None:
    ref.summarize(f"{key}_self" if target is actor else key, name=actor.name, target=target.name, **args)


def use_power(state: State, command: UsePower, seat: Seat, ref: Referee) -> Outcome[State, Recovery]:
    table, healing = Table(state, seat, ref), command.healing
    actor, target = table.actor(command), table.find(command.target or command.actor, "/target")
    found = [*_use_violations(table, command, actor, target), *unaffordable(actor, command.pp_cost)]
    if command.restores == "pp":
        found.append(violation("ygg.heal.power/pp"))
    refuse([*found, *(healing_violations(target.gauges) if healing else ())])
    if command.activation_burst:
        use_activation_burst(table, actor.id)
    table.count(actor.id, pp_owed=command.pp_cost)
    ref.summarize("ygg.summary/acts", name=actor.name)
    recovery = Recovery()
    with table.veil(actor.id):
        _summarize(ref, "ygg.summary/uses", actor, target, what=command.name)
        if healing:
            recovery = Recovery(hp=max(0, sum(ref.roll(healing.d6, 6, "healing")) + healing.flat))
            ref.step("ygg.heal.power", power=command.name, amount=recovery.hp)
    heal(table, target.id, recovery)
    take_action(table, actor.id)
    return finish(table, recovery, not actor.hidden)


def use_item(state: State, command: UseItem, seat: Seat, ref: Referee) -> Outcome[State, Recovery]:
    table, item = Table(state, seat, ref), command.item
    actor, target = table.actor(command), table.find(command.target or command.actor, "/target")
    unfit = healing_violations(target.gauges, black=item == "magnum_black")
    refuse([*_use_violations(table, command, actor, target), *no_item(actor, item), *unfit])
    if command.activation_burst:
        use_activation_burst(table, actor.id)
    consume(table, actor.id, item)
    _summarize(ref, "ygg.summary/uses", actor, target, what=say(f"ygg.term/{item}"))
    with table.veil(actor.id):
        recovery = roll_item(item, ref)
    heal(table, target.id, recovery)
    take_action(table, actor.id)
    return finish(table, recovery, not actor.hidden)


def _treating_violations(table: Table, declared: Raise, target: Character) -> Iterator[Violation]:
    # In battle, the treatment's own rule is the one to name.
    yield from table.timing(table.state.phase if table.state.battle else "exploration")
    yield from unable(declared.actor)
    yield from gone(target)
    yield from declared.violations()


def first_aid(state: State, command: FirstAid, seat: Seat, ref: Referee) -> Outcome[State, care.FirstAidResult]:
    table = Table(state, seat, ref)
    actor, target = table.actor(command), table.find(command.target, "/target")
    declared = Raise(table, Stake(actor=actor.id, skill=command.skill), command, FIRST_AID_COST)
    healed = target.tally.healed_scene
    aid = care.FirstAid(
        value=0,
        skill=command.skill,
        in_battle=bool(state.battle),
        gauges=target.gauges,
        treated_this_scene=target.tally.treated_scene == state.scene,
        scenes_since_healed=None if healed is None else state.scene - healed,
    )
    refuse([*_treating_violations(table, declared, target), *resting(table, actor), *care.first_aid_violations(aid)])
    aid = replace(aid, **vars(skill_side(table, declared.commit())), gauges=None)
    ref.summarize("ygg.summary/acts", name=actor.name)
    with table.veil(actor.id):
        result = care.give_first_aid(aid, ref)
        _summarize(ref, "ygg.summary/treats", actor, target, healed=result.healed)
    heal(table, target.id, Recovery(hp=result.healed))
    table.tally(target.id, treated_scene=state.scene, healed_scene=state.scene if result.healed else healed)
    explore(table, actor.id)
    return finish(table, replace(result, pp_cost=declared.cost), not actor.hidden)


def resuscitate(
    state: State, command: Resuscitate, seat: Seat, ref: Referee
) -> Outcome[State, care.ResuscitationResult]:
    table = Table(state, seat, ref)
    actor, target = table.actor(command), table.find(command.target, "/target")
    declared = Raise(table, Stake(actor=actor.id, skill=command.skill), command, state.house_rules.resuscitation_cost)
    attempt = care.Resuscitation(
        value=0,
        skill=command.skill,
        in_battle=bool(state.battle),
        earlier_tries=target.tally.resuscitations,
        tries_left=target.tally.tries_left,
        house_rules=state.house_rules,
    )
    found = [*_treating_violations(table, declared, target), *care.resuscitation_violations(attempt)]
    if target.standing or (target.tally.tries_left is None and not state.battle and not target.lost):
        found.append(violation("ygg.state.resuscitate/not_down", name=target.name))
    refuse(found)
    attempt = replace(attempt, **vars(skill_side(table, declared.commit())))
    ref.summarize("ygg.summary/acts", name=actor.name)
    with table.veil(actor.id):
        result = care.resuscitate(attempt, ref)
        outcome = say("ygg.term/success" if result.success else "ygg.term/failure")
        ref.summarize("ygg.summary/resuscitates", name=actor.name, target=target.name, outcome=outcome)
    table.count(target.id, resuscitations=1, tries_left=-1)
    heal(table, target.id, Recovery(hp=result.hp or 0))
    earn(table, actor.id, result.factor_dice_earned)
    table.tally(actor.id, active_scene=state.scene)
    return finish(table, replace(result, pp_cost=declared.cost), not actor.hidden)


HANDLERS = (
    Handler(use_power, {"actor": "mio", "name": "Mend", "pp_cost": 3, "target": "akira", "healing": {"d6": 2}}),
    Handler(use_item, {"actor": "akira", "item": "magnum"}),
    Handler(first_aid, {"actor": "mio", "target": "akira", "skill": "knowledge"}),
    Handler(resuscitate, {"actor": "mio", "target": "akira", "concentration": 5}),
)
