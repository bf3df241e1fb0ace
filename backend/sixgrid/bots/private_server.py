"""A server of the bot's own, for when the user names none."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from threading import Timer

from sixgrid.bots import keeper
from sixgrid.bots.errors import BotError

START_TIMEOUT_S = 60


@contextmanager
def private_server() -> Iterator[str]:
    """The URL of a new server. It and its database are gone once this process is."""
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-I", keeper.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            bufsize=0,
            # Ctrl-C must not reach the keeper, which has the cleaning up to do.
            start_new_session=True,
        ) as process,
    ):
        orders, output = process.stdin, process.stdout
        assert orders is not None
        assert output is not None

        def stop() -> None:
            # Closing the pipe is not enough if a strategy has forked, and a child holds it too.
            with suppress(OSError):
                orders.write(b"\n")
            process.wait()

        patience = Timer(START_TIMEOUT_S, stop)
        patience.start()
        try:
            url = re.search(r"http://[\w.]+:\d+", output.readline().decode(errors="replace"))
            patience.cancel()
            if url is None:
                log.seek(0)
                said = log.read().decode(errors="replace")
                raise BotError(f"The private server did not start.\n{said}".strip())
            yield url.group()
        finally:
            patience.cancel()
            stop()
