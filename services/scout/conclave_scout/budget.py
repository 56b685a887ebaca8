"""The time that a run may spend waiting for search providers and specialised sources."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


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
