"""Every call costs 0.001 USD unless it is scripted otherwise."""

import json
from decimal import Decimal

from conclave_shared.bus.interface import Record
from tests.fakes.provider import Held, Priced
from tests.support.annotation import annotate
from tests.support.api import codes, eventually, ok
from tests.support.visitors import refusal


async def spent_today(api):
    return Decimal((await api.json("/me/usage"))["spend"][0]["spent_usd"])


async def limit(instance, api, **limits):
    ok(await instance.admin.put(f"/admin/accounts/{api.account.id}/limits", json=limits))


async def test_twelve_agents_pass_a_runs_limit_by_one_call_at_most(api, provider):
    provider.script("annotator", Priced({"annotations": []}, "0.05"))
    agents = [{"name": f"Agent {n}", "instructions": "Relevez les risques."} for n in range(12)]
    run = await annotate(api, {"agents": agents}, max_cost_usd="0.12")
    assert (run["status"], run["cost_usd"], len(provider.seen("annotator"))) == ("partial", "0.15", 3)


async def test_a_generous_limit_keeps_calls_side_by_side(api, provider):
    provider.script("text", held := Held())
    run_id = await api.start(mode="debate", max_cost_usd="50")
    await eventually(lambda: len(provider.seen("text")) > 1)
    held.release()
    assert "budget_reached" not in codes(await api.finished(run_id))


async def test_a_burst_of_questions_passes_the_daily_budget_by_one_call_at_most(instance, provider):
    ada, runtime = await instance.user(events=True), instance.runtime
    await limit(instance, ada, daily_usd="0.0055")
    provider.script("text", held := Held())
    for number in range(20):
        question = {"id": number, "account": ada.account.email, "question": "Why?", "mode": "quick"}
        await runtime.bus.publish(Record(runtime.topics.questions, None, json.dumps(question).encode(), {}))

    async def count(**filters):
        return len((await ada.json("/runs", **filters))["items"])

    async def all_admitted():
        return await count() == 20

    async def all_ended():
        return await count(status="running") == 0

    await eventually(all_admitted)
    held.release()
    await eventually(all_ended)
    assert (await spent_today(ada), await count(status="completed")) == (Decimal("0.006"), 6)


async def test_the_budget_holds_on_every_way_in_and_outlives_the_history(instance, api, provider):
    await limit(instance, api, monthly_usd="0.001")
    assert (await api.ask(mode="quick"))["status"] == "completed"
    ok(await api.delete("/me/history"))
    chat = {"model": "conclave/quick", "messages": [{"role": "user", "content": "Why?"}]}
    assert refusal(await api.post("/runs", json={"question": "Why?"})) == (429, "monthly_limit_reached")
    assert (await api.post(f"{api.url}/v1/chat/completions", json=chat)).status_code == 429
    assert not (await api.post("/council/framing", json={"question": "Why?"})).is_success
    assert len(provider.requests) == 1


async def test_a_call_whose_run_is_deleted_in_flight_is_still_charged(api, provider):
    provider.script("text", held := Held())
    run_id = await api.start(mode="quick")
    await held.wait()
    ok(await api.delete(f"/runs/{run_id}"))
    held.release()
    assert await eventually(lambda: spent_today(api)) == Decimal("0.001")


async def test_the_instances_budget_stops_a_run_which_is_completed_once_it_is_raised(
    instance, api, provider, set_limits
):
    today = Decimal((await instance.admin.json("/admin/spend"))["today"]["cost_usd"] or 0)
    await set_limits(daily_usd=str(today + Decimal("0.001")))
    run = await api.ask()
    assert run["status"] == "partial"
    assert "instance_daily_limit_reached" in codes(run)
    assert refusal(await api.post(f"/runs/{run['id']}/resume")) == (429, "instance_daily_limit_reached")
    await set_limits()
    ok(await api.post(f"/runs/{run['id']}/resume"))
    assert (await api.finished(run["id"]))["status"] == "completed"


async def test_an_accounts_own_budget_beats_the_default(instance, api, set_limits):
    await set_limits(account_daily_usd="1", account_monthly_usd="5")
    await limit(instance, api, daily_usd="2")
    assert [use["limit_usd"] for use in (await api.json("/me/usage"))["spend"]] == ["2", "5"]
