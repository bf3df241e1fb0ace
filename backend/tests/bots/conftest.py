import pytest

from sixgrid.bots.simulator import Simulator
from sixgrid.client import Client


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register()
        yield client


@pytest.fixture
def simulator():
    return Simulator()
