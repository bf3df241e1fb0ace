import pytest

from sixgrid.client import Client


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register()
        yield client
