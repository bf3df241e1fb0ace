"""A private PostgreSQL cluster in a temporary folder, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    """The folder with `initdb`, or None. Debian keeps it off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and Path(found[-1]).resolve().parent


class Postgres:
    def __init__(self, programs, fsync=True):
        """Without `fsync` it outlives a crash of its processes, but not of the machine."""
        self._programs = programs
        self._fsync = "on" if fsync else "off"
        self._names = (f"sixgrid_{number}" for number in count())
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="sixgrid-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run(
            "initdb", "-U", "sixgrid", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        options += f" -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)
        return self

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "-m", mode)

    def remove(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def new_database(self, like=None):
        """The URL of an empty database, or of a copy of the one whose URL is `like`."""
        template = like.rpartition("/")[2] if like else "template1"
        name, address = next(self._names), f"postgresql://sixgrid@127.0.0.1:{self.port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"{address}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", "data"]
        done = subprocess.run(
            command, cwd=self.folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
