"""Heavy computing, off the event loop. Each kind of work has its own pool, so none can starve another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from uuid import UUID

from anyio import CapacityLimiter, to_process

from conclave_shared.compute.turns import ON_BEHALF_OF, Turns

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads:
    """For work that is short, or whose result will be stored: a thread cannot be stopped once started."""

    def __init__(self, name: str, size: int = 4) -> None:
        self._turns = Turns(size, per_account=1)
        self._executor = ThreadPoolExecutor(size, name)

    async def run(self, account_id: UUID, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._turns.taken(account_id):
            running = asyncio.get_running_loop().run_in_executor(self._executor, function, *arguments)
            try:
                return await asyncio.shield(running)
            except asyncio.CancelledError:
                await asyncio.gather(running, return_exceptions=True)  # The turn lasts as long as the thread.
                raise


_COMMON = Threads("common")


async def in_thread(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """`asyncio.to_thread`, in the turn of the account that the current request or stage is for."""
    return await _COMMON.run(ON_BEHALF_OF.get(), function, *arguments)


class Processes:
    """For work that somebody waits for. Cancelling kills the process, and the event loop never slows.

    The function is importable; its arguments, result and exceptions can be pickled. Processes are kept.
    """

    def __init__(self, size: int = 3) -> None:
        self._turns = Turns(size, per_account=1)

    async def run(self, account_id: UUID, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        async with self._turns.taken(account_id):
            # The turns are the limit; the library's own would be the number of cores.
            return await to_process.run_sync(
                function, *arguments, cancellable=True, limiter=CapacityLimiter(1)
            )
