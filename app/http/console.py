"""Standard error, written by a thread: a paused terminal or a stuck log collector must not stop the event loop."""

import atexit
import json
import os
import threading
import time
from collections import deque
from contextlib import suppress
from functools import cache

_ROOM_BYTES = 4 * 1024 * 1024
# A pipe keeps a write of this size whole, so the lines of several workers do not cut into each other.
_WHOLE_BYTES = 4096
_DRAIN_SECONDS = 1


class Console:
    """A stream for `logging`. Lines that find no room are dropped, and a later line says how many."""

    def __init__(self, descriptor: int, room: int = _ROOM_BYTES) -> None:
        self._descriptor = descriptor
        self._room = room
        self._dropped = 0
        self._ending = False
        self._waiting: deque[bytes] = deque()
        self._changed = threading.Condition()
        threading.Thread(target=self._run, name="console", daemon=True).start()

    def write(self, text: str) -> None:
        lines = text.encode(errors="backslashreplace")
        with self._changed:
            if len(lines) > self._room:
                self._dropped += lines.count(b"\n")
            else:
                self._add(lines)
        if self._ending:
            self.drain()

    def drain(self) -> None:
        """Give what is waiting a moment to be written, and later lines too: uvicorn ends without running `atexit`."""
        with self._changed:
            self._ending = self._changed.wait_for(lambda: not self._waiting, _DRAIN_SECONDS)

    def _add(self, lines: bytes) -> None:
        self._room -= len(lines)
        self._waiting.append(lines)
        self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
            with suppress(OSError):
                self._put(self._waiting[0])
            with self._changed:
                self._room += len(self._waiting.popleft())
                if self._dropped and not self._waiting:
                    note = {"time": round(time.time(), 3), "level": "warning", "message": "log lines dropped"}
                    self._add(json.dumps(note | {"count": self._dropped}).encode() + b"\n")
                    self._dropped = 0
                self._changed.notify_all()

    def _put(self, lines: bytes) -> None:
        """Not through `sys.stderr`, whose lock a blocked write would hold while the interpreter exits."""
        start = 0
        while start < len(lines):
            end = lines.rfind(b"\n", start, start + _WHOLE_BYTES) + 1 or len(lines)
            start += os.write(self._descriptor, lines[start:end])


@cache
def console() -> Console:
    standard_error = Console(2)
    atexit.register(standard_error.drain)
    return standard_error
