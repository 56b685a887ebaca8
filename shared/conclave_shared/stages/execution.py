"""Runs one claimed stage to its end, whatever that is."""

import asyncio
import logging
from functools import partial

from opentelemetry.trace import SpanKind, StatusCode, get_current_span
from psycopg import OperationalError
from pydantic import BaseModel

from conclave_shared.compute.turns import ON_BEHALF_OF
from conclave_shared.jobs import leases
from conclave_shared.jobs.call_rows import CallRows
from conclave_shared.jobs.model import Claim, Halted, StepFailed
from conclave_shared.jobs.notices import INTERNAL_ERROR
from conclave_shared.jobs.transitions import transition
from conclave_shared.jobs.worker import Worker
from conclave_shared.stages.runtime import Runtime
from conclave_shared.stages.service import Service
from conclave_shared.stages.work import Work
from conclave_shared.store.database import despite_outage
from conclave_shared.telemetry.logs import CURRENT_JOB
from conclave_shared.telemetry.metrics import STAGE_FAILURES, STAGE_SECONDS
from conclave_shared.telemetry.tracing import span

log = logging.getLogger(__name__)


def worker_for(runtime: Runtime, service: Service) -> Worker:
    slots = dict(service.slots)
    if runtime.settings.slots:
        slots["runs"] = runtime.settings.slots
    return Worker(runtime, service.stage, slots, partial(execute, runtime, service))


async def execute(runtime: Runtime, service: Service, claim: Claim, draining: asyncio.Event) -> None:
    """If even giving the stage back fails, its lease runs out and the sweeper counts a crash."""
    CURRENT_JOB.set(claim.job_id)
    ON_BEHALF_OF.set(claim.account_id)
    attributes = {"conclave.job.id": str(claim.job_id), "conclave.job.kind": claim.kind}
    try:
        with (
            span(f"process {claim.stage}", SpanKind.CONSUMER, attributes, traceparent=claim.traceparent),
            STAGE_SECONDS.labels(claim.stage, claim.kind).time(),
        ):
            if not await _conclude(runtime, service, claim, draining):
                await despite_outage(
                    lambda: leases.release(
                        runtime.database, claim.job_id, claim.stage, claim.token, crashed=False
                    )
                )
    except Exception:
        log.exception("The %s stage was left to its lease", claim.stage)


async def _conclude(runtime: Runtime, service: Service, claim: Claim, draining: asyncio.Event) -> bool:
    """False if the stage is to be given back unfinished."""
    setup = await despite_outage(lambda: runtime.setups.frozen(claim.setup_revision, claim.models_revision))
    work = Work(runtime, claim, setup, draining, CallRows(runtime.database, claim))
    try:
        result = await _handle(service, work)
    except Halted:
        return False

    async def store() -> bool:
        async with transition(runtime, locking=claim.job_id) as change:
            if isinstance(result, StepFailed):
                return await change.fail(claim, result, work.notes, work.journal.missing)
            finished = await change.finish(claim, result, work.notes, work.journal.missing)
            for sql, params in work.final_statements if finished else ():
                await change.transaction.execute(sql, params)
            for job_id in work.adopted_jobs if finished else ():
                await change.adopt(claim.job_id, job_id)
            return finished

    stored = await despite_outage(store)
    outcome = result.cause.code if isinstance(result, StepFailed) else "done"
    log.info("%s, %s: %s", claim.kind, claim.stage, outcome if stored else "superseded")
    return stored


async def _handle(service: Service, work: Work) -> BaseModel | StepFailed | None:
    """No variable keeps the failure: through its traceback, that cycle would keep a whole file in memory."""
    try:
        return await service.handlers[work.claim.kind](work)
    except StepFailed as failed:
        return _counted(service, failed)
    except OperationalError:
        raise
    except Exception as error:
        log.exception("The %s stage failed", service.stage)
        return _counted(service, StepFailed(INTERNAL_ERROR(stage=service.stage, error=type(error).__name__)))


def _counted(service: Service, failure: StepFailed) -> StepFailed:
    STAGE_FAILURES.labels(service.stage, failure.cause.code).inc()
    get_current_span().set_status(StatusCode.ERROR, failure.cause.code)
    return failure
