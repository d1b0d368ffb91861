"""What the session routes ask for with `Depends`: the engine, the caller's seat, and the conditions of a write."""

import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, Header, Path, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from rules.core.play import Role

from ..http.dependencies import Client, requester
from ..http.problems import Failure
from .access import Caller, Engine
from .reducer import Reducer
from .seats import Claim, Ticket, digest, no_seat
from .writing import Conditions

MAX_KEY_LENGTH = 200
EVERY_ROLE: tuple[Role, ...] = ("gm", "player", "spectator")

_seat_token = HTTPBearer(
    scheme_name="seatToken", description="A seat's token, such as a session's `gm_token`.", auto_error=False
)
_create_key = HTTPBearer(
    scheme_name="createKey", description="`SAITEI_CREATE_KEY`, where the operator set one.", auto_error=False
)


async def engine_of(request: Request) -> Engine:
    return request.app.state.sessions  # type: ignore[no-any-return]


Sessions = Annotated[Engine, Depends(engine_of)]
SessionId = Annotated[str, Path(description="The session's id.")]
SeatBearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_seat_token)]
Acting = Annotated[
    str | None,
    Header(alias="Saitei-Seat", description="With a GM's token: act with exactly this seat's rights and view."),
]
RetryKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=MAX_KEY_LENGTH,
        description="For an hour, the same key and body get the first answer with its token. Use a random key.",
    ),
]
IfMatch = Annotated[
    str | None, Header(alias="If-Match", description='Apply only at this version, quoted as in the `ETag`: `"12"`.')
]


def _claim(bearer: HTTPAuthorizationCredentials | None, acting: str | None) -> Claim:
    if bearer is None:
        raise no_seat()
    return Claim(digest(bearer.credentials.strip()), acting)


@asynccontextmanager
async def _access_errors_first(caller: Caller) -> AsyncIterator[None]:
    """A malformed request never reaches the service, which checks the claim. 401 and 403 must still beat 422."""
    try:
        yield
    except (RequestValidationError, Failure) as error:
        if not isinstance(error, Failure) or error.code == "invalid_request":
            await caller.look()
        raise


def seat_with(reducer: Reducer, *roles: Role) -> Any:
    """A dependency that gives the `Caller`, who must hold one of these roles in a session of this game."""

    async def seat(request: Request, id: SessionId, bearer: SeatBearer, acting: Acting = None) -> AsyncIterator[Caller]:
        # Called, since resolving each with `Depends` would add to every command's cost.
        engine, client = await engine_of(request), await requester(request)
        caller = Caller(engine, reducer, id, _claim(bearer, acting), roles, client)
        async with _access_errors_first(caller):
            yield caller

    return Depends(seat, scope="function")


def seat_or_ticket(reducer: Reducer) -> Any:
    """The same for any seat, which may show a stream ticket in place of its token."""

    async def seat(
        id: SessionId,
        bearer: SeatBearer,
        engine: Sessions,
        client: Client,
        acting: Acting = None,
        # Not a security scheme: generated clients would fill it with the seat's token.
        ticket: Annotated[str | None, Query(description="A stream ticket, in place of a token.")] = None,
    ) -> AsyncIterator[Caller]:
        caller = Caller(engine, reducer, id, Ticket(ticket) if ticket else _claim(bearer, acting), EVERY_ROLE, client)
        async with _access_errors_first(caller):
            yield caller

    return Depends(seat, scope="function")


async def allow_opening(
    client: Client, engine: Sessions, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_create_key)]
) -> None:
    """The key comes first, so that strangers cannot use up its holder's rate."""
    key = engine.settings.create_key
    if key and not (bearer and hmac.compare_digest(_claim(bearer, None).token_hash, digest(key.get_secret_value()))):
        raise Failure("unauthorized")
    engine.openings.count(client.address)


async def conditions(
    request: Request,
    key: Annotated[
        str | None,
        Header(
            alias="Idempotency-Key",
            max_length=MAX_KEY_LENGTH,
            description="Makes a retry safe: the same key and body from the same seat gets the first answer.",
        ),
    ] = None,
    if_match: IfMatch = None,
) -> Conditions:
    return Conditions(key or None, await request.body(), if_match)


WriteConditions = Annotated[Conditions, Depends(conditions)]
