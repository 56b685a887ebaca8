import pytest

from tests.fakes.sources.fixtures import exa_server  # noqa: F401
from tests.fakes.sources.search import EXA_KEY
from tests.support.annotation import annotate, pipeline, script_contract
from tests.support.api import ok
from tests.support.instances import embedded
from tests.support.libraries import filled
from tests.support.visitors import signed_up


@pytest.fixture(scope="module")
async def instance(environment, exa_server):  # noqa: F811
    """Replaces the shared instance, since these tests call every route."""
    async with embedded(environment(EXA_API_KEY=EXA_KEY, exa_url=exa_server.url)) as running:
        yield running


@pytest.fixture(scope="module")
async def owner(instance, provider_server):
    """A member with one of everything. `ids` maps the name of a path parameter to theirs."""
    ada = await signed_up(instance, approved=True)
    script_contract(provider_server)
    saved = ok(await ada.post("/pipelines", json=pipeline()))
    run = await annotate(ada, saved["id"])
    provider_server.reset()
    ok(await ada.put(f"/runs/{run['id']}/feedback", json={"rating": "up"}))
    ada.ids = {
        "library_id": await filled(ada),
        "run_id": run["id"],
        "conversation_id": run["conversation_id"],
        "document_id": (await ada.json("/documents"))[0]["id"],
        "pipeline_id": saved["id"],
        "key_id": ok(await ada.post("/me/keys", json={"name": "script"}))["id"],
        "sign_in_id": (await ada.json("/me/security"))["sign_ins"][0]["id"],
    }
    return ada
