"""Heavy work for a request: in a child process, in the account's turn, and only while the caller waits."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, TypeVarTuple
from uuid import UUID

from fastapi import Depends, Request

from conclave_gateway.accounts.access import Member
from conclave_gateway.notices import REFUSED
from conclave_gateway.problems import Refusal
from conclave_shared.compute.pools import Processes, Threads

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = Processes()
THREADS = Threads("gateway")
"""For work that takes less time than a child process needs to start."""


@dataclass(frozen=True)
class Computer:
    request: Request
    account_id: UUID

    async def __call__(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """See `Processes` for what `function` may be."""
        return await self.while_awaited(PROCESSES.run(self.account_id, function, *arguments))

    async def while_awaited(self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Cancels it when the caller leaves. Call it once the body has been read."""
        work = asyncio.create_task(coroutine)
        left = asyncio.create_task(self._until_caller_leaves())
        try:
            await asyncio.wait((work, left), return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            left.cancel()
            await asyncio.wait((work, left))
        if work.cancelled():
            raise Refusal(408, REFUSED(reason="The caller left"))
        return work.result()

    async def _until_caller_leaves(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


async def _computer(request: Request, account: Member) -> Computer:
    return Computer(request, account.id)


Compute = Annotated[Computer, Depends(_computer)]
