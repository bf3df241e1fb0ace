"""A private PgBouncer in transaction mode, in front of a test cluster."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

_SETTINGS = """
[databases]
* = host=127.0.0.1 port={behind} user=sixgrid

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
; Fewer than a worker opens, and taken in turn, so that no client keeps one to itself.
default_pool_size = 3
server_round_robin = 1
"""


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooled(program, postgres):
    """The URL of an empty database behind the pooler."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings, log = postgres.folder / "pgbouncer.ini", postgres.folder / "pgbouncer.log"
    settings.write_text(_SETTINGS.format(behind=postgres.port, port=port))
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with (
        log.open("w") as errors,
        subprocess.Popen([program, settings], user=user, stderr=errors) as process,
    ):
        try:
            while "process up" not in log.read_text():
                assert process.poll() is None, log.read_text()
                time.sleep(0.02)
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
