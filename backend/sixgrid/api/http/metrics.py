"""Prometheus metrics. Several workers combine theirs through a folder that `serve` provides."""

import os
from functools import cache
from typing import get_args

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
    multiprocess,
)

from sixgrid.service import damage

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_REQUESTS = Counter("sixgrid_requests", "Requests handled.", ["method", "route", "status"])
_SECONDS = Histogram(
    "sixgrid_request_seconds",
    "Time from a request to the first byte of its response.",
    ["method", "route"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
_DAMAGED = Counter("sixgrid_damaged", "Stored things found damaged, each once an hour.", ["kind"])
for _kind in get_args(damage.Kind):  # Start at 0, so that an alert sees the first increase.
    _DAMAGED.labels(_kind)
damage.observers.append(lambda kind: _DAMAGED.labels(kind).inc())


def record(method: str, route: str, status: int, seconds: float) -> None:
    """`method` and `route` must come from a fixed set: each value makes a permanent series."""
    requests, durations = _series(method, route, status)
    requests.inc()
    durations.observe(seconds)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _SECONDS.labels(method, route)


def exposition() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
