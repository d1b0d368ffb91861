"""What every game's sessions share: seats, the table, audiences, decisions, lasting effects and options."""

from .audiences import (
    OWNER,
    WHOLE,
    Gm,
    MayBeUnseen,
    Owner,
    Public,
    Viewer,
    Who,
    Whole,
    controller_of,
    owner_of,
    seen_when,
)
from .cast import Piece
from .cast_commands import cast_handlers, cast_moves
from .commands import Arriving, Assign, BringOn, Command, RemoveCharacter, Reveal, SuppliedDice, Whispering
from .decisions import Decision, pending
from .handlers import handler, table_play
from .items import Identified, Item, find, require, require_ids, require_unique, swap, without
from .lasting import Expiring, count_down
from .moves import Choice, Cost, Gauge, Move, Preview, Slot, choices_of, plain
from .protocol import Chapter, Handler, Outcome, Play
from .seats import GM, SPECTATOR, Leave, Role, Seat
from .table import Table

__all__ = [
    "GM",
    "OWNER",
    "SPECTATOR",
    "WHOLE",
    "Arriving",
    "Assign",
    "BringOn",
    "Chapter",
    "Choice",
    "Command",
    "Cost",
    "Decision",
    "Expiring",
    "Gauge",
    "Gm",
    "Handler",
    "Identified",
    "Item",
    "Leave",
    "MayBeUnseen",
    "Move",
    "Outcome",
    "Owner",
    "Piece",
    "Play",
    "Preview",
    "Public",
    "RemoveCharacter",
    "Reveal",
    "Role",
    "Seat",
    "Slot",
    "SuppliedDice",
    "Table",
    "Viewer",
    "Whispering",
    "Who",
    "Whole",
    "cast_handlers",
    "cast_moves",
    "choices_of",
    "controller_of",
    "count_down",
    "find",
    "handler",
    "owner_of",
    "pending",
    "plain",
    "require",
    "require_ids",
    "require_unique",
    "seen_when",
    "swap",
    "table_play",
    "without",
]
