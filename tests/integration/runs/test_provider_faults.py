"""Whatever the provider does, the run names the cause and never ends as a plain success."""

from datetime import datetime

import pytest

from tests.fakes.provider import PLAIN_ANSWER, Cut, Empty, ErrorInBody, Garbage, Held, HttpError
from tests.support.api import codes, ok
from tests.support.instances import embedded

PROBLEM = {"severity": "critical", "description": "Wrong."}


def said(run, code):
    return next(note for note in run["diagnostics"] if note["code"] == code)


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (HttpError(401, "No auth credentials found"), "bad_key"),
        (HttpError(402, "Insufficient credits"), "credit_spent"),
        (HttpError(404, "No endpoints found"), "model_unavailable"),
        (HttpError(400, "This endpoint's maximum context length is 8192 tokens"), "prompt_too_long"),
        (HttpError(429, retry_after=0), "rate_limited"),
        (HttpError(429, retry_after=3_600), "rate_limited"),
        (Empty(), "empty_reply"),
        (Cut(""), "reply_cut"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_failed_draft_fails_the_run_with_its_cause(api, provider, reply, code):
    provider.script("text", reply)
    run = await api.ask()
    assert (run["status"], run["answer"], codes(run)[-1]) == ("failed", None, code)
    assert None not in (run["duration_ms"], run["cost_usd"])
    assert len(provider.requests) <= 3


async def test_a_cut_draft_is_delivered_as_cut(api, provider):
    provider.script("text", Cut("The sky is"))
    run = await api.ask()
    assert (run["status"], run["answer"], codes(run, "reservation")) == (
        "partial",
        "The sky is",
        ["text_truncated"],
    )


async def test_a_retry_waits_as_long_as_it_is_told(api, provider):
    provider.script("text", HttpError(429, retry_after=1), "Blue.")
    run = await api.ask(mode="quick")
    first, second = (datetime.fromisoformat(call["started_at"]) for call in await api.calls(run["id"]))
    assert (run["status"], run["answer"]) == ("completed", "Blue.")
    assert (second - first).total_seconds() >= 1
    assert said(run, "retry_succeeded")["params"]["cause"] == "rate_limited"


@pytest.mark.parametrize(
    "fault", [ErrorInBody(partial="Half a dra"), Garbage()], ids=["mid-stream", "garbage"]
)
async def test_a_broken_stream_is_never_taken_for_a_draft(api, provider, fault):
    provider.script("text", fault, "Blue.")
    run = await api.ask(mode="quick")
    assert run["answer"] == "Blue."
    assert [call["status"] for call in await api.calls(run["id"])] == ["error", "ok"]


@pytest.mark.parametrize(
    "bad", ["Looks fine to me.", {"scores": {"accuracy": 11}}, Empty(), Cut('{"problems": [')]
)
async def test_an_unusable_audit_is_retried_once_at_temperature_zero(api, provider, bad):
    provider.script("reviewer", bad, {})
    run = await api.ask()
    assert [request.body["temperature"] for request in provider.seen("reviewer")] == [0.1, 0]
    assert (run["status"], run["cost_usd"]) == ("completed", "0.003")


@pytest.mark.parametrize(
    ("bad", "cause"), [("Looks fine.", "invalid_output"), (Cut('{"problems": ['), "reply_cut")]
)
async def test_without_an_audit_the_draft_is_delivered_with_no_index(api, provider, bad, cause):
    provider.script("reviewer", bad)
    run = await api.ask()
    assert (run["status"], run["answer"], run["control_index"]) == ("partial", PLAIN_ANSWER, None)
    assert said(run, "audit_unavailable")["params"]["cause"] == cause
    assert len(provider.seen("reviewer")) == 2


@pytest.mark.parametrize("revised", ["  ", "# The colour of the sky\n"])
async def test_without_a_revision_the_drafts_problems_stay_unresolved(api, provider, revised):
    provider.script("reviewer", {"problems": [PROBLEM]})
    provider.script("revision", {"answer": revised})
    run = await api.ask()
    assert (run["status"], run["answer"], run["control_index"]["score"]) == ("partial", PLAIN_ANSWER, 55)
    assert "revision_unavailable" in codes(run)


async def test_a_slow_structured_step_is_replayed_once_on_its_first_fallback(environment, provider):
    provider.script("reviewer", Held(), {}, Held())
    async with embedded(environment(call_timeout_seconds=2)) as instance:
        rescued, lost = await instance.admin.ask(), await instance.admin.ask()
    slow, fallback, _, _ = provider.seen("reviewer")
    assert fallback.model == slow.body["models"][0]
    assert (rescued["status"], rescued["unknown_cost_calls"]) == ("completed", 1)
    assert (lost["status"], fallback.model in said(lost, "audit_unavailable")["message"]) == ("partial", True)


async def test_raw_json_never_reaches_the_thread(api, provider):
    provider.script("text", '{"scores": {"accuracy": 10}}')
    run = await api.ask()
    assert (run["status"], run["control_index"], run["draft"]) == ("partial", None, None)
    assert "{" not in run["answer"]
    assert "unusable_output" in codes(run)


async def test_nul_characters_never_break_a_write(api, provider):
    provider.script("text", "Bl\x00ue.")
    provider.script("reviewer", {"problems": [{**PROBLEM, "description": "Wr\x00ong."}]})
    provider.script("revision", {"answer": "Az\x00ure."})
    run = await api.ask("Wh\x00y?", criteria=["Sh\x00ort"])
    assert (run["question"], run["draft"], run["answer"]) == ("Why?", "Blue.", "Azure.")


async def test_a_failed_run_resumes_on_the_models_now_assigned(own_instance, provider):
    api = own_instance.admin
    provider.script("text", HttpError(404), when=lambda request: request.model == "alpha/one")
    failed = await api.ask(mode="quick")
    await own_instance.database.execute("INSERT INTO role_assignments VALUES ('builder', 'beta/two')")

    ok(await api.post(f"/runs/{failed['id']}/resume"))
    run = await api.finished(failed["id"])

    assert (failed["status"], run["status"], run["failure"]) == ("failed", "completed", None)
    assert (codes(run), run["players"]) == (["resumed"], [{"role": "builder", "model": "beta/two"}])
