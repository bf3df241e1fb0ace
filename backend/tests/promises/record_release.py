"""Record what programs may rely on, as `releases/<version>.json`.

Run it once for each release, from backend/tests:

    python -m promises.record_release 1.1.0

It records the `sixgrid` that Python imports. For another checkout, put its `backend` folder in
PYTHONPATH. Never record an old file again: it stands for the programs that people have written.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support.clock import FileClock
from support.server import Server

from . import interface


def main(version):
    with TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder / "log", f"sqlite:///{folder}/db", FileClock(folder / "clock"))
        try:
            parts = interface.describe(server.start().url)["parts"]
        finally:
            server.stop()
    lines = (
        f"{json.dumps(name)}:{json.dumps(part, separators=(',', ':'))}"
        for name, part in sorted(parts.items())
    )
    with (interface.RELEASES / f"{version}.json").open("x") as file:
        print('{"parts":{', ",\n".join(lines), "}}", sep="\n", file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
