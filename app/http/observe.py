"""What the operator sees of each request: a request id, one JSON log line, and its time in the metrics."""

import logging
import os
import re
import time
from asyncio import get_running_loop
from itertools import count
from traceback import extract_tb
from typing import Any

from pydantic_core import to_json
from pythonjsonlogger.json import JsonFormatter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .console import console
from .metrics import Metrics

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


def _handler() -> logging.Handler:
    return logging.StreamHandler(console())


def log_config(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"()": _handler, "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {name: {"level": level.upper()} for name in ("saitei", "uvicorn.error")},
    }


class Observations:
    """One worker's request lines and times. The lines are batched, since `logging` costs more than a roll does."""

    def __init__(self, metrics: Metrics, log_requests: bool) -> None:
        self._metrics = metrics
        self._log_requests = log_requests
        self._lines: list[bytes] = []

    def add(self, request_id: str, method: str, route: str, status: int, seconds: float) -> None:
        self._metrics.requests(method, route, status).observe(seconds)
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
            console().write(b"\n".join(lines).decode() + "\n")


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
