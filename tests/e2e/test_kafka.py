"""Six processes on Apache Kafka."""

import asyncio
import signal

from tests.fakes.provider import Held
from tests.support.api import codes, eventually

PROBLEM = {"severity": "major", "description": "Wrong colour."}


async def test_runs_cross_all_services_and_stream(cluster, provider):
    provider.script("text", draft := Held("The sky is green, or so it seems."))
    provider.script("reviewer", {"problems": [PROBLEM]})
    provider.script("revision", {"answer": "Blue.", "journal": [{"problem": "P1", "outcome": "fixed"}]})
    run_ids = await asyncio.gather(*(cluster.admin.start() for _ in range(10)))
    async with cluster.admin.events(run_ids[0]) as events:
        async for name, _, _ in events:
            if name == "tokens":
                draft.release()
    runs = [await cluster.admin.finished(run_id) for run_id in run_ids]
    assert {(run["status"], run["answer"], run["cost_usd"]) for run in runs} == {
        ("completed", "Blue.", "0.003")
    }


async def test_a_run_killed_during_its_review_is_finished_by_another_process(cluster, provider):
    provider.script("reviewer", review := Held(), {})
    run_id = await cluster.admin.start()
    await review.wait()
    victim = cluster.service("roles")
    await cluster.start("roles")

    await victim.end(signal.SIGKILL)
    run = await cluster.admin.finished(run_id, seconds=30)

    assert (run["status"], "resumed" in codes(run)) == ("completed", True)
    assert len(provider.seen("text")) == 1
    assert [call["status"] for call in await cluster.admin.calls(run_id)] == ["ok", "lost", "ok"]
    assert (run["cost_usd"], run["unknown_cost_calls"]) == ("0.002", 1)


async def test_a_frozen_process_that_wakes_adds_its_bill_and_nothing_else(cluster, provider):
    provider.script("reviewer", review := Held({"problems": [PROBLEM], "scores": {"accuracy": 0}}), {})
    run_id = await cluster.admin.start()
    await review.wait()
    sleeper = cluster.service("roles")
    sleeper.send(signal.SIGSTOP)
    try:
        await cluster.start("roles")
        before = await cluster.admin.finished(run_id)
        review.release()
    finally:
        sleeper.send(signal.SIGCONT)

    async def billed():
        return (await cluster.admin.finished(run_id))["cost_usd"] == "0.003"

    await eventually(billed)
    assert await sleeper.end(signal.SIGTERM) == 0
    after = await cluster.admin.finished(run_id)
    assert after == before | {"cost_usd": "0.003", "unknown_cost_calls": 0}
    assert provider.seen("revision") == []
