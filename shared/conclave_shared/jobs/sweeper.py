"""Repairs what a crash, a lost event or a missing service leaves behind. Every process runs one.

The database's clock may step. So its times only say where to look: that a lease or a service has gone
silent is timed on this process's monotonic clock.
"""

import asyncio
import logging
import time
from collections.abc import Hashable, Iterable

from psycopg import OperationalError

from conclave_shared.bus.events import StageEvent
from conclave_shared.bus.topics import STAGES
from conclave_shared.jobs import leases
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.notices import NO_WORKER, TOO_MANY_CRASHES
from conclave_shared.jobs.transitions import AS_EVENT, AWAITS_A_JOB, publish, transition
from conclave_shared.store.database import Row
from conclave_shared.telemetry.metrics import BACKLOG

MAX_CRASHES = 5
SWEEPS_PER_LEASE = 6

log = logging.getLogger(__name__)

_RESEND = f"""
WITH due AS (
    SELECT job_id, name FROM stages
    WHERE state = 'pending' AND sent_at NOT BETWEEN
        now() - make_interval(secs => %(lease)s * least(sends, 6) / 3) AND now() + interval '1 s'
    ORDER BY sent_at LIMIT 500 FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE stages s SET sends = sends + 1, sent_at = now() FROM due JOIN jobs j ON j.id = due.job_id
WHERE s.job_id = due.job_id AND s.name = due.name
RETURNING {AS_EVENT}
"""
# A lease is overdue from half its length. One far in the future dates from before a step back.
# While the database was away nobody could renew: after it starts, workers get one lease to do so.
_OVERDUE = """
SELECT job_id, name, holder, lease_until, lease_until NOT BETWEEN now() AND now() + 2 * lease
    AND pg_postmaster_start_time() NOT BETWEEN now() - lease AND now() AS expired
FROM stages, make_interval(secs => %(lease)s) lease
WHERE holder IS NOT NULL AND lease_until NOT BETWEEN now() + lease / 2 AND now() + 2 * lease
"""
_UNRENEWED = "SELECT FROM stages WHERE holder = %(holder)s AND lease_until = %(lease_until)s"
_ABANDONED = """
SELECT job_id, name, seen_at FROM stages s LEFT JOIN heartbeats h ON h.stage = s.name
WHERE state IN ('pending', 'ready') AND name = %(name)s AND seen_at IS NOT DISTINCT FROM %(seen_at)s
  AND queued_at NOT BETWEEN now() - make_interval(secs => %(abandon)s) AND now() + interval '1 s'
"""
_FORGOTTEN = f"""
SELECT job_id FROM stages s JOIN jobs j ON j.id = s.job_id WHERE state = 'waiting' AND NOT {AWAITS_A_JOB}
"""
_UNCOLLECTED = """
SELECT id, parent_id FROM jobs e WHERE parent_id IS NOT NULL AND status <> 'running'
  AND EXISTS (SELECT FROM calls WHERE job_id = e.id)
"""
_SERVICES = """
SELECT service AS name, (SELECT seen_at FROM heartbeats WHERE stage = service),
       (SELECT count(*) FROM stages WHERE state IN ('pending', 'ready') AND name = service) AS backlog
FROM unnest(%(stages)s::text[]) service
"""
_OF_ONE_STAGE = " AND job_id = %(job_id)s AND name = %(name)s"


class Stillness:
    """How long each of some values has been seen, sweep after sweep."""

    def __init__(self) -> None:
        self._since: dict[Hashable, float] = {}

    def seconds(self, values: Iterable[Hashable]) -> list[float]:
        now = time.monotonic()
        self._since = {value: self._since.get(value, now) for value in values}
        return [now - since for since in self._since.values()]


class Sweeper:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._database = engine.database
        settings = engine.settings
        self._params: Row = {"lease": settings.lease_seconds, "abandon": settings.abandon_seconds}
        self._leases, self._heartbeats = Stillness(), Stillness()

    async def run(self) -> None:
        while True:
            try:
                await self.sweep()
            except OperationalError as error:
                log.warning("A sweep failed: %s", error)
            except Exception:
                log.exception("A sweep failed")
            await asyncio.sleep(self._engine.settings.lease_seconds / SWEEPS_PER_LEASE)

    async def sweep(self) -> None:
        await self._sweep_leases()
        await self._sweep_services()
        for stage in await self._database.rows(_FORGOTTEN):
            await self._stop_waiting(stage)
        for errand in await self._database.rows(_UNCOLLECTED):
            await self._collect(errand)
        unacknowledged = await self._database.rows(_RESEND, self._params)
        await publish(self._engine, [StageEvent.model_validate(row) for row in unacknowledged])

    async def _sweep_leases(self) -> None:
        overdue = await self._database.rows(_OVERDUE, self._params)
        ages = self._leases.seconds((row["job_id"], row["name"], row["lease_until"]) for row in overdue)
        for stage, seconds in zip(overdue, ages, strict=True):
            if stage["expired"] and seconds >= self._params["lease"] / 2:
                await self._take_back(stage)

    async def _sweep_services(self) -> None:
        """After a night with everything off, the other services get their time to start too."""
        services = await self._database.rows(_SERVICES, {"stages": list(STAGES)})
        ages = self._heartbeats.seconds((row["name"], row["seen_at"]) for row in services)
        for service, seconds in zip(services, ages, strict=True):
            BACKLOG.labels(service["name"]).set(service["backlog"])
            if service["backlog"] and seconds >= self._params["abandon"]:
                for stage in await self._database.rows(_ABANDONED, self._params | service):
                    await self._give_up(stage)

    async def _take_back(self, stage: Row) -> None:
        job_id, name = stage["job_id"], stage["name"]
        async with transition(self._engine) as change:
            status = await change.lock(job_id)
            if await change.transaction.rows(_UNRENEWED + _OF_ONE_STAGE, stage):
                crashes = await leases.release(
                    change.transaction, job_id, name, stage["holder"], crashed=True
                )
                if crashes >= MAX_CRASHES and status == "running":
                    await change.end(job_id, "failed", TOO_MANY_CRASHES(stage=name, count=crashes))

    async def _give_up(self, stage: Row) -> None:
        cause = NO_WORKER(stage=stage["name"], minutes=f"{self._params['abandon'] / 60:.3g}")
        async with transition(self._engine) as change:
            await change.lock(stage["job_id"])
            if await change.transaction.first(_ABANDONED + _OF_ONE_STAGE, self._params | stage):
                await change.end(stage["job_id"], "failed", cause)

    async def _collect(self, errand: Row) -> None:
        """Nobody awaits this errand any more, but its calls are part of its parent's cost."""
        async with transition(self._engine) as change:
            await change.lock(errand["parent_id"])
            await change.lock(errand["id"])
            await change.collect(errand["parent_id"], errand["id"])

    async def _stop_waiting(self, stage: Row) -> None:
        """The awaited job was deleted, or ended just as this one was being admitted."""
        async with transition(self._engine) as change:
            await change.lock(stage["job_id"])
            await change.release_waiting(stage["job_id"])
