"""The GM's management of seats and their tokens."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from rules.core.wording import say

from ..http.parsing import Json
from ..http.problems import Failure
from . import seats, store
from .access import Caller
from .database import Database
from .limits import MAX_SEATS
from .models import NewSeat, SeatToken
from .retries import Retry
from .seats import StoredSeat
from .tables import StoredSession


def without_tokens(text: str) -> list[Json]:
    return [
        {key: value for key, value in seat.items() if key not in ("token_hash", "logged")} for seat in seats.load(text)
    ]


@asynccontextmanager
async def _changing(caller: Caller) -> AsyncIterator[list[StoredSeat]]:
    """The seats, saved as the block leaves them."""
    async with caller.writing() as visit:
        table = seats.load(visit.row.seats)
        yield table
        await store.change(visit.connection, visit.row.id, seats=seats.dump(table), revision=visit.row.revision + 1)


def _named(id: str, table: list[StoredSeat]) -> StoredSeat:
    for seat in table:
        if seat["id"] == id:
            return seat
    raise Failure("not_found")


async def seat_one(connection: AsyncConnection, row: StoredSession, asked: NewSeat, token: str) -> str:
    """Add a seat to a locked session, and give its id."""
    table = seats.load(row.seats)
    if len(table) >= MAX_SEATS:
        raise Failure("session_full", say("problem/full_seats", limit=MAX_SEATS))
    table.append(seat := seats.new_seat(asked.name, asked.role, asked.external_id))
    seats.issue_token(seat, token)
    await store.change(connection, row.id, seats=seats.dump(table), revision=row.revision + 1)
    return seat["id"]


async def add(caller: Caller, asked: NewSeat, key: str | None) -> Json:
    # A token that has been revoked since must not get the first answer.
    sender = (await caller.look()).seat.id if key else ""
    retry = Retry(key, f"{caller.session} {sender}", asked)

    async def attempt() -> Json:
        async with caller.writing() as visit:
            answer = {"id": await seat_one(visit.connection, visit.row, asked, retry.token()), "token": retry.token()}
            await retry.remember(visit.connection, caller.session, answer)
        return answer

    return await retry.once(caller.engine.database, attempt())


async def show(caller: Caller) -> Json:
    return {"items": without_tokens((await caller.look()).row.seats)}


async def roster(caller: Caller) -> Json:
    table = seats.load((await caller.look()).row.seats)
    return {"items": [{"id": seat["id"], "name": seat["name"], "role": seat["role"]} for seat in table]}


async def remove(caller: Caller, id: str) -> None:
    async with _changing(caller) as table:
        table.remove(_named(id, table))
        if not any(seat["role"] == "gm" for seat in table):
            raise Failure("last_gm")


async def renew_token(caller: Caller, id: str) -> SeatToken:
    async with _changing(caller) as table:
        return SeatToken(id=id, token=seats.issue_token(_named(id, table)))


async def reset_gm(database: Database, id: str) -> str | None:
    """The operator's way back in: a new token for the first GM seat, or None if there is no such session."""
    async with database.writing() as connection:
        if (row := await store.lock(connection, id)) is None:
            return None
        table = seats.load(row.seats)
        token = seats.issue_token(seats.first_gm(table))
        await store.change(connection, id, seats=seats.dump(table), revision=row.revision + 1)
    return token
