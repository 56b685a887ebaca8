"""Has another service do something short, on its reserved slots, while the caller waits."""

import asyncio
from typing import TypeVar
from uuid import UUID, uuid4

from pydantic import BaseModel

from conclave_gateway.context import Gateway
from conclave_gateway.notices import SERVICE_UNAVAILABLE
from conclave_gateway.problems import Refusal
from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.leases import live_stages
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row
from conclave_shared.values.diagnostics import Diagnostic

V = TypeVar("V", bound=BaseModel)

_RESULT = """
SELECT j.status, j.failure, s.output FROM jobs j JOIN stages s ON s.job_id = j.id WHERE j.id = %(id)s
"""
_DELETE = "DELETE FROM jobs WHERE id = %(id)s"
# One that made a call stays, since it is part of the spend.
_FORGET = f"{_DELETE} AND NOT EXISTS (SELECT FROM calls WHERE job_id = %(id)s)"


async def ask_service(
    gateway: Gateway,
    account_id: UUID,
    stage: StageName,
    kind: str,
    given: BaseModel,
    shape: type[V],
    *,
    timeout_seconds: float = 30,
    failure_status: int = 422,
    keep_result: bool = True,
) -> V:
    """Raises Refusal: 503 naming the service if it does not answer, `failure_status` if it fails.

    Without `keep_result`, the job goes even if it made a call, whose cost the ledger keeps.
    """
    runtime = gateway.runtime
    unavailable = Refusal(503, SERVICE_UNAVAILABLE(service=stage))
    if stage not in await live_stages(runtime.database, runtime.settings.lease_seconds):
        raise unavailable
    revision = (await runtime.setups.current()).revision
    job = NewJob(uuid4(), kind, account_id, given, revision, stage, "requests", "request.submitted")
    async with transition(runtime) as change:
        await change.submit(job)
    try:
        await gateway.watchers.until_ended(job.id, timeout_seconds)
    finally:
        result = await asyncio.shield(_close(runtime, job.id, keep_result))
    if result is None or result["status"] in ("running", "interrupted"):
        raise unavailable
    if result["failure"]:
        raise Refusal(failure_status, Diagnostic.model_validate(result["failure"]))
    return shape.model_validate(result["output"])


async def _close(runtime: Runtime, job_id: UUID, keep_result: bool) -> Row | None:
    """Nobody waits for the job any more, so one that has not ended is stopped."""
    result = await runtime.database.first(_RESULT, {"id": job_id})
    if result and result["status"] == "running":
        async with transition(runtime) as change:
            await change.stop(job_id)
    await runtime.database.execute(_FORGET if keep_result else _DELETE, {"id": job_id})
    return result
