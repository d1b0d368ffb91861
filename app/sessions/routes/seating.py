"""The routes by which a GM manages seats."""

from typing import Annotated

from fastapi import Path, Response

from ...http.problems import BODY_ERRORS
from ...http.routing import json_body
from .. import models, seating
from ..access import Caller
from ..dependencies import RetryKey
from .common import GameRoutes, no_content, private_reply, seat_problems

SeatId = Annotated[str, Path(description="The seat's id.")]


def add_routes(game: GameRoutes) -> None:
    router = game.router

    @router.post(
        "/{id}/seats",
        operation_id=game.id("AddSeat"),
        summary="Add a seat",
        status_code=201,
        response_model=models.SeatToken,
        responses=seat_problems(*BODY_ERRORS, "session_full", "idempotency_mismatch"),
    )
    async def add_seat(
        caller: Annotated[Caller, game.gm],
        body: Annotated[models.NewSeat, json_body({"A player": {"name": "Player 1", "role": "player"}})],
        key: RetryKey = None,
    ) -> Response:
        """GM only. Hand the token to whoever sits there, then `assign` them a character or team."""
        return private_reply(await seating.add(caller, body, key), caller.voice, 201)

    @router.get(
        "/{id}/seats",
        operation_id=game.id("ListSeats"),
        summary="List the seats",
        response_model=models.SeatList,
        responses=seat_problems(),
    )
    async def list_seats(caller: Annotated[Caller, game.gm]) -> Response:
        """GM only. Tokens are never listed."""
        return private_reply(await seating.show(caller), caller.voice)

    @router.get(
        "/{id}/roster",
        operation_id=game.id("GetRoster"),
        summary="See who is at the table",
        response_model=models.Roster,
        responses=seat_problems(),
    )
    async def get_roster(caller: Annotated[Caller, game.anyone]) -> Response:
        """Any seat. Names and roles, for showing who spoke and for choosing whom to whisper to."""
        return private_reply(await seating.roster(caller), caller.voice)

    @router.delete(
        "/{id}/seats/{seat}",
        operation_id=game.id("RemoveSeat"),
        summary="Remove a seat",
        status_code=204,
        responses=seat_problems("not_found", "last_gm"),
    )
    async def remove_seat(caller: Annotated[Caller, game.gm], seat: SeatId) -> Response:
        """GM only. Its token and streams end at once; the GM acts for whatever it held. The last GM seat stays."""
        await seating.remove(caller, seat)
        return no_content()

    @router.post(
        "/{id}/seats/{seat}/token",
        operation_id=game.id("RenewSeatToken"),
        summary="Give a seat a new token",
        status_code=201,
        response_model=models.SeatToken,
        responses=seat_problems("not_found"),
    )
    async def renew_seat_token(caller: Annotated[Caller, game.gm], seat: SeatId) -> Response:
        """GM only. The old token and its streams end at once."""
        return private_reply(await seating.renew_token(caller, seat), caller.voice, 201)
