"""The backup and restore of docs/operations.md."""

import asyncio
import subprocess

from conclave.stack.conda import conda_programs
from conclave.stack.postgres import MAJOR_VERSION
from tests.fakes.provider import Held
from tests.support.api import codes
from tests.support.documents import FACT, settled
from tests.support.instances import embedded


async def run(program, *arguments, stdin=None):
    command = [conda_programs("postgresql", MAJOR_VERSION) / program, *arguments]
    return await asyncio.to_thread(subprocess.check_output, command, input=stdin)


async def test_a_dump_taken_during_a_run_is_enough_to_finish_it_elsewhere(environment, provider):
    original, restored = environment(lease_seconds=3), environment(lease_seconds=3)
    provider.script("reviewer", review := Held(), {})
    async with embedded(original) as instance:
        document = await settled(instance.admin, "bail.txt", FACT.encode())
        run_id = await instance.admin.start()
        await review.wait()
        key = await instance.admin.json("/receipts/key")
        dump = await run("pg_dump", "--format=custom", original["CONCLAVE_DATABASE_URL"])
        review.release()

    await run("pg_restore", "--single-transaction", "--dbname", restored["CONCLAVE_DATABASE_URL"], stdin=dump)

    async with embedded(restored) as instance:
        finished = await instance.admin.finished(run_id)
        page = await instance.admin.json(f"/documents/{document['id']}/pages/1")
        assert await instance.admin.json("/receipts/key") == key
    assert (finished["status"], "resumed" in codes(finished)) == ("completed", True)
    assert (len(provider.seen("text")), page["text"]) == (1, FACT)
