import json

from tests.fakes.provider import PLAIN_ANSWER, FakeProvider, HttpError, Priced
from tests.fakes.provider.makers import FakeAzure, FakeMistral
from tests.support.api import codes, ok
from tests.support.instances import embedded


async def test_a_local_server_is_free_and_conclave_falls_back_in_its_place(environment):
    with FakeProvider(["one", "two"], key=None) as server:
        server.script("text", Priced(PLAIN_ANSWER, None))
        server.script("text", HttpError(404, "model not found"), when=lambda request: request.model == "one")
        variables = environment(OPENROUTER_API_KEY="", llm_url=server.url, llm_local=True, models="one,two")
        async with embedded(variables) as instance:
            run = await instance.admin.ask(mode="quick")
    assert (run["answer"], run["cost_usd"], run["unknown_cost_calls"]) == (PLAIN_ANSWER, "0", 0)
    assert "fallback_succeeded" in codes(run)
    assert [request.body.keys() & {"models", "provider"} for request in server.requests] == [set(), set()]


async def test_a_run_spans_several_servers_and_adapts_to_each_once(environment):
    with FakeAzure() as azure, FakeMistral() as mistral, FakeMistral() as twin:
        named = {"mistral": {"url": mistral.url}, "twin": {"url": twin.url, "local": True}}
        variables = environment(
            OPENROUTER_API_KEY="",
            llm_url=azure.url,
            llm_servers=json.dumps(named),
            models="my-deployment,mistral-large-latest@mistral",
        )
        async with embedded(variables) as instance:
            ok(
                await instance.admin.put(
                    "/admin/roles/builder", json={"model": "mistral-large-latest@mistral"}
                )
            )
            runs = [await instance.admin.ask() for _ in range(2)]
            ids = {model["id"] for model in (await instance.admin.json("/admin/models"))["models"]}
    assert [run["status"] for run in runs] == ["completed"] * 2
    assert [request.model for request in mistral.seen("text")] == ["mistral-large-latest"] * 2
    assert [request.model for request in azure.seen("reviewer")] == ["my-deployment"] * 2
    assert (len(mistral.refused), len(azure.refused), twin.seen("text")) == (1, 2, [])
    assert {"mistral-small-2506@mistral", "mistral-small-2506@twin", "gpt-5"} <= ids


async def test_only_an_administrators_own_screen_names_the_settings_behind_a_fault(environment):
    with FakeProvider(["small"], key=None) as server:
        variables = environment(OPENROUTER_API_KEY="", llm_url=server.url, llm_demo=True, models="small")
        async with embedded(variables) as instance:
            for reader, told in ((instance.admin, True), (await instance.user(), False)):
                run = await reader.ask(mode="quick")
                assert "demonstration_model" in codes(run)
                assert ("CONCLAVE_BUILTIN_MODEL" in str(run["diagnostics"])) == told
                exported = await reader.get(f"/runs/{run['id']}/export", params={"format": "md"})
                assert "demonstration-size" in exported.text and "CONCLAVE_" not in exported.text
