"""Handling weapons and items: the listed actions that move them, putting them away, and the GM's gifts."""

from collections.abc import Iterator
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Id, Name, model, replace
from ...core.play import Command, handler
from ...core.wording import Violation, say, violation
from ..actions import Action, rule_of
from ..ammunition import reloaded
from ..names import named, require_distinct, require_named
from .belongings import (
    MAX_ITEMS,
    MAX_WEAPONS,
    Belonging,
    CarriedWeapon,
    Item,
    WeaponPlace,
    filled,
    moved,
    places_of,
    regrip,
)
from .characters import Character
from .condition import unable_violations
from .hands import give_up, hand_over, hand_violations, receive, take_in_hand
from .table import Table

# Where a thing must be, and where the action leaves it.
MOVES: dict[Action, tuple[WeaponPlace, WeaponPlace]] = {
    "equip_small": ("stowed", "held"),
    "equip_medium": ("stowed", "held"),
    "equip_large": ("stowed", "held"),
    "quick_equip_medium": ("stowed", "held"),
    "quick_equip_large": ("stowed", "held"),
    "draw_katana": ("stowed", "held"),
    "pick_up": ("ground", "held"),
    "reload": ("held", "held"),
    "hand_over": ("held", "held"),
    "let_go": ("held", "ground"),
    "put_down": ("held", "ground"),
    "change_grip": ("held", "held"),
    "nock_arrow": ("held", "held"),
    "toggle_laser_sight": ("held", "held"),
}
WEAPONS_ONLY: tuple[Action, ...] = ("draw_katana", "reload", "change_grip", "nock_arrow", "toggle_laser_sight")


@model
class Stow(Command):
    """Put a weapon or an item that is in hand among the items (しまう). In battle it is unlisted, so the GM's to send."""

    type: Literal["stow"]
    actor: Id
    """Whose it is."""
    weapon: Name | None = None
    """The weapon (武器). Give this or `item`."""
    item: Name | None = None
    """The item (アイテム) of which one is put away."""

    def __post_init__(self) -> None:
        if (self.weapon is None) == (self.item is None):
            raise Invalid("/item", "smt.input/weapon_or_item")


@model
class GiveGear(Command):
    """Give a character what it finds or buys (入手)."""

    type: Literal["give_gear"]
    actor: Id
    """Who gets it."""
    weapons: Annotated[tuple[CarriedWeapon, ...], MaxLen(MAX_WEAPONS)] = ()
    """Each replaces a weapon of the same name, which is how one is repaired. With no hand free it is stowed."""
    items: Annotated[tuple[Item, ...], MaxLen(MAX_ITEMS)] = ()
    """They go among the items, and add to the count of any that are just like them."""

    def __post_init__(self) -> None:
        if not self.weapons and not self.items:
            raise Invalid("/items", "smt.input/no_gear")
        require_distinct((weapon.name for weapon in self.weapons), "/weapons/{}/name")


def thing_named(character: Character, weapon: str | None, item: str | None) -> Belonging | None:
    if weapon:
        return require_named(character.weapons, weapon, "/weapon")
    return require_named(character.items, item, "/item") if item else None


def unfit(action: Action, reason: str, name: str) -> Violation:
    why = say(f"smt.unfit/{reason}", name=name)
    return violation(f"{rule_of(action)}/unfit", action=say(f"smt.action/{action}"), reason=why)


def handling_violations(
    table: Table, action: Action, actor: Character, thing: Belonging, target: Character | None
) -> Iterator[Violation]:
    source = MOVES[action][0]
    if source not in places_of(thing):
        yield unfit(action, places_of(thing)[0], thing.name)
    elif source != "held":
        yield from hand_violations(actor, thing)
    if thing.size and "equip" in action and not action.endswith(thing.size):
        yield unfit(action, thing.size, thing.name)
    if action == "draw_katana" and not (isinstance(thing, CarriedWeapon) and thing.katana):
        yield unfit(action, "no_katana", thing.name)
    if action == "change_grip" and not thing.hands:
        yield unfit(action, "no_grip", thing.name)
    elif action == "change_grip" and thing.hands == 1 and not actor.hand_free:
        yield violation("smt.item.hands/full", name=actor.name, thing=thing.name, hands=2)
    if target and table.viewer.sees_numbers(target.id):
        owned, limit = (target.items, MAX_ITEMS) if isinstance(thing, Item) else (target.weapons, MAX_WEAPONS)
        if len(owned) >= limit:
            yield unfit(action, "no_room", target.name)


