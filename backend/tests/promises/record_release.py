"""Record what programs may rely on, as `release.json`.

Run it from backend/tests when you make a release, and then empty `accepted_breaks.py`:

    python -m promises.record_release

It records the `sixgrid` that Python imports. Never run it between releases: the file stands for
the programs that people have written against the latest one.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from sixgrid.version import VERSION
from support.clock import FileClock
from support.server import Server

from . import interface


def main():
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
    with interface.RELEASE.open("w") as file:
        print(f'{{"version":"{VERSION}","parts":{{', ",\n".join(lines), "}}", sep="\n", file=file)


if __name__ == "__main__":
    main()
