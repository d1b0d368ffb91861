"""A small load generator. It writes raw HTTP, so that it costs a fraction of what the server does."""

import asyncio
import json
import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from itertools import cycle
from statistics import median
from time import perf_counter
from typing import Any

import uvloop

CONNECTIONS = 16

# One connection's conversation: it yields each request, and is sent the body of the answer.
Script = Generator[bytes, bytes, None]

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(path: str, body: Any = None, token: str | None = None) -> bytes:
    content = b"" if body is None else json.dumps(body, ensure_ascii=False).encode()
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: 127.0.0.1"]
    lines += [] if body is None else ["Content-Type: application/json", f"Content-Length: {len(content)}"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    return "\r\n".join([*lines, "", ""]).encode() + content


def repeating(requests: Sequence[bytes]) -> list[Script]:
    """Every connection goes round the same requests, each from its own starting point."""

    def script(start: int) -> Script:
        for one in cycle([*requests[start:], *requests[:start]]):  # noqa: UP028  (`cycle` cannot be sent to)
            yield one

    return [script(number * len(requests) // CONNECTIONS) for number in range(CONNECTIONS)]


class Load:
    """One connection for each script, on loopback. The scripts go on from one run to the next."""

    def __init__(self, port: int, scripts: Iterable[Script]) -> None:
        self._port = port
        self._next = {script: next(script) for script in scripts}

    def rate(self, seconds: float = 600, requests: int = 10**6) -> float:
        """Answers a second, stopping at whichever bound comes first."""
        return uvloop.run(self._run(seconds, requests))

    async def _run(self, seconds: float, requests: int) -> float:
        links = [await asyncio.open_connection("127.0.0.1", self._port) for _ in self._next]
        started, sent = perf_counter(), 0

        async def talk(script: Script, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            nonlocal sent
            while sent < requests and perf_counter() < started + seconds:
                sent += 1
                writer.write(self._next[script])
                head = await reader.readuntil(b"\r\n\r\n")
                length = _LENGTH.search(head)
                body = await reader.readexactly(int(length[1]) if length else 0)
                if not (length and head.startswith(b"HTTP/1.1 20")):
                    raise RuntimeError(f"{self._next[script][:600]!r} got {head[:12]!r} {body[:600].decode()}")
                self._next[script] = script.send(body)
            writer.close()

        async with asyncio.timeout(seconds + 60):
            await asyncio.gather(*(talk(script, *link) for script, link in zip(self._next, links, strict=True)))
        return sent / (perf_counter() - started)


def interleaved(rounds: int, measures: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The median of each measure, taken in turn so that drift falls on all alike. The first turn only warms up."""
    turns = [{name: measure() for name, measure in measures.items()} for _ in range(rounds + 1)]
    return {name: median(turn[name] for turn in turns[1:]) for name in measures}
