"""Opening, reading, closing and deleting a session."""

import hmac
import secrets
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from rules.core.play import Seat

from ..http.operations import Json
from ..http.parsing import read_body
from ..http.problems import Failure
from . import fairness, seats, store
from .access import engine_of, no_content, private_reply, seated, session_id
from .fairness import Epochs
from .reducer import Reducer, now
from .seats import Claim, StoredSeat
from .tables import FORMAT_VERSION


def allow_opening(request: Request) -> None:
    engine = engine_of(request)
    engine.openings.count(request)
    key = engine.settings.create_key
    if key and not hmac.compare_digest(seats.digest(seats.bearer(request)), seats.digest(key.get_secret_value())):
        raise Failure("unauthorized")


def opening(
    reducer: Reducer, asked: Any, state: Any, table: list[StoredSeat], version: int = 0, earlier: Epochs = ()
) -> tuple[Json, Json]:
    """The row of a new or imported session, and the answer for its GM."""
    gm = seats.first_gm(table)
    token = seats.issue_token(gm)
    row = {
        "id": secrets.token_hex(16),
        "game": reducer.game,
        "name": asked.name,
        "supplied_dice": asked.supplied_dice,
        "created_at": now(),
        "format_version": FORMAT_VERSION,
        "version": version,
        "closed": False,
        "state": reducer.dump(state).decode(),
        "seats": seats.dump(table),
        "epochs": fairness.dump((*earlier, fairness.new_epoch(version + 1))),
        "revision": 0,
        "undoable": None,
        "log_bytes": 0,
    }
    return row, {**_seen(row, reducer, state, Seat(gm["id"], "gm")), "gm_token": token}


def _seen(row: Any, reducer: Reducer, state: Any, seat: Seat) -> Json:
    return {
        **{column: row[column] for column in ("id", "name", "version", "closed", "supplied_dice")},
        "seat": seat.id,
        "role": seat.role,
        "dice_epochs": fairness.published(fairness.load(row["epochs"]), row["closed"]),
        "state": reducer.play.view(state, seat),
    }


async def create(request: Request, reducer: Reducer, body: type) -> Response:
    allow_opening(request)
    asked: Any = await read_body(request, body)
    row, answer = opening(reducer, asked, reducer.play.start(asked.house_rules), [seats.new_seat("GM", "gm")])
    async with engine_of(request).database.writing() as connection:
        await store.create(connection, row)
    return private_reply(request, answer, 201, 0)


async def show(request: Request, reducer: Reducer) -> Response:
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    async with engine.database.reading() as connection:
        row, seat = seated(await store.read(connection, id, with_state=True), reducer, claim)
    return private_reply(request, _seen(row._mapping, reducer, engine.states.of(row, reducer), seat), 200, row.version)


async def close(request: Request, reducer: Reducer) -> Response:
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    async with engine.database.writing() as connection:
        row, seat = seated(await store.lock(connection, id), reducer, claim, gm_only=True)
        answer = _seen({**row._mapping, "closed": True}, reducer, engine.states.of(row, reducer), seat)
        await store.change(connection, id, closed=True, revision=row.revision + 1)
    engine.wakeups.announce(id)
    return private_reply(request, answer, 200, row.version)


async def delete(request: Request, reducer: Reducer) -> Response:
    engine, claim, id = engine_of(request), Claim.of(request), session_id(request)
    async with engine.database.writing() as connection:
        seated(await store.lock(connection, id), reducer, claim, gm_only=True)
        await store.remove(connection, id)
    engine.wakeups.announce(id)
    return no_content()
