"""What one game's session routes share."""

from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Response
from pydantic_core import to_json

from rules.core.wording import Speaker

from ...http.parsing import Json
from ...http.problems import problems
from ...http.replies import STEP_ITEMS, json_in_steps, json_reply
from ...http.routing import JsonRoute
from ..dependencies import EVERY_ROLE, seat_or_ticket, seat_with
from ..guide import Guide
from ..reducer import Reducer
from ..shapes import Shapes

NO_STORE = {"cache-control": "no-store"}
_ETAG = {"ETag": {"description": "The quoted version, for `If-Match`.", "schema": {"type": "string"}}}


class GameRoutes:
    def __init__(self, reducer: Reducer, tag: str, guide: Guide) -> None:
        self.guide = guide
        self.reducer = reducer
        self.shapes = Shapes(reducer)
        self.router = APIRouter(prefix=f"/v1/{reducer.game}/sessions", tags=[tag], route_class=JsonRoute)
        # Dependencies that give the `Caller`, by who may call.
        self.anyone = seat_with(reducer, *EVERY_ROLE)
        self.actor = seat_with(reducer, "gm", "player")
        self.gm = seat_with(reducer, "gm")
        self.follower = seat_or_ticket(reducer)

    def id(self, name: str) -> str:
        """An operation id: `Undo` is `broomRaidUndo`."""
        return self.reducer.prefix[0].lower() + self.reducer.prefix[1:] + name


def seat_problems(*codes: str, etag: bool = False) -> dict[int | str, Json]:
    """The `responses` of a route that needs a seat."""
    found = problems("unauthorized", "forbidden", "database_unavailable", "busy", *codes)
    return {200: {"headers": _ETAG}, **found} if etag else found


def private_reply(value: Any, voice: Speaker, status: int = 200) -> Response:
    """An answer that holds no phrases. The version of a session or an event is its `ETag`."""
    etag = {"etag": f'"{value["version"]}"'} if isinstance(value, dict) and "version" in value else {}
    return json_reply(to_json(value), voice, status, NO_STORE | etag)


async def event_reply(event: Json, voice: Speaker) -> Response:
    """An event that has been written, so one with many dice goes to a thread without queueing or being refused."""

    def encoded() -> Response:
        return json_reply(json_in_steps(event, "rolls"), voice, 200, NO_STORE | {"etag": f'"{event["version"]}"'})

    return await to_thread.run_sync(encoded) if len(event.get("rolls", ())) > STEP_ITEMS else encoded()


def no_content() -> Response:
    return Response(status_code=204, headers=NO_STORE)
