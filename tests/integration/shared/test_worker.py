"""Claims, leases, fencing and the sweeper, on a real database."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from pydantic import BaseModel

from conclave.hosting.installation import SERVICES
from conclave_shared.bus.events import StageEvent
from conclave_shared.bus.interface import Record
from conclave_shared.jobs import leases
from conclave_shared.jobs.call_rows import CallRows
from conclave_shared.jobs.model import Halted
from conclave_shared.jobs.sweeper import MAX_CRASHES
from conclave_shared.jobs.transitions import transition
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.stages.execution import worker_for
from conclave_shared.stages.service import Service
from conclave_shared.stages.work import Work
from conclave_shared.store.database import open_database
from conclave_shared.store.migrate import MIGRATIONS, apply_migrations
from tests.fakes.provider import Held
from tests.support.api import codes, eventually, ok
from tests.support.instances import embedded

WITHOUT_ROLES = [name for name in SERVICES if name != "roles"]


class Note(BaseModel):
    text: str


def noting(text):
    async def read():
        return Note(text=text)

    return read


async def take(instance, lease_seconds):
    """Plays a roles worker by hand, up to holding a claim."""

    async def claimed():
        await instance.database.execute(
            "UPDATE stages SET state = 'ready' WHERE name = 'roles' AND state = 'pending'"
        )
        return await leases.claim(instance.database, "roles", "runs", 1, lease_seconds)

    (claim,) = await eventually(claimed)
    setup = await instance.runtime.setups.current()
    return Work(instance.runtime, claim, setup, asyncio.Event(), CallRows(instance.database, claim))


async def finish(instance, work, text):
    async with transition(instance.runtime) as change:
        return await change.finish(work.claim, Deliberation(text=text), work.notes)


async def test_replicas_that_start_together_apply_each_migration_once(postgres):
    url = postgres.create_database()
    async with AsyncExitStack() as stack:
        databases = [await stack.enter_async_context(open_database(url, 1)) for _ in range(4)]
        applied = await asyncio.gather(*map(apply_migrations, databases))
    assert sorted(applied) == [[], [], [], sorted(path.stem for path in MIGRATIONS.glob("*.sql"))]


async def test_the_account_with_the_fewest_running_goes_first(environment, provider):
    provider.script("text", *(held := [Held(), Held(), Held()]), "Done.")
    async with embedded(environment(slots=2)) as instance:
        busy, modest = await instance.user(), await instance.user()
        for _ in range(8):
            await busy.start("Busy?", mode="quick")
        await held[1].wait()
        await modest.start("Modest?", mode="quick")
        await eventually(
            lambda: instance.database.rows(
                "SELECT FROM stages WHERE name = 'roles' AND state = 'ready' OFFSET 6"
            )
        )
        assert len(provider.requests) == 2

        held[0].release()
        await held[2].wait()
        assert "Modest?" in provider.requests[2].user
        provider.reset()


async def test_a_locked_job_holds_back_no_other_of_its_batch_and_is_not_skipped(environment):
    async with embedded(environment(), WITHOUT_ROLES) as instance:

        async def in_state(state):
            sql = "SELECT job_id FROM stages WHERE name = 'roles' AND state = %(state)s"
            return {row["job_id"] for row in await instance.database.rows(sql, {"state": state})}

        async def both_pending():
            return len(await in_state("pending")) == 2

        for _ in range(2):
            await instance.admin.start(mode="quick")
        await eventually(both_pending)
        locked, free = await in_state("pending")
        async with transition(instance.runtime) as change:
            await change.lock(locked)
            marking = asyncio.create_task(leases.mark_ready(instance.database, "roles", {locked, free}))
            assert await eventually(lambda: in_state("ready")) == {free}
        assert await marking == {"runs"}
        assert await in_state("ready") == {locked, free}


async def test_a_worker_that_wakes_after_losing_its_lease_changes_nothing(environment, provider):
    async with embedded(environment(lease_seconds=0.6), WITHOUT_ROLES) as instance:
        run_id = await instance.admin.start(mode="quick")
        frozen = await take(instance, lease_seconds=2)
        await frozen.journal.step("early", Note, noting("first"))
        successor = await take(instance, lease_seconds=60)

        with pytest.raises(Halted):
            await frozen.journal.step("late", Note, noting("stale"))
        assert not await finish(instance, frozen, "Stale.")
        assert (await successor.journal.step("early", Note, noting("second"))).text == "first"
        assert await finish(instance, successor, "Fresh.")
        assert not await finish(instance, successor, "Twice.")

        run = await instance.admin.finished(run_id)
        assert (run["answer"], codes(run)) == ("Fresh.", ["resumed"])


async def test_a_stage_that_keeps_killing_its_workers_ends_the_run(environment, provider):
    async with embedded(environment(lease_seconds=0.6), WITHOUT_ROLES) as instance:
        run_id = await instance.admin.start()
        for _ in range(MAX_CRASHES):
            await take(instance, lease_seconds=0.01)
        run = await instance.admin.finished(run_id)
    assert (run["status"], run["failure"]["code"]) == ("failed", "too_many_crashes")


async def test_a_run_with_no_worker_says_what_it_waits_for_then_fails_and_resumes(environment, provider):
    variables = environment(lease_seconds=1.2, abandon_seconds=2)
    async with embedded(variables, WITHOUT_ROLES) as instance:
        run_id = await instance.admin.start()
        async with instance.admin.events(run_id) as events:
            states = [run async for _, run, _ in events]
        assert ["roles"] in [run["waiting_for"] for run in states]
        assert (states[-1]["status"], states[-1]["failure"]["params"]["stage"]) == ("failed", "roles")
        assert (await instance.admin.get(f"{instance.url}/readyz")).json()["reason"] == "waiting for roles"
    async with embedded(variables | {"CONCLAVE_ABANDON_SECONDS": "600"}) as instance:
        ok(await instance.admin.post(f"/runs/{run_id}/resume"))
        assert (await instance.admin.finished(run_id))["status"] == "completed"


async def test_queueing_behind_a_live_worker_is_no_failure(environment, provider):
    provider.script("text", first := Held(), "Second.")
    async with embedded(environment(slots=1, lease_seconds=3, abandon_seconds=2.5)) as instance:
        await instance.admin.start(mode="quick")
        await first.wait()
        queued = await instance.admin.start(mode="quick")
        assert (await instance.admin.json(f"/runs/{queued}", wait=3.5))["status"] == "running"
        first.release()
        assert (await instance.admin.finished(queued))["answer"] == "Second."


async def test_an_event_that_was_lost_is_sent_again(environment, provider):
    variables = environment(lease_seconds=3)
    async with embedded(variables, ["gateway"]) as instance:
        run_id = await instance.admin.start()
        await instance.database.execute("UPDATE stages SET sent_at = now()")
    async with embedded(variables) as instance:
        assert (await instance.admin.finished(run_id))["status"] == "completed"


async def test_a_shutdown_records_the_call_in_flight_and_starts_no_other(environment, provider):
    provider.script("text", draft := Held("Kept."))
    variables = environment()
    async with embedded(variables) as instance:
        run_id = await instance.admin.start()
        await draft.wait()
        asyncio.get_running_loop().call_later(1, draft.release)
    assert provider.seen("reviewer") == []
    async with embedded(variables) as instance:
        run = await instance.admin.finished(run_id)
    assert (run["answer"], run["unknown_cost_calls"], len(provider.seen("text"))) == ("Kept.", 0, 1)


async def test_a_duplicate_changes_nothing_and_a_malformed_event_is_dead_lettered(api, instance, provider):
    bus, topics, dead = instance.runtime.bus, instance.runtime.topics, []

    async def keep(records):
        dead.extend(each for each in records if each.headers["dead_letter_topic"] == topics.stage("roles"))

    await bus.subscribe(topics.dead_letters, "test", keep)
    run = await api.ask()
    duplicate = StageEvent(type="run.routed", job_id=run["id"], stage="roles").to_record(topics)
    await bus.publish(duplicate)
    await bus.publish(
        Record(duplicate.topic, None, duplicate.value.replace(b":1,", b":2,"), duplicate.headers)
    )
    await bus.publish(Record(duplicate.topic, None, b"\xff"))

    await eventually(lambda: len(dead) == 2)
    assert [record.headers["dead_letter_reason"].split()[0] for record in dead] == [
        "version:",
        "ce_specversion",
    ]
    assert await api.finished(run["id"]) == run
    assert len(provider.requests) == 2


async def test_a_bug_in_a_stage_fails_the_run_without_showing_its_text(environment, provider):
    async def broken(work):
        raise KeyError("something private")

    async with embedded(environment(), WITHOUT_ROLES) as instance:
        async with worker_for(instance.runtime, Service("roles", {"run": broken}, {"runs": 1})).running():
            run = await instance.admin.ask()
        assert (run["status"], run["failure"]["code"]) == ("failed", "internal_error")
        assert "private" not in str(run)


async def test_runs_finish_and_stream_without_redis(environment, provider):
    async with embedded(environment(redis_url="unix:///nonexistent/redis.sock")) as instance:
        async with instance.admin.events(await instance.admin.start()) as events:
            name, run, _ = [event async for event in events][-1]
        assert (name, run["status"]) == ("end", "completed")
