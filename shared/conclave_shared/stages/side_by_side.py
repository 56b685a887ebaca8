"""Two different pieces of a stage's work at once."""

from collections.abc import Awaitable
from typing import Any, TypeVar

from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import together

A = TypeVar("A")
B = TypeVar("B")


async def beside(first: Awaitable[A], second: Awaitable[B]) -> tuple[A, B]:
    """Whatever one of them raises waits for the other, whose calls are already paid for."""
    results: list[Any] = await together([first, second])
    for result in results:
        if isinstance(result, StepFailed):
            raise result
    return results[0], results[1]
