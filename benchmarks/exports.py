"""Exports of any length, made by repeating one real event."""

import json
from collections.abc import Iterator

import httpx

from app.sessions.archive import Checksum

from .samples import Json

IMPORT = "/v1/dx3/sessions/import"


def _compact(value: Json) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def export_of(client: httpx.Client, events: int, event_bytes: int = 0) -> Iterator[bytes]:
    """A session of rolls, in pieces. `event_bytes` pads each event to nearly that size."""
    session = client.post("/v1/dx3/sessions", json={"name": "Long"}).json()
    url, headers = f"/v1/dx3/sessions/{session['id']}", {"Authorization": f"Bearer {session['gm_token']}"}
    client.post(f"{url}/commands", headers=headers, json={"type": "roll", "command": "10DX7+5"}).raise_for_status()
    head = client.get(f"{url}/export", headers=headers).json() | {"version": events}
    [event], _ = head.pop("events"), head.pop("checksum")
    event["command"]["command"] += " " * (event_bytes - len(_compact(event | {"version": events})))

    def pieces() -> Iterator[bytes]:
        checksum = Checksum(head)
        yield _compact(head)[:-1] + b',"events":['
        for version in range(1, events + 1):
            checksum.add(numbered := event | {"version": version})
            yield b"," * (version > 1) + _compact(numbered)
        yield f'],"checksum":"{checksum}"}}'.encode()

    return pieces()
