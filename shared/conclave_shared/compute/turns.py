"""A semaphore that serves accounts fairly rather than in order of arrival."""

import asyncio
import math
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from uuid import UUID

ON_BEHALF_OF = ContextVar("on_behalf_of", default=UUID(int=0))  # noqa: B039
"""Whose turn the current task takes. The default is the process's own upkeep, such as renewing leases."""


class Turns:
    """A freed turn goes to the account that holds the fewest; among equals, to the one served longest ago.

    With `per_account` under `size`, one account alone never makes another wait.
    """

    def __init__(self, size: float, per_account: float = math.inf) -> None:
        self.size = size
        self.held: Counter[UUID] = Counter()
        self._per_account = per_account
        self._count = 0
        self._queues: dict[UUID, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def taken(self, account_id: UUID) -> AsyncIterator[None]:
        turn = self.ask(account_id)
        try:
            await turn
            yield
        finally:
            self.leave(account_id, turn)

    def ask(self, account_id: UUID) -> asyncio.Future[None]:
        """Done once the turn has come. Whether it came or not, hand it to `leave`."""
        turn = asyncio.get_running_loop().create_future()
        if not self._queues and self._count < self.size and self.held[account_id] < self._per_account:
            self._give(account_id, turn)
            return turn
        self._queues.setdefault(account_id, deque()).append(turn)
        self._grant()
        return turn

    def leave(self, account_id: UUID, turn: asyncio.Future[None]) -> None:
        if turn.cancel() or turn.cancelled():
            return
        self._count -= 1
        self.held[account_id] -= 1
        if not self.held[account_id]:
            del self.held[account_id]
        self._grant()

    def resize(self, size: float) -> None:
        """Added turns go to the busiest account: they may prove too many, and it can best afford that."""
        self.size = size
        self._grant(busiest_first=True)

    def wanted(self) -> Counter[UUID]:
        """Turns held or awaited, by account."""
        return self.held + Counter(
            {account: sum(not turn.done() for turn in queue) for account, queue in self._queues.items()}
        )

    def _grant(self, *, busiest_first: bool = False) -> None:
        while self._queues and self._count < self.size:
            eligible = [account for account in self._queues if self.held[account] < self._per_account]
            if not eligible:
                return
            account = (max if busiest_first else min)(eligible, key=self.held.__getitem__)
            queue = self._queues.pop(account)
            turn = queue.popleft()
            if queue:
                self._queues[account] = queue
            if not turn.cancelled():
                self._give(account, turn)

    def _give(self, account_id: UUID, turn: asyncio.Future[None]) -> None:
        self._count += 1
        self.held[account_id] += 1
        turn.set_result(None)
