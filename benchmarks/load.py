"""A small load generator. It writes raw HTTP, so that it costs a fraction of what the server does."""

import json
import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import ExitStack
from itertools import cycle
from selectors import EVENT_READ, DefaultSelector
from socket import create_connection
from statistics import median
from time import perf_counter
from typing import Any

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
        with ExitStack() as stack:
            selector = stack.enter_context(DefaultSelector())
            links = {stack.enter_context(create_connection(("127.0.0.1", self._port))): one for one in self._next}
            received = dict.fromkeys(links, b"")
            started, sent, waiting = perf_counter(), len(links), len(links)
            for link, script in links.items():
                selector.register(link, EVENT_READ, link)
                link.sendall(self._next[script])
            while waiting:
                if not (ready := selector.select(60)):
                    raise TimeoutError("the server stopped answering")
                for key, _ in ready:
                    link, script = key.data, links[key.data]
                    if not (data := link.recv(1 << 16)):
                        raise ConnectionError("the server hung up")
                    received[link] += data
                    if (body := _body(received[link])) is not None:
                        received[link], self._next[script] = b"", script.send(body)
                        if sent < requests and perf_counter() < started + seconds:
                            link.sendall(self._next[script])
                            sent += 1
                        else:
                            selector.unregister(link)
                            waiting -= 1
            return sent / (perf_counter() - started)


def _body(answer: bytes) -> bytes | None:
    """The body, once it is all there."""
    head, blank, body = answer.partition(b"\r\n\r\n")
    if not blank or ((length := _LENGTH.search(head)) and len(body) < int(length[1])):
        return None
    if not (length and head.startswith(b"HTTP/1.1 20")):
        raise RuntimeError(f"a request failed: {answer[:1000]!r}")
    return body


def interleaved(rounds: int, measures: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The median of each measure, taken in turn so that drift falls on all alike. The first turn only warms up."""
    turns = [{name: measure() for name, measure in measures.items()} for _ in range(rounds + 1)]
    return {name: median(turn[name] for turn in turns[1:]) for name in measures}