def handle(table: Table, action: Action, id: str, thing: Belonging, target: str | None) -> None:
    source, to = MOVES[action]
    if target:
        hand_over(table, id, thing, target)
    elif source != "held":
        take_in_hand(table, id, thing, source)
    elif isinstance(thing, CarriedWeapon) and action == "change_grip":
        table.put_belonging(id, regrip(thing))
        table.tell_numbers(say(f"smt.line/grip_{regrip(thing).hands}"), table[id])
    elif isinstance(thing, CarriedWeapon) and action == "reload" and thing.magazine:
        with table.about(table[id]):
            table.put_belonging(id, replace(thing, magazine=reloaded(thing.name, thing.magazine, table.ref)))
        table.tell_numbers(say("smt.line/rounds", left=thing.magazine.capacity), table[id])
    else:
        table.put_belonging(id, moved(thing, source, to))


def check_stow(table: Table, command: Stow) -> tuple[str, Belonging]:
    actor = table.actor(command.actor)
    thing = thing_named(actor, command.weapon, command.item)
    assert thing
    found = list(unable_violations(table, actor, "no_action"))
    if actor.in_battle and not table.seat.is_gm:
        found.append(violation("smt.turn.major/unlisted"))
    if "held" not in places_of(thing):
        found.append(violation("smt.item.hands/not_held", item=thing.name))
    refuse(found)
    return actor.id, thing


def stow(table: Table, plan: tuple[str, Belonging]) -> None:
    id, thing = plan
    table.put_belonging(id, moved(thing, "held", "stowed"))
    veiled = say("smt.does/stow", name=table[id].name, thing=say("smt.term/something"))
    table.tell_numbers(say("smt.does/stow", name=table[id].name, thing=thing.name), table[id], otherwise=veiled)


def check_give_gear(table: Table, command: GiveGear) -> GiveGear:
    actor = table.actor(command.actor, offstage=True)
    if len(actor.weapons) + sum(not named(actor.weapons, one.name) for one in command.weapons) > MAX_WEAPONS:
        raise Invalid("/weapons", "input/too_many", limit=MAX_WEAPONS)
    if len(actor.items) + len(command.items) > MAX_ITEMS:
        raise Invalid("/items", "input/too_many", limit=MAX_ITEMS)
    return command


def give_gear(table: Table, command: GiveGear) -> None:
    actor = table[command.actor]
    things = [one.name for one in command.weapons]
    things += [f"{one.name}×{one.count}" if one.count > 1 else one.name for one in command.items]
    veiled = say("smt.line/adjusted_veiled", name=actor.name)
    table.tell_numbers(say("smt.line/gets", name=actor.name, things=things), actor, otherwise=veiled)
    for weapon in command.weapons:
        if old := named(table[actor.id].weapons, weapon.name):
            give_up(table, actor.id, old)
        receive(table, actor.id, replace(filled(weapon), place="stowed"), in_hand=weapon.place == "held")
    for item in command.items:
        receive(table, actor.id, replace(item, held=0, dropped=0), in_hand=False)


_SALVES = {"actor": "aoi", "items": [{"name": "Salve", "count": 3, "heals": True, "base_power": 15}]}

HANDLERS = (
    handler(check_stow, stow, {"actor": "aoi", "weapon": "Old pistol"}, shown_to="owner"),
    handler(check_give_gear, give_gear, _SALVES, shown_to="owner", gm_only=True),
)
