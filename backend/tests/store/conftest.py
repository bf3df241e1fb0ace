import pytest


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    return request.param
