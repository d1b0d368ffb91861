"""Prometheus metrics. Workers that share a port leave their figures in a folder, so that any one can answer for all.

The client's own multiprocess mode has no memory or CPU figures, and its mapped files crash a worker on a full disk.
"""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from prometheus_client import CollectorRegistry, Gauge, Histogram, Metric, ProcessCollector, generate_latest
from pydantic_core import from_json, to_json

SHARE_SECONDS = 5
_GONE_SECONDS = 6 * SHARE_SECONDS
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, open_streams: Callable[[], int], folder: Path | None) -> None:
        self._folder = folder
        self._sharing = threading.Lock()
        self._worker = worker = str(os.getpid())
        self._own = own = CollectorRegistry()
        ProcessCollector(registry=own)
        labels = ["worker", "method", "route", "status"]
        seconds = Histogram(
            "saitei_request_seconds", "Time to answer, by route template.", labels, registry=own, buckets=_BUCKETS
        )
        self.requests = cache(lambda method, route, status: seconds.labels(worker, method, route, status))
        streams = Gauge("saitei_open_streams", "Event streams that are open.", ["worker"], registry=own)
        streams.labels(worker).set_function(open_streams)

    def exposition(self) -> bytes:
        return generate_latest(self if self._folder else self._own)

    def share(self) -> list[Any]:
        """Leave this worker's figures for the others, and give them."""
        if self._folder is None:
            return []
        with self._sharing:
            figures = [
                (metric.name, metric.documentation, metric.type, [self._labelled(*s[:3]) for s in metric.samples])
                for metric in self._own.collect()
            ]
            with suppress(OSError):
                draft = self._folder / f"{self._worker}.draft"
                draft.write_bytes(to_json(figures))
                draft.replace(draft.with_suffix(".json"))
        return figures

    def collect(self) -> Iterable[Metric]:
        """As a Prometheus collector. Sharing first means that no later answer shows an earlier count."""
        merged: dict[str, Metric] = {}
        for figures in (self.share(), *self._others()):
            for name, documentation, kind, samples in figures:
                metric = merged.setdefault(name, Metric(name, documentation, kind))
                for sample in samples:
                    metric.add_sample(*sample)
        return merged.values()

    def _labelled(self, name: str, labels: dict[str, str], value: float) -> tuple[str, dict[str, str], float]:
        return name, labels | {"worker": self._worker}, value

    def _others(self) -> Iterator[Any]:
        for file in self._folder.glob("*.json") if self._folder else ():
            if file.stem != self._worker and time.time() - file.stat().st_mtime < _GONE_SECONDS:
                yield from_json(file.read_bytes())
