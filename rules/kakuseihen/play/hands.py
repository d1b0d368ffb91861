"""Moving weapons and items: into the hand, out of it, and to somebody else."""

from collections.abc import Iterator
from itertools import count

from ...core.model import MAX_NUMBER, replace
from ...core.wording import Violation, say, violation
from ..names import named
from .belongings import HANDS, Belonging, CarriedWeapon, Item, WeaponPlace, moved, places_of, regrip
from .characters import Character
from .table import Table


def belonging(character: Character, weapon: str | None, item: str | None) -> Belonging | None:
    return named(character.weapons, weapon) if weapon else named(character.items, item) if item else None


def hand_violations(character: Character, thing: Belonging) -> Iterator[Violation]:
    if not character.can_hold(thing.hands):
        yield violation("smt.item.hands/full", name=character.name, thing=thing.name, hands=thing.hands)


def take_in_hand(table: Table, id: str, thing: Belonging, source: WeaponPlace) -> bool:
    """Whether it could be taken: a check may have waited on fate while the hands were filled."""
    if source not in places_of(thing) or not table[id].can_hold(thing.hands):
        return False
    for weapon in table[id].weapons:
        if thing.hands and weapon.has_spare_hand and table[id].hands_used + thing.hands > HANDS:
            table.put_belonging(id, regrip(weapon))
            with table.about(table[id]):
                table.ref.step("smt.item.hands/regrip", weapon=weapon.name)
    table.put_belonging(id, moved(thing, source, "held"))
    return True


def give_up(table: Table, id: str, thing: Belonging) -> None:
    """The weapon, or one of the items, leaves the character's hand for good."""
    character = table[id]
    if isinstance(thing, CarriedWeapon):
        table.put(replace(character, weapons=tuple(one for one in character.weapons if one.name != thing.name)))
    elif thing.count > 1:
        table.put_belonging(id, replace(thing, count=thing.count - 1, held=thing.held - 1))
    else:
        table.put(replace(character, items=tuple(one for one in character.items if one.name != thing.name)))


def use_up(table: Table, id: str, item: Item) -> None:
    """A small item is taken in hand on the way, which is a free action."""
    if not item.held:
        take_in_hand(table, id, item, "stowed")
    character = table[id]
    if item.consumable and (held := named(character.items, item.name)):
        give_up(table, id, held)
        with table.about(character):
            table.ref.step("smt.item.hands/used", item=item.name, left=item.count - 1)
        line = "smt.line/items_left" if item.count > 1 else "smt.line/last_item"
        table.tell_numbers(say(line, item=item.name, left=item.count - 1), character)


def _one_of(item: Item) -> Item:
    return replace(item, name="", count=1, held=0, dropped=0)


def receive(table: Table, id: str, thing: Belonging, *, in_hand: bool) -> None:
    """It goes among the items if the hands are full. Nothing is refused, which would tell what a hidden enemy has."""
    character = table[id]
    owned: tuple[Belonging, ...] = character.items if isinstance(thing, Item) else character.weapons
    same = named(owned, thing.name)
    if isinstance(thing, Item) and isinstance(same, Item) and _one_of(same) == _one_of(thing):
        thing = replace(same, count=min(same.count + thing.count, MAX_NUMBER))
    elif same:
        names = (f"{thing.name[:90]} ({number})" for number in count(2))
        thing = replace(thing, name=next(name for name in names if not named(owned, name)))
    table.put_belonging(id, thing)
    if in_hand and not take_in_hand(table, id, thing, "stowed"):
        with table.about(character):
            table.ref.step("smt.item.hands/stowed", name=character.name, thing=thing.name)
        table.tell_numbers(say("smt.line/hands_full", name=character.name, thing=thing.name), character)


def hand_over(table: Table, giver: str, thing: Belonging, receiver: str) -> None:
    give_up(table, giver, thing)
    one = replace(_one_of(thing), name=thing.name) if isinstance(thing, Item) else replace(thing, place="stowed")
    receive(table, receiver, one, in_hand=True)
