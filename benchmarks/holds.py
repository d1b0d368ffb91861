"""How long the worst request of each family of routes keeps the event loop from everybody else."""

import json
import sys
from collections.abc import Callable, Iterator
from statistics import median

import httpx

from app.http.parsing import MAX_CONTAINERS
from app.sessions.limits import MAX_STATE_BYTES
from tests.support.servers import Server

from . import samples, sessions
from .exports import IMPORT
from .report import Row
from .ticking import STRETCH

TARGET_MS = 50
_TRIES = 5
_MANY_DICE = ("x100 1000D1000000", "x100 1000U2[3]")
# Each die is a throw of its own, and the event is just under its limit.
_MANY_THROWS = "x60 1000U2[3]"

Send = Callable[[], httpx.Response]


def _longest_stretch(client: httpx.Client, send: Send) -> float:
    """In milliseconds."""
    client.get(STRETCH)
    send()
    return float(client.get(STRETCH).json()) * 1000


def _stateless(client: httpx.Client) -> dict[str, list[Send]]:
    def post(path: str, body: object) -> Send:
        content = json.dumps(body, separators=(",", ":"), ensure_ascii=False).encode()
        return lambda: client.post(path, content=content)

    def form(path: str, **fields: str) -> Send:
        request = client.build_request("POST", f"/bcdice/v2{path}", data=fields)
        return lambda: client.send(request)

    endless = {"ability": 0, "critical_values": list(range(2, 13)), "fumble_values": []}
    table = "\n".join(["表", "1D1000", *(f"{n}:{'あ' * 100}" for n in range(1, 1001))])
    sheet = {"characterName": "x", "syndrome1": "キュマイラ", "k" * 256: [0] * 500_000, "note": "\\u0000"}
    return {
        "malformed bodies": [
            post("/v1/dx3/combos/resolve", {"effects": [{}] * 340_000}),
            post("/v1/dx3/checks", {"x": [[0] * 9] * (MAX_CONTAINERS - 2)}),
            post("/v1/dx3/checks", {f"{n:x}": 0 for n in range(100_000)}),
            post("/v1/dx3/checks", {"x": [[[[0]]]] * 130_000}),
        ],
        "rule routes": [
            post("/v1/dx3/checks", {"pool": 1_000, "critical_value": 2}),
            post("/v1/dx3/combos/resolve", samples.combo(100)),
            post("/v1/broom-raid/judges", endless),
            post("/v1/broom-raid/races/score", samples.race(64)),
        ],
        "chat rolls": [post("/v1/rolls", {"command": line}) for line in _MANY_DICE],
        "`/bcdice`": [
            *(form("/game_system/DiceBot/roll", command=line) for line in _MANY_DICE),
            form("/original_table", table=table),
        ],
        "odds": [
            post("/v1/dx3/checks/odds", {"pool": 1_000, "critical_value": 2}),
            post("/v1/broom-raid/races/odds", samples.race(64)),
        ],
        "sheet imports": [post("/v1/dx3/imports/ytsheet", sheet)],
    }


def _in_a_full_session(client: httpx.Client) -> dict[str, list[Send]]:
    url, token = sessions.open_table(client, 0)
    headers = {"Authorization": f"Bearer {token}"}

    def command(body: samples.Json, path: str = "/commands") -> Send:
        content = json.dumps(body, separators=(",", ":"))
        return lambda: client.post(url + path, headers=headers, content=content)

    def get(path: str) -> Send:
        return lambda: client.get(url + path, headers=headers).raise_for_status()

    for number in range(100):
        command(sessions.adding(samples.character(number) | {"side": "enemy", "effects": samples.effects(100)}))()
        if len(client.get(url, headers=headers).content) > MAX_STATE_BYTES * 0.9:
            break
    rolls = [command({"type": "roll", "command": line}) for line in (_MANY_DICE[0], _MANY_THROWS)]
    versions = [roll().raise_for_status().json()["version"] for roll in rolls]
    export = client.get(f"{url}/export", headers=headers).content
    correct = {"type": "correct", "changes": [{"op": "add", "path": "/x", "value": [0] * 500_000}]}
    rename = {"type": "correct", "changes": [{"op": "replace", "path": "/characters/0/hp", "value": 1}]}
    return {
        "commands": [command(correct), command(correct, "/commands/validate"), command(rename), *rolls],
        "reading a session": [get(""), get("/events"), *(get(f"/events?after={n - 1}") for n in versions)],
        "options, lines and the replay": [get("/options"), command({"text": _MANY_DICE[0]}, "/lines"), get("/replay")],
        "export and import": [get("/export"), lambda: client.post(IMPORT, content=export).raise_for_status()],
    }


def measure(database: str) -> Iterator[Row]:
    with Server(database, (sys.executable, "-m", "benchmarks.ticking", "serve")) as server:
        for families in (_stateless, _in_a_full_session):
            for family, sends in families(server.client).items():
                worst = max(median(_longest_stretch(server.client, send) for _ in range(_TRIES)) for send in sends)
                measured = "The most CPU time between two turns of the event loop"
                yield Row(f"The worst of {family}", "", measured, worst, TARGET_MS, True, " ms")
