"""A state as each audience sees it, and what an event records of that."""

import weakref
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rules.core.play import GM, SPECTATOR, Play, Seat
from rules.core.play.sights import Sight

from ..http.parsing import Json
from .changes import diff


class _Seen(NamedTuple):
    gm: Sight
    table: Sight
    seats: dict[str, Sight]
    """Only the seats that may see more than the table does."""

    def by(self, seat: str) -> Sight:
        return self.seats.get(seat, self.table)


class Views:
    """One command's new state is the next one's old, so a state's views are kept for as long as the state lives."""

    def __init__(self, play: Play[Any]) -> None:
        self._play = play
        self._sight = play.sight or self._plain_sight
        self._kept: dict[int, _Seen] = {}

    def _plain_sight(self, state: Any, seat: Seat, earlier: Sight | None) -> Sight:
        return Sight(self._play.view(state, seat), set(self._play.private_seats(state)), [], {})

    def _of(self, state: Any, earlier: _Seen | None = None) -> _Seen:
        if (seen := self._kept.get(id(state))) is None:
            gm = self._sight(state, GM, earlier.gm if earlier else None)
            table = self._sight(state, SPECTATOR, earlier.table if earlier else None)
            own = earlier.seats if earlier else {}
            seats = {seat: self._sight(state, Seat(seat, "player"), own.get(seat)) for seat in table.insiders}
            seen = self._kept[id(state)] = _Seen(gm, table, seats)
            weakref.finalize(state, self._kept.pop, id(state), None)
        return seen

    def patches(self, old: Any, new: Any, *, afresh: bool = False) -> Json:
        """Each patch is made after filtering, so it cannot hold what its view does not."""
        if old is new and not afresh:
            return {"gm": [], "table": None, "seats": {}}
        before, change = self._of(old), _everything if afresh else diff
        after = self._of(new, before)
        return _by_audience(
            change(before.gm.view, after.gm.view),
            change(before.table.view, after.table.view),
            {*before.seats, *after.seats},
            lambda seat: change(before.by(seat).view, after.by(seat).view),
        )

    def awaiting(self, state: Any) -> Json:
        seen = self._of(state)
        return _by_audience(
            seen.gm.view.awaiting, seen.table.view.awaiting, seen.seats, lambda seat: seen.by(seat).view.awaiting
        )


def _everything(old: Any, new: Any) -> list[Json]:
    return [{"op": "add", "path": f"/{name}", "value": getattr(new, name)} for name in new.__dataclass_fields__]


def _by_audience(gm: Any, table: Any, seats: Iterable[str], of_seat: Callable[[str], Any]) -> Json:
    """A `ByAudience`, which leaves out what repeats."""
    own = {seat: value for seat in sorted(seats) if (value := of_seat(seat)) != table}
    return {"gm": gm, "table": None if table == gm else table, "seats": own}
