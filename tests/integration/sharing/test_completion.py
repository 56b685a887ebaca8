from tests.fakes.provider import Held, HttpError
from tests.support.annotation import DURATION, annotate, pipeline, script_contract
from tests.support.api import codes, ok
from tests.support.visitors import refusal

REFUSED = HttpError(400, "Refused")
PROBLEM = {"problems": [{"severity": "major", "description": "No cause is given."}], "verdict": "revise"}
REVISED = {"answer": "Air scatters blue light most.", "journal": [{"problem": "P1", "outcome": "fixed"}]}


async def complete(api, run, **body):
    ok(await api.post(f"/runs/{run['id']}/resume", json=body or None))
    return await api.finished(run["id"])


def roles(provider):
    return [request.role for request in provider.requests]


async def test_an_unreviewed_run_is_completed_without_paying_for_its_draft_again(api, provider):
    provider.script("text", "It is blue.")
    provider.script("reviewer", REFUSED)
    run = await api.ask()
    assert (run["status"], run["rounds"]) == ("partial", [])
    provider.reset()
    provider.script("reviewer", PROBLEM)
    provider.script("revision", REVISED)
    run = await complete(api, run)
    assert (run["status"], run["answer"], run["cost_usd"]) == ("completed", REVISED["answer"], "0.003")
    assert roles(provider) == ["reviewer", "revision"]
    assert refusal(await api.post(f"/runs/{run['id']}/resume")) == (409, "not_resumable")


async def test_what_rested_on_the_missing_step_is_made_again_and_is_no_drift(api, provider):
    provider.script("text", "It is blue.")
    provider.script("reviewer", PROBLEM)
    provider.script("revision", REFUSED)
    run = await api.ask(rules="reinforced", grounding="never")
    assert "checker" in roles(provider)
    provider.reset()
    provider.script("revision", REVISED)
    run = await complete(api, run)
    assert roles(provider)[:2] == ["revision", "checker"]
    assert "scatters" in provider.seen("checker")[0].user
    assert "replay_drift" not in codes(run)


async def test_an_unusable_reply_is_a_missing_step_too(api, provider):
    provider.script("reviewer", "Not JSON.")
    run = await api.ask()
    provider.reset()
    assert (await complete(api, run))["status"] == "completed"
    assert roles(provider) == ["reviewer"]


async def test_an_annotation_pays_only_for_the_missing_agent_and_keeps_its_ids(api, provider):
    script_contract(provider)
    provider.script("annotator", REFUSED, when=lambda request: DURATION not in request.system)
    before = await annotate(api, pipeline())
    assert before["status"] == "partial"
    provider.reset()
    script_contract(provider)
    after = await complete(api, before)
    assert (after["status"], len(provider.seen("annotator"))) == ("completed", 1)
    quotes = [{each["id"]: each["quote"] for each in run["annotations"]} for run in (before, after)]
    kept = quotes[0].keys() & quotes[1].keys()
    assert {quotes[0][id_] for id_ in kept} == {quotes[1][id_] for id_ in kept} >= {"Marie Dupont"}


async def test_a_completion_that_is_stopped_gives_the_earlier_answer_back(api, provider):
    provider.script("reviewer", REFUSED)
    before = await api.ask()
    provider.script("reviewer", review := Held())
    ok(await api.post(f"/runs/{before['id']}/resume"))
    await review.wait()
    stopped = ok(await api.post(f"/runs/{before['id']}/stop"))
    assert [stopped[field] for field in ("status", "answer", "diagnostics")] == [
        before[field] for field in ("status", "answer", "diagnostics")
    ]
    provider.reset()
    assert (await complete(api, before))["status"] == "completed"
    assert provider.requests == []


async def test_a_run_stopped_by_its_limit_resumes_with_a_new_one(api, provider):
    run = await api.ask(max_cost_usd="0")
    assert run["failure"]["code"] == "budget_reached"
    run = await complete(api, run, max_cost_usd="0.001")
    assert (run["status"], roles(provider)) == ("partial", ["text"])
    assert refusal(await api.post(f"/runs/{run['id']}/resume")) == (409, "cost_limit_spent")
    run = await complete(api, run, max_cost_usd=None)
    assert (run["status"], roles(provider)) == ("completed", ["text", "reviewer"])
