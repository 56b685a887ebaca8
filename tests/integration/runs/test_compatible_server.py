from tests.fakes.provider import PLAIN_ANSWER, FakeProvider, HttpError, Priced
from tests.support.api import codes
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
