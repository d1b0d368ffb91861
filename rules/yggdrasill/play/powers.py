"""Actions that are not attacks: powers and items."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from ...core.errors import refuse
from ...core.model import Amount, Id, Name, Named, model, replace
from ...core.play import Preview, handler
from ...core.wording import Violation, say, violation
from ..attacks import AttackPower
from ..gauges import healing_violations
from ..healing import Item, Recovery, roll_item
from ..techniques import Technique, look_up
from .characters import Character
from .commands import Aimed, Prompted
from .declarations import use_activation_burst
from .effects import leave_effects
from .legality import (
    gone,
    misplaced_territory,
    no_activation_burst,
    out_of_turn,
    too_many_targets,
    unaffordable,
)
from .phrases import quoted
from .previews import cost_preview
from .symptoms import manages_to_act, strikes
from .table import Table
from .turns import take_action
from .vitals import heal

Gauge = Annotated[Literal["hp", "pp"], Named("YggdrasillGauge", "HP or PP.")]


@model
class Use(Prompted):
    target: Id | None = None
    """Whom it is used on; the actor if left out."""
    activation_burst: bool = False
    """An activation burst (発動バースト), for a factor die, to act in spite of ill effects and symptoms."""


@model
class UsePower(Use, Aimed):
    """Use a power that is not an attack, such as healing. In battle it takes the turn. Dice: one healing roll."""

    type: Literal["use_power"]
    name: Name
    """The technique's name. One on the actor's sheet needs no other field, and leaves its effects."""
    pp_cost: Amount = 0
    """The PP that it costs."""
    healing: AttackPower | None = None
    """What it heals, as dice and a fixed part."""
    restores: Gauge = "hp"
    """What `healing` restores. No power may restore PP."""


@model
class UseItem(Use):
    """Use one of the actor's recovery items (アイテム回復). In battle it takes the turn."""

    type: Literal["use_item"]
    item: Item
    """Which item."""


def no_item(holder: Character, item: Item) -> Iterator[Violation]:
    if not getattr(holder.items, item):
        yield violation("ygg.heal.item/none", name=holder.name, item=say(f"ygg.term/{item}"))


def consume(table: Table, id: str, item: Item) -> None:
    holder = table[id]
    table.put(replace(holder, items=replace(holder.items, **{item: getattr(holder.items, item) - 1})))


def _use_violations(table: Table, command: Use, actor: Character, targets: list[Character]) -> Iterator[Violation]:
    yield from out_of_turn(table, actor)
    for target in targets:
        if target is not actor:
            yield from gone(target)
    if command.activation_burst:
        yield from no_activation_burst(actor)


def _goes_ahead(table: Table, command: Use) -> bool:
    """The pre-action of a power or an item, which takes the turn whatever comes of it."""
    if command.activation_burst:
        use_activation_burst(table, command.actor)
        table.tell(say("ygg.say/activation_burst", name=table[command.actor].name), table[command.actor])
    return manages_to_act(table, command.actor, command.activation_burst)


class PowerPlan(NamedTuple):
    command: UsePower
    technique: Technique
    targets: list[Character]


def check_use_power(table: Table, command: UsePower) -> PowerPlan:
    actor = table.actor(command.actor)
    table.expect(command)
    targets = table.aimed_at(command) or [actor]
    named = Technique(name=command.name, pp_cost=command.pp_cost, healing=command.healing)
    technique = look_up(actor.sheet.techniques, named, "/name")
    found = [*_use_violations(table, command, actor, targets), *unaffordable(actor, technique.pp_cost)]
    found += [*too_many_targets(technique, targets), *misplaced_territory(technique)]
    if technique.attack or technique.kind == "attack":
        found.append(violation("ygg.attack.hit/needed", technique=technique.name))
    if command.restores == "pp":
        found.append(violation("ygg.heal.power/pp"))
    if technique.healing:
        found += healing_violations(min((one.gauges for one in targets), key=lambda gauges: gauges.hp))
    refuse(found)
    return PowerPlan(command, technique, targets)


def roll_healing(table: Table, user: Character, technique: Technique, targets: list[Character]) -> Recovery:
    if not (healing := technique.healing):
        return Recovery()
    with table.about(user):
        recovery = Recovery(hp=max(0, sum(table.ref.roll(healing.d6, 6, "healing")) + healing.flat))
        table.ref.step("ygg.heal.power", power=technique.name, amount=recovery.hp)
    for target in targets:
        heal(table, target.id, recovery, named=[user.id] != [one.id for one in targets])
    return recovery


def use_power(table: Table, plan: PowerPlan) -> Recovery:
    command, technique = plan.command, plan.technique
    actor, targets, recovery = table[command.actor], [table[one.id] for one in plan.targets], Recovery()
    if _goes_ahead(table, command):
        key = "ygg.say/uses_self" if targets == [actor] else "ygg.say/uses"
        told = say(key, name=actor.name, targets=[one.name for one in targets], what=quoted(technique.name))
        if actor.hidden:
            table.tell_numbers(told, actor, *targets, otherwise=say("ygg.say/uses_power", name=actor.name))
        else:
            table.tell(told, actor, *targets)
        table.charge(actor.id, pp=technique.pp_cost)
        if technique.weapon or not strikes(table, actor.id, "power", command.activation_burst):
            recovery = roll_healing(table, actor, technique, targets)
            leave_effects(table, technique, actor, targets)
    take_action(table, actor.id)
    return recovery


def preview_power(table: Table, plan: PowerPlan) -> Preview:
    return cost_preview(plan.technique.pp_cost, plan.command.activation_burst, plan.technique.healing)


def check_use_item(table: Table, command: UseItem) -> UseItem:
    actor, target = table.actor(command.actor), table.find(command.target or command.actor, "/target")
    table.expect(command)
    unfit = healing_violations(target.gauges, black=command.item == "magnum_black")
    refuse([*_use_violations(table, command, actor, [target]), *no_item(actor, command.item), *unfit])
    return command


def use_item(table: Table, command: UseItem) -> Recovery:
    actor, target, recovery = table[command.actor], table[command.target or command.actor], Recovery()
    if _goes_ahead(table, command):
        consume(table, actor.id, command.item)
        key = "ygg.say/uses_self" if target is actor else "ygg.say/uses"
        table.tell(
            say(key, name=actor.name, targets=[target.name], what=say(f"ygg.term/{command.item}")), actor, target
        )
        with table.about(actor):
            recovery = roll_item(command.item, table.ref)
        heal(table, target.id, recovery, named=target is not actor)
    take_action(table, actor.id)
    return recovery


def preview_item(table: Table, command: UseItem) -> Preview:
    return cost_preview(0, command.activation_burst, AttackPower(d6=2 if command.item == "magnum_black" else 1))


_MEND = {"actor": "mio", "name": "Mend", "pp_cost": 3, "target": "akira", "healing": {"d6": 2}}
_DRINK = {"actor": "akira", "item": "magnum"}

HANDLERS = (
    handler(check_use_power, use_power, _MEND, shown_to="owner", plain_result=True, preview=preview_power),
    handler(check_use_item, use_item, _DRINK, shown_to="owner", plain_result=True, preview=preview_item),
)
