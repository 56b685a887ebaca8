"""What OpenRouter is reported to do beyond its contract: slow reasoning, small balances, long lists."""

import pytest

from tests.fakes.provider import CHAT_MODELS, PLAIN_ANSWER, FakeModel, FakeProvider, Held, HttpError
from tests.fakes.provider.contract import credit_held, small_balance
from tests.support.api import codes, ok
from tests.support.instances import embedded

THINKER = FakeModel("omega/thinker", price=9, temperature=False, efforts=("low", "high"))
CACHER = FakeModel("anthropic/cacher", price=9)
ONE, TWO, THREE, FOUR, FIVE, _ = CHAT_MODELS


@pytest.fixture(scope="module")
def server():
    with FakeProvider([*CHAT_MODELS, THINKER, CACHER]) as fake:
        yield fake


@pytest.fixture(scope="module")
async def running(environment, server):
    models = ",".join(server.models)
    async with embedded(
        environment(openrouter_url=server.url, models=models, call_timeout_seconds=1)
    ) as each:
        yield each


@pytest.fixture
async def admin(running, server):
    yield running.admin
    server.delay_seconds = 0
    server.reset()
    await running.database.execute("DELETE FROM role_assignments")


async def assign(admin, role, model, *fallbacks, **more):
    ok(await admin.put(f"/admin/roles/{role}", json={"model": model, "fallbacks": fallbacks, **more}))


async def test_every_declared_fallback_is_tried_in_order(admin, server):
    await assign(admin, "builder", ONE, TWO, THREE, FOUR, FIVE)
    server.script("text", HttpError(404), when=lambda request: request.model != FIVE)
    run = await admin.ask(mode="quick")
    assert [[each.model, *each.fallbacks] for each in server.requests] == [[ONE, TWO, THREE], [FOUR], [FIVE]]
    assert (run["status"], run["players"]) == ("completed", [{"role": "builder", "model": FIVE}])


async def test_each_model_gets_its_own_parameters_and_the_record_shows_them(admin, server):
    await assign(admin, "reviewer", TWO, THINKER.id)
    server.script("reviewer", HttpError(404), {})
    run = await admin.ask()
    main, fallback = (request.body for request in server.seen("reviewer"))
    assert (main["temperature"], main["max_tokens"], "models" in main) == (0.1, 16_000, False)
    assert ("temperature" in fallback, fallback["reasoning"]) == (False, {"effort": "low"})
    shown = [call["request"] for call in await admin.calls(run["id"]) if call["role"] == "reviewer"]
    assert [(each["temperature"], each["effort"]) for each in shown] == [(0.1, None), (None, "low")]


async def test_a_model_that_keeps_writing_is_not_cut(admin, server):
    await assign(admin, "reviewer", THINKER.id, effort="xhigh")
    server.script("text", lambda _: setattr(server, "delay_seconds", 0) or "Blue.")
    server.script("reviewer", lambda _: setattr(server, "delay_seconds", 1.5) or {})
    run = await admin.ask()
    (review,) = server.seen("reviewer")
    assert (run["status"], review.body["reasoning"]) == ("completed", {"effort": "high"})


async def test_a_draft_that_falls_silent_goes_to_the_fallback(admin, server):
    server.script("text", Held("Half a draft"), "Blue.")
    run = await admin.ask(mode="quick")
    assert (run["status"], run["answer"], "fallback_succeeded" in codes(run)) == ("completed", "Blue.", True)


@pytest.mark.parametrize(
    ("affordable", "limits", "code"),
    [
        (30_000, [16_000], "automatic_model"),
        (3_000, [16_000, 2_700], "credit_low"),
        (9, [16_000], "credit_spent"),
    ],
)
async def test_the_output_limit_comes_down_to_what_the_balance_covers(
    admin, server, affordable, limits, code
):
    server.script("text", small_balance(affordable))
    run = await admin.ask(mode="quick")
    assert ([request.output_limit for request in server.requests], codes(run)[-1]) == (limits, code)


async def test_credit_that_other_calls_hold_is_waited_for(admin, server):
    server.script("text", credit_held(retry_after=0), "Blue.")
    run = await admin.ask(mode="quick")
    assert (run["status"], run["answer"]) == ("completed", "Blue.")


async def test_zero_retention_is_asked_for_and_outlasts_a_client_that_ignores_it(admin, server):
    ok(await admin.put("/admin/models/settings", json={"zdr": True}))
    assert ok(await admin.put("/admin/models/settings", json={"panel_size": 2}))["zdr"]
    await admin.ask(mode="quick")
    ok(await admin.put("/admin/models/settings", json={"zdr": False}))
    await admin.ask(mode="quick")
    policies = [request.body["provider"] for request in server.requests]
    assert policies == [{"data_collection": "deny", "zdr": True}, {"data_collection": "deny"}]


@pytest.mark.parametrize("reviewer", [CACHER.id, TWO])
async def test_what_each_review_repeats_is_marked_for_the_vendor_that_caches_on_request(
    admin, server, reviewer
):
    await assign(admin, "reviewer", reviewer)
    ok(await admin.patch("/me", json={"instructions": "I am a town clerk."}))
    server.script(
        "reviewer", {"criteria": [{"id": "C1", "met": False}]}, {"criteria": [{"id": "C1", "met": True}]}
    )
    server.script("revision", {"answer": f"{PLAIN_ANSWER} It is blue."})
    await admin.ask(criteria=["Names a colour"])
    ok(await admin.patch("/me", json={"instructions": ""}))
    first, second = server.seen("reviewer")
    assert (first.cached == second.cached, first.prompt == second.prompt) == (True, False)
    assert ("town clerk" in first.cached) == (reviewer == CACHER.id)
