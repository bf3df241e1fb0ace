"""`sixgrid serve` with the clock of `CLOCK_FILE`: python -m support.launch PORT WORKERS."""

import os
import sys

from sixgrid import cli
from sixgrid.cli import serve
from support.clock import FileClock
from support.lag import lagging


def app():
    if seconds := os.environ.get("SIXGRID_TEST_TIMEOUT"):
        from sixgrid.api.http import door

        door.READ_TIMEOUT_SECONDS = door.WRITE_TIMEOUT_SECONDS = float(seconds)
    worker = serve.worker_app(FileClock(os.environ["CLOCK_FILE"]))
    lag = os.environ.get("TEST_LAG_SECONDS")
    return lagging(worker, float(lag)) if lag else worker


def main(port, workers):
    serve.HEALTH_CHECK_TIMEOUT_SECONDS = 3600  # A dead worker must be noticed without this.
    serve.run("127.0.0.1", port, workers, "support.launch:app")


def command(*arguments):
    sys.argv = ["sixgrid", *arguments]
    cli.main()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
