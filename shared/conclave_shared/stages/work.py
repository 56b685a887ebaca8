"""What a stage's handler is given."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from datetime import date
from functools import cache
from typing import TypeVar, TypeVarTuple
from uuid import UUID

from pydantic import BaseModel

from conclave_shared.compute.pools import Threads
from conclave_shared.configuration.setup import Setup
from conclave_shared.jobs.call_rows import JournalRows
from conclave_shared.jobs.errands import Errands
from conclave_shared.jobs.journal import Journal
from conclave_shared.jobs.model import Claim, Halted, StepFailed
from conclave_shared.jobs.notices import RESUMED
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Params, despite_outage, jsonb
from conclave_shared.values.diagnostics import Diagnostic

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_threads_of = cache(Threads)

_REPORT = """
UPDATE stages SET progress = %(progress)s
WHERE job_id = %(job)s AND name = %(stage)s AND token = %(token)s AND state = 'running'
"""


class Work:
    """A handler may run several times for one job: given the same journal, it must decide the same."""

    def __init__(
        self, runtime: Runtime, claim: Claim, setup: Setup, draining: asyncio.Event, rows: JournalRows
    ) -> None:
        self.runtime = runtime
        self.claim = claim
        self.setup = setup
        self.notes: list[Diagnostic] = [RESUMED()] if claim.resumed else []
        self.journal = Journal(runtime, claim, rows, draining, self.note)
        self.errands = Errands(runtime, claim, draining)
        self._draining = draining
        self.final_statements: list[tuple[str, Params]] = []
        self.adopted_jobs: list[UUID] = []
        self.writes_dossier = False

    @property
    def today(self) -> date:
        return self.claim.created_at.date()

    @property
    def patience_seconds(self) -> float:
        """For a model's outage. A run can do without its router, and a short request has somebody waiting."""
        needed = self.claim.kind == RUN and self.claim.stage != "router"
        return self.runtime.settings.outage_patience_seconds if needed else 0

    def note(self, diagnostic: Diagnostic) -> None:
        """Stored, once, with the stage's result."""
        if diagnostic not in self.notes:
            self.notes.append(diagnostic)

    def on_finish(self, sql: str, params: Params) -> None:
        """Runs in the transaction that stores the stage's result, so only if the claim is still current."""
        self.final_statements.append((sql, params))

    def adopt(self, job_id: UUID) -> None:
        """Takes over an ended job's calls and their cost, together with the stage's result."""
        self.adopted_jobs.append(job_id)

    async def compute(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """In the stage's own threads and the account's turn, so that leases are still renewed meanwhile."""
        return await _threads_of(self.claim.stage).run(self.claim.account_id, function, *arguments)

    async def report(self, progress: BaseModel) -> None:
        """Shows progress in the stage's row. Raises Halted if the claim is stale or the process drains."""
        if self._draining.is_set():
            raise Halted
        claim = self.claim
        params = {
            "job": claim.job_id,
            "stage": claim.stage,
            "token": claim.token,
            "progress": jsonb(progress),
        }
        if not await despite_outage(lambda: self.runtime.database.execute(_REPORT, params)):
            raise Halted
        self.runtime.feed.changed(claim.job_id)


Handler = Callable[[Work], Awaitable[BaseModel | None]]


async def together(steps: Iterable[Awaitable[T]]) -> list[T | StepFailed]:
    """Runs steps side by side; returns each result or failure in declared order.

    Whatever else one of them raises waits for the others, whose calls are already paid for.
    """
    results: list[T | StepFailed] = []
    for result in await asyncio.gather(*steps, return_exceptions=True):
        if isinstance(result, BaseException) and not isinstance(result, StepFailed):
            raise result
        results.append(result)
    return results
