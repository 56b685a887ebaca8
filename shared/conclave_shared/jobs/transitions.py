"""Changes of a job's state.

Each one locks the job's row first, and writes the `pending` rows of the next stages in the same
transaction. Those rows are the outbox: their events are published after the commit, and the
sweeper sends again any that no worker has acknowledged.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from psycopg.sql import SQL
from pydantic import BaseModel

from conclave_shared.bus.events import EventType, StageEvent
from conclave_shared.bus.interface import BusError
from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.completion import end_completion, wind_back
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.model import Claim, Lane, Status, StepFailed
from conclave_shared.jobs.plan import NextStage, Plan
from conclave_shared.store.database import Row, Session, jsonb
from conclave_shared.telemetry.tracing import current_traceparent
from conclave_shared.values.diagnostics import Diagnostic

log = logging.getLogger(__name__)

AWAITS_A_JOB = """EXISTS (
    SELECT FROM job_waits w JOIN jobs awaited ON awaited.id = w.awaited_id
    WHERE w.job_id = j.id AND awaited.status = 'running')"""
AS_EVENT = "s.job_id, s.name AS stage, s.event AS type, j.traceparent"
REQUEUED = "state = 'pending', sends = 1, sent_at = now(), queued_at = clock_timestamp()"

_SUBMIT = """
WITH job AS (
    INSERT INTO jobs (id, kind, account_id, input, setup_revision, models_revision, max_cost_usd, traceparent)
    VALUES (%(id)s, %(kind)s, %(account_id)s, %(input)s, %(revision)s, %(revision)s, %(max_cost_usd)s,
            %(traceparent)s)
), waits AS (
    INSERT INTO job_waits SELECT DISTINCT %(id)s, unnest(%(awaits)s::uuid[])
)
INSERT INTO stages (job_id, name, account_id, lane, event, state)
VALUES (%(id)s, %(stage)s, %(account_id)s, %(lane)s, %(event)s, 'pending')
"""
_LOCK = "SELECT status FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE"
_LOCK_FIRST = SQL("SELECT FROM jobs WHERE id = {} FOR NO KEY UPDATE")
_CLOSE_STAGE = """
WITH closed AS (
    UPDATE stages SET state = %(state)s, output = %(output)s, diagnostics = %(diagnostics)s,
                      missing = %(missing)s, holder = NULL, lease_until = NULL
    WHERE job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'
    RETURNING name
), abandoned AS (
    UPDATE calls SET status = 'lost'
    WHERE job_id = %(job)s AND status = 'open' AND stage IN (SELECT name FROM closed)
)
SELECT s.name, s.state, s.diagnostics FROM stages s, closed WHERE s.job_id = %(job)s
"""
# Completing a job opens its later stages anew, and their tokens must still only grow.
_OPEN_STAGE = f"""
INSERT INTO stages (job_id, name, account_id, lane, event, token, state)
SELECT j.id, %(stage)s, j.account_id, previous.lane, %(event)s, j.endings::bigint << 32,
       CASE WHEN {AWAITS_A_JOB} AND %(waits)s THEN 'waiting' ELSE 'pending' END
FROM jobs j JOIN stages previous ON previous.job_id = j.id AND previous.name = %(previous)s
WHERE j.id = %(job)s
RETURNING state
"""
# A halted stage keeps its lease: a resume must wait for the calls in flight, or it would pay twice.
_END = """
WITH halted AS (
    UPDATE stages SET state = 'halted', token = token + 1
    WHERE job_id = %(job)s AND state NOT IN ('done', 'halted')
)
UPDATE jobs SET status = %(status)s, failure = %(failure)s, finished_at = clock_timestamp(),
                endings = endings + 1,
                duration_ms = duration_ms
                    + greatest(0, extract(epoch FROM clock_timestamp() - started_at) * 1000)
WHERE id = %(job)s
RETURNING ARRAY(SELECT job_id FROM job_waits WHERE awaited_id = %(job)s ORDER BY job_id) AS waiters,
          ARRAY(SELECT e.id FROM jobs e WHERE e.parent_id = %(job)s ORDER BY e.id) AS errands,
          earlier IS NOT NULL AS completing
"""
_RELEASE_WAITING = f"""
UPDATE stages s SET {REQUEUED} FROM jobs j
WHERE j.id = %(job)s AND s.job_id = j.id AND s.state = 'waiting' AND NOT {AWAITS_A_JOB}
RETURNING {AS_EVENT}
"""
_FORGET_STEPS = """
DELETE FROM steps WHERE job_id = %(job)s AND stage = %(stage)s AND split_part(key, '#', 1) = ANY(%(steps)s)
"""
_ADOPT = """
WITH adopted AS (
    DELETE FROM jobs WHERE id = %(adopted)s RETURNING id, cost_usd, unknown_cost_calls
), moved AS (
    UPDATE calls SET job_id = %(job)s FROM adopted WHERE calls.job_id = adopted.id
)
UPDATE jobs SET cost_usd = jobs.cost_usd + adopted.cost_usd,
    unknown_cost_calls = jobs.unknown_cost_calls + adopted.unknown_cost_calls
