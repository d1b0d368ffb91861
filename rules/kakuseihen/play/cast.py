"""Adding, changing and removing characters."""

from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import refuse
from ...core.model import Amount, Id, Name, Number, model, replace
from ...core.play import Arriving, Command, RemoveCharacter, cast_handlers, handler
from ...core.wording import say
from ..fate import Fate, daily_limit
from ..names import require_distinct
from .battle import withdraw
from .belongings import HANDS, MAX_ITEMS, MAX_WEAPONS, CarriedWeapon, Item, filled
from .characters import Character, Row, Sheet, Side
from .economy import pending_violations
from .gauges import lose_hp, restore, spend, tell_fall
from .state import MAX_CHARACTERS
from .table import Table, report


@model
class AddCharacter(Arriving):
    """Add a character (キャラクター追加) at full HP and MP. During a battle it joins, and acts from the next initiative."""

    type: Literal["add_character"]
    id: Id
    """The id that commands will name it by."""
    name: Name
    """Its name, which everybody sees."""
    side: Side
    """An enemy's figures are hidden from players."""
    sheet: Sheet
    """Its sheet."""
    fate: Amount = 0
    """Its fate (命運), from which today's uses are counted."""
    weapons: Annotated[tuple[CarriedWeapon, ...], MaxLen(MAX_WEAPONS)] = ()
    """Its weapons (武器)."""
    items: Annotated[tuple[Item, ...], MaxLen(MAX_ITEMS)] = ()
    """Its other belongings (アイテム)."""
    row: Row = "front"
    """Its row (隊列)."""

    def __post_init__(self) -> None:
        require_distinct((weapon.name for weapon in self.weapons), "/weapons/{}/name")
        require_distinct((item.name for item in self.items), "/items/{}/name")


@model
class Adjust(Command):
    """Change a character's gauges (増減). Gains stop at the maximum, MP stops at 0, and at 0 HP or less it falls."""

    type: Literal["adjust"]
    actor: Id
    """Whose gauges."""
    hp: Number = 0
    """Added to HP; negative for a loss."""
    mp: Number = 0
    """Added to MP."""
    fate: Number = 0
    """Added to fate (命運). Today's uses stay as they were counted."""
    fights_on: bool | None = None
    """From the GM only: whether it acts although it has no HP left, until it is next healed above 0."""


def check_add_character(table: Table, command: AddCharacter) -> AddCharacter:
    table.gm_only_if(command.side != "pc")
    table.require_room(command.id, MAX_CHARACTERS)
    return command


def add_character(table: Table, command: AddCharacter) -> None:
    character = Character(
        id=command.id,
        name=command.name,
        side=command.side,
        revealed=False,
        in_battle=table.state.in_battle and not command.offstage,
        row=command.row,
        statuses=(),
        stance=False,
        waits=0,
        sheet=command.sheet,
        hp=command.sheet.max_hp,
        mp=command.sheet.max_mp,
        fate=Fate(points=command.fate, uses_left=daily_limit(command.fate), scenario=0),
        weapons=tuple(map(filled, command.weapons)),
        items=command.items,
        focus=None,
        delay_to=None,
    )
    character = table.arrive(character, command)
    line = "offstage" if character.offstage else "joins" if character.in_battle else "added"
    table.tell(say(f"smt.line/{line}", name=character.name), character)
    if character.hands_used > HANDS:
        table.tell_numbers(say("smt.line/many_hands", name=character.name, hands=character.hands_used), character)


def check_remove_character(table: Table, command: RemoveCharacter) -> str:
    table.secret |= table.find(command.actor, "/actor", offstage=True).unseen
    refuse(pending_violations(table, all_of_them=True))
    return command.actor


def remove_character(table: Table, id: str) -> None:
    table.tell(say("smt.line/removed", name=table[id].name), table[id])
    withdraw(table, id)
    table.drop(id)


def check_adjust(table: Table, command: Adjust) -> Adjust:
    table.actor(command.actor, offstage=True)
    table.gm_only_if(command.fights_on is not None)
    return command


def adjust(table: Table, command: Adjust) -> None:
    id, start = command.actor, table[command.actor]
    if start.hidden:
        table.tell(say("smt.line/adjusted_veiled", name=start.name), start)
    if command.fights_on is not None:
        table.put(replace(start, fights_on=command.fights_on))
        table.tell_numbers(
            say("smt.line/fights_on" if command.fights_on else "smt.line/fights_no_more", name=start.name), start
        )
        tell_fall(table, start)
    if command.hp < 0:
        lose_hp(table, id, -command.hp, None)
    elif command.hp:
        restore(table, id, "hp", command.hp)
    if command.mp < 0:
        spend(table, id, "mp", -command.mp, "smt.line/loses")
    elif command.mp:
        restore(table, id, "mp", command.mp)
    before, after = start.fate.points, max(0, start.fate.points + command.fate)
    if after != before:
        table.put(replace(table[id], fate=replace(start.fate, points=after)))
        table.tell_numbers(say("smt.line/fate", name=start.name, before=before, after=after), start)
    if table[id] == start and command.hp <= 0 and command.mp <= 0 and command.fights_on is None:
        table.tell_numbers(say("smt.line/unchanged", name=start.name), start)


_AOI = {
    "id": "aoi",
    "name": "Aoi",
    "side": "pc",
    "fate": 14,
    "sheet": {
        "max_hp": 48,
        "max_mp": 20,
        "movement": 12,
        "defense": 4,
        "abilities": [
            {"name": "agility", "value": 45},
            {"name": "dexterity", "value": 50},
            {"name": "精神力", "value": 20},
        ],
        "book_evasion": {"melee": 35, "ranged": 30, "magic": 20},
        "skills": [
            {
                "name": "Mending light",
                "timing": "normal",
                "kind": "magic",
                "value": 55,
                "mp_cost": 4,
                "base_power": 12,
                "heals": True,
            }
        ],
    },
    "items": [{"name": "Salve", "count": 2, "heals": True, "base_power": 15}],
    "weapons": [
        {"name": "Old pistol", "kind": "ranged", "value": 65, "base_power": 14, "power_dice": 2, "accident_value": 85}
    ],
}

HANDLERS = (
    handler(check_add_character, add_character, _AOI, shown_to="owner", gm_only=True, players_may="add_character"),
    handler(check_remove_character, remove_character, {"actor": "ghoul"}, shown_to="everyone", gm_only=True),
    *cast_handlers(Table, "aoi"),
    handler(
        check_adjust,
        adjust,
        {"actor": "aoi", "hp": -6},
        shown_to="owner",
        report=report,
        gm_only=True,
        players_may="adjust",
    ),
)
