"""Looks at, and waits for, the jobs that extract and embed documents."""

import asyncio
import time
from uuid import UUID

from conclave_shared.jobs.model import Status
from conclave_shared.jobs.transitions import transition
from conclave_shared.stages.work import Work
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

POLL_SECONDS = 0.5


class JobState(Frozen):
    status: Status
    failure: Diagnostic | None


class Waiting(Frozen):
    waiting_for: UUID


async def state_of(work: Work, job_id: UUID) -> JobState | None:
    """None if the job is gone."""
    row = await work.runtime.database.first(
        "SELECT status, failure FROM jobs WHERE id = %(id)s", {"id": job_id}
    )
    return JobState.model_validate(row) if row else None


async def try_again(work: Work, job_id: UUID) -> None:
    """Resumes the job if it has failed: what it had finished is not done again."""
    async with transition(work.runtime) as change:
        await change.resume(job_id, work.claim.setup_revision)


async def ended(work: Work, job_id: UUID, deadline: float) -> JobState | None:
    """The job's state once it has ended, or at the deadline on the monotonic clock."""
    while (
        (state := await state_of(work, job_id)) and state.status == "running" and time.monotonic() < deadline
    ):
        await work.report(Waiting(waiting_for=job_id))  # Halts if our own job was stopped meanwhile.
        await asyncio.sleep(POLL_SECONDS)
    return state
