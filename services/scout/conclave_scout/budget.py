"""The time that a run may spend waiting for search providers and specialised sources."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from conclave_scout.clients.bounded_http import RemoteService
from conclave_scout.notices import TIMED_OUT
from conclave_shared.values.calls import FREE, CallError

Reply = TypeVar("Reply")


class TimeBudget:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds

    @property
    def remaining_seconds(self) -> float:
        return self._deadline - time.monotonic()

    @property
    def request_seconds(self) -> float:
        """At most half the budget, so that one silent service leaves time for the others."""
        return min(self._seconds / 2, self.remaining_seconds)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Models have their own deadline: a slow one must not cost the run its second search."""
        started = time.monotonic()
        try:
            yield
        finally:
            self._deadline += time.monotonic() - started


async def in_time(
    budget: TimeBudget, service: RemoteService, request: Callable[[], Awaitable[Reply]]
) -> Reply:
    """Raises CallError, which asks for no retry that the budget could not cover."""
    if budget.request_seconds <= 0:
        raise CallError(TIMED_OUT(service=service.name), bill=FREE)
    try:
        async with asyncio.timeout(budget.request_seconds):
            return await request()
    except TimeoutError:
        raise CallError(TIMED_OUT(service=service.name), bill=service.bill_in_doubt) from None
    except CallError as error:
        error.retryable &= (error.retry_after_seconds or 1) < budget.remaining_seconds
        raise