FROM adopted WHERE jobs.id = %(job)s
"""
_COLLECT = """
WITH spent AS MATERIALIZED (
    SELECT id, cost_usd, unknown_cost_calls FROM jobs WHERE id = %(errand)s AND status <> 'running'
    AND NOT EXISTS (SELECT FROM stages WHERE job_id = %(errand)s AND holder IS NOT NULL)
), moved AS (
    UPDATE calls SET job_id = %(job)s FROM spent WHERE calls.job_id = spent.id
), cleared AS (
    UPDATE jobs SET cost_usd = 0, unknown_cost_calls = 0 FROM spent WHERE jobs.id = spent.id
)
UPDATE jobs SET cost_usd = jobs.cost_usd + spent.cost_usd,
    unknown_cost_calls = jobs.unknown_cost_calls + spent.unknown_cost_calls
FROM spent WHERE jobs.id = %(job)s
"""
_REOPEN = """
WITH reopened AS (
    UPDATE stages SET state = 'waiting', resumed = true, crashes = 0, diagnostics = '[]'
    WHERE job_id = %(job)s AND state = 'halted'
)
UPDATE jobs SET status = 'running', failure = NULL, finished_at = NULL, started_at = clock_timestamp(),
                models_revision = CASE status WHEN 'interrupted' THEN models_revision ELSE %(revision)s END
