"""A worker's size over a long run, and the whole service's under the largest requests."""

import json
from collections.abc import Callable, Iterator
from itertools import chain

import httpx
import psutil
from pydantic import SecretStr

from app.catalogue import OPERATIONS
from app.games import GAMES
from app.http.parsing import MAX_BODY
from app.sessions.limits import MAX_EVENTS, MAX_LOG_BYTES, MIB
from app.sessions.migrate import migrate
from app.settings import Settings
from tests.support.servers import Server
from tests.support.watchdog import CAP_MIB

from . import samples, sessions, stateless
from .exports import IMPORT, export_of
from .load import CONNECTIONS, Load, repeating
from .report import Row


def measure(database: str) -> Iterator[Row]:
    migrate(Settings(database_url=SecretStr(database)))
    with Server(database) as server:
        _touch_every_route(server.client)
        yield from _long_run(server)
        yield _under_the_cap(server)


def _touch_every_route(client: httpx.Client) -> None:
    """Validators are built on first use, and count toward a worker's size."""
    client.get("/openapi.json").raise_for_status()
    for operation in OPERATIONS:
        if operation.examples and "{" not in operation.path:
            client.post(operation.path, json=next(iter(operation.examples.values()))).raise_for_status()
    for game in GAMES:
        made = client.post(f"/v1/{game}/sessions", json={"name": "Warm"}).json()
        headers = {"Authorization": f"Bearer {made['gm_token']}"}
        note = {"type": "note", "text": "warm"}
        client.post(f"/v1/{game}/sessions/{made['id']}/commands", headers=headers, json=note).raise_for_status()


def _long_run(server: Server) -> Iterator[Row]:
    rolls = chain(stateless.check_requests("/v1/dx3/checks", True), stateless.chat_requests("/bcdice", True))
    mix = sorted([*rolls, *stateless.combo_requests("/v1/dx3/combos/resolve")], key=hash)
    load = Load(server.port, [*repeating(mix)[: CONNECTIONS - 2], *sessions.fights(server.client, 2)])
    worker, sizes = psutil.Process(server.process.pid), []
    for requests in (30_000, 200_000):
        load.rate(requests=requests)
        sizes.append(worker.memory_info().rss / MIB)
    work = "A worker that has served every route"
    yield Row(work, "", "After 230,000 mixed requests", sizes[1], 150, True, " MiB")
    measured = f"{sizes[1]:.1f} and {sizes[0]:.1f} MiB"
    yield Row("That worker after 200,000 more requests", "After 30,000", measured, sizes[1] / sizes[0], 1.02, True)


def _under_the_cap(server: Server) -> Row:
    server.client.timeout = httpx.Timeout(600)
    _largest_requests(server.client)
    _largest_state(server.client)
    _largest_session(server.client)
    work = "The largest request of each kind passes, and the next is refused"
    return Row(
        work, "", "The peak of the worker and its pool together", server.watchdog.peak_mib, CAP_MIB, True, " MiB"
    )


def _expect(answer: httpx.Response, code: str | None) -> httpx.Response:
    if (None if answer.is_success else answer.json()["code"]) != code:
        raise RuntimeError(f"{answer.request.url.path} should give {code or 'success'}: {answer.text[:300]}")
    return answer


def _largest_requests(client: httpx.Client) -> None:
    attack = {"hit": {"value": 9}, "evade": {"value": 9}, "damage": {"d6": 100}}
    # The route, the body at a size, the largest size (or None to search for it), and the refusal of the next.
    kinds: list[tuple[str, Callable[[int], samples.Json], int | None, str]] = [
        ("/v1/dx3/checks", lambda n: {"pool": n, "critical_value": 2}, 1_000, "invalid_request"),
        ("/v1/dx3/checks/odds", lambda n: {"pool": n, "critical_value": 2}, 1_000, "invalid_request"),
        ("/v1/dx3/combos/resolve", samples.combo, 100, "invalid_request"),
        ("/v1/broom-raid/races/score", samples.race, 64, "invalid_request"),
        ("/v1/broom-raid/races/odds", samples.race, 64, "invalid_request"),
        ("/v1/rolls", lambda n: {"command": f"x100 {n - 1}D6+1D6"}, 1_000, "dice_budget"),
        ("/v1/yggdrasill/attacks/odds", lambda n: attack | {"hit": {"value": 9, "bonus_dice": n}}, None, "work_budget"),
    ]
    for path, body, largest, code in kinds:
        size = largest or next(n for n in range(1_000, 0, -1) if client.post(path, json=body(n)).is_success)
        _expect(client.post(path, json=body(size)), None)
        _expect(client.post(path, json=body(size + 1)), code)
    for size, refusal in ((MAX_BODY, None), (MAX_BODY + 1, "body_too_large")):
        _expect(client.post("/v1/dx3/checks", content=json.dumps({"pool": 1}).ljust(size)), refusal)
    # The bodies that make the most errors.
    _expect(client.post("/v1/dx3/combos/resolve", json={"effects": [{}] * 250_000}), "invalid_request")
    _expect(client.post("/v1/dx3/checks", json={f"{n:x}": 0 for n in range(85_000)}), "invalid_request")
    _expect(client.post("/v1/dx3/checks", content='{"dice":{"faces":[' + "[]," * 340_000 + "1]}}"), "invalid_request")


def _largest_state(client: httpx.Client) -> None:
    url, token = sessions.open_table(client, 0)
    headers = {"Authorization": f"Bearer {token}"}
    for number in range(100):
        large = sessions.adding(samples.character(number) | {"side": "enemy", "effects": samples.effects(100, number)})
        if not (answer := client.post(f"{url}/commands", headers=headers, json=large)).is_success:
            break
    _expect(answer, "session_full")
    _expect(client.post(IMPORT, content=_expect(client.get(f"{url}/export", headers=headers), None).content), None)


def _largest_session(client: httpx.Client) -> None:
    full = export_of(client, MAX_EVENTS, MAX_LOG_BYTES // MAX_EVENTS)
    made = _expect(client.post(IMPORT, content=full), None).json()
    url, headers = f"/v1/dx3/sessions/{made['id']}", {"Authorization": f"Bearer {made['gm_token']}"}
    _expect(client.post(f"{url}/commands", headers=headers, json={"type": "note", "text": "x"}), "session_full")
    _expect(client.get(f"{url}/events?limit=1000", headers=headers), None)
    with client.stream("GET", f"{url}/export", headers=headers) as export:
        _expect(client.post(IMPORT, content=export.iter_bytes()), None)
    _expect(client.post(IMPORT, content=export_of(client, MAX_EVENTS + 1)), "invalid_export")
