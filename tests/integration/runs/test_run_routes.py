"""Admitting, following, stopping and deleting runs."""

import asyncio
from uuid import uuid4

import pytest

from conclave_consolidator.receipt import differences
from conclave_shared.runs.conclusion import Receipt
from tests.fakes.provider import ErrorInBody, Held
from tests.support.api import codes, eventually, ok

DRAFT = (
    "Light of short wavelength is scattered more by air, à l’échelle des molécules, so the sky looks blue."
)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"question": " \x00\n"}, "question"),
        ({"question": "x" * 50_001}, "question"),
        ({"criteria": ["c"] * 9}, "criteria"),
        ({"criteria": ["c" * 2_501]}, "criteria.0"),
        ({"mode": "fast"}, "mode"),
        ({"method": "triz"}, "method"),
        ({"pack": "nope"}, "pack"),
        ({"max_cost_usd": "-1"}, "max_cost_usd"),
        ({"critera": ["typo"]}, "critera"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_bad_input_is_refused_naming_the_field(api, fields, field):
    response = await api.post("/runs", json={"question": "Why?", **fields})
    assert (response.status_code, response.headers["content-type"]) == (422, "application/problem+json")
    assert response.json()["errors"][0]["field"] == field
    assert field in response.json()["detail"]


async def test_errors_follow_the_readers_language(api):
    response = await api.post("/runs", json={"question": ""}, headers={"Accept-Language": "fr-FR,en"})
    assert response.json()["detail"] == "Question\u00a0: ce champ ne peut pas rester vide."
    from_app = await api.post(
        "/runs", json={"question": "?", "criteria": [""]}, headers={"X-Conclave-CSRF": "1"}
    )
    assert from_app.json()["detail"] == "Criteria no. 1: this cannot be empty."


@pytest.mark.parametrize("announced", [True, False])
async def test_an_oversized_body_is_refused(api, announced):
    async def chunks():
        for _ in range(9):
            yield b" " * 1_000_000

    content = b" " * 8_000_001 if announced else chunks()
    response = await api.post("/runs", content=content, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["code"]) == (413, "body_too_large")


async def test_one_idempotency_key_gives_one_run_however_it_races(api, provider):
    def send(question):
        return api.post(
            "/runs", json={"question": question, "mode": "quick"}, headers={"Idempotency-Key": "k"}
        )

    (run_id,) = {ok(response)["id"] for response in await asyncio.gather(*(send("Why?") for _ in range(6)))}
    await api.finished(run_id)
    assert len(provider.requests) == 1
    assert (await send("How?")).status_code == 409


async def test_a_run_is_its_owners_alone(api, instance):
    run, other = await api.ask(), await instance.user()
    assert (await instance.client("wrong").get(f"/runs/{run['id']}")).status_code == 401
    for client in (other, instance.admin):
        for path in ("", "/events", "/calls", "/receipt"):
            assert (await client.get(f"/runs/{run['id']}{path}")).status_code == 404
    for fields in ({"conversation_id": run["conversation_id"]}, {"document_ids": [str(uuid4())]}):
        assert (await other.post("/runs", json={"question": "Why?", **fields})).status_code == 404


async def test_the_draft_streams_and_a_reconnection_gets_only_the_rest(api, provider):
    provider.script("text", draft := Held(DRAFT))
    provider.script("reviewer", review := Held())
    run_id = await api.start()
    async with api.events(run_id) as events:
        tokens, position = await anext((data, at) async for name, data, at in events if name == "tokens")
    text = tokens["text"]
    assert DRAFT.startswith(text) and text != DRAFT

    draft.release()
    async with api.events(run_id, position) as events:
        async for name, data, _ in events:
            text += data["text"] if name == "tokens" else ""
            if text == DRAFT:
                review.release()
    assert (text, name, data["answer"]) == (DRAFT, "end", DRAFT)


async def test_a_retry_streams_under_a_new_call(api, provider):
    provider.script("text", ErrorInBody(partial="A false start"), second := Held(DRAFT))
    run_id = await api.start(mode="quick")
    drafts = {}
    async with api.events(run_id) as events:
        async for name, data, _ in events:
            if name == "tokens":
                drafts[data["call_id"]] = drafts.get(data["call_id"], "") + data["text"]
                if DRAFT.startswith(drafts[data["call_id"]]):
                    second.release()
    assert DRAFT.startswith(list(drafts.values())[-1])


async def test_stop_starts_nothing_more_and_resume_repeats_nothing(api, provider):
    provider.script("text", draft := Held(DRAFT))
    run_id = await api.start()
    await draft.wait()

    stopped = ok(await api.post(f"/runs/{run_id}/stop"))
    assert (stopped["status"], stopped["milestones"][0]["state"]) == ("interrupted", "stopped")
    draft.release()

    async def draft_is_kept():
        run = await api.json(f"/runs/{run_id}")
        return (run["status"], run["draft"], run["cost_usd"]) == ("interrupted", DRAFT, "0.001")

    await eventually(draft_is_kept)
    assert provider.seen("reviewer") == []

    ok(await api.post(f"/runs/{run_id}/resume"))
    run = await api.finished(run_id)
    assert (run["status"], "resumed" in codes(run)) == ("completed", True)
    assert [request.role for request in provider.requests] == ["text", "reviewer"]
    assert (await api.post(f"/runs/{run_id}/resume")).status_code == 409


async def test_a_resume_waits_for_the_call_in_flight_rather_than_pay_twice(api, provider):
    provider.script("text", draft := Held(DRAFT))
    run_id = await api.start(mode="quick")
    await draft.wait()
    ok(await api.post(f"/runs/{run_id}/stop"))
    ok(await api.post(f"/runs/{run_id}/resume"))
    assert (await api.json(f"/runs/{run_id}", wait=1.2))["waiting_for"] == ["roles"]

    draft.release()
    assert (await api.finished(run_id))["answer"] == DRAFT
    assert len(provider.requests) == 1


async def test_deleting_a_run_under_way_leaves_nothing(api, instance, provider):
    provider.script("text", draft := Held(), "Next.")
    run_id = await api.start()
    await draft.wait()
    ok(await api.delete(f"/runs/{run_id}"))
    draft.release()

    assert (await api.json("/conversations"))["items"] == []
    await api.ask(mode="quick")
    assert provider.seen("reviewer") == []
    assert await instance.database.rows("SELECT FROM calls WHERE job_id = %(id)s", {"id": run_id}) == []


async def test_a_runs_receipt_verifies(api, provider):
    provider.script("text", "Blue [S3].")
    run = await api.ask("Pourquoi le ciel est-il bleu ?", criteria=["Bref"])
    receipt = Receipt.model_validate(await api.json(f"/runs/{run['id']}/receipt"))
    assert (receipt.conclusion.answer, differences(receipt)) == (run["answer"], [])


async def test_health_routes_answer_without_a_key(api, instance):
    await api.ask()
    anonymous = instance.client()
    responses = [await anonymous.get(f"{instance.url}/{path}") for path in ("healthz", "readyz", "metrics")]
    assert [response.status_code for response in responses] == [200, 200, 200]
    assert 'conclave_stage_seconds_count{kind="run",stage="roles"}' in responses[2].text
