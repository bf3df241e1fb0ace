"""`sixgrid serve` with the clock of `CLOCK_FILE`: python -m support.launch PORT WORKERS."""

import os
import sys

from sixgrid.cli import serve
from support.clock import FileClock


def app():
    return serve.worker_app(FileClock(os.environ["CLOCK_FILE"]))


def main(port, workers):
    serve.run("127.0.0.1", port, workers, "support.launch:app")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
