"""A state as each audience sees it, and what an event records of that."""

import weakref
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rules.core.play import GM, SPECTATOR, Play, Seat

from ..http.parsing import Json
from .changes import diff


class _Seen(NamedTuple):
    gm: Any
    table: Any
    seats: dict[str, Any]
    """Only the seats that may see more than the table does."""

    def by(self, seat: str) -> Any:
        return self.seats.get(seat, self.table)


class Views:
    """One command's new state is the next one's old, so a state's views are kept for as long as the state lives."""

    def __init__(self, play: Play[Any]) -> None:
        self._play = play
        self._kept: dict[int, _Seen] = {}

    def _of(self, state: Any) -> _Seen:
        if (seen := self._kept.get(id(state))) is None:
            play = self._play
            table, private = (
                play.public_view(state)
                if play.public_view
                else (play.view(state, SPECTATOR), play.private_seats(state))
            )
            seats = {seat: play.view(state, Seat(seat, "player")) for seat in private}
            seen = self._kept[id(state)] = _Seen(play.view(state, GM), table, seats)
            weakref.finalize(state, self._kept.pop, id(state), None)
        return seen

    def patches(self, old: Any, new: Any, *, afresh: bool = False) -> Json:
        """Each patch is made after filtering, so it cannot hold what its view does not."""
        if old is new and not afresh:
            return {"gm": [], "table": None, "seats": {}}
        before, after, change = self._of(old), self._of(new), _everything if afresh else diff
        return _by_audience(
            change(before.gm, after.gm),
            change(before.table, after.table),
            {*before.seats, *after.seats},
            lambda seat: change(before.by(seat), after.by(seat)),
        )

    def awaiting(self, state: Any) -> Json:
        seen = self._of(state)
        return _by_audience(seen.gm.awaiting, seen.table.awaiting, seen.seats, lambda seat: seen.by(seat).awaiting)


def _everything(old: Any, new: Any) -> list[Json]:
    return [{"op": "add", "path": f"/{name}", "value": getattr(new, name)} for name in new.__dataclass_fields__]


def _by_audience(gm: Any, table: Any, seats: Iterable[str], of_seat: Callable[[str], Any]) -> Json:
    """A `ByAudience`, which leaves out what repeats."""
    own = {seat: value for seat in sorted(seats) if (value := of_seat(seat)) != table}
    return {"gm": gm, "table": None if table == gm else table, "seats": own}
