"""Export and import. Both stream, since a long session is larger than a worker's memory."""

import logging
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from anyio import CancelScope, move_on_after, to_thread
from pydantic_core import from_json, to_json

from ..http.heavy import Requester, uncollected
from ..http.parsing import MAX_BODY, ONE_STEP_BYTES, Json, read_in_steps
from ..http.problems import Failure
from ..http.replies import in_pieces
from . import fairness, store
from .access import Caller, Engine
from .archive import FORMAT, Checksum, Damaged, damage_at, unpack
from .batches import render_batch
from .database import Database, no_room
from .lifecycle import opening
from .models import ExportHead
from .reducer import Reducer
from .retries import Retry
from .seating import without_tokens
from .seats import StoredSeat, digest
from .tables import FORMAT_VERSION, StoredEvent, StoredSession

_BATCH_BYTES = 256 * 1024
_UPLOAD_SECONDS = 900


async def export(caller: Caller) -> AsyncIterator[bytes]:
    visit = await caller.look(with_state=True)
    return _document(caller, visit.row.version, *await visit.compute(_head, visit.row))


def _head(row: StoredSession) -> tuple[AsyncIterator[bytes], Checksum]:
    head = to_json(
        {
            "format": FORMAT,
            "format_version": row.format_version,
            **{column: getattr(row, column) for column in ("game", "name", "supplied_dice", "version", "closed")},
            **({"players_may": row.players_may.split()} if row.format_version > 1 else {}),
            "seats": without_tokens(row.seats),
            "dice_epochs": fairness.published(fairness.load(row.epochs), row.closed),
            "state": from_json(row.state),
        }
    )
    return in_pieces(head[:-1] + b',"events":['), Checksum(from_json(head))


async def _document(
    caller: Caller, version: int, head: AsyncIterator[bytes], checksum: Checksum
) -> AsyncIterator[bytes]:
    """Events never change, so those up to the head's version are a consistent snapshot without a lock."""
    sent = 0

    def render(records: Sequence[str]) -> tuple[AsyncIterator[bytes], int]:
        for record in records:
            add = checksum.add if len(record) <= ONE_STEP_BYTES else checksum.add_in_steps
            add(read_in_steps(record))
        return in_pieces(((",\n" if sent else "\n") + ",\n".join(records)).encode()), len(records)

    async for piece in head:
        yield piece
    while sent < version:
        pieces, count = await render_batch(caller, sent + 1, min(sent + 500, version), _BATCH_BYTES, render)
        if not count:
            return  # Deleted meanwhile. The document stays unfinished, so nothing takes it for whole.
        async for piece in pieces:
            yield piece
        sent += count
    yield f'\n],"checksum":"{checksum}"}}\n'.encode()


async def import_(
    engine: Engine, reducer: Reducer, client: Requester, chunks: AsyncIterator[bytes], key: str | None
) -> Json:
    try:
        with ExitStack() as held:
            folder = Path(held.enter_context(TemporaryDirectory(prefix="saitei-")))
            upload, log = folder / "export.json", folder / "events.jsonl"
            await _receive(
                chunks, upload, lambda evict: held.enter_context(engine.imports.take((client.address,), evict))
            )
            head, log_bytes = await client.in_pool(unpack, upload, log, reducer.game, rate_limited=False)
            retry = Retry(key, f"{reducer.game} {client.address}", (head, log_bytes), "gm_token")
            row, answer = await client.in_thread(_opening, reducer, head, retry.token())
            row.log_bytes = log_bytes
            return await retry.once(
                engine.database, _save(engine.database, row, log, head.format_version, retry, answer)
            )
    except Damaged as damage:
        raise Failure("invalid_export", damage.phrase) from None
    except OSError as error:  # The temporary folder is full, or there is none left to use.
        logging.getLogger("saitei").error("an import could not be spooled", extra={"cause": error.strerror})
        raise no_room() from None


async def _receive(
    chunks: AsyncIterator[bytes], upload: Path, take_place: Callable[[Callable[[], None]], None]
) -> None:
    """An upload needs one of the few places only once it is larger than any other body."""
    with move_on_after(_UPLOAD_SECONDS) as time_limit, CancelScope() as place, upload.open("wb") as file:
        async for chunk in chunks:
            if file.tell() <= MAX_BODY < file.tell() + len(chunk):
                take_place(place.cancel)
            file.write(chunk)
    if place.cancel_called:
        raise Failure("busy")
    if time_limit.cancelled_caught:
        raise Damaged("export/json")


def _opening(reducer: Reducer, head: ExportHead, token: str) -> tuple[StoredSession, Json]:
    with damage_at("/state"):
        state = reducer.admit(to_json(head.state), head.format_version)
    table: list[StoredSeat] = from_json(to_json(head.seats))
    # An epoch in which nothing happened proves nothing, and dropping it keeps the list from growing without end.
    earlier = tuple(epoch for epoch in head.dice_epochs if epoch.from_version <= head.version)
    return opening(reducer, head, state, table, token, head.version, earlier)


async def _save(
    database: Database, row: StoredSession, log: Path, format_version: int, retry: Retry, answer: Json
) -> Json:
    """In many short transactions, since SQLite has one writer. Until the last, the row has no game and admits nobody."""
    async with database.writing() as connection:
        await store.create(connection, row.model_copy(update={"game": ""}))
    try:
        batches = _event_rows(row.id, log, format_version)
        while events := await to_thread.run_sync(uncollected, next, batches, None):
            async with database.writing() as connection:
                await store.append(connection, events)
        async with database.writing() as connection:
            await store.change(connection, row.id, game=row.game)
            await retry.remember(connection, row.id, answer)
        return answer
    except Exception:
        async with database.writing() as connection:
            await store.remove(connection, row.id, row.log_bytes)
        raise


def _event_rows(id: str, log: Path, format_version: int) -> Iterator[list[StoredEvent]]:
    position = 0
    with log.open("rb") as file:
        while lines := file.readlines(_BATCH_BYTES):
            rows = []
            for line in lines:
                record = line.rstrip(b"\n")
                event = read_in_steps(record)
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
            yield rows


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
