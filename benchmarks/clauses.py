"""What effects in clauses add to an attack, and what listing a PC's options costs beside it."""

from collections.abc import Callable, Iterator
from time import perf_counter

import httpx

from . import samples
from .load import interleaved
from .report import Row
from .samples import Json
from .sessions import adding, open_table

_CALLS = 40


def _timed_calls(client: httpx.Client, attacker: Json) -> tuple[Callable[[], float], Callable[[], float]]:
    """The seconds of an attack by this PC, which is then undone, and those of listing its player's options."""
    url, token = open_table(client, 0)

    def post(path: str, body: Json, token: str = token) -> Json:
        answer = client.post(url + path, json=body, headers={"Authorization": f"Bearer {token}"})
        return answer.raise_for_status().json()  # type: ignore[no-any-return]

    combo = {"name": "一の太刀", "effects": [effect["name"] for effect in attacker["effects"][:4]], "weapon": "大剣"}
    for character in (attacker | {"combos": [combo]}, *map(samples.character, range(1, 6))):
        post("/commands", adding(character))
    seat = post("/seats", {"name": "Player", "role": "player"})
    post("/commands", {"type": "assign", "actor": "c0", "seat": seat["id"]})
    post("/commands", {"type": "start_scene", "entering": [{"actor": f"c{number}"} for number in range(6)]})

    def attack() -> float:
        started = perf_counter()
        event = post(
            "/commands", {"type": "attack", "actor": "c0", "combo": "一の太刀", "targets": ["c4"]}, seat["token"]
        )
        took = perf_counter() - started
        post("/undo", {"version": event["version"]})
        return took

    def options() -> float:
        # A client asks after something has changed.
        post("/commands", {"type": "adjust", "actor": "c5", "encroachment": 1})
        started = perf_counter()
        client.get(f"{url}/options", headers={"Authorization": f"Bearer {seat['token']}"}).raise_for_status()
        return perf_counter() - started

    def mean(call: Callable[[], float]) -> Callable[[], float]:
        return lambda: sum(call() for _ in range(_CALLS)) / _CALLS

    return mean(attack), mean(options)


def measure(client: httpx.Client, rounds: int) -> Iterator[Row]:
    plain, _ = _timed_calls(client, samples.character(0) | {"effects": samples.effects(4)})
    attack, options = _timed_calls(client, samples.character(0) | {"effects": samples.effects_in_clauses()})
    took = interleaved(rounds, {"plain": plain, "attack": attack, "options": options})
    for work, baseline, slow, fast in (
        ("An attack by a PC with 20 effects in clauses", "One with 4 plain effects", "attack", "plain"),
        ("That PC's options", "Sending its attack", "options", "attack"),
    ):
        measured = f"{took[slow] * 1000:.2f} and {took[fast] * 1000:.2f} ms"
        yield Row(work, baseline, measured, took[slow] / took[fast], 2, True)
