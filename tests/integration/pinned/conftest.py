import pytest

from tests.fakes.sources.fixtures import *  # noqa: F403
from tests.fakes.sources.search import EXA_KEY
from tests.support.instances import embedded


@pytest.fixture(scope="module")
async def instance(environment, exa_server):
    async with embedded(
        environment(rules="reference", EXA_API_KEY=EXA_KEY, exa_url=exa_server.url)
    ) as running:
        yield running
