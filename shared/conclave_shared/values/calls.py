"""What any request to a paid outside service leaves behind, whether it worked or not."""

import random
from decimal import Decimal
from typing import Literal

from conclave_shared.values import Frozen, Money
from conclave_shared.values.diagnostics import Diagnostic

MAX_ATTEMPTS = 3
MAX_RETRY_AFTER_SECONDS = 60.0
MAX_BACKOFF_SECONDS = 5.0

Outage = Literal["busy", "down"]
"""A fault of the provider that time alone mends. `busy` is a refusal to take more calls."""


class Usage(Frozen):
    """Token counts as the provider reported them. None means unreported."""

    input_tokens: int | None = None
    output_tokens: int | None = None
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None


class Bill(Frozen):
    """What the provider said about one request. A cost of None is unknown, never zero."""

    cost_usd: Money | None = None
    usage: Usage = Usage()
    served_model: str | None = None
    generation_id: str | None = None
    finish_reason: str | None = None


FREE = Bill(cost_usd=Decimal(0))


class CallError(Exception):
    """One request failed. `cause` is safe to show and store: it holds no secret."""

    def __init__(
        self,
        cause: Diagnostic,
        *,
        bill: Bill,
        retryable: bool = False,
        retry_after_seconds: float | None = None,
        partial_reply: str = "",
        outage: Outage | None = None,
    ) -> None:
        super().__init__(cause.message)
        self.cause = cause
        self.bill = bill
        self.retryable = retryable
        self.retry_after_seconds = retry_after_seconds
        self.partial_reply = partial_reply
        self.outage = outage if retryable else None


def retry_delay_seconds(error: CallError, attempt: int) -> float | None:
    """How long to wait after failed attempt number `attempt` (from 1), or None to give up."""
    if not error.retryable or attempt >= MAX_ATTEMPTS:
        return None
    if error.retry_after_seconds is None:
        return 0.5 * 2.0 ** (attempt - 1) * random.uniform(1, 1.5)
    return error.retry_after_seconds if error.retry_after_seconds <= MAX_RETRY_AFTER_SECONDS else None


def patient_delay_seconds(error: CallError, attempt: int, left_seconds: float) -> float | None:
    """The same for a call that may wait `left_seconds` more for an outage to end."""
    if left_seconds <= 0 or (error.retry_after_seconds or 0) > left_seconds:
        return None
    backoff = min(0.5 * 2.0 ** min(attempt - 1, 8), MAX_BACKOFF_SECONDS)
    return min(max(error.retry_after_seconds or 0, backoff) + backoff * random.uniform(0, 0.5), left_seconds)
