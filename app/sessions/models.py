"""The bodies and answers of the session routes. Those that hold a game's types are narrowed in `shapes`."""

from typing import Annotated, Any, Literal

from annotated_types import Len, MaxLen

from rules.core.dice import Roll
from rules.core.model import Amount, MayBeAbsent, Name, Named, Pattern, model
from rules.core.play import Decision, Leave, Preview, Role
from rules.core.wording import Step, Violation

from .commands import Change
from .fairness import Epochs
from .limits import MAX_EPOCHS, MAX_SEATS
from .records import EventRecord

SuppliedDiceSetting = Annotated[
    Literal["nobody", "gm", "players"],
    Named("SuppliedDiceSetting", "Who may send the table's own faces with a command. `players` includes the GMs."),
]
PlayersMay = Annotated[tuple[Leave, ...], MaxLen(10)]


@model
class NewSession:
    """A session (卓) to open."""

    name: Name
    """What the table calls it."""
    house_rules: Any
    """The table's switches (ハウスルール), for every command of the session."""
    supplied_dice: SuppliedDiceSetting = "gm"
    """Who may send the table's own faces."""
    players_may: PlayersMay = ()
    """What the players may do that is otherwise the GM's."""


@model
class Session:
    """A session (卓), as this seat may see it."""

    id: str
    """The session's id."""
    name: str
    """What the table calls it."""
    version: int
    """The number of events so far."""
    closed: bool
    """Whether play has ended."""
    supplied_dice: SuppliedDiceSetting
    """Who may send the table's own faces."""
    players_may: PlayersMay
    """What the players may do that is otherwise the GM's."""
    seat: str
    """The seat that is looking."""
    role: Role
    """That seat's role."""
    dice_epochs: Epochs
    """The commitments to the server's dice."""
    state: Any
    """The game."""


@model
class OpenedSession(Session):
    """A session that has just been opened or imported."""

    gm_token: str
    """The GM's bearer token. It is shown only this once."""


@model
class NewSeat:
    """A seat (席) to add."""

    name: Name
    """Who sits there."""
    role: Role
    """What the seat may do."""
    external_id: Annotated[str, Len(1, 200)] | None = None
    """The client's own id for the person, such as a chat account's."""


@model
class SeatEntry(NewSeat):
    """A seat (席)."""

    id: Annotated[str, Pattern("^[0-9a-f]{12}$")]
    """The seat's id, for `assign` and `Saitei-Seat`."""


@model
class SeatList:
    """The seats of a session."""

    items: list[SeatEntry]
    """Oldest first."""


@model
class Sitter:
    """Somebody at the table (参加者)."""

    id: str
    """The seat's id, as events, characters and a whisper's `to` have it."""
    name: str
    """Who sits there."""
    role: Role
    """What the seat may do."""


@model
class Roster:
    """Who is at the table."""

    items: list[Sitter]
    """Oldest first."""


@model
class SeatToken:
    """A seat's new token."""

    id: str
    """The seat's id."""
    token: str
    """Its bearer token. It is shown only this once."""


@model
class Legality:
    """Whether a command would be allowed now."""

    legal: bool
    """True when no rule is broken."""
    violations: tuple[Violation, ...]
    """Every rule that is broken."""
    preview: Annotated[Preview | None, MayBeAbsent()] = None
    """A legal command's roll, cost and odds; left out where it has none."""


@model
class Undo:
    """A command to take back (取り消し)."""

    version: Amount
    """The version of the latest command still standing."""


@model
class StreamTicket:
    """A short-lived pass to the stream, for clients that cannot send a header."""

    ticket: str
    """Send it as `?ticket=`."""
    expires_in: int
    """For how many seconds it opens a stream. An open stream outlives it."""


@model
class Event:
    version: int
    """The session's version after this event."""
    type: str
    seat: str
    """The seat that sent it."""
    at: str
    """When, as an RFC 3339 time in UTC."""
    secret: bool
    """Whether the other players get only a `hidden` event."""
    command: Any
    """The command, without its dice; null where this seat may not see it."""
    result: Any
    """Every fact that this seat may see, as data; null where there is none."""
    rolls: list[Roll]
    """The dice that this seat may see."""
    dice_source: Literal["server", "supplied", "mixed"] | None
    """Who rolled; null where nothing was rolled. `mixed` is a player's own faces, then the server's for hidden dice."""
    steps: list[Step]
    """The rules that mattered, as far as this seat may see."""
    summary: str
    """One line for a chat log."""
    patch: list[Change]
    """The RFC 6902 change to this seat's `state`."""
    awaiting: list[Decision] | None
    """This seat's `state.awaiting` after the event; null for an event stored in format 1."""


@model
class CommandEvent(Event):
    options: Any = None
    """With `?options=true`: what this seat can do next."""


@model
class UndoEvent(Event):
    """The GM took a command back (取り消し)."""

    type: Literal["undo"]
    command: None
    result: None
    undoes: int
    """The version of the event that is taken back. It stays in the log."""


@model
class DiceSpentEvent(Event):
    """A command failed after the server's dice were drawn. Nothing changed, and no other command gets those dice."""

    type: Literal["dice_spent"]
    command: None
    result: None


@model
class HiddenEvent:
    """Somebody else's secret event."""

    version: int
    """The session's version after this event."""
    type: Literal["hidden"]
    secret: bool
    """Always true."""
    patch: list[Change]
    """The RFC 6902 change to this seat's `state`."""
    awaiting: Annotated[tuple[Decision, ...], MayBeAbsent()] = ()
    """This seat's `state.awaiting` after the event; left out when nothing is pending."""


@model
class EventPage:
    """A page of the log."""

    items: Any
    """Oldest first. A page of very large events may hold fewer than `limit`."""
    next_after: int | None
    """Send it as `after` for the next page; null on the last."""


@model
class ExportHead:
    format: Literal["saitei-session"]
    """Marks the file as a session's export."""
    format_version: Amount
    """The version of this format. Every later release reads it."""
    game: Name
    """The game's id."""
    name: Name
    """What the table calls the session."""
    supplied_dice: SuppliedDiceSetting
    """Who may send the table's own faces."""
    version: Amount
    """The number of events."""
    closed: bool
    """Whether play had ended."""
    seats: Annotated[list[SeatEntry], MaxLen(MAX_SEATS)]
    """The seats, without their tokens."""
    dice_epochs: Annotated[Epochs, Len(1, MAX_EPOCHS)]
    """The commitments, with the seeds that have been revealed."""
    state: dict[str, Any]
    """The stored state, secrets included."""
    players_may: PlayersMay = ()
    """What the players may do that is otherwise the GM's."""


@model
class SessionExport(ExportHead):
    """A whole session (エクスポート). It holds the GM's secrets, but no token and no unrevealed seed."""

    events: list[EventRecord]
    """The whole log."""
    checksum: str
    """A SHA-256 over the rest that shows damage. Spacing and the order of keys do not affect it."""
