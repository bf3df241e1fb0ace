"""Runs a server on a temporary database for as long as its own standard input stays open.

The parent holds the other end of that pipe, so it closes even if the parent is killed and cannot
clean up. This file runs as a script and imports nothing of Sixgrid, so it starts quickly.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread


def main() -> int:
    with TemporaryDirectory(prefix="sixgrid-") as folder:
        # The settings of the user's real server must not reach this one.
        env = {name: value for name, value in os.environ.items() if not name.startswith("SIXGRID_")}
        env["SIXGRID_DATABASE_URL"] = f"sqlite:///{Path(folder, 'games.db')}"
        env["SIXGRID_RATE_LIMITS"] = env["SIXGRID_ACCESS_LOG"] = "off"
        # With -P, a file of the user's such as random.py does not hide a module of that name.
        command = [sys.executable, "-P", "-m", "sixgrid", "serve", "--port", "0"]
        server = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL)

        def stop_when_told() -> None:
            os.read(sys.stdin.fileno(), 1)
            server.terminate()
            try:
                server.wait(timeout=3)
            except subprocess.TimeoutExpired:
                server.kill()

        Thread(target=stop_when_told, daemon=True).start()
        return server.wait()


if __name__ == "__main__":
    sys.exit(main())
