import pytest

from tests.fakes.sources.fixtures import *  # noqa: F403
from tests.support.instances import embedded


@pytest.fixture(scope="module")
async def instance(environment):
    """Its guard lets it read the fake site, which is on loopback."""
    async with embedded(environment(rules="reinforced", allow_private_sources=True)) as running:
        yield running
