import pytest

from tests.fakes.sources.fixtures import *  # noqa: F403
from tests.fakes.sources.openlegi import TOKEN
from tests.fakes.sources.search import EXA_KEY
from tests.support.instances import embedded


@pytest.fixture(scope="module")
async def instance(environment, exa_server, openlegi_server):
    """Replaces the shared instance, which has no search, for the modules of this folder."""
    variables = environment(
        EXA_API_KEY=EXA_KEY,
        exa_url=exa_server.url,
        OPENLEGI_TOKEN=TOKEN,
        openlegi_url=openlegi_server.url,
        allow_private_sources=True,
    )
    async with embedded(variables) as running:
        yield running


@pytest.fixture(autouse=True)
def empty_sources(exa, openlegi):
    """Both are reset even for a test that names neither."""
