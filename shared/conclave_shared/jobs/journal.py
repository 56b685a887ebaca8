"""Makes plain async code resumable: a step that has an outcome is replayed, never run again.

A key says what the step is (`critique/member-2`), never when it ran. `key#variant` marks a further
try at the same step.
"""

import asyncio
import hashlib
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, Literal, TypeVar
from uuid import UUID, uuid4

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from conclave_shared.jobs.call_rows import Call, Ending, JournalRows, Outcome
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.model import Claim, Halted, StepFailed
from conclave_shared.jobs.notices import BUDGET_REACHED, REPLAY_DRIFT
from conclave_shared.telemetry.metrics import CALL_SECONDS, COST_USD
from conclave_shared.values.calls import Bill, CallError, retry_delay_seconds
from conclave_shared.values.diagnostics import Diagnostic, info

V = TypeVar("V", bound=BaseModel)

RETRY_SUCCEEDED = info(
    "retry_succeeded",
    en="A second try worked for the {role} step. The first had failed: {cause}",
    fr="Un nouvel essai a réussi à l’étape « {role} ». Le premier avait échoué : {cause}",
)


@dataclass(frozen=True)
class Paid(Generic[V]):
    """What one request brought back. `reply` is its raw text, for the cockpit."""

    value: V
    bill: Bill
    reply: str = ""


Send = Callable[[UUID], Awaitable[Paid[V]]]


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
        self._outcomes = {key: Outcome.model_validate(outcome) for key, outcome in claim.steps.items()}
        self._changed = partial(engine.feed.changed, claim.job_id)
        self._draining = draining
        self._leave_seconds = engine.settings.lease_seconds / 2
        self._note = note

    async def step(
        self, key: str, shape: type[V], read: Callable[[], Awaitable[V]], *, request: object = None
    ) -> V:
        """A free read, or a decision based on the clock. If `read` raises StepFailed, so do replays.

        `request` is what the read depends on: a replay with another one is reported.
        """
        digest = _digest(request)
        if (outcome := self._outcomes.get(key)) is None:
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
        errors: list[CallError] = []
        digest = _digest(call.request if call.asked is None else call.asked)
        outcome = self._outcomes.get(key)
        while outcome is None:
            outcome = await self._attempt(key, call, send, errors, digest)
        return self._result(key, shape, outcome, digest)

    async def _attempt(
        self, key: str, call: Call, send: Send[V], errors: list[CallError], digest: str | None
    ) -> Outcome | None:
        if self._draining.is_set():
            raise Halted
        call_id = uuid4()
        opened = await self._open(call_id, key, call)
        if isinstance(opened, Outcome):
            return opened
        if opened == "over_budget":
            return await self._rows.store(key, Outcome(failure=BUDGET_REACHED(), notes=(BUDGET_REACHED(),)))
        self._changed()
        ending, delay_seconds = await _request(call, send, call_id, errors, digest)
        _measure(call, ending)
        try:
            outcome = await asyncio.shield(self._rows.close(call_id, key, ending))
        finally:
            self._changed()
        if delay_seconds is not None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._draining.wait(), delay_seconds)
        return outcome

    async def _open(self, call_id: UUID, key: str, call: Call) -> Outcome | Literal["open", "over_budget"]:
        """Asks again if leave was slow to come: a process frozen meanwhile may have been superseded."""
        while True:
            asked_at = time.monotonic()
            opened = await self._rows.open(call_id, key, call)
            if opened != "open" or time.monotonic() - asked_at < self._leave_seconds:
                return opened

    def _result(self, key: str, shape: type[V], outcome: Outcome, digest: str | None) -> V:
        if outcome.request_digest not in (None, digest):
            self._note(REPLAY_DRIFT(step=key))
        for note in outcome.notes:
            self._note(note)
        if outcome.failure:
            raise StepFailed(outcome.failure, [key.partition("#")[0]])
        return shape.model_validate(outcome.value)


async def _request(
    call: Call, send: Send[V], call_id: UUID, errors: list[CallError], digest: str | None
) -> tuple[Ending, float | None]:
    """Also returns how long to wait before the next attempt, if there is to be one."""
    started = time.monotonic()
    try:
        paid = await send(call_id)
    except CallError as error:
        errors.append(error)
        delay_seconds = retry_delay_seconds(error, len(errors))
        failed = Outcome(failure=error.cause, notes=call.notes, request_digest=digest)
        final = failed if delay_seconds is None else None
        return Ending(error.bill, error.partial_reply, error.cause, _since(started), final), delay_seconds
    retried = [RETRY_SUCCEEDED(role=call.role, cause=error.cause) for error in errors[:1]]
    outcome = Outcome(value=paid.value, notes=(*call.notes, *retried), request_digest=digest)
    return Ending(paid.bill, paid.reply, None, _since(started), outcome), None


def _digest(request: object) -> str | None:
    if request is None:
        return None
    # Keys are sorted because PostgreSQL gives objects back in an order of its own.
    return hashlib.sha256(json.dumps(to_jsonable_python(request), sort_keys=True).encode()).hexdigest()[:16]


def _since(started: float) -> int:
    return round((time.monotonic() - started) * 1000)


def _measure(call: Call, ending: Ending) -> None:
    CALL_SECONDS.labels(call.role, "error" if ending.error else "ok").observe(ending.duration_ms / 1000)
    COST_USD.labels(call.model).inc(max(0.0, float(ending.bill.cost_usd or 0)))
