"""A stage's worker: a short subscriber, and a bounded pool that claims from the database.

The subscriber only marks a row `ready`, so a slow call blocks no partition, and any replica
with a free slot takes the work whichever partition carried its event. A run's event that finds a free
slot skips the mark and goes straight to a claim. Should that be lost, the sweeper sends it again.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager
from uuid import UUID

from conclave_shared.bus.dead_letters import dead_letter
from conclave_shared.bus.events import MalformedEvent, StageEvent
from conclave_shared.bus.interface import Record
from conclave_shared.bus.topics import StageName
from conclave_shared.jobs import leases
from conclave_shared.jobs.background import in_background
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.model import Claim, Lane

IDLE_POLL_SECONDS = 1.0
EVENTS_AT_ONCE = 500
"""Claims are fair and a partition is not, so a backlog must move from one to the other quickly."""
GATHER_SECONDS = 0.1
"""Once events come in bunches, a pause makes larger ones, each of which costs one write and one commit."""
CLAIMS_AT_ONCE = 50
RENEWALS_PER_LEASE = 5
STALL_SECONDS = 180

log = logging.getLogger(__name__)

_IGNORED_EVENTS = "SELECT FROM stages WHERE state = 'pending' AND name = %(stage)s AND sends > 6 LIMIT 1"


Execute = Callable[[Claim, asyncio.Event], Coroutine[None, None, None]]
"""Works on a claim to its end. The event is set once the process drains, or the claim is seen stale."""


class Worker:
    def __init__(self, engine: Engine, stage: StageName, slots: Mapping[Lane, int], execute: Execute) -> None:
        self._engine = engine
        self._execute = execute
        self._stage = stage
        self._slots = slots
        self._held: dict[Lane, dict[asyncio.Task[None], Claim]] = {lane: {} for lane in self._slots}
        self._leaving: dict[asyncio.Task[None], asyncio.Event] = {}
        self._wake = {lane: asyncio.Event() for lane in self._slots}
        self._draining = asyncio.Event()
        self._last_record = time.monotonic()
        self._announced: dict[Lane, UUID] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Leaving the block drains: no call starts, those in flight are recorded, stages are given back."""
        topics = self._engine.topics
        topic, group = topics.stage(self._stage), topics.group(self._stage)
        await self._engine.bus.subscribe(topic, group, self.receive, EVENTS_AT_ONCE)
        await self._renew()
        async with in_background(self._keep_renewing(), self._keep_looking()):
            pools = [asyncio.create_task(self._keep_claiming(lane)) for lane in self._slots]
            try:
                yield
            finally:
                await self._drain(pools)

    def stop_starting(self) -> None:
        self._draining.set()
        for event in (*self._wake.values(), *self._leaving.values()):
            event.set()

    async def receive(self, records: Sequence[Record]) -> None:
        self._last_record = time.monotonic()
        events = []
        for record in records:
            try:
                events.append(StageEvent.from_record(record))
            except MalformedEvent as error:
                await dead_letter(self._engine.bus, self._engine.topics, record, str(error))
        if len(events) == 1 and events[0].type.startswith("run.") and self._can_claim_at_once("runs"):
            self._announced["runs"] = events[0].job_id
            self._wake["runs"].set()
        else:
            await self._mark_ready({event.job_id for event in events})
        if len(records) > 1:
            await asyncio.sleep(GATHER_SECONDS)

    async def is_stalled(self) -> bool:
        """Whether events are sent again and again while none arrives, which a broker's ping cannot tell."""
        if time.monotonic() - self._last_record < STALL_SECONDS:
            return False
        return bool(await self._engine.database.rows(_IGNORED_EVENTS, {"stage": self._stage}))

    def _can_claim_at_once(self, lane: Lane) -> bool:
        has_room = lane in self._slots and len(self._held[lane]) < self._slots[lane]
        return has_room and lane not in self._announced and not self._draining.is_set()

    async def _mark_ready(self, job_ids: set[UUID]) -> None:
        self._wake_up(await leases.mark_ready(self._engine.database, self._stage, job_ids))

    async def _keep_claiming(self, lane: Lane) -> None:
        wake = self._wake[lane]
        while not self._draining.is_set():
            wake.clear()
            try:
                announced = self._announced.pop(lane, None)
                claims = await self._fill(lane, announced)
                if announced and all(claim.job_id != announced for claim in claims):
                    await self._mark_ready({announced})
            except Exception as error:
                log.warning("The %s service cannot claim work: %s", self._stage, error)
            await wake.wait()

    async def _keep_looking(self) -> None:
        """For work that came with no event to this process: marked by another replica, or given back."""
        while True:
            await asyncio.sleep(IDLE_POLL_SECONDS)
            try:
                lanes = await leases.ready_lanes(self._engine.database, self._stage)
            except Exception as error:
                log.warning("The %s service cannot look for work: %s", self._stage, error)
            else:
                self._wake_up(lanes)

    def _wake_up(self, lanes: set[Lane]) -> None:
        for lane in self._wake.keys() & lanes:
            self._wake[lane].set()

    async def _fill(self, lane: Lane, announced: UUID | None) -> list[Claim]:
        wanted = min(self._slots[lane] - len(self._held[lane]), CLAIMS_AT_ONCE)
        if not wanted:
            return []
        lease_seconds = self._engine.settings.lease_seconds
        claims = await leases.claim(
            self._engine.database, self._stage, lane, wanted, lease_seconds, announced
        )
        for claim in claims:
            leaving = self._draining if self._draining.is_set() else asyncio.Event()
            task = asyncio.create_task(self._execute(claim, leaving))
            self._held[lane][task], self._leaving[task] = claim, leaving
            task.add_done_callback(lambda done: self._free(lane, done))
            self._engine.feed.changed(claim.job_id)
        if len(claims) == wanted:
            self._wake[lane].set()
        return claims

    def _free(self, lane: Lane, task: asyncio.Task[None]) -> None:
        if len(self._held[lane]) == self._slots[lane]:
            self._wake[lane].set()
        del self._held[lane][task], self._leaving[task]

    async def _renew(self) -> None:
        claims = {task: claim for held in self._held.values() for task, claim in held.items()}
        lease_seconds = self._engine.settings.lease_seconds
        stale = await leases.renew(self._engine.database, self._stage, claims.values(), lease_seconds)
        for task, claim in claims.items():
            if (claim.job_id, claim.token) in stale and task in self._leaving:
                self._leaving[task].set()

    async def _keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(self._engine.settings.lease_seconds / RENEWALS_PER_LEASE)
            try:
                await self._renew()
            except Exception as error:
                log.warning("The %s service cannot renew its leases: %s", self._stage, error)

    async def _drain(self, pools: list[asyncio.Task[None]]) -> None:
        """Cancelling this cancels the stages too, whose leases then run out."""
        self.stop_starting()
        await asyncio.gather(*pools)
        await asyncio.gather(*(task for held in self._held.values() for task in held))
