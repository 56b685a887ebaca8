import pytest

from conclave_shared.network.http import create_http_client
from tests.fakes.sources.fixtures import *  # noqa: F403


@pytest.fixture
async def http():
    async with create_http_client() as client:
        yield client
