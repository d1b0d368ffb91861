"""What ten times the input costs in time and in memory."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import httpx

from tests.support.servers import Server, in_process

from . import samples
from .exports import IMPORT, export_of
from .load import interleaved
from .report import Row
from .sessions import open_table

# Gives a call to measure, at a size.
Work = Callable[[Any, int], Callable[[], httpx.Response]]


def _posting(path: str, body: Callable[[int], samples.Json]) -> Work:
    return lambda client, size: partial(client.post, path, content=json.dumps(body(size)))


def _command(client: httpx.Client, characters: int) -> Callable[[], httpx.Response]:
    url, token = open_table(client, characters)
    command = {"type": "adjust", "actor": "c0", "encroachment": 1}
    return partial(client.post, f"{url}/commands", headers={"Authorization": f"Bearer {token}"}, json=command)


def _import(client: httpx.Client, events: int) -> Callable[[], httpx.Response]:
    return partial(client.post, IMPORT, content=b"".join(export_of(client, events)))


def _sheet(notes: int) -> samples.Json:
    sheet: samples.Json = {"syndrome1": "サラマンダー"}
    for n in range(1, notes + 1):
        note = f"攻撃力+[LV×2+{n}]の射撃攻撃。命中でラウンド中、対象の判定のダイス-LV個。1シーン1回"
        sheet |= {f"effect{n}Name": f"火花{n}", f"effect{n}Timing": "メジャー", f"effect{n}Note": note}
    return sheet


# What grows, its usual size, how many calls make one measurement, and the call.
WORK: list[tuple[str, int, int, Work]] = [
    ("dice", 100, 50, _posting("/v1/dx3/checks", lambda pool: {"pool": pool, "critical_value": 7})),
    ("effects", 8, 50, _posting("/v1/dx3/combos/resolve", samples.combo)),
    ("notes on a sheet", 9, 5, _posting("/v1/dx3/imports/ytsheet", _sheet)),
    ("teams", 6, 50, _posting("/v1/broom-raid/races/score", samples.race)),
    ("characters", 6, 50, _command),
    ("imported events", 500, 1, _import),
]


def _seconds(call: Callable[[], httpx.Response], times: int) -> float:
    started = perf_counter()
    for _ in range(times):
        call().raise_for_status()
    return (perf_counter() - started) / times


def _peak_bytes(call: Callable[[], httpx.Response]) -> float:
    tracemalloc.start()
    call().raise_for_status()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


async def _inline(function: Callable[..., Any], *args: Any) -> Any:
    return function(*args)


def measure(server: Server, database: str, rounds: int) -> Iterator[Row]:
    """Time is over loopback. Memory is the peak allocated in one process, with the pool's work brought into it."""
    for name, size, times, work in WORK:
        calls = {"usual": work(server.client, size), "large": work(server.client, size * 10)}
        took = interleaved(rounds, {key: partial(_seconds, call, times) for key, call in calls.items()})
        measured = f"{took['large'] * 1000:.1f} and {took['usual'] * 1000:.1f} ms"
        yield Row(f"Time for {size * 10:,} {name}", f"{size}", measured, took["large"] / took["usual"], 12, True)
    with in_process(database) as client:
        client.app.state.heavy.run = _inline  # type: ignore[attr-defined]
        for name, size, _, work in WORK:
            calls = {"usual": work(client, size), "large": work(client, size * 10)}
            peak = interleaved(3, {key: partial(_peak_bytes, call) for key, call in calls.items()})
            measured = f"{peak['large'] / 1024:,.0f} and {peak['usual'] / 1024:,.0f} KiB"
            yield Row(f"Memory for {size * 10:,} {name}", f"{size}", measured, peak["large"] / peak["usual"], 12, True)
