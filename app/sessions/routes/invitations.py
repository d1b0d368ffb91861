"""The routes by which a GM invites people, and by which they join."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from ...http.dependencies import Voice
from ...http.problems import BODY_ERRORS, problems
from ...http.routing import JsonRoute, json_body
from .. import invitations
from ..access import Caller
from ..dependencies import RetryKey, Sessions
from .common import GameRoutes, no_content, private_reply, seat_problems

TAG = "Invitations"
router = APIRouter(prefix="/v1/invitations", tags=[TAG], route_class=JsonRoute)


@router.post(
    "/redeem",
    operation_id="redeemInvitation",
    summary="Join a session",
    status_code=201,
    response_model=invitations.Joined,
    responses=problems(*BODY_ERRORS, "unauthorized", "session_full", "idempotency_mismatch", "database_unavailable"),
    openapi_extra={"security": []},
)
async def redeem_invitation(
    body: Annotated[invitations.Redemption, json_body({"A player": {"code": "the GM's code", "name": "Player 1"}})],
    engine: Sessions,
    voice: Voice,
    key: RetryKey = None,
) -> Response:
    """Takes a seat with an invitation's code. A code that is spent, expired, revoked or unknown is 401."""
    return private_reply(await invitations.redeem(engine, body, key), voice, 201)


def add_routes(game: GameRoutes) -> None:
    @game.router.post(
        "/{id}/invitations",
        operation_id=game.id("CreateInvitation"),
        summary="Invite people",
        status_code=201,
        response_model=invitations.IssuedInvitation,
        responses=seat_problems(*BODY_ERRORS, "session_full", "idempotency_mismatch"),
    )
    async def create_invitation(
        caller: Annotated[Caller, game.gm],
        body: Annotated[invitations.NewInvitation, json_body({"Four players, for a day": {"uses": 4}})],
        key: RetryKey = None,
    ) -> Response:
        """GM only. Whoever sends its code to `/v1/invitations/redeem` gets a seat and a token of their own."""
        return private_reply(await invitations.issue(caller, body, key), caller.voice, 201)

    @game.router.get(
        "/{id}/invitations",
        operation_id=game.id("ListInvitations"),
        summary="List the invitations",
        response_model=invitations.InvitationList,
        responses=seat_problems(),
    )
    async def list_invitations(caller: Annotated[Caller, game.gm]) -> Response:
        """GM only. Those that can still be used, without their codes."""
        return private_reply(await invitations.show(caller), caller.voice)

    @game.router.delete(
        "/{id}/invitations/{invitation}",
        operation_id=game.id("RevokeInvitation"),
        summary="Revoke an invitation",
        status_code=204,
        responses=seat_problems("not_found"),
    )
    async def revoke_invitation(
        caller: Annotated[Caller, game.gm], invitation: Annotated[str, Path(description="The invitation's id.")]
    ) -> Response:
        """GM only. Seats that it has already given stay."""
        await invitations.revoke(caller, invitation)
        return no_content()
