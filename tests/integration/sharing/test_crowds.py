"""What one account's load leaves for the others."""

import asyncio
import gc
import json
import os
import threading
import time
import tracemalloc
from io import BytesIO
from pathlib import Path
from uuid import uuid4

import psutil

from conclave_gateway.computing import PROCESSES
from conclave_scout.law import look_up
from conclave_shared.compute.pools import in_thread
from conclave_shared.compute.turns import ON_BEHALF_OF
from tests.support.api import eventually
from tests.support.documents import settled
from tests.support.visitors import refusal, visitor

_BLOCKED = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND objid = 18 AND NOT granted"


async def test_one_account_never_holds_every_connection(instance, api):
    database = instance.runtime.database

    async def slow_statement():
        ON_BEHALF_OF.set(api.account.id)
        await database.execute("SELECT pg_advisory_xact_lock(18)")

    async with instance.runtime.database.transaction() as blocker:
        await blocker.execute("SELECT pg_advisory_xact_lock(18)")
        waiting = [asyncio.create_task(slow_statement()) for _ in range(50)]
        await eventually(lambda: blocker.rows(_BLOCKED))
        assert (await instance.admin.ask(mode="quick"))["status"] == "completed"
        assert not any(task.done() for task in waiting)
    await asyncio.gather(*waiting)


def endless(path, *_):
    Path(path).write_text(str(os.getpid()))
    time.sleep(600)


async def test_an_export_delays_no_other_account_and_stops_when_its_caller_leaves(
    instance, api, monkeypatch, tmp_path
):
    run, started, real = await api.ask(mode="quick"), tmp_path / "pid", PROCESSES.run

    def slow_for_one(account_id, *work):
        return real(account_id, endless, started) if account_id == api.account.id else real(account_id, *work)

    monkeypatch.setattr(PROCESSES, "run", slow_for_one)
    exports = [asyncio.create_task(api.get(f"/runs/{run['id']}/export?format=docx")) for _ in range(6)]
    pid = int(await eventually(lambda: started.exists() and started.read_text()))
    other = await instance.admin.ask(mode="quick")
    assert (await instance.admin.get(f"/runs/{other['id']}/export")).is_success
    assert psutil.pid_exists(pid)
    for export in exports:
        export.cancel()
    await eventually(lambda: not psutil.pid_exists(pid))
    monkeypatch.undo()
    assert (await api.get(f"/runs/{run['id']}/export")).is_success


async def test_a_check_of_references_stops_when_its_caller_leaves(instance, api, monkeypatch):
    started, release, real = asyncio.Event(), asyncio.Event(), look_up.copied_codes

    async def held(database):
        started.set()
        await release.wait()
        return await real(database)

    async def job_is_gone():
        jobs = "SELECT id FROM jobs WHERE account_id = %(id)s"
        return not await instance.database.rows(jobs, {"id": api.account.id})

    monkeypatch.setattr(look_up, "copied_codes", held)
    asked = asyncio.create_task(api.post("/references/check", json={"text": "Article 1240 du code civil."}))
    try:
        await eventually(started.is_set)
        assert not await job_is_gone()
        asked.cancel()
        await eventually(job_is_gone)
    finally:
        release.set()


async def test_a_body_of_many_unknown_fields_is_refused_unparsed(instance, api):
    body = json.dumps({f"f{n}": 0 for n in range(600_000)}, separators=",:")
    sent = {"content": body, "headers": {"Content-Type": "application/json"}}
    assert refusal(await visitor(instance).post("/auth/sign-in", **sent)) == (413, "body_too_large")
    assert refusal(await api.post("/runs", **sent)) == (413, "too_many_values")


async def test_one_accounts_computing_leaves_threads_for_the_others():
    release = threading.Event()

    async def compute(account_id, function):
        ON_BEHALF_OF.set(account_id)
        return await in_thread(function)

    busy = uuid4()
    waiting = [asyncio.create_task(compute(busy, release.wait)) for _ in range(50)]
    try:
        assert await asyncio.wait_for(asyncio.create_task(compute(uuid4(), lambda: "done")), 30) == "done"
    finally:
        release.set()
    await asyncio.gather(*waiting)


async def test_a_refused_file_leaves_memory_without_waiting_for_the_collector(api):
    size = 5_000_000

    def held():
        return [trace.traceback for trace in tracemalloc.take_snapshot().traces if trace.size >= size]

    file = bytes(size)
    gc.disable()
    tracemalloc.start()
    try:
        assert (await settled(api, "a.pdf", BytesIO(file)))["status"] == "refused"
        await api.ask(mode="quick")  # By then the analyst has let go of the stage.
        assert held() == []
    finally:
        tracemalloc.stop()
        gc.enable()
