"""The service for a test: in this process, or as a real `saitei serve` on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import httpx
from pydantic import SecretStr
from starlette.testclient import TestClient

from app.main import create_app
from app.sessions.migrate import migrate
from app.settings import Settings
from tests.support.watchdog import Watchdog

ROOT = Path(__file__).parents[2]
SERVE = (sys.executable, "-m", "app", "serve")
UNLIMITED = {"sessions_per_minute": 0, "heavy_per_minute": 0}


def in_process(database_url: str, **settings: Any) -> TestClient:
    chosen = Settings(database_url=SecretStr(database_url), **{**UNLIMITED, "log_level": "warning", **settings})
    migrate(chosen)
    return TestClient(create_app(chosen))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def eventually(condition: Callable[[], Any], seconds: float = 60) -> Any:
    """Wait for something that takes an unknown, short time, and give what the condition returned."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if found := condition():
                return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


class Server:
    """It runs under a cap on memory, and `watchdog.deadline()` adds one on time."""

    def __init__(self, database_url: str, command: Sequence[str] = SERVE, cwd: Path = ROOT, **settings: Any) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        chosen = {"database_url": database_url, **UNLIMITED, **settings}
        self.env = {**os.environ, **{f"SAITEI_{name.upper()}": str(value) for name, value in chosen.items()}}
        self._command, self._cwd = [*command, "--port", str(self.port)], cwd
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.client.close()
        self._log.close()
        assert not self.watchdog.verdict, self.watchdog.verdict

    def start(self) -> None:
        self.process = subprocess.Popen(self._command, cwd=self._cwd, env=self.env, stdout=self._log, stderr=self._log)
        self.watchdog = Watchdog(self.process.pid)
        try:
            eventually(lambda: self.process.poll() is not None or self.client.get("/healthz"))
            assert self.process.poll() is None, self.log()
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        self.watchdog.stop()
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        assert not self.watchdog.verdict, self.watchdog.verdict
        self.start()

    def metric(self, name: str) -> float:
        lines = self.client.get("/metrics").text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(name))

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()
