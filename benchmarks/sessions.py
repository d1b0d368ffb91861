"""Session commands on Postgres: against a bare write, late in a long session, and beside open streams."""

import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from pydantic_core import from_json

from tests.support.postgres import Postgres
from tests.support.servers import Server, eventually

from . import samples
from .load import CONNECTIONS, Load, Script, interleaved, request
from .report import Row, rates
from .samples import Json

STREAMS = 1_000
_FIGHT = "Double Cross commands, six characters"


def adding(character: Json) -> Json:
    return {"type": "add_character", **character}


def open_table(client: httpx.Client, characters: int) -> tuple[str, str]:
    """The URL and the GM's token of a Double Cross session."""
    made = client.post("/v1/dx3/sessions", json={"name": "Benchmark"}).json()
    url, headers = f"/v1/dx3/sessions/{made['id']}", {"Authorization": f"Bearer {made['gm_token']}"}
    for number in range(characters):
        client.post(f"{url}/commands", headers=headers, json=adding(samples.character(number))).raise_for_status()
    return url, made["gm_token"]


def _fight(url: str, token: str) -> Script:
    """For ever: a combo of four effects, the target's dodge with any damage, and the GM putting both right again."""

    def send(**command: object) -> bytes:
        return request(f"{url}/commands", command, token)

    yield send(type="start_scene", entering=[{"actor": f"c{number}"} for number in range(6)])
    for attacker, target in cycle([(0, 4), (5, 1), (2, 5), (4, 3)]):
        effects = [effect["name"] for effect in samples.effects(4, attacker)]
        event = yield send(type="attack", actor=f"c{attacker}", effects=effects, weapon="大剣", targets=[f"c{target}"])
        for change in from_json(event)["patch"]:
            if change["path"] == "/awaiting/0":
                yield send(type="react", decision=change["value"]["id"], reaction="dodge")
        yield send(type="adjust", actor=f"c{target}", hp=999, encroachment=-7)


def fights(client: httpx.Client, tables: int) -> list[Script]:
    return [_fight(*open_table(client, 6)) for _ in range(tables)]


def _bare_writes(ours: httpx.Client, bare: httpx.Client) -> list[Script]:
    url, token = open_table(ours, 6)
    state = ours.get(f"{url}/export", headers={"Authorization": f"Bearer {token}"}).json()["state"]

    def script(row: int) -> Script:
        bare.post(f"/rows/{row}", content=json.dumps(state), headers={"Content-Type": "application/json"})
        for number in count():
            yield request(f"/rows/{row}/events", {"pool": number})

    return [script(row) for row in range(CONNECTIONS)]


def _beside_streams(server: Server, load: Load, watched: list[tuple[str, str]], seconds: float) -> float:
    with ExitStack() as stack:
        for number in range(STREAMS):
            url, token = watched[number % len(watched)]
            reader = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
            reader.sendall(request(f"{url}/stream", token=token))
            if not reader.recv(4096).startswith(b"HTTP/1.1 200"):
                raise RuntimeError("a stream was refused")
        rate = load.rate(seconds)
    eventually(lambda: server.metric("saitei_open_streams") == 0)
    return rate


def against_release(cluster: Postgres, commit: str, rounds: int, seconds: float) -> Row:
    """The release runs from git's copy of it, on today's dependencies. Both start on a new database."""
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], input=subprocess.check_output(["git", "archive", commit]), cwd=folder, check=True)
        with Server(cluster.new_database()) as ours, Server(cluster.new_database(), cwd=Path(folder)) as released:
            loads = {"ours": ours, "released": released}
            scripts = {name: Load(one.port, fights(one.client, CONNECTIONS)) for name, one in loads.items()}
            rate = interleaved(rounds, {name: partial(load.rate, max(seconds, 2)) for name, load in scripts.items()})
    return rates(_FIGHT, f"Release {commit}", rate["ours"], rate["released"], 1.5)


def measure(ours: Server, bare: Server, rounds: int, seconds: float) -> Iterator[Row]:
    load, writes = (
        Load(ours.port, fights(ours.client, CONNECTIONS)),
        Load(bare.port, _bare_writes(ours.client, bare.client)),
    )
    watched = [open_table(ours.client, 0) for _ in range(STREAMS // 4)]
    # Long enough that a poll of the streams' sessions falls in every measurement.
    seconds = max(seconds, 3)
    rate = interleaved(
        rounds,
        {
            "bare": partial(writes.rate, seconds),
            "commands": partial(load.rate, seconds),
            "streams": partial(_beside_streams, ours, load, watched, seconds),
        },
    )
    yield rates(_FIGHT, "A route that locks, rewrites and inserts", rate["commands"], rate["bare"], 0.5)
    yield rates(f"Those with {STREAMS:,} streams open elsewhere", "None open", rate["streams"], rate["commands"], 0.8)

    def after(commands: int) -> Load:
        table = Load(ours.port, fights(ours.client, 1))
        table.rate(requests=commands - 6)
        return table

    late = after(10_000)
    rate = interleaved(
        rounds * 3, {"early": lambda: after(10).rate(requests=36), "late": lambda: late.rate(requests=36)}
    )
    measured = f"{1000 / rate['late']:.2f} and {1000 / rate['early']:.2f} ms"
    yield Row("Commands from number 10,000 on", "From number 10 on", measured, rate["early"] / rate["late"], 1.2, True)
