"""A real server in its own process."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from sqlalchemy import text

from sixgrid.store.engine import open_engine
from support import launch
from support.forking import Fork

TESTS = Path(__file__).parents[1]


def clean_environment(**settings):
    """This process's environment with only the given Sixgrid settings, named in lower case."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SIXGRID_")}
    return kept | {f"SIXGRID_{name.upper()}": str(value) for name, value in settings.items()}


class Server:
    """Its clock stands still unless advanced. It keeps its port and database over a restart.

    With `fork`, it starts in a fraction of the time. Such servers share one hash seed, so
    `restart` always takes a new interpreter: a result that hangs on the order of a set shows there.
    """

    def __init__(self, log, database_url, clock, workers=1, *, fork=False, **settings):
        self.log = log
        self.database_url = database_url
        self.clock = clock
        self.workers = workers
        self.fork = fork
        self.settings = {"rate_limits": "off", "metrics": "on", **settings}
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.spawn()
        self.wait_until_ready()
        return self

    def spawn(self):
        environment = clean_environment(database_url=self.database_url, **self.settings)
        environment["CLOCK_FILE"] = str(self.clock.path)
        if self.fork:
            self.process = Fork(launch.main, (self.port, self.workers), environment, self.log)
            return
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "support.launch", str(self.port), str(self.workers)],
                cwd=TESTS,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )

    def wait_until_ready(self):
        line = self.process.stdout.readline()
        assert line, f"The server did not start:\n{self.log.read_text()}"
        self.port = int(line.rpartition(":")[2])
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", "/healthz")
            assert connection.getresponse().status == 200, self.log.read_text()

    def stop(self):
        """SIGTERM, as a service manager would send it."""
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(30)
            finally:
                self.kill()

    def kill(self):
        """SIGKILL for the server and its workers."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()  # A fork that has only just begun has no group of its own yet.
        self.process.wait()
        self.process.stdout.close()
        self.process = None

    def restart(self):
        self.stop()
        self.fork = False
        self.start()

    def sql(self, statement, **parameters):
        """Run one statement on the server's database, and give its rows."""
        engine = open_engine(self.database_url)
        try:
            with engine.begin() as connection:
                result = connection.execute(text(statement), parameters)
                return result.all() if result.returns_rows else None
        finally:
            engine.dispose()

    def stored(self, game_id):
        """A game's stored state, secrets and all."""
        return json.loads(self.sql("SELECT state FROM games WHERE id = :id", id=game_id)[0][0])

    def answers(self, game_id):
        return [entry["word"] for entry in self.stored(game_id)["entries"]]
