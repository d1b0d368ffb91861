"""From a request to its session's row and its seat."""

import re
from collections import OrderedDict
from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from rules.core.play import Seat

from ..http.heavy import RateLimit
from ..http.problems import Failure
from ..http.replies import json_reply, speaker
from ..settings import Settings
from . import seats
from .database import Database
from .limits import MIB
from .reducer import Reducer
from .seats import Claim
from .store import Found
from .tables import FORMAT_VERSION
from .wakeups import Wakeups

_SESSION_ID = re.compile("[0-9a-f]{32}")


class ParsedStates:
    """Saves parsing a state that this worker has just seen. The row's text decides, so it can never be stale."""

    def __init__(self, room: int = 2 * MIB) -> None:
        self._room = room
        self._states: OrderedDict[str, tuple[str, Any]] = OrderedDict()

    def of(self, row: Found, reducer: Reducer) -> Any:
        if row.format_version > FORMAT_VERSION:
            raise Failure("newer_format")
        text, state = self._states.get(row.id, ("", None))
        if text != row.state:
            state = reducer.load(row.state)
            self.keep(row.id, row.state, state)
        return state

    def keep(self, session: str, text: str, state: Any) -> None:
        self._room += len(self._states.pop(session, ("",))[0]) - len(text)
        self._states[session] = text, state
        while self._room < 0:
            self._room += len(self._states.popitem(last=False)[1][0])


class Engine:
    """What one worker holds for all sessions. Nothing in it is the only copy of anything."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.wakeups = Wakeups(self.database, settings.stream_poll_seconds)
        self.states = ParsedStates()
        self.openings = RateLimit(settings.sessions_per_minute)
        self.imports = 0


def engine_of(request: Request) -> Engine:
    return request.app.state.sessions  # type: ignore[no-any-return]


def session_id(request: Request) -> str:
    id: str = request.path_params["id"]
    if not _SESSION_ID.fullmatch(id):
        raise Failure("unauthorized")
    return id


def seated(row: Found | None, reducer: Reducer, claim: Claim, *, gm_only: bool = False) -> tuple[Found, Seat]:
    """A missing session reads as a wrong token, so ids cannot be probed."""
    if row is None or row.game != reducer.game:
        raise Failure("unauthorized")
    seat = claim.seat(seats.load(row.seats))
    if gm_only and not seat.is_gm:
        raise Failure("forbidden")
    return row, seat


def private_reply(request: Request, value: Any, status: int = 200, version: int | None = None) -> Response:
    headers = {"cache-control": "no-store"} | ({} if version is None else {"etag": f'"{version}"'})
    return json_reply(to_json(value), speaker(request), status, headers)


def no_content() -> Response:
    return Response(status_code=204, headers={"cache-control": "no-store"})
