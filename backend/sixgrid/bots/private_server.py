"""A temporary server, for when the bot needs one and the user gives no URL."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from threading import Timer

from sixgrid.bots import server_runner
from sixgrid.bots.errors import BotError

START_TIMEOUT_S = 60


@contextmanager
def private_server() -> Iterator[str]:
    """Yields the URL of a new server, which is removed with its database when this process ends."""
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-I", server_runner.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            bufsize=0,
            # Ctrl-C must not reach the runner, because it still has to clean up.
            start_new_session=True,
        ) as process,
    ):
        to_runner, output = process.stdin, process.stdout
        assert to_runner is not None
        assert output is not None

        def stop() -> None:
            # Closing the pipe is not enough if a strategy has forked, and a child holds it too.
            with suppress(OSError):
                to_runner.write(b"\n")
            process.wait()

        start_timer = Timer(START_TIMEOUT_S, stop)
        start_timer.start()
        try:
            url = re.search(r"http://[\w.]+:\d+", output.readline().decode(errors="replace"))
            start_timer.cancel()
            if url is None:
                log.seek(0)
                logged = log.read().decode(errors="replace")
                raise BotError(f"The private server did not start.\n{logged}".strip())
            yield url.group()
        finally:
            start_timer.cancel()
            stop()
