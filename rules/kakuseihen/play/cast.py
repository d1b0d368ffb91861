"""The GM's hand on the characters."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import MaxLen

from ...core.errors import Invalid, refuse
from ...core.model import Amount, Id, Name, Number, model
from ...core.play import Assign, Command, Handler, Outcome, RemoveCharacter, Reveal, Seat
from ...core.referee import Referee
from ...core.wording import say
from ..checks import advanced_violations
from ..fate import Fate, daily_limit
from ..names import require_distinct, require_named
from ..statuses import Status
from .battle import withdraw
from .characters import MAX_STATUSES, MAX_WEAPONS, CarriedWeapon, Character, Row, Sheet, Side
from .economy import pending_violations
from .state import MAX_CHARACTERS, State
from .table import PlayResult, Table


@model
class AddCharacter(Command):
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
    row: Row = "front"
    """Its row (隊列)."""

    def __post_init__(self) -> None:
        require_distinct((weapon.name for weapon in self.weapons), "/weapons/{}/name")


@model
class Adjust(Command):
    """Change a character's gauges (増減). Gains stop at the maximum, MP stops at 0, and HP at 0 or less is reported."""

    type: Literal["adjust"]
    actor: Id
    """Whose gauges."""
    hp: Number = 0
    """Added to HP; negative for a loss."""
    mp: Number = 0
    """Added to MP."""
    fate: Number = 0
    """Added to fate (命運). Today's uses stay as they were counted."""


@model
class Inflict(Command):
    """Give a character a bad status (BS付与)."""

    type: Literal["inflict"]
    actor: Id
    """Who suffers it."""
    status: Status
    """The status. It replaces one of the same name."""


@model
class Cure(Command):
    """Remove a bad status (BS解除) without a check."""

    type: Literal["cure"]
    actor: Id
    """Who is cured."""
    status: Name
    """The name of the status."""


def add_character(state: State, command: AddCharacter, seat: Seat, ref: Referee) -> Outcome[State, None]:
    if any(character.id == command.id for character in state.characters):
        raise Invalid("/id", "input/duplicate", id=command.id)
    if len(state.characters) >= MAX_CHARACTERS:
        raise Invalid("/id", "input/too_many", limit=MAX_CHARACTERS)
    character = Character(
        id=command.id,
        name=command.name,
        seat=None,
        side=command.side,
        revealed=False,
        in_battle=state.in_battle,
        row=command.row,
        statuses=(),
        stance=False,
        waits=0,
        sheet=command.sheet,
        hp=command.sheet.max_hp,
        mp=command.sheet.max_mp,
        fate=Fate(points=command.fate, uses_left=daily_limit(command.fate), scenario=0),
        weapons=command.weapons,
        focus=None,
        delay_to=None,
    )
    table = Table(state, seat, ref)
    table.set(characters=(*state.characters, character))
    table.tell(say("smt.summary/added", name=character.name))
    return table.done(show_command=not character.hidden)


def remove_character(state: State, command: RemoveCharacter, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table[command.actor]
    refuse(pending_violations(state))
    table.tell(say("smt.summary/removed", name=actor.name))
    withdraw(table, actor)
    table.set(characters=tuple(other for other in table.state.characters if other.id != actor.id))
    return table.done()


def assign(state: State, command: Assign, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    table.change(command.actor, seat=command.seat)
    table.tell(say("summary/assign" if command.seat else "summary/unassign", name=table[command.actor].name))
    return table.done()


def reveal(state: State, command: Reveal, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    table.change(command.actor, revealed=command.revealed)
    actor = table[command.actor]
    table.tell(say("smt.summary/concealed" if actor.hidden else "smt.summary/revealed", name=actor.name))
    return table.done()


def adjust(state: State, command: Adjust, seat: Seat, ref: Referee) -> Outcome[State, PlayResult]:
    table = Table(state, seat, ref)
    before = table.actor(command.actor)
    table.shift(before.id, hp=command.hp, mp=command.mp)
    table.change(before.id, fate=replace(before.fate, points=max(0, before.fate.points + command.fate)))
    actor = table[before.id]
    line = say("smt.summary/adjusted", name=actor.name, hp=actor.hp, mp=actor.mp, fate=actor.fate.points)
    table.tell_of(actor, line, say("smt.summary/adjusted_veiled", name=actor.name))
    return table.report()


def inflict(state: State, command: Inflict, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table.actor(command.actor)
    if len(actor.statuses) >= MAX_STATUSES:
        raise Invalid("/status", "input/too_many", limit=MAX_STATUSES)
    refuse(advanced_violations(command.status.advanced))
    table.inflict(actor.id, command.status)
    table.tell(say("smt.summary/inflicted", name=actor.name, status=command.status.name))
    return table.done()


def cure(state: State, command: Cure, seat: Seat, ref: Referee) -> Outcome[State, None]:
    table = Table(state, seat, ref)
    actor = table[command.actor]
    status = require_named(actor.statuses, command.status, "/status")
    table.cure(actor.id, status.name)
    table.tell(say("smt.summary/cured", name=actor.name, status=status.name))
    return table.done()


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
        "abilities": [{"name": "agility", "value": 45}, {"name": "dexterity", "value": 50}],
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
    "weapons": [
        {"name": "Old pistol", "kind": "ranged", "value": 65, "base_power": 14, "power_dice": 2, "accident_value": 85}
    ],
}

HANDLERS = (
    Handler(add_character, _AOI, gm_only=True),
    Handler(remove_character, {"actor": "ghoul"}, gm_only=True),
    Handler(assign, {"actor": "aoi", "seat": None}, gm_only=True),
    Handler(reveal, {"actor": "ghoul", "revealed": True}, gm_only=True),
    Handler(adjust, {"actor": "aoi", "hp": -6}, gm_only=True),
    Handler(inflict, {"actor": "aoi", "status": {"name": "sleep", "ability": "mind"}}, gm_only=True),
    Handler(cure, {"actor": "aoi", "status": "sleep"}, gm_only=True),
)
