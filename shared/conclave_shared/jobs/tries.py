"""The attempts at one call: what each leaves in its row, and whether another follows."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel

from conclave_shared.jobs.call_rows import Call, Ending, Outcome
from conclave_shared.jobs.notices import RETRY_SUCCEEDED
from conclave_shared.telemetry.metrics import CALL_SECONDS, COST_USD
from conclave_shared.values.calls import Bill, CallError, patient_delay_seconds, retry_delay_seconds

V = TypeVar("V", bound=BaseModel)


@dataclass(frozen=True)
class Paid(Generic[V]):
    """What one request brought back. `reply` is its raw text, for the cockpit."""

    value: V
    bill: Bill
    reply: str = ""


Send = Callable[[UUID], Awaitable[Paid[V]]]


class Tries(Generic[V]):
    def __init__(self, call: Call, send: Send[V], digest: str | None) -> None:
        self.call = call
        self.digest = digest
        self.delay_seconds = 0.0
        """Before the next attempt."""
        self._send = send
        self._errors: list[CallError] = []
        self._outlasted = 0
        self._patience_seconds = call.patience_seconds

    async def make(self, call_id: UUID) -> Ending:
        call, started = self.call, time.monotonic()
        try:
            paid = await self._send(call_id)
        except CallError as error:
            ending = self._failed(error, time.monotonic() - started)
        else:
            retried = [RETRY_SUCCEEDED(role=call.role, cause=error.cause) for error in self._errors[:1]]
            outcome = Outcome(value=paid.value, notes=(*call.notes, *retried), request_digest=self.digest)
            ending = Ending(call, paid.bill, paid.reply, None, _ms(time.monotonic() - started), outcome)
        CALL_SECONDS.labels(call.role, "error" if ending.error else "ok").observe(ending.duration_ms / 1000)
        COST_USD.labels(call.model).inc(max(0.0, float(ending.bill.cost_usd or 0)))
        return ending

    def _failed(self, error: CallError, seconds: float) -> Ending:
        self._errors.append(error)
        if error.outage == "busy" and self.call.throttle:
            self.call.throttle.refused()
        outcome = None
        if (delay_seconds := self._delay_after(error, seconds)) is None:
            outcome = Outcome(
                failure=error.cause,
                notes=self.call.notes,
                request_digest=self.digest,
                outage=error.outage is not None,
            )
        self.delay_seconds = delay_seconds or 0
        return Ending(self.call, error.bill, error.partial_reply, error.cause, _ms(seconds), outcome)

    def _delay_after(self, error: CallError, seconds: float) -> float | None:
        if not (error.outage and self.call.patience_seconds):
            return retry_delay_seconds(error, len(self._errors) - self._outlasted)
        self._outlasted += 1
        # A provider that is only full needs no backoff, since the throttle's queue does the waiting.
        full = error.outage == "busy" and self.call.throttle and self.call.throttle.is_serving
        self._patience_seconds -= seconds if self._outlasted > 1 else 0
        delay_seconds = patient_delay_seconds(error, 1 if full else self._outlasted, self._patience_seconds)
        self._patience_seconds -= delay_seconds or 0
        return retry_delay_seconds(error, len(self._errors)) if delay_seconds is None else delay_seconds


def _ms(seconds: float) -> int:
    return round(seconds * 1000)