WHERE id = %(job)s
"""


@dataclass(frozen=True)
class NewJob:
    id: UUID
    kind: str
    account_id: UUID
    input: BaseModel
    setup_revision: int
    stage: StageName
    lane: Lane
    event: EventType
    max_cost_usd: Decimal | None = None
    awaits: Sequence[UUID] = ()


class Transition:
    """One transaction over jobs. `transaction` is open to the caller's own rows."""

    def __init__(self, transaction: Session, plans: Mapping[str, Plan]) -> None:
        self.transaction = transaction
        self._plans = plans
        self.events: list[StageEvent] = []
        self.changed: dict[UUID, bool] = {}
        """Each job locked, and whether it ended."""

    async def submit(self, job: NewJob) -> None:
        traceparent = current_traceparent()
        extra = {"input": jsonb(job.input), "awaits": list(job.awaits), "traceparent": traceparent}
        await self.transaction.execute(_SUBMIT, vars(job) | extra | {"revision": job.setup_revision})
        self.events.append(
            StageEvent(type=job.event, job_id=job.id, stage=job.stage, traceparent=traceparent)
        )

    async def lock(self, job_id: UUID) -> Status | None:
        """None if the job is gone."""
        self.changed.setdefault(job_id, False)
        row = await self.transaction.first(_LOCK, {"job": job_id})
        return row["status"] if row else None

    async def finish(
        self,
        claim: Claim,
        output: BaseModel | None,
        notes: Sequence[Diagnostic],
        missing: Collection[str] = (),
    ) -> bool:
        """False, with nothing changed, if the claim is no longer current. `missing` steps failed."""
        stages = await self._close(claim, "done", output, notes, missing)
        if not stages:
            return False
        others = [stage for stage in stages if stage["name"] != claim.stage]
        unfinished = [stage["name"] for stage in others if stage["state"] != "done"]
        plan = self._plans.get(claim.kind)
        following = plan.next_stages(claim.stage, output, unfinished) if plan else None
        if following is None:
            earlier = (Diagnostic.model_validate(note) for stage in others for note in stage["diagnostics"])
            reserved = any(note.kind == "reservation" for note in (*earlier, *notes))
            await self.end(claim.job_id, "partial" if reserved else "completed")
        for stage in following or ():
            await self._open(claim, stage)
        return True

    async def fail(
        self, claim: Claim, failure: StepFailed, notes: Sequence[Diagnostic], missing: Collection[str] = ()
    ) -> bool:
        if (plan := self._plans.get(claim.kind)) and plan.survives_failure(claim.stage):
            return await self.finish(claim, None, [*notes, failure.cause], {*missing, *failure.steps})
        if not await self._close(
            claim, "halted", failure.kept, notes, set(missing).difference(failure.steps)
        ):
            return False
        await self.forget_steps(claim.job_id, claim.stage, failure.steps)
        await self.end(claim.job_id, "failed", failure.cause)
        return True

    async def forget_steps(self, job_id: UUID, stage: StageName, keys: Sequence[str]) -> None:
        """These steps and their further tries will run again. Their calls stay on record."""
        await self.transaction.execute(_FORGET_STEPS, {"job": job_id, "stage": stage, "steps": list(keys)})

    async def adopt(self, job_id: UUID, adopted_id: UUID) -> None:
        """Deletes an ended job and makes its calls this one's: its cost, its cockpit and its deletion."""
        await self.transaction.execute(_ADOPT, {"job": job_id, "adopted": adopted_id})

    async def collect(self, job_id: UUID, errand_id: UUID) -> None:
        """Takes the calls of an errand at rest, and leaves it its journal for a resume. Both are locked."""
        await self.transaction.execute(_COLLECT, {"job": job_id, "errand": errand_id})

    async def stop(self, job_id: UUID, cause: Diagnostic | None = None) -> bool:
        """Needs no worker. `cause` says why, if its owner did not ask. False if the job was not running."""
        if await self.lock(job_id) != "running":
            return False
        await self.end(job_id, "interrupted", cause)
        return True

    async def resume(self, job_id: UUID, current_revision: int) -> bool:
        """Reopens the unfinished stages of a failed or interrupted job. False for any other."""
        if await self.lock(job_id) not in ("failed", "interrupted"):
            return False
        await self.transaction.execute(_REOPEN, {"job": job_id, "revision": current_revision})
        await self.release_waiting(job_id)
        return True

    async def complete(self, job_id: UUID, current_revision: int) -> bool:
        """Reopens a partial or failed job from its first stages that lack steps. False if none does."""
        if await self.lock(job_id) not in ("partial", "failed"):
            return False
        if not await wind_back(self.transaction, self._plans, job_id):
            return False
        await self.transaction.execute(_REOPEN, {"job": job_id, "revision": current_revision})
        await self.release_waiting(job_id)
        return True

    async def end(self, job_id: UUID, status: Status, failure: Diagnostic | None = None) -> None:
        """The job must be locked and running."""
        params = {"job": job_id, "status": status, "failure": jsonb(failure) if failure else None}
        ended = await self.transaction.one(_END, params)
        self.changed[job_id] = True
        if ended["completing"]:
            await end_completion(self.transaction, job_id, finished=status in ("completed", "partial"))
        for errand in ended["errands"]:
            await self.stop(errand)
        for waiter in ended["waiters"]:
            await self.lock(waiter)
            await self.release_waiting(waiter)

    async def release_waiting(self, job_id: UUID) -> None:
        rows = await self.transaction.rows(_RELEASE_WAITING, {"job": job_id})
        self.events.extend(map(StageEvent.model_validate, rows))

    async def _close(
        self,
        claim: Claim,
        state: str,
        output: BaseModel | None,
        notes: Sequence[Diagnostic],
        missing: Collection[str],
    ) -> list[Row]:
        """A failed step that left no reservation is not missed."""
        lacks = missing and any(note.kind == "reservation" for note in notes)
        if claim.job_id not in self.changed:
            await self.lock(claim.job_id)
        params = {"job": claim.job_id, "stage": claim.stage, "token": claim.token, "state": state}
        result = {"output": jsonb(output), "diagnostics": jsonb(notes)}
        return await self.transaction.rows(
            _CLOSE_STAGE, params | result | {"missing": sorted(missing) if lacks else None}
        )

    async def _open(self, claim: Claim, following: NextStage) -> None:
        stage, event, waits = following
        params = {"job": claim.job_id, "previous": claim.stage, "stage": stage, "event": event}
        row = await self.transaction.one(_OPEN_STAGE, params | {"waits": waits})
        if row["state"] == "pending":
            self.events.append(
                StageEvent(type=event, job_id=claim.job_id, stage=stage, traceparent=claim.traceparent)
            )


@asynccontextmanager
async def transition(engine: Engine, *, locking: UUID | None = None) -> AsyncIterator[Transition]:
    """Commits, then tells the live feed and the bus. `locking` saves a first `lock` its round trip."""
    database = engine.database
    begun = database.transaction_after(_LOCK_FIRST.format(locking)) if locking else database.transaction()
    async with begun as transaction:
        change = Transition(transaction, engine.plans)
        if locking:
            change.changed[locking] = False
        yield change
    for job_id, ended in change.changed.items():
        engine.feed.changed(job_id, ended=ended)
    await publish(engine, change.events)


async def publish(engine: Engine, events: Sequence[StageEvent]) -> None:
    async def send(event: StageEvent) -> None:
        try:
            await engine.bus.publish(event.to_record(engine.topics))
        except BusError as error:
            log.warning("%s. The sweeper will send it again.", error)

    await asyncio.gather(*map(send, events))
