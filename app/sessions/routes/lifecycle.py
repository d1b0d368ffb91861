"""The routes that open, read, export, close and delete a session."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import StreamingResponse

from ...http.dependencies import Client
from ...http.problems import BODY_ERRORS, problems
from ...http.routing import bounded, json_body
from .. import lifecycle, limits, models, transfer
from ..access import Caller
from ..dependencies import IfMatch, RetryKey, Sessions, allow_opening
from .common import NO_STORE, GameRoutes, no_content, private_reply, seat_problems

_OPENING_ERRORS = (*BODY_ERRORS, "unauthorized", "rate_limited", "idempotency_mismatch", "database_unavailable", "busy")
_KEY_IS_OPTIONAL: dict[str, object] = {"security": [{}]}
_NEW = {"A table where the GM may roll real dice": {"name": "Friday night", "supplied_dice": "gm"}}


def add_routes(game: GameRoutes) -> None:
    router, reducer, shapes = game.router, game.reducer, game.shapes

    @router.post(
        "",
        operation_id=game.id("CreateSession"),
        summary="Open a session",
        status_code=201,
        response_model=shapes.opened,
        responses=problems(*_OPENING_ERRORS),
        dependencies=[Depends(allow_opening)],
        openapi_extra=_KEY_IS_OPTIONAL,
    )
    async def create_session(
        body: Annotated[models.NewSession, json_body(_NEW, lambda _: shapes.new_session)],
        engine: Sessions,
        client: Client,
        key: RetryKey = None,
    ) -> Response:
        """Opens a table with one GM seat. Keep `gm_token`: it is shown only here."""
        return private_reply(await lifecycle.create(engine, reducer, body, client.address, key), client.voice, 201)

    # An export may not fit in memory, so it is read as a stream and not as a body parameter.
    title = "A session before its first event"
    upload = {
        "schema": {"$ref": "#/components/schemas/SessionExport"},
        "examples": {title: {"summary": title, "value": transfer.example(reducer)}},
    }

    @router.post(
        "/import",
        operation_id=game.id("ImportSession"),
        summary="Import a session",
        status_code=201,
        response_model=shapes.opened,
        responses=problems(*_OPENING_ERRORS, "invalid_export", "busy"),
        dependencies=[Depends(allow_opening)],
        openapi_extra=_KEY_IS_OPTIONAL | {"requestBody": {"required": True, "content": {"application/json": upload}}},
    )
    async def import_session(request: Request, engine: Sessions, client: Client, key: RetryKey = None) -> Response:
        """Checks an export whole, then opens it under a new id with a new dice epoch. The first GM seat gets
        `gm_token`; issue tokens for the others. Undo stops at the import.
        """
        chunks = bounded(request, limits.MAX_EXPORT_BYTES).stream()
        return private_reply(await transfer.import_(engine, reducer, client, chunks, key), client.voice, 201)

    @router.get(
        "/{id}",
        operation_id=game.id("GetSession"),
        summary="Read the state",
        response_model=shapes.session,
        responses=seat_problems("newer_format", etag=True),
    )
    async def get_session(caller: Annotated[Caller, game.anyone]) -> Response:
        """The session as this seat may see it. The `ETag` is the quoted version."""
        return private_reply(await lifecycle.show(caller), caller.voice)

    @router.get(
        "/{id}/export",
        operation_id=game.id("ExportSession"),
        summary="Export the session",
        response_model=models.SessionExport,
        responses=seat_problems(),
    )
    async def export_session(caller: Annotated[Caller, game.gm]) -> Response:
        """GM only. One JSON document with the state, seats and events, and without tokens or an unrevealed seed."""
        headers = NO_STORE | {"content-disposition": f'attachment; filename="saitei-{caller.session}.json"'}
        return StreamingResponse(await transfer.export(caller), media_type="application/json", headers=headers)

    @router.post(
        "/{id}/close",
        operation_id=game.id("CloseSession"),
        summary="Close the session",
        response_model=shapes.session,
        responses=seat_problems("stale_version", "newer_format", etag=True),
    )
    async def close_session(caller: Annotated[Caller, game.gm], if_match: IfMatch = None) -> Response:
        """GM only. Ends play and reveals the dice seed, so that `saitei verify` can recheck every die."""
        return private_reply(await lifecycle.close(caller, if_match), caller.voice)

    @router.delete(
        "/{id}",
        operation_id=game.id("DeleteSession"),
        summary="Delete the session",
        status_code=204,
        responses=seat_problems("stale_version"),
    )
    async def delete_session(caller: Annotated[Caller, game.gm], if_match: IfMatch = None) -> Response:
        """GM only. The state and the log are gone for good."""
        await lifecycle.delete(caller, if_match)
        return no_content()
