"""Every test of the API runs on both databases."""

import pytest

from support.player import Player, connect


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    return request.param


@pytest.fixture
def player(server):
    return Player(server)


@pytest.fixture
def stranger(server):
    """A client with no token."""
    with connect(server) as client:
        yield client
