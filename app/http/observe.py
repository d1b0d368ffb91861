"""What the operator sees of each request: a request id, one JSON log line, and Prometheus metrics."""

import os
import re
import sys
import time
from asyncio import get_running_loop
from functools import cache
from itertools import count
from traceback import extract_tb
from typing import Any

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest
from pydantic_core import to_json
from pythonjsonlogger.json import JsonFormatter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SAFE_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_FLUSH_SECONDS = 0.1


class JsonLines(JsonFormatter):
    def formatException(self, ei: Any) -> Any:
        """Where and what kind, but not the exception's own text, which can quote a table's secrets."""
        return [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in extract_tb(ei[2])]

    def add_fields(self, log_data: dict[str, Any], record: Any, message_dict: dict[str, Any]) -> None:
        log_data.update(time=round(record.created, 3), level=record.levelname.lower())
        super().add_fields(log_data, record, message_dict)
        log_data.pop("color_message", None)
        if frames := log_data.pop("exc_info", None):
            log_data.update(cause=record.exc_info[0].__name__, frames=frames)


def log_config(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {name: {"level": level.upper()} for name in ("saitei", "uvicorn.error")},
    }


class Observations:
    """One worker's metrics and request lines. The lines are batched, since `logging` costs more than a roll does."""

    def __init__(self, log_requests: bool) -> None:
        self._log_requests = log_requests
        self._lines: list[bytes] = []
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        worker, labels = os.getpid(), ["worker", "method", "route", "status"]
        seconds = Histogram(
            "saitei_request_seconds", "Time to answer, by route template.", labels, registry=registry, buckets=_BUCKETS
        )
        self._series = cache(lambda *values: seconds.labels(worker, *values))
        streams = Gauge("saitei_open_streams", "Event streams that are open.", ["worker"], registry=registry)
        self._streams = streams.labels(worker)

    def add(self, request_id: str, method: str, route: str, status: int, seconds: float) -> None:
        self._series(method, route, status).observe(seconds)
        if self._log_requests:
            if not self._lines:
                get_running_loop().call_later(_FLUSH_SECONDS, self.flush)
            # The URL may hold a ticket and stays out.
            line = {
                "time": time.time() * 1000 // 1 / 1000,
                "level": "info",
                "message": "request",
                "request_id": request_id,
                "method": method,
                "route": route,
                "status": status,
                "ms": seconds * 100_000 // 1 / 100,
            }
            self._lines.append(to_json(line))

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            print(b"\n".join(lines).decode(), file=sys.stderr, flush=True)

    def exposition(self, open_streams: int) -> bytes:
        self._streams.set(open_streams)
        return generate_latest(self._registry)


class Observe:
    """Pure ASGI middleware. It notes the request's id in the scope, and the status once an answer has begun."""

    def __init__(self, app: ASGIApp, observations: Observations) -> None:
        self._app = app
        self._observations = observations
        self._worker = os.urandom(6).hex()
        self._numbers = count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = time.perf_counter()
        request_id = f"{self._worker}-{next(self._numbers)}"
        for name, value in scope["headers"]:
            if name == b"x-request-id" and _SAFE_ID.fullmatch(value):
                request_id = value.decode()
        scope["request_id"] = request_id

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                scope["status"] = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", request_id.encode())]
            await send(message)

        try:
            return await self._app(scope, receive, send_with_id)
        finally:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("route"), "path", "other")
            self._observations.add(request_id, method, route, scope.get("status", 500), time.perf_counter() - started)
