import pytest

from tests.fakes.provider import CHAT_MODELS, HttpError
from tests.support.api import codes, eventually, ok
from tests.support.instances import embedded

DOWN = HttpError(503, "Down", retry_after=0)


@pytest.fixture(scope="module")
async def instance(environment):
    async with embedded(environment(lease_seconds=3, outage_patience_seconds=120)) as running:
        yield running


async def test_a_needed_step_outlasts_an_outage(api, provider):
    provider.script("reviewer", *(HttpError(status, "Down") for status in (502, 503, 504)), None)
    run = await api.ask()
    assert (run["status"], len(provider.seen("text")), len(provider.seen("reviewer"))) == ("completed", 1, 4)


async def test_a_waiting_run_says_so_and_is_stopped_and_resumed_without_delay(api, provider):
    provider.script("text", HttpError(503, "Down", retry_after=100), "Back.")
    run_id = await api.start(mode="quick")

    async def waiting():
        return (await api.json(f"/runs/{run_id}"))["held_up_by"] == ["provider"]

    await eventually(waiting)
    assert ok(await api.post(f"/runs/{run_id}/stop"))["waiting_for"] == []
    ok(await api.post(f"/runs/{run_id}/resume"))
    assert (await api.finished(run_id, seconds=60))["answer"] == "Back."


async def test_neither_the_router_nor_an_error_that_time_will_not_mend_waits(api, provider):
    provider.script("router", DOWN)
    provider.script("reviewer", HttpError(500, "Broken", retry_after=0))
    run = await api.ask(mode="auto")
    assert (run["status"], run["can_be_completed"]) == ("partial", True)
    assert {"router_failed", "audit_unavailable"} <= set(codes(run))


async def test_fallbacks_are_tried_before_waiting(instance, api, provider):
    main, fallback = CHAT_MODELS[:2]
    ok(await instance.admin.put("/admin/roles/arbiter", json={"model": main, "fallbacks": [fallback]}))
    provider.script("arbiter", *[DOWN] * 7, None)
    run = await api.ask(mode="debate")
    assert [request.model for request in provider.seen("arbiter")] == [main] * 3 + [fallback] * 3 + [main] * 2
    assert (run["status"], run["can_be_completed"]) == ("completed", False)


async def test_patience_ends(environment, provider):
    provider.script("text", DOWN)
    async with embedded(environment(outage_patience_seconds=0.5)) as instance:
        assert (await instance.admin.ask(mode="quick"))["failure"]["code"] == "provider_error"
