"""An errand's job: started or found again, awaited, then folded into the job that asked for it.

Whatever locks both jobs locks the parent first. An errand's own transitions never touch its parent.
"""

import asyncio
from functools import partial
from typing import Any
from uuid import UUID, uuid5

from pydantic import BaseModel

from conclave_shared.bus.topics import StageName
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.leases import live_stages
from conclave_shared.jobs.live import ENDED
from conclave_shared.jobs.model import Claim, Halted
from conclave_shared.jobs.notices import RESUMED, SERVICE_ABSENT
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.jobs.watching import Watch
from conclave_shared.store.database import Row, despite_outage
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

PATIENCE_IN_LEASES = 4
"""How long a service may stay silent once it has an errand, which leaves it the time to restart."""

_IS_CURRENT = """
SELECT FROM stages WHERE job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'
"""
_INHERIT = """
UPDATE jobs e SET parent_id = p.id, created_at = p.created_at, models_revision = p.models_revision,
    max_cost_usd = CASE WHEN p.max_cost_usd IS NOT NULL THEN greatest(p.max_cost_usd - p.cost_usd, 0) END
FROM jobs p WHERE e.id = %(errand)s AND p.id = %(job)s
"""
_STATE = """
SELECT j.status, j.failure, s.output, s.diagnostics, s.missing IS NOT NULL AS incomplete
FROM jobs j JOIN stages s ON s.job_id = j.id
WHERE j.id = %(errand)s
"""
_IS_HELD = "SELECT FROM stages WHERE job_id = %(errand)s AND holder IS NOT NULL"


class Returned(Frozen):
    output: Any = None
    failure: Diagnostic | None = None
    notes: tuple[Diagnostic, ...] = ()
    incomplete: bool = False
    """Whether it went on without a step that failed."""


class Errands:
    """The errands of one claimed stage, each known by the key of its step."""

    def __init__(self, engine: Engine, claim: Claim, draining: asyncio.Event) -> None:
        self._engine = engine
        self._claim = claim
        self._draining = draining

    async def run(self, key: str, service: StageName, kind: str, given: BaseModel) -> Returned:
        """Raises Halted if the job is stopped or deleted, or if this process drains."""
        errand_id = self._id(key)
        with self._engine.watchers.watch(errand_id, ENDED) as watch:
            if await despite_outage(partial(self._start, errand_id, service, kind, given)):
                while (state := await self._state(errand_id))["status"] == "running":
                    if not await self._wait(watch, service):
                        await despite_outage(partial(self._stop, errand_id))
                        break
                else:
                    return _returned(state)
        return Returned(failure=SERVICE_ABSENT(service=service))

    async def settle(self, key: str) -> None:
        """Call it once the result is in the journal. What it leaves, the sweeper collects."""
        await despite_outage(partial(self._adopt, self._id(key)))

    def _id(self, key: str) -> UUID:
        return uuid5(self._claim.job_id, f"{self._claim.stage}/{key}")

    async def _start(self, errand_id: UUID, service: StageName, kind: str, given: BaseModel) -> bool:
        """False if nobody is there to do a new errand."""
        claim = self._claim
        params = {"job": claim.job_id, "stage": claim.stage, "token": claim.token, "errand": errand_id}
        async with transition(self._engine, locking=claim.job_id) as change:
            if self._draining.is_set() or not await change.transaction.rows(_IS_CURRENT, params):
                raise Halted
            status = await change.lock(errand_id)
            if status is None:
                if service not in await live_stages(change.transaction, self._engine.settings.lease_seconds):
                    return False
                owner, revision = claim.account_id, claim.setup_revision
                await change.submit(
                    NewJob(errand_id, kind, owner, given, revision, service, "runs", "request.submitted")
                )
            elif status == "interrupted":
                await change.collect(claim.job_id, errand_id)
                await change.resume(errand_id, claim.models_revision)
            await change.transaction.execute(_INHERIT, params)
        return True

    async def _state(self, errand_id: UUID) -> Row:
        state = await despite_outage(lambda: self._engine.database.first(_STATE, {"errand": errand_id}))
        if state is None or state["status"] == "interrupted":
            raise Halted
        return state

    async def _wait(self, watch: Watch, service: StageName) -> bool:
        """Waits for news, one lease at most. False if the service has gone silent."""
        lease_seconds = self._engine.settings.lease_seconds
        waits = [
            asyncio.create_task(watch.wait(2 * lease_seconds)),
            asyncio.create_task(self._draining.wait()),
        ]
        try:
            woken, _ = await asyncio.wait(waits, timeout=lease_seconds, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()
        if self._draining.is_set():
            raise Halted
        alive = partial(live_stages, self._engine.database, PATIENCE_IN_LEASES * lease_seconds)
        return bool(woken) or service in await despite_outage(alive)

    async def _stop(self, errand_id: UUID) -> None:
        async with transition(self._engine) as change:
            await change.stop(errand_id)

    async def _adopt(self, errand_id: UUID) -> None:
        async with transition(self._engine, locking=self._claim.job_id) as change:
            ended = await change.lock(errand_id) not in (None, "running")
            if ended and not await change.transaction.rows(_IS_HELD, {"errand": errand_id}):
                await change.adopt(self._claim.job_id, errand_id)


def _returned(state: Row) -> Returned:
    notes = [note for note in state["diagnostics"] if note["code"] != RESUMED.code]
    return Returned(
        output=state["output"], failure=state["failure"], notes=tuple(notes), incomplete=state["incomplete"]
    )
