"""Lets a stage hand work to other jobs, and hold no slot until they have ended."""

from collections.abc import Sequence
from typing import NoReturn

from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.model import Claim, Halted
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.store.database import despite_outage

_WAIT = """
UPDATE stages SET state = 'waiting', token = token + 1, holder = NULL, lease_until = NULL
WHERE job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'
"""
# A second between places in the queue lets a later, shorter order pass between the jobs of a long one.
_AWAIT = """
WITH spread AS (
    UPDATE stages SET queued_at = queued_at + make_interval(secs => rank - 1)
    FROM unnest(%(awaited)s::uuid[]) WITH ORDINALITY ordered (id, rank) WHERE job_id = id
)
INSERT INTO job_waits SELECT %(job)s, unnest(%(awaited)s::uuid[])
"""


async def defer(engine: Engine, claim: Claim, jobs: Sequence[NewJob]) -> NoReturn:
    """The handler is run again once the last of the `jobs` has ended, however it ended."""
    params = {"job": claim.job_id, "stage": claim.stage, "token": claim.token}

    async def submit() -> None:
        async with transition(engine) as change:
            await change.lock(claim.job_id)
            if await change.transaction.execute(_WAIT, params):
                for job in jobs:
                    await change.submit(job)
                await change.transaction.execute(_AWAIT, params | {"awaited": [job.id for job in jobs]})

    await despite_outage(submit)
    raise Halted
