"""What a crowd of listeners on one session adds to the CPU that a note costs."""

import socket
import time
from contextlib import ExitStack
from statistics import median

import psutil

from tests.support.servers import Server, eventually

from .load import request
from .report import Row
from .sessions import open_table

LISTENERS = 500
_SEATS = 10


def _cpu_per_note(server: Server, listeners: int, notes: int) -> float:
    url, token = open_table(server.client, 6)
    headers, worker = {"Authorization": f"Bearer {token}"}, psutil.Process(server.process.pid)
    seat = {"name": "Audience", "role": "spectator"}
    tokens = [server.client.post(f"{url}/seats", headers=headers, json=seat).json()["token"] for _ in range(_SEATS)]
    with ExitStack() as stack:
        readers = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in range(listeners)
        ]
        for number, reader in enumerate(readers):
            reader.sendall(request(f"{url}/stream", token=tokens[number % _SEATS]))
            while b"retry" not in reader.recv(4096):
                pass
        time.sleep(listeners / 500)  # Each stream first reads the session for itself.
        before = sum(worker.cpu_times()[:2])
        for _ in range(notes):
            note = {"type": "note", "text": "The door creaks open."}
            server.client.post(f"{url}/commands", headers=headers, json=note).raise_for_status()
            for reader in readers:
                while b"creaks" not in reader.recv(4096):
                    pass
        seconds = sum(worker.cpu_times()[:2]) - before
    eventually(lambda: server.metric("saitei_open_streams") == 0)
    return seconds / notes


def measure(server: Server) -> Row:
    pairs = [(_cpu_per_note(server, LISTENERS, 50), _cpu_per_note(server, 0, 500)) for _ in range(3)]
    crowd, alone = (median(figures) for figures in zip(*pairs, strict=True))
    measured = f"{crowd * 1000:.1f} and {alone * 1000:.2f} ms of CPU"
    return Row(f"A note with {LISTENERS} listeners on its session", "None", measured, crowd / alone, 15, True)
