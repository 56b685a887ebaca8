"""Deletes runs and documents past their age, exactly as their owner would."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from uuid import UUID

from conclave_gateway.documents import store as documents
from conclave_gateway.history.deletion import delete_run
from conclave_gateway.problems import Refusal
from conclave_shared.stages.runtime import Runtime

SWEEP_SECONDS = 600
BATCH = 200

log = logging.getLogger(__name__)

# Libraries stay, and so do what is under way and the documents that it has attached.
_EXPIRED = """
SELECT j.id, j.account_id FROM jobs j JOIN {table} USING (id)
WHERE j.created_at < (SELECT now() - make_interval(days => {days}) FROM instance_limits)
  AND NOT EXISTS (SELECT FROM documents WHERE id = j.id AND library_id IS NOT NULL)
  AND j.status <> 'running' AND NOT EXISTS (
    SELECT FROM job_waits JOIN jobs waiter ON waiter.id = job_id
    WHERE awaited_id = j.id AND waiter.status = 'running')
LIMIT %(batch)s
"""
_EXPIRED_REQUESTS = """
DELETE FROM jobs j USING stages s WHERE s.job_id = j.id AND s.lane = 'requests'
  AND j.created_at < (SELECT now() - make_interval(days => run_retention_days) FROM instance_limits)
"""


async def apply_retention(runtime: Runtime) -> None:
    await _delete_all(runtime, _EXPIRED.format(table="runs", days="run_retention_days"), delete_run)
    await _delete_all(
        runtime, _EXPIRED.format(table="documents", days="document_retention_days"), documents.delete
    )
    await runtime.database.execute(_EXPIRED_REQUESTS)


async def keep_applying_retention(runtime: Runtime) -> None:
    """It waits first, which leaves an administrator who has restored an old backup the time to look."""
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        try:
            await apply_retention(runtime)
        except Exception:
            log.exception("Retention will be applied later")


async def _delete_all(
    runtime: Runtime, expired: str, delete: Callable[[Runtime, UUID, UUID], Awaitable[None]]
) -> None:
    while True:
        rows = await runtime.database.rows(expired, {"batch": BATCH})
        deleted = 0
        for row in rows:
            with suppress(Refusal):  # Its owner, or another replica, was quicker.
                await delete(runtime, row["account_id"], row["id"])
                deleted += 1
        if not deleted:
            return
