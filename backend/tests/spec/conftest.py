import pytest

from sixgrid.api.app import create_app
from sixgrid.api.spec.document import operations as operations_of
from sixgrid.settings import Settings


@pytest.fixture(scope="session")
def spec():
    return create_app(Settings()).openapi()


@pytest.fixture(scope="session")
def operations(spec):
    return operations_of(spec)
