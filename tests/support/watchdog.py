"""The caps on a live server's memory and time."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf

import psutil

# The `mem_limit` of docker-compose.yml.
CAP_MIB = 512
_LOOK_SECONDS = 0.02
# Finding a process's children reads every process on the machine, so it is done less often.
_LOOKS_PER_SEARCH = 25


class Watchdog:
    """Kills a server as soon as its processes together pass a cap, as a container would."""

    def __init__(self, pid: int, cap_mib: float = CAP_MIB) -> None:
        self.peak_mib = 0.0
        self.verdict: str | None = None
        """Why it killed the server, if it did."""
        self._server, self._cap_mib = psutil.Process(pid), cap_mib
        self._cpu_limit = self._deadline = inf
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    @contextmanager
    def deadline(self, cpu_seconds: float = 30, seconds: float = 300) -> Iterator[None]:
        """The block's time. The tighter cap is on the worker's CPU time, which a busy machine does not use up."""
        self._cpu_limit, self._deadline = self._cpu_seconds() + cpu_seconds, time.monotonic() + seconds
        try:
            yield
        finally:
            self._cpu_limit = self._deadline = inf
            assert not self.verdict, self.verdict

    def _cpu_seconds(self) -> float:
        return sum(self._server.cpu_times()[:2])

    def _watch(self) -> None:
        with suppress(psutil.NoSuchProcess):
            while not self.verdict:
                processes = [self._server, *self._server.children(recursive=True)]
                for _ in range(_LOOKS_PER_SEARCH):
                    if self._stopped.wait(_LOOK_SECONDS):
                        return
                    if cap := self._passed_cap(processes):
                        self.verdict = f"The server was killed at its cap on {cap}."
                        break
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def _passed_cap(self, processes: list[psutil.Process]) -> str | None:
        mib = sum(map(_resident_mib, processes))
        self.peak_mib = max(self.peak_mib, mib)
        if mib > self._cap_mib:
            return f"memory, with {mib:.0f} MiB"
        if self._cpu_seconds() > self._cpu_limit:
            return "CPU time"
        return "time" if time.monotonic() > self._deadline else None


def _resident_mib(process: psutil.Process) -> float:
    try:
        return process.memory_info().rss / 2**20
    except psutil.NoSuchProcess:
        return 0
