"""Run the benchmarks, and print their table."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit

from tests.support.postgres import Postgres
from tests.support.servers import Server

from . import clauses, docs, growth, holds, listeners, memory, odds, sessions, stateless
from .report import HEADER, Row

BARE = (sys.executable, "-m", "uvicorn", "benchmarks.baselines:app", "--no-access-log")
PARTS = ("stateless", "sessions", "release", "clauses", "listeners", "growth", "holds", "memory", "odds", "docs")


def against_icepool() -> Iterable[Row]:
    ours, theirs = odds.measure()
    measured = f"{ours * 1000:.2f} and {theirs * 1000:.0f} ms"
    yield Row("The odds of 40 dice at critical 7", "icepool, the highest of 40 chains", measured, theirs / ours, 20)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--peer", metavar="URL", help="BCDice-API on 127.0.0.1; without it, its rows are skipped")
    parser.add_argument("--release", metavar="COMMIT", default="33a5bd1", help="the release to compare sessions with")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part; may be repeated")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.8, help="the length of one measurement")
    asked = parser.parse_args()
    peer = urlsplit(asked.peer or "http://127.0.0.1")
    if peer.hostname not in ("127.0.0.1", "localhost"):
        parser.error("--peer must be on loopback, or the network would be measured")
    if not Postgres.programs():
        parser.error("PostgreSQL's initdb and pg_ctl are needed")
    peer_port, missed = (peer.port or 80) if asked.peer else None, 0
    with Postgres() as cluster, Server(cluster.new_database()) as ours, Server(cluster.new_database(), BARE) as bare:
        parts: dict[str, Callable[[], Iterable[Row]]] = {
            "stateless": lambda: stateless.measure(ours.port, bare.port, peer_port, asked.rounds, asked.seconds),
            "sessions": lambda: sessions.measure(ours, bare, asked.rounds, asked.seconds),
            "release": lambda: [sessions.against_release(cluster, asked.release, asked.rounds, asked.seconds)],
            "clauses": lambda: clauses.measure(ours.client, asked.rounds),
            "listeners": lambda: [listeners.measure(ours)],
            "growth": lambda: growth.measure(ours, cluster.new_database(), asked.rounds),
            "holds": lambda: holds.measure(cluster.new_database()),
            "memory": lambda: memory.measure(cluster.new_database()),
            "odds": against_icepool,
            "docs": lambda: docs.measure(ours),
        }
        print(HEADER)
        for part in asked.only or PARTS:
            for row in parts[part]():
                print(row, flush=True)
                missed += not row.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
