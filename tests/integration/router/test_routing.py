import asyncio

import pytest

from tests.fakes.provider import Held, HttpError
from tests.support.api import QUESTION, codes, eventually, ok

SIMPLE = {"complexity": 1, "verifiable": True}


async def preview(api, question=QUESTION, **fields):
    return ok(await api.post("/routing/preview", json={"question": question, **fields}))


async def test_auto_takes_the_mode_that_the_classification_calls_for(api, provider):
    provider.script("router", SIMPLE)
    run = await api.ask(mode="auto")
    assert (run["mode"], run["status"], run["grounding_status"]) == ("quick", "completed", "non_requis")


async def test_an_explicit_mode_pays_for_no_classification(api, provider):
    run = await api.ask(mode="analysis")
    assert (run["mode"], provider.seen("router")) == ("verified", [])
    assert "analysis_without_document" in codes(run, "info")


async def test_a_failed_classification_gives_a_verified_answer_and_says_why(api, provider):
    provider.script("router", HttpError(400, "bad request"))
    run = await api.ask(mode="auto")
    assert (run["mode"], run["routing"]["volatility"]) == ("verified", "medium")
    assert "router_failed" in codes(run)


async def test_a_preview_is_paid_for_once_and_its_call_becomes_the_runs(api, provider):
    provider.script("router", {"complexity": 2, "suggested_pack": "droit-public"})
    balanced, demanding = await preview(api), await preview(api, caution="demanding")
    assert (balanced["routing"]["mode"], demanding["routing"]["mode"]) == ("quick", "verified")
    assert balanced["routing"]["classification"]["suggested_pack"] == "droit-public"

    run = await api.ask(mode="auto")

    assert len(provider.seen("router")) == 1
    assert [call["role"] for call in await api.calls(run["id"])] == ["router", "builder"]
    assert (run["mode"], run["cost_usd"]) == ("quick", "0.002")


async def test_a_launch_waits_for_a_preview_that_is_under_way(api, provider):
    held = Held(SIMPLE)
    provider.script("router", held)
    previewing = asyncio.create_task(api.post("/routing/preview", json={"question": QUESTION}))
    await eventually(lambda: provider.seen("router"))
    run_id = await api.start(mode="auto")
    held.release()
    await previewing
    assert ((await api.finished(run_id))["mode"], len(provider.seen("router"))) == ("quick", 1)


async def test_replacing_the_proposed_mode_keeps_the_need_for_sources(api, provider):
    provider.script("router", {"stakes": "high", "volatility": "high"})
    assert (await preview(api))["routing"]["mode"] == "debate"
    run = await api.ask(mode="quick")
    assert (run["mode"], run["routing"]["grounding_reasons"]) == ("quick", ["volatile"])


async def test_a_preview_serves_neither_another_question_nor_another_account(api, instance, provider):
    provider.script("router", SIMPLE)
    await preview(api)
    await api.ask("Why is grass green?", mode="auto")
    await (await instance.user()).ask(mode="auto")
    assert len(provider.seen("router")) == 3


async def test_the_router_sees_the_previous_question_and_not_its_answer(api, provider):
    provider.script("text", "Rayleigh scattering.")
    first = await api.ask(mode="quick")
    await api.ask("And on Mars?", mode="auto", conversation_id=first["conversation_id"])
    (request,) = provider.seen("router")
    assert QUESTION in request.user
    assert "Rayleigh" not in request.prompt


@pytest.mark.parametrize("grounding", ["auto", "never"])
async def test_an_article_that_cannot_be_consulted_is_named_and_caps_nothing(api, provider, grounding):
    run = await api.ask("Que prévoit l’article L. 2121-8 du CGCT ?", grounding=grounding)
    assert run["grounding_status"] == {"auto": "non_requis", "never": "desactive"}[grounding]
    assert (run["status"], run["control_index"]["caps"], provider.seen("scout")) == ("completed", [], [])
    assert any("L2121-8" in note["message"] for note in run["diagnostics"])


async def test_with_no_provider_grounding_fails_without_paying_for_queries(api, provider):
    run = await api.ask(grounding="always")
    assert (run["status"], run["grounding_status"], provider.seen("scout")) == ("partial", "echoue", [])
    assert {"grounding_unavailable", "search_not_configured"} <= set(codes(run))
