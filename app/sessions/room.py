"""Whether a session has room for one more event, and whether this seat has."""

from rules.core.play import Seat
from rules.core.wording import say

from ..http.problems import Failure
from . import limits, seats
from .tables import StoredSession

# The rest of each limit is kept for the GMs.
PLAYERS_PART = 0.9


def require_open(row: StoredSession) -> None:
    if row.closed:
        raise Failure("session_closed")
    if row.version >= limits.MAX_EVENTS:
        raise Failure("session_full", say("problem/full_events", limit=limits.MAX_EVENTS))


def require_room_to_try(row: StoredSession, seat: Seat) -> None:
    """Before any die is drawn: there must be room to log that it was spent."""
    require_room(row, seat, 0, limits.MAX_LOG_BYTES // 16_384)


def require_room(row: StoredSession, seat: Seat, state_bytes: int, event_bytes: int) -> None:
    for size, limit, key in (
        (state_bytes, limits.MAX_STATE_BYTES, "problem/full_state"),
        (row.log_bytes + event_bytes, limits.MAX_LOG_BYTES, "problem/full_log"),
    ):
        if size > limit:
            raise Failure("session_full", say(key, limit=limit))
    if not seat.is_gm and not _within_share(row, seat, state_bytes, event_bytes):
        raise Failure("session_full", say("problem/full_share"))


def require_event_fits(event_bytes: int) -> None:
    if event_bytes > limits.MAX_EVENT_BYTES:
        raise Failure("session_full", say("problem/full_event", limit=limits.MAX_EVENT_BYTES))


def _within_share(row: StoredSession, seat: Seat, state_bytes: int, event_bytes: int) -> bool:
    """A player may have used as much as the players have left, so one takes half at most and leaves some always."""
    events, size = next(one.get("logged", (0, 0)) for one in seats.load(row.seats) if one["id"] == seat.id)
    return (
        events < limits.MAX_EVENTS * PLAYERS_PART - row.version
        and size + event_bytes <= limits.MAX_LOG_BYTES * PLAYERS_PART - row.log_bytes - event_bytes
        and (state_bytes <= limits.MAX_STATE_BYTES * PLAYERS_PART or state_bytes <= len(row.state.encode()))
    )


def seats_after(row: StoredSession, seat: Seat, event_bytes: int) -> str:
    """The row's seats, with one more event counted against a player."""
    if seat.is_gm:
        return row.seats
    table = seats.load(row.seats)
    own = next(one for one in table if one["id"] == seat.id)
    events, size = own.get("logged", (0, 0))
    own["logged"] = events + 1, size + event_bytes
    return seats.dump(table)
