import pytest

from tests.fakes.provider import DEFAULT_MODELS, EMBEDDING_MODEL, FakeModel, HttpError, Raw
from tests.support.api import codes, ok
from tests.support.instances import embedded
from tests.support.visitors import refusal


def catalogue(*added, without=None):
    return {"data": [model.entry() for model in (*DEFAULT_MODELS, *added) if model.id != without]}


async def registry(admin):
    return {model["id"]: model for model in (await admin.json("/admin/models"))["models"]}


async def switch(admin, *ids, active):
    return await admin.patch("/admin/models", json={"ids": ids, "active": active})


async def test_sync_brings_new_models_off_and_keeps_switches(admin, provider):
    ok(await switch(admin, "beta/two", active=False))
    provider.script("catalogue", catalogue(FakeModel("omega/new", price=3)))
    (report,) = ok(await admin.post("/admin/models/sync"))
    models = await registry(admin)
    assert (report["added"], report["withdrawn"]) == (1, 0)
    assert [models[id_]["active"] for id_ in ("alpha/one", "beta/two", "omega/new")] == [True, False, False]
    assert models["omega/new"]["prompt_price_usd"] == "0.000003"


@pytest.mark.parametrize(
    "reply", [HttpError(401, "no"), {"data": []}, {"error": "busy"}, Raw([b"<html>"], "text/html")]
)
async def test_sync_that_fails_or_lists_nothing_changes_nothing(admin, provider, reply):
    before = await registry(admin)
    provider.script("catalogue", reply)
    assert (await admin.post("/admin/models/sync")).status_code == 502
    assert await registry(admin) == before


async def test_withdrawn_model_is_marked_and_its_role_falls_back_until_it_returns(admin, api, provider):
    ok(await admin.put("/admin/roles/builder", json={"model": "beta/two", "fallbacks": ["gamma/three"]}))
    provider.script("catalogue", catalogue(without="beta/two"))
    ok(await admin.post("/admin/models/sync"))
    assert (await registry(admin))["beta/two"]["listed"] is False
    run = await api.ask(mode="quick", grounding="never")
    assert (run["status"], provider.seen("text")[0].body["model"]) == ("completed", "gamma/three")
    assert "assigned_model_unusable" in codes(run)
    provider.reset()
    ok(await admin.post("/admin/models/sync"))
    serving = {role["role"]: role["serving_model"] for role in await admin.json("/admin/roles")}
    assert serving["builder"] == "beta/two"


async def test_switching_is_all_or_nothing(admin):
    refused = await switch(admin, "alpha/one", "nobody/knows", active=False)
    assert refusal(refused) == (422, "model_not_in_registry")
    assert (await registry(admin))["alpha/one"]["active"]


@pytest.mark.parametrize("model", ["nobody/knows", EMBEDDING_MODEL, "beta/two", "omega/prose"])
async def test_role_refuses_a_model_that_is_unknown_off_or_unfit(admin, provider, model):
    provider.script("catalogue", catalogue(FakeModel("omega/prose", structured=False)))
    ok(await admin.post("/admin/models/sync"))
    ok(await switch(admin, "omega/prose", EMBEDDING_MODEL, active=True))
    ok(await switch(admin, "beta/two", active=False))
    refused = await admin.put("/admin/roles/reviewer", json={"fallbacks": [model]})
    assert (refused.status_code, refused.json()["errors"][0]["field"]) == (422, "fallbacks")
    assert model in refused.json()["detail"]


async def test_role_and_data_policy_reach_the_provider(admin, api, provider):
    role = {"model": "gamma/three", "fallbacks": ["alpha/one"], "temperature": 1.3}
    ok(await admin.put("/admin/roles/builder", json=role))
    ok(await admin.put("/admin/models/settings", json={"data_collection": "allow"}))
    await api.ask(mode="quick", grounding="never")
    sent = provider.seen("text")[0].body
    assert (sent["model"], sent["models"][-1], sent["temperature"]) == ("gamma/three", "alpha/one", 1.3)
    assert sent["provider"]["data_collection"] == "allow"


async def test_embedding_model_must_be_one_and_is_switched_on(admin):
    assert (
        await admin.put("/admin/models/settings", json={"embedding_model": "alpha/one"})
    ).status_code == 422
    ok(await admin.put("/admin/models/settings", json={"embedding_model": EMBEDDING_MODEL}))
    assert (await registry(admin))[EMBEDDING_MODEL]["active"]


async def test_first_run_proposes_four_priced_models_and_activates_them_on_request(environment, provider):
    async with embedded(environment(models=""), ["gateway"]) as fresh:
        proposal = await fresh.admin.json("/admin/models/starter")
        models = proposal["models"]
        assert (proposal["needed"], len(models)) == (True, 4)
        assert len({model["vendor"] for model in models}) >= 3
        assert all(model["prompt_price_usd"] and not model["active"] for model in models)
        accepted = ok(await fresh.admin.post("/admin/models/starter"))
        assert not accepted["needed"] and all(model["active"] for model in accepted["models"])
