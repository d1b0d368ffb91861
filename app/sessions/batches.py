"""Reading events and writing them out. A large batch waits its turn before it is even fetched."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from anyio import CancelScope, to_thread

from ..http.heavy import uncollected
from . import store
from .access import Caller
from .limits import SMALL_BATCH

T = TypeVar("T")


async def render_batch(caller: Caller, first: int, last: int, size: int, render: Callable[[Sequence[str]], T]) -> T:
    """`render` gets the records from version `first` to `last`, or fewer once they pass `size` bytes."""

    async def fetch(size: int, longest: int | None) -> Sequence[str]:
        # A client that leaves cancels a streamed answer, which must not happen halfway through a query.
        with CancelScope(shield=True):
            async with caller.engine.database.reading() as connection:
                records = await store.records(connection, caller.session, first, last, size, longest)
        return records

    records = await fetch(min(size, SMALL_BATCH), SMALL_BATCH)
    all_wanted = size <= SMALL_BATCH or len(records) > last - first
    if all_wanted and all(len(record) < SMALL_BATCH for record in records):
        return render(records)
    async with caller.client.heavy.thread.turn(caller.owner):
        return await to_thread.run_sync(uncollected, render, await fetch(size, None))
