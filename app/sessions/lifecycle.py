"""Opening, reading, closing and deleting a session."""

import secrets
from typing import Any

from rules.core.play import Seat

from ..http.parsing import Json
from . import fairness, seats, store
from .access import Caller, Engine
from .clock import now
from .database import Database
from .fairness import Epochs
from .models import NewSession
from .reducer import Reducer
from .retries import Retry
from .seats import StoredSeat
from .tables import FORMAT_VERSION, StoredSession
from .writing import require_version


def opening(
    reducer: Reducer,
    asked: Any,
    state: Any,
    table: list[StoredSeat],
    token: str,
    version: int = 0,
    earlier: Epochs = (),
) -> tuple[StoredSession, Json]:
    """The row of a new or imported session, and the answer for its GM."""
    gm = seats.first_gm(table)
    seats.issue_token(gm, token)
    row = StoredSession(
        id=secrets.token_hex(16),
        game=reducer.game,
        name=asked.name,
        supplied_dice=asked.supplied_dice,
        players_may=" ".join(dict.fromkeys(asked.players_may)),
        created_at=now(),
        format_version=FORMAT_VERSION,
        version=version,
        closed=False,
        state=reducer.dump(state).decode(),
        seats=seats.dump(table),
        epochs=fairness.dump((*earlier, fairness.new_epoch(version + 1))),
        revision=0,
        undoable=None,
        log_bytes=0,
    )
    return row, {**_seen(row, reducer, state, Seat(gm["id"], "gm")), "gm_token": token}


def _seen(row: StoredSession, reducer: Reducer, state: Any, seat: Seat) -> Json:
    return {
        **{column: getattr(row, column) for column in ("id", "name", "version", "closed", "supplied_dice")},
        "players_may": row.players_may.split(),
        "seat": seat.id,
        "role": seat.role,
        "dice_epochs": fairness.published(fairness.load(row.epochs), row.closed),
        "state": reducer.play.view(state, seat),
    }


async def create(engine: Engine, reducer: Reducer, asked: NewSession, address: str, key: str | None) -> Json:
    retry = Retry(key, f"{reducer.game} {address}", asked, "gm_token")
    state = reducer.play.start(asked.house_rules)
    row, answer = opening(reducer, asked, state, [seats.new_seat("GM", "gm")], retry.token())

    async def attempt() -> Json:
        async with engine.database.writing() as connection:
            await store.create(connection, row)
            await retry.remember(connection, row.id, answer)
        return answer

    return await retry.once(engine.database, attempt())


async def show(caller: Caller) -> Json:
    visit = await caller.look(with_state=True)
    return await visit.compute(lambda: _seen(visit.row, caller.reducer, visit.state, visit.seat))


async def close(caller: Caller, if_match: str | None) -> Json:
    async with caller.writing() as visit:
        require_version(if_match, visit.row.version)
        visit.row.closed = True
        await store.change(visit.connection, visit.row.id, closed=True, revision=visit.row.revision + 1)
        return await visit.compute(lambda: _seen(visit.row, caller.reducer, visit.state, visit.seat))


async def delete(caller: Caller, if_match: str | None) -> None:
    async with caller.writing() as visit:
        require_version(if_match, visit.row.version)
        await store.remove(visit.connection, visit.row.id, visit.row.log_bytes)


async def reseed(database: Database) -> int:
    """Open a new dice epoch in every open session, and say how many there are."""
    async with database.reading() as connection:
        ids = await store.open_sessions(connection)
    for id in ids:
        async with database.writing() as connection:
            if (row := await store.lock(connection, id)) and not row.closed:
                epochs = fairness.reseeded(fairness.load(row.epochs), row.version)
                await store.change(connection, id, epochs=fairness.dump(epochs), revision=row.revision + 1)
    return len(ids)
