"""What one session command costs Postgres and a worker. Run as `python -m benchmarks.costs`."""

import asyncio

import asyncpg
import psutil

from tests.support.postgres import Postgres
from tests.support.servers import Server

from .load import CONNECTIONS, Load
from .sessions import fights

COMMANDS = 20_000
_WRITTEN = "SELECT pg_current_wal_lsn() - '0/0', pg_total_relation_size('events'), pg_backend_pid()"


def _cpu_ms(process: psutil.Process) -> float:
    """Its own time and that of its children, living or ended."""
    return 1000 * sum(sum(one.cpu_times()[:4]) for one in (process, *process.children()))


async def _spent(database: str, worker: psutil.Process) -> dict[str, float]:
    connection = await asyncpg.connect(database)
    try:
        wal, stored, backend = await connection.fetchrow(_WRITTEN)
        cluster = psutil.Process(psutil.Process(backend).ppid())
        return {
            "ms of the worker's CPU": _cpu_ms(worker),
            "ms of Postgres's CPU": _cpu_ms(cluster),
            "KiB of write-ahead log": float(wal) / 1024,
            "KiB kept in the event table, with its indexes": stored / 1024,
        }
    finally:
        await connection.close()


def main() -> None:
    with Postgres() as cluster, Server(database := cluster.new_database()) as server:
        load, worker = Load(server.port, fights(server.client, CONNECTIONS)), psutil.Process(server.process.pid)
        load.rate(requests=1_000)
        before = asyncio.run(_spent(database, worker))
        load.rate(requests=COMMANDS)
        for name, after in asyncio.run(_spent(database, worker)).items():
            print(f"{(after - before[name]) / COMMANDS:.2f} {name}")


if __name__ == "__main__":
    main()
