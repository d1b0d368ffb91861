"""Export and import. Both stream, since a long session is larger than a worker's memory."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy.ext.asyncio import AsyncConnection

from ..http.heavy import HeavyPool
from ..http.parsing import Json
from ..http.problems import Failure
from . import fairness, store
from .access import Caller, Engine
from .archive import FORMAT, Checksum, Damaged, damage_at, unpack
from .database import Database
from .lifecycle import opening
from .reducer import Reducer
from .seating import without_tokens
from .seats import StoredSeat, digest
from .tables import FORMAT_VERSION, StoredEvent, StoredSession

_BATCH_BYTES = 256 * 1024
_IMPORTS_AT_ONCE = 4
_UPLOAD_SECONDS = 900


async def export(caller: Caller) -> AsyncIterator[bytes]:
    return _document(caller.engine.database, (await caller.look(with_state=True)).row)


async def _document(database: Database, row: StoredSession) -> AsyncIterator[bytes]:
    """Events never change, so those up to the row's version are a consistent snapshot without a lock."""
    head = to_json(
        {
            "format": FORMAT,
            "format_version": row.format_version,
            **{column: getattr(row, column) for column in ("game", "name", "supplied_dice", "version", "closed")},
            "seats": without_tokens(row.seats),
            "dice_epochs": fairness.published(fairness.load(row.epochs), row.closed),
            "state": from_json(row.state),
        }
    )
    checksum, sent = Checksum(from_json(head)), 0
    yield head[:-1] + b',"events":['
    while sent < row.version:
        records = await asyncio.shield(_batch(database, row, sent))
        if not records:
            return  # Deleted meanwhile. The document stays unfinished, so nothing takes it for whole.
        for record in records:
            checksum.add(from_json(record))
        yield ((",\n" if sent else "\n") + ",\n".join(records)).encode()
        sent += len(records)
    yield f'\n],"checksum":"{checksum}"}}\n'.encode()


async def _batch(database: Database, row: StoredSession, sent: int) -> Sequence[str]:
    async with database.reading() as connection:
        return await store.records(connection, row.id, sent + 1, min(sent + 500, row.version), _BATCH_BYTES)


async def import_(engine: Engine, reducer: Reducer, pool: HeavyPool, chunks: AsyncIterator[bytes]) -> Json:
    if engine.imports >= _IMPORTS_AT_ONCE:
        raise Failure("busy")
    engine.imports += 1
    try:
        with TemporaryDirectory(prefix="saitei-") as folder:
            return await _import(engine, reducer, pool, chunks, Path(folder))
    except Damaged as damage:
        raise Failure("invalid_export", damage.phrase) from None
    finally:
        engine.imports -= 1


async def _import(
    engine: Engine, reducer: Reducer, pool: HeavyPool, chunks: AsyncIterator[bytes], folder: Path
) -> Json:
    upload, log = folder / "export.json", folder / "events.jsonl"
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            with upload.open("wb") as file:
                async for chunk in chunks:
                    file.write(chunk)
    except TimeoutError:
        raise Damaged("export/json") from None
    head, log_bytes = await pool.run(unpack, upload, log, reducer.game)
    with damage_at("/state"):
        state = reducer.admit(to_json(head.state), head.format_version)
    table: list[StoredSeat] = from_json(to_json(head.seats))
    # An epoch in which nothing happened proves nothing, and dropping it keeps the list from growing without end.
    earlier = tuple(epoch for epoch in head.dice_epochs if epoch.from_version <= head.version)
    row, answer = opening(reducer, head, state, table, head.version, earlier)
    row.log_bytes = log_bytes
    async with engine.database.writing() as connection:
        await store.create(connection, row)
        await _copy_events(connection, row.id, log, head.format_version)
    return answer


async def _copy_events(connection: AsyncConnection, id: str, log: Path, format_version: int) -> None:
    position = 0
    with log.open("rb") as file:
        while lines := file.readlines(_BATCH_BYTES):
            rows = []
            for line in lines:
                record = line.rstrip(b"\n")
                event = from_json(record)
                rows.append(
                    StoredEvent(
                        session_id=id,
                        version=event["version"],
                        seat=event["seat"],
                        position=position,
                        format_version=format_version,
                        record=record.decode(),
                    )
                )
                position += len(record)
            await store.append(connection, rows)


def example(reducer: Reducer) -> Any:
    """The smallest export of a game, for the docs."""
    head = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": reducer.game,
        "name": "Friday night",
        "supplied_dice": "gm",
        "version": 0,
        "closed": False,
        "seats": [{"id": "5e1f0c2a9b47", "name": "GM", "role": "gm"}],
        "dice_epochs": [{"from_version": 1, "commitment": digest("an unrevealed seed")}],
        "state": from_json(reducer.dump(reducer.play.start(reducer.house_rules_type()))),
    }
    return {**head, "events": [], "checksum": str(Checksum(head))}
