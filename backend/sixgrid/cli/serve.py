"""`sixgrid serve`."""

import errno
import gc
import logging
import os
import platform
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from ipaddress import ip_address
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from sixgrid.cli.failing import database_or_fail, fail, settings_or_fail

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    from fastapi import FastAPI

    from sixgrid.service.clock import Clock

SHUTDOWN_TIMEOUT_SECONDS = 4
HEALTH_CHECK_TIMEOUT_SECONDS = 30
"""A thread in each worker replies to the check, so a blocked event loop does not fail it."""
_BACKLOG = 2048
_OPEN_FILES = 8192
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_RETRY_SECONDS = 3
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr")


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets a phone connect.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many processes to serve with.")] = 1,
) -> None:
    """Serve the API and the web client. SIXGRID_DATABASE_URL picks the database."""
    run(host, port, workers, f"{__name__}:worker_app")


def run(host: str, port: int, workers: int, factory: str) -> None:
    """Serve the app that each worker gets by calling `factory`, a "module:function"."""
    _collect_rarely()
    allow_many_connections()
    import uvicorn
    from uvicorn.config import STARTUP_FAILURE

    from sixgrid.cli.supervisor import Supervisor
    from sixgrid.store.dailies import server_secret
    from sixgrid.store.engine import describe, write_transaction

    # Try these steps before any worker starts, so that a failure prints one line, not a traceback.
    settings = settings_or_fail()
    _check_metrics_folder()
    listener = _listen(host, port)
    with database_or_fail(migrate=True) as engine, write_transaction(engine) as connection:
        server_secret(connection)  # This write fails if the database is read-only.
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        backlog=_BACKLOG,
        http="sixgrid.api.http.door:Door",
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        # Longer than proxies and browsers keep an idle connection, so they close it first.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SHUTDOWN_TIMEOUT_SECONDS,
        timeout_worker_healthcheck=HEALTH_CHECK_TIMEOUT_SECONDS,
    )
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        if workers > 1:
            if settings.metrics and _METRICS_FOLDER not in os.environ:
                folder = stack.enter_context(TemporaryDirectory(prefix="sixgrid-metrics-"))
                os.environ[_METRICS_FOLDER] = folder
            _announce(listener, describe(engine))
            with _stop_on_sighup():
                supervisor = Supervisor(config, sockets=[listener])
            supervisor.run()
            if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
                raise typer.Exit(1)
        else:
            config.load()
            _announce(listener, describe(engine))
            server = uvicorn.Server(config)
            server.run([listener])
            if not server.started:
                raise typer.Exit(1)


def worker_app(clock: "Clock | None" = None) -> "FastAPI":
    _collect_rarely()
    _give_memory_back()
    from multiprocessing import parent_process

    from sixgrid import logs
    from sixgrid.api.app import create_app
    from sixgrid.service.clock import system_clock

    logs.configure()
    supervisor = parent_process()
    around_startup = _exit_without_database if supervisor else nullcontext
    with _stop_on_sighup():
        app = create_app(settings_or_fail(), clock or system_clock, around_startup=around_startup)
    if supervisor:
        _stop_with(supervisor)
    # These objects are never freed, so scanning them for garbage would only delay moves.
    gc.freeze()
    return app


def allow_many_connections() -> None:
    """Raise the soft limit on open files. The usual 1,024 is reached by about 500 players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _collect_rarely() -> None:
    """Collect garbage less often. By default, every waiting request is scanned many times."""
    gc.set_threshold(20_000)


def _give_memory_back() -> None:
    """Make glibc return freed memory. By default it keeps each thread's peak allocation."""
    if platform.libc_ver()[0] == "glibc":
        import ctypes

        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
        mallopt(_M_ARENA_MAX, 1)


def _stop_with(supervisor: "BaseProcess") -> None:
    """Stop this worker when its supervisor dies, so that the port is free for the next server."""

    def watch() -> None:
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, daemon=True).start()


@contextmanager
def _exit_without_database() -> Iterator[None]:
    """Exit if the database cannot be reached, so that the supervisor starts another worker.

    If the worker reported a failed startup instead, the supervisor would stop every worker.
    """
    from sixgrid.store.database import Unavailable
    from sixgrid.store.engine import SetupError

    try:
        yield
    except (SetupError, Unavailable) as error:
        logging.getLogger("sixgrid").error("A worker will try again to start. %s", error)
        time.sleep(_RETRY_SECONDS)
        os._exit(1)


@contextmanager
def _stop_on_sighup() -> Iterator[None]:
    """After this block SIGHUP does what SIGTERM does, unless `nohup` has it ignored.

    uvicorn's supervisor would otherwise restart its workers, and keep running without a terminal.
    """
    hang_up = getattr(signal, "SIGHUP", None)
    is_ignored = hang_up and signal.getsignal(hang_up) == signal.SIG_IGN
    yield
    if hang_up:
        signal.signal(hang_up, signal.SIG_IGN if is_ignored else _terminate)


def _terminate(*_: object) -> None:
    signal.raise_signal(signal.SIGTERM)


def _check_metrics_folder() -> None:
    """Fail at startup if the folder is not writable. prometheus_client would fail much later."""
    if not (folder := os.environ.get(_METRICS_FOLDER)):
        os.environ.pop(_METRICS_FOLDER, None)
        return
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        fail(f"{_METRICS_FOLDER}: Cannot write in the folder {folder!r}: {error.strerror}.")


def _listen(host: str, port: int) -> socket.socket:
    """A listening socket. A connection that comes before the app is up waits in its queue."""
    if not host:  # The socket would take that to mean every address.
        fail("The host is empty. Give 127.0.0.1 for this machine alone, or 0.0.0.0 for all.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Choose another with --port, or PORT= for make.")
        fail(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(listener: socket.socket, database: str) -> None:
    host, port = listener.getsockname()[:2]
    everywhere = ip_address(host).is_unspecified
    if everywhere:
        host = "::1" if ":" in host else "127.0.0.1"
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    lines = [f"Sixgrid is at {url}", f"The API's docs are at {url}/docs"]
    if everywhere and listener.family == socket.AF_INET:
        lines += [f"On a phone on this network, open http://{each}:{port}" for each in _addresses()]
    typer.echo("\n".join([*lines, f"The database is {database}"]))


def _addresses() -> list[str]:
    """This machine's IPv4 addresses that another device may be able to reach."""
    import psutil

    return [
        address.address
        for name, addresses in psutil.net_if_addrs().items()
        if not name.startswith(_VIRTUAL_INTERFACES)
        for address in addresses
        if address.family == socket.AF_INET and not ip_address(address.address).is_loopback
    ]
