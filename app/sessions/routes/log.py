"""The routes that read the log: by the page, live, and as a replay."""

from typing import Annotated

from fastapi import Header, Query, Response
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.sse import EventSourceResponse
from pydantic import BeforeValidator

from ...http.replies import json_reply
from .. import log, models
from ..access import Caller
from ..limits import MAX_EVENTS
from ..replay import replay
from ..replay_formats import POLICY, WRITERS, Format
from .common import NO_STORE, GameRoutes, private_reply, seat_problems

After = Annotated[int | None, Query(ge=0, le=MAX_EVENTS, description="Only events after this version.")]
Limit = Annotated[int, Query(ge=1, le=log.MAX_PAGE, description="At most this many.")]
LastEventId = Annotated[
    int | None,
    Header(alias="Last-Event-ID", ge=0, le=MAX_EVENTS, description="Resume after this version. It beats `after`."),
    BeforeValidator(lambda text: text or None),
]
_REPLAY_TYPES = {writer.media_type: {"schema": {"type": "string"}} for writer in WRITERS.values()}


class _JsonEvents(JSONResponse):
    """Makes the docs show the response model as the content of a stream."""

    media_type = "text/event-stream"


def add_routes(game: GameRoutes) -> None:
    router = game.router

    @router.get(
        "/{id}/events",
        operation_id=game.id("ListEvents"),
        summary="Read the log",
        response_model=game.shapes.page,
        responses=seat_problems("invalid_request"),
    )
    async def list_events(caller: Annotated[Caller, game.anyone], after: After = None, limit: Limit = 100) -> Response:
        """The events as this seat may see them, oldest first and without gaps."""
        return json_reply(await log.page(caller, after or 0, limit), caller.voice, headers=NO_STORE)

    @router.get(
        "/{id}/stream",
        operation_id=game.id("StreamEvents"),
        summary="Follow the log live",
        response_model=game.shapes.event,
        response_class=_JsonEvents,
        responses=seat_problems("invalid_request", "busy"),
        # With a ticket, no token is needed.
        openapi_extra={"security": [{}]},
    )
    async def stream_events(
        caller: Annotated[Caller, game.follower], after: After = None, last: LastEventId = None
    ) -> Response:
        """Server-sent events: each message's `data` is one event and its `id` the version. It resumes from
        `Last-Event-ID`, else `after`, else now. A message named `end`, whose `reason` is `closed`, `deleted` or
        `revoked`, is final; after any other break, reconnect.
        """
        start, pointer = (after, "/query/after") if last is None else (last, "/header/Last-Event-ID")
        events = await log.stream(caller, start, pointer)
        return EventSourceResponse(events, headers=NO_STORE | {"x-accel-buffering": "no"})

    @router.post(
        "/{id}/stream-tickets",
        operation_id=game.id("CreateStreamTicket"),
        summary="Get a ticket for the stream",
        status_code=201,
        response_model=models.StreamTicket,
        responses=seat_problems(),
    )
    async def create_stream_ticket(caller: Annotated[Caller, game.anyone]) -> Response:
        """A browser's `EventSource` cannot send a header, and a token must never stand in a URL."""
        return private_reply(await log.ticket(caller), caller.voice, 201)

    @router.get(
        "/{id}/replay",
        operation_id=game.id("GetReplay"),
        summary="Read the evening as a replay",
        response_class=StreamingResponse,
        responses={200: {"content": _REPLAY_TYPES}, **seat_problems("invalid_request", "busy")},
    )
    async def get_replay(
        caller: Annotated[Caller, game.anyone],
        format: Annotated[Format, Query(description="The HTML stands alone.")] = "html",
        secrets: Annotated[
            bool, Query(description="For a GM: all of it, in place of the spectators' version.")
        ] = False,
    ) -> Response:
        """The log as a readable リプレイ, by scene and round and as this seat saw it. Undone events are left out."""
        writer = WRITERS[format]
        headers = NO_STORE | {
            "content-language": caller.voice.language,
            "content-disposition": f'inline; filename="saitei-{caller.session}.{writer.extension}"',
            "content-security-policy": POLICY,
            "x-content-type-options": "nosniff",
        }
        return StreamingResponse(await replay(caller, writer, secrets), headers=headers, media_type=writer.media_type)
