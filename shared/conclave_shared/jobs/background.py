"""Loops that live as long as a process serves."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager


@asynccontextmanager
async def in_background(*loops: Coroutine[None, None, None]) -> AsyncIterator[None]:
    """Runs endless loops for the length of the block."""
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        yield
    finally:
        # Some clients swallow a cancellation that lands inside their own timeout: insist.
        while pending := [task for task in tasks if task.cancel()]:
            await asyncio.wait(pending, timeout=1)
