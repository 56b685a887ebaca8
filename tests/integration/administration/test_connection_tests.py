import pytest

from tests.fakes.provider import HttpError, Priced
from tests.support.api import ok

MODEL_TEST = "/admin/models/test", {"model": "alpha/one"}
SEARCH_TEST = "/admin/search/test", {"query": "inflation"}
EARLIER_TESTS = """
INSERT INTO connection_tests SELECT %(kind)s, now() - interval '50 min' FROM generate_series(1, %(count)s)
"""


@pytest.fixture(autouse=True)
async def whole_allowance(instance):
    await instance.database.execute("DELETE FROM connection_tests")


async def try_it(client, test):
    return await client.post(test[0], json=test[1])


async def test_model_test_is_short_and_reports_cost_and_raw_reply(instance, provider):
    provider.script("text", Priced("Present.", "0.0004"))
    result = ok(await try_it(instance.admin, MODEL_TEST))
    assert result["cost_usd"] == "0.0004" and "Present." in result["raw_reply"]
    assert provider.seen("text")[0].body["max_tokens"] == 64


async def test_failed_model_test_gives_the_cause_and_is_not_retried(instance, provider):
    provider.script("text", HttpError(500, "the model is on fire"))
    assert "on fire" in (await try_it(instance.admin, MODEL_TEST)).json()["detail"]
    assert len(provider.requests) == 1


async def test_only_registry_models_are_tested(instance, provider):
    assert (await instance.admin.post(MODEL_TEST[0], json={"model": "nobody/knows"})).status_code == 422
    assert provider.requests == []


@pytest.mark.parametrize(("test", "kind", "hourly"), [(MODEL_TEST, "model", 60), (SEARCH_TEST, "search", 20)])
async def test_hourly_limit(instance, provider, exa, test, kind, hourly):
    await instance.database.execute(EARLIER_TESTS, {"kind": kind, "count": hourly - 1})
    ok(await try_it(instance.admin, test))
    refused = await try_it(instance.admin, test)
    assert refused.status_code == 429 and 60 < int(refused.headers["retry-after"]) <= 600
