"""A clock that steps and a disk that fills, both simulated inside the test's own database."""

import asyncio

import pytest

from conclave.stack.postgres import Postgres
from tests.fakes.provider import Held
from tests.support.api import codes
from tests.support.instances import embedded
from tests.support.instances import environment as variables_for
from tests.support.servers import temporary
from tests.support.visitors import refusal

# To those who compare them with the clock, moving every stored time back is the clock stepping forward.
# Like the engine, it locks jobs before their stages.
_STEP = """
WITH j AS (UPDATE jobs SET started_at = started_at - %(step)s::interval
           WHERE status = 'running' RETURNING id),
     h AS (UPDATE heartbeats SET seen_at = seen_at - %(step)s::interval)
UPDATE stages SET lease_until = lease_until - %(step)s::interval, sent_at = sent_at - %(step)s::interval,
                  queued_at = queued_at - %(step)s::interval
WHERE job_id = ANY(ARRAY(SELECT id FROM j))
"""
_FILL = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
END $$;
CREATE TRIGGER no_space BEFORE INSERT ON jobs EXECUTE FUNCTION no_space()
"""


@pytest.fixture(scope="module")
async def instance(environment):
    async with embedded(environment(lease_seconds=3, slots=1)) as running:
        yield running


@pytest.mark.parametrize("step", ["60 s", "1 h", "-1 h"])
async def test_a_step_of_the_clock_repeats_no_call_and_fails_no_run(instance, api, provider, step):
    provider.script("text", held := Held())
    run_ids = [await api.start(mode="quick") for _ in range(2)]
    await held.wait()
    for _ in range(10):  # So that a sweep is sure to come between a step and the next renewal.
        await instance.database.execute(_STEP, {"step": step})
        await asyncio.sleep(0.1)
    held.release()
    runs = [await api.finished(run_id) for run_id in run_ids]
    assert [(run["status"], "resumed" in codes(run)) for run in runs] == [("completed", False)] * 2
    assert min(run["duration_ms"] for run in runs) >= 0
    assert len(provider.requests) == 2


async def test_a_full_disk_is_named_and_reading_goes_on(instance, api):
    await instance.database.execute(_FILL)
    try:
        assert refusal(await api.post("/runs", json={"question": "Why?"})) == (507, "disk_full")
        assert (await api.get("/runs")).is_success
    finally:
        await instance.database.execute("DROP FUNCTION no_space CASCADE")


async def test_a_database_that_has_stopped_hangs_no_request(redis_server, provider, monkeypatch, tmp_path):
    with temporary(Postgres, durable=False) as postgres:
        async with embedded(variables_for(postgres, redis_server, provider), ["gateway"]) as instance:
            await asyncio.to_thread(postgres.stop)
            async with asyncio.timeout(20):  # Under the 30 s for which the pool would wait.
                for _ in range(2):
                    assert refusal(await instance.admin.get("/me")) == (503, "database_unavailable")
                monkeypatch.setenv("CONCLAVE_HOME", str(tmp_path))
                monkeypatch.setattr("conclave_shared.store.disk.LEAST_FREE_BYTES", 2**62)
                assert refusal(await instance.admin.get("/me")) == (507, "disk_full")
                monkeypatch.undo()
            await asyncio.to_thread(postgres.start)
