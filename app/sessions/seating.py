"""The GM's management of seats and their tokens."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import Request
from starlette.responses import Response

from rules.core.wording import say

from ..http.operations import Json
from ..http.parsing import parse, read_bytes
from ..http.problems import Failure
from . import seats, store
from .access import engine_of, no_content, private_reply, seated, session_id
from .database import Database
from .limits import MAX_SEATS
from .models import NewSeat
from .reducer import Reducer
from .seats import Claim, StoredSeat


def without_tokens(text: str) -> list[Json]:
    return [{key: value for key, value in seat.items() if key != "token_hash"} for seat in seats.load(text)]


@asynccontextmanager
async def _changing(request: Request, reducer: Reducer) -> AsyncIterator[list[StoredSeat]]:
    """The seats, saved as the block leaves them."""
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    async with engine.database.writing() as connection:
        row, _ = seated(await store.lock(connection, id), reducer, claim, gm_only=True)
        table = seats.load(row.seats)
        yield table
        await store.change(connection, id, seats=seats.dump(table), revision=row.revision + 1)
    engine.wakeups.announce(id)


def _named(request: Request, table: list[StoredSeat]) -> StoredSeat:
    for seat in table:
        if seat["id"] == request.path_params["seat"]:
            return seat
    raise Failure("not_found")


async def add(request: Request, reducer: Reducer) -> Response:
    body = await read_bytes(request)
    async with _changing(request, reducer) as table:
        asked = parse(body, NewSeat)
        if len(table) >= MAX_SEATS:
            raise Failure("session_full", say("problem/full_seats", limit=MAX_SEATS))
        table.append(seat := seats.new_seat(asked.name, asked.role, asked.external_id))
        token = seats.issue_token(seat)
    return private_reply(request, {"id": seat["id"], "token": token}, 201)


async def show(request: Request, reducer: Reducer) -> Response:
    claim, id = Claim.of(request), session_id(request)
    async with engine_of(request).database.reading() as connection:
        row, _ = seated(await store.read(connection, id), reducer, claim, gm_only=True)
    return private_reply(request, {"items": without_tokens(row.seats)})


async def remove(request: Request, reducer: Reducer) -> Response:
    async with _changing(request, reducer) as table:
        table.remove(_named(request, table))
        if not any(seat["role"] == "gm" for seat in table):
            raise Failure("last_gm")
    return no_content()


async def renew_token(request: Request, reducer: Reducer) -> Response:
    async with _changing(request, reducer) as table:
        seat = _named(request, table)
        token = seats.issue_token(seat)
    return private_reply(request, {"id": seat["id"], "token": token}, 201)


async def reset_gm(database: Database, id: str) -> str | None:
    """The operator's way back in: a new token for the first GM seat, or None if there is no such session."""
    async with database.writing() as connection:
        if (row := await store.lock(connection, id)) is None:
            return None
        table = seats.load(row.seats)
        token = seats.issue_token(seats.first_gm(table))
        await store.change(connection, id, seats=seats.dump(table), revision=row.revision + 1)
    return token
