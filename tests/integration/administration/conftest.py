import pytest

from tests.fakes.sources.fixtures import exa, exa_server  # noqa: F401
from tests.fakes.sources.search import EXA_KEY
from tests.support.api import ok
from tests.support.instances import embedded


@pytest.fixture(scope="session")
def variables(environment, exa_server):  # noqa: F811
    return environment(EXA_API_KEY=EXA_KEY, exa_url=exa_server.url)


@pytest.fixture(scope="module")
async def instance(variables):
    """Replaces the shared instance, whose settings must not change. The modules share its database."""
    async with embedded(variables) as running:
        yield running


@pytest.fixture
async def admin(instance, provider):
    """The administrator's client. The configuration is put back afterwards."""
    before = await instance.admin.json("/admin/config")
    yield instance.admin
    provider.reset()
    ok(await instance.admin.post("/admin/models/sync"))
    ok(await instance.admin.put("/admin/config", json=before))
