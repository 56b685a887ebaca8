"""Makes plain async code resumable: a step that has an outcome is replayed, never run again.

A key says what the step is (`critique/member-2`), never when it ran. `key#variant` marks a further
try at the same step.
"""

import asyncio
import hashlib
import json
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import partial
from typing import TypeVar
from uuid import UUID, uuid4

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from conclave_shared.jobs.call_rows import Call, Ending, JournalRows, Opening, Outcome
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.model import Claim, Halted, StepFailed
from conclave_shared.jobs.notices import REPLAY_DRIFT
from conclave_shared.jobs.notices import RETRY_SUCCEEDED as RETRY_SUCCEEDED
from conclave_shared.jobs.tries import Paid as Paid
from conclave_shared.jobs.tries import Send as Send
from conclave_shared.jobs.tries import Tries
from conclave_shared.jobs.waiting import Waiting
from conclave_shared.values.diagnostics import Diagnostic

V = TypeVar("V", bound=BaseModel)

BUDGET_POLL_SECONDS = (0.2, 0.8)


class Journal:
    def __init__(
        self,
        engine: Engine,
        claim: Claim,
        rows: JournalRows,
        draining: asyncio.Event,
        note: Callable[[Diagnostic], None],
    ) -> None:
        self._rows = rows
        self._account_id = claim.account_id
        self._outcomes = {key: Outcome.model_validate(outcome) for key, outcome in claim.steps.items()}
        self._changed = partial(engine.feed.changed, claim.job_id)
        self._draining = draining
        self._waiting = Waiting(rows, claim.account_id, draining, self._changed)
        self._leave_seconds = engine.settings.lease_seconds / 2
        self._note = note
        self.missing: set[str] = set()
        """The steps that failed at every try. Completing the job makes them again."""
        self.met_outage: dict[str, str] = {}
        """By whole key, the model of each call that failed in a way that waiting might have mended."""

    async def step(
        self, key: str, shape: type[V], read: Callable[[], Awaitable[V]], *, request: object = None
    ) -> V:
        """A free read, or a decision based on the clock. If `read` raises StepFailed, so do replays.

        `request` is what the read depends on: a replay with another one is reported.
        """
        digest = _digest(request)
        if (outcome := await self._recorded(key, digest)) is None:
            try:
                outcome = Outcome(value=await read(), request_digest=digest)
            except StepFailed as failure:
                outcome = Outcome(failure=failure.cause, request_digest=digest)
            outcome = await self._rows.store(key, outcome)
        return self._result(key, shape, outcome, digest)

    async def call(self, key: str, shape: type[V], call: Call, send: Send[V]) -> V:
        """A request to a provider. `send` gets the call's id, makes one request and raises CallError.

        Passing faults are retried, each attempt in a row of its own. Raises StepFailed or Halted.
        """
        tries = Tries(call, send, _digest(call.request if call.asked is None else call.asked))
        outcome = await self._recorded(key, tries.digest)
        while outcome is None:
            outcome = await self._attempt(key, tries)
        await self._waiting.show(key, None)
        if outcome.outage:
            self.met_outage[key] = call.model
        return self._result(key, shape, outcome, tries.digest)

    async def _recorded(self, key: str, digest: str | None) -> Outcome | None:
        """While a job is completed, a step that depended on what was missing asks something else."""
        outcome = self._outcomes.get(key)
        if outcome and outcome.provisional and outcome.request_digest != digest:
            await self._rows.forget(key)
            del self._outcomes[key]
            return None
        return outcome

    async def _attempt(self, key: str, tries: Tries[V]) -> Outcome | None:
        if self._draining.is_set():
            raise Halted
        call_id = uuid4()
        async with self._waiting.turn(key, tries.call.throttle):
            opened = await self._open(call_id, key, tries.call)
            ending = await tries.make(call_id) if opened == "open" else None
        if ending:
            return await self._close(call_id, key, ending, tries.delay_seconds)
        if isinstance(opened, Diagnostic):
            return await self._rows.store(key, Outcome(failure=opened, notes=(opened,)))
        if isinstance(opened, Outcome):
            return opened
        await self._waiting.pause(key, "budget", random.uniform(*BUDGET_POLL_SECONDS))
        return None

    async def _open(self, call_id: UUID, key: str, call: Call) -> Opening:
        """Asks again if leave was slow to come: a process frozen meanwhile may have been superseded."""
        while True:
            asked_at = time.monotonic()
            opened = await self._rows.open(call_id, key, call)
            if opened == "open":
                self._changed()
                await self._waiting.show(key, None)
            if opened != "open" or time.monotonic() - asked_at < self._leave_seconds:
                return opened

    async def _close(self, call_id: UUID, key: str, ending: Ending, delay_seconds: float) -> Outcome | None:
        """Returns None, after its pause, when another attempt follows."""
        try:
            outcome = await asyncio.shield(self._rows.close(call_id, key, ending))
        finally:
            self._changed()
        if outcome is None:
            throttle = ending.call.throttle
            with throttle.retrying(self._account_id) if throttle else nullcontext():
                await self._waiting.pause(key, "provider" if throttle else None, delay_seconds)
        return outcome

    def _result(self, key: str, shape: type[V], outcome: Outcome, digest: str | None) -> V:
        if outcome.request_digest not in (None, digest):
            self._note(REPLAY_DRIFT(step=key))
        for note in outcome.notes:
            self._note(note)
        step = key.partition("#")[0]
        if outcome.failure:
            self.missing.add(step)
            raise StepFailed(outcome.failure, [step])
        self.missing.discard(step)
        return shape.model_validate(outcome.value)


def _digest(request: object) -> str | None:
    if request is None:
        return None
    # Keys are sorted because PostgreSQL gives objects back in an order of its own.
    return hashlib.sha256(json.dumps(to_jsonable_python(request), sort_keys=True).encode()).hexdigest()[:16]
