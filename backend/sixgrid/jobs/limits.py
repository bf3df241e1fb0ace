"""What a helper process does around every job."""

import sys
import traceback
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

MAX_MEMORY_BYTES = 256 * 1024 * 1024


def run_within_memory(job: Callable[[], T]) -> T:
    """Past the cap, which only Linux enforces, the job raises `MemoryError` or its process dies."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    try:
        return job()
    except Exception as error:
        # A pickled exception loses its traceback, and the server's log needs it.
        error.add_note(traceback.format_exc())
        raise
