"""What the operator sees of each request: a request id, one JSON log line, and Prometheus metrics."""

import json
import logging
import os
import re
import sys
import time
from asyncio import get_running_loop
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, count
from traceback import extract_tb

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_SAFE_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_FLUSH_SECONDS = 0.1


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {"time": round(record.created, 3), "level": record.levelname.lower(), "message": record.getMessage()}
        line |= {key: vars(record)[key] for key in ("request_id", "cause") if key in vars(record)}
        if record.exc_info and record.exc_info[0]:
            # Where and what kind, but not the exception's own text, which can quote a table's secrets.
            frames = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in extract_tb(record.exc_info[2])]
            line |= {"cause": record.exc_info[0].__name__, "frames": frames}
        return json.dumps(line)


def log_config(level: str) -> dict[str, object]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {name: {"level": level.upper()} for name in ("saitei", "uvicorn.error")},
    }


class Observations(Collector):
    """One worker's counts. Plain lists and batched lines: `logging` and locked counters cost more than a roll does."""

    def __init__(self, log_requests: bool) -> None:
        self._log_requests = log_requests
        self._lines: list[str] = []
        self._series: dict[tuple[str, str, int], list[float]] = {}
        self._open_streams = 0

    def add(self, request_id: str, method: str, route: str, status: int, seconds: float) -> None:
        series = self._series.get((method, route, status))
        if series is None:
            series = self._series[method, route, status] = [0.0] * (len(_BUCKETS) + 2)
        series[bisect_left(_BUCKETS, seconds)] += 1
        series[-1] += seconds
        if self._log_requests:
            if not self._lines:
                get_running_loop().call_later(_FLUSH_SECONDS, self.flush)
            # Every part is ours or has been checked, so nothing needs escaping; the URL may hold a ticket and stays out.
            self._lines.append(
                f'{{"time":{time.time():.3f},"level":"info","message":"request","request_id":"{request_id}",'
                f'"method":"{method}","route":"{route}","status":{status},"ms":{seconds * 1000:.2f}}}\n'
            )

    def flush(self) -> None:
        lines, self._lines = self._lines, []
        sys.stderr.write("".join(lines))
        sys.stderr.flush()

    def collect(self) -> Iterator[Metric]:
        worker = str(os.getpid())
        requests = HistogramMetricFamily(
            "saitei_request_seconds",
            "Time to answer, by route template.",
            labels=["worker", "method", "route", "status"],
        )
        for (method, route, status), series in self._series.items():
            buckets = list(zip([*map(str, _BUCKETS), "+Inf"], accumulate(series[:-1]), strict=True))
            requests.add_metric([worker, method, route, str(status)], buckets, series[-1])
        yield requests
        streams = GaugeMetricFamily("saitei_open_streams", "Event streams that are open.", labels=["worker"])
        streams.add_metric([worker], self._open_streams)
        yield streams

    def exposition(self, open_streams: int) -> bytes:
        self._open_streams = open_streams
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        return generate_latest(registry)


class Observe:
    """Pure ASGI middleware."""

    def __init__(self, app: ASGIApp, observations: Observations) -> None:
        self._app = app
        self._observations = observations
        self._worker = os.urandom(6).hex()
        self._numbers = count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 500
        request_id = f"{self._worker}-{next(self._numbers)}"
        for name, value in scope["headers"]:
            if name == b"x-request-id" and _SAFE_ID.fullmatch(value):
                request_id = value.decode()
        scope["request_id"] = request_id

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", request_id.encode())]
            await send(message)

        try:
            return await self._app(scope, receive, send_with_id)
        finally:
            method = scope["method"] if scope["method"] in _METHODS else "other"
            route = getattr(scope.get("resource"), "path", "other")
            self._observations.add(request_id, method, route, status, time.perf_counter() - started)
