import pytest

from support.player import Player

from . import drivers
from .front import front
from .window import Window


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("engine")) as send:
        send("SetWindowRect", {"width": 1100, "height": 850})
        yield send


@pytest.fixture
def host(server):
    """A new port is a new origin, so each test starts with no storage and no cache."""
    with front() as host:
        host.upstream = server
        yield host


@pytest.fixture
def window(engine, host):
    """Shows the home screen. A script error or a breach of the CSP fails the test."""
    window = Window(engine, f"{host.url}/")
    window.load("/")
    window.sees("main a")
    yield window
    errors = window.take_errors()
    engine("Navigate", {"url": "about:blank"})
    assert not errors


@pytest.fixture
def player(window, server, host):
    """The window's player, who has seen the guide."""
    player = Player(server, kind="human")
    stored = {f"sixgrid.token@{host.url}/": player.token, "sixgrid.guide": "seen"}
    window.run("Object.assign(localStorage, arguments[0])", stored)
    return player
