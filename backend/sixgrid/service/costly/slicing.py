"""Cutting a thread's work into slices.

The interpreter's own switching is not enough. A move needs the interpreter lock dozens of times.
Each time it would wait for a long call into C to end, or lose to one that keeps retaking the lock.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from sixgrid.games.pacing import pacer

T = TypeVar("T")

SLICE_SECONDS = 0.004
_IDLE_CPU_SECONDS = 0.0001
_LONGEST_NAP_SECONDS = 0.01
_MOST_NAPS = 12
"""Each is a quarter of the slice, so on a busy server the work still has a quarter of the time."""


def in_slices(work: Callable[[], T], timer: Callable[[], float]) -> T:
    """Where `work` gives way after a slice, it rests until the other threads have nothing to do."""
    began = timer()

    def pause() -> None:
        nonlocal began
        if (worked := timer() - began) >= SLICE_SECONDS:
            for _ in range(_MOST_NAPS):
                before = _others_cpu()
                time.sleep(min(worked / 4, _LONGEST_NAP_SECONDS))
                if _others_cpu() - before < _IDLE_CPU_SECONDS:
                    break
            began = timer()

    token = pacer.set(pause)
    try:
        return work()
    finally:
        pacer.reset(token)


def _others_cpu() -> float:
    return time.process_time() - time.thread_time()
