"""The waits of one stage's calls. Each ends as soon as the stage must be left, and shows in its row."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from uuid import UUID

from conclave_shared.jobs.call_rows import JournalRows, WaitReason
from conclave_shared.jobs.model import Halted
from conclave_shared.jobs.throttle import Throttle

UNSHOWN_SECONDS = 1.0
"""A shorter time in a queue is not worth a write."""


class Waiting:
    def __init__(
        self, rows: JournalRows, account_id: UUID, leaving: asyncio.Event, changed: Callable[[], None]
    ) -> None:
        self._rows = rows
        self._account_id = account_id
        self._leaving = leaving
        self._changed = changed
        self._reasons: dict[str, WaitReason] = {}
        self._shown: WaitReason | None = None
        self._writing = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, key: str, throttle: Throttle | None) -> AsyncIterator[None]:
        """Raises Halted if the stage must be left before the provider has room."""
        if throttle is None:
            yield
            return
        turn = throttle.turns.ask(self._account_id)
        try:
            if not turn.done():
                await self._queue(key, turn)
            yield
        finally:
            throttle.turns.leave(self._account_id, turn)

    async def pause(self, key: str, reason: WaitReason | None, seconds: float) -> None:
        await self.show(key, reason)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._leaving.wait(), seconds)

    async def show(self, key: str, reason: WaitReason | None) -> None:
        """Says what this step waits for now. Nothing is written unless that changes the stage's own state."""
        if self._reasons.pop(key, None) is reason is None:
            return
        if reason:
            self._reasons[key] = reason
        async with self._writing:
            if (current := max(self._reasons.values(), default=None)) != self._shown:
                await self._rows.show_wait(current)
                self._shown = current
                self._changed()

    async def _queue(self, key: str, turn: asyncio.Future[None]) -> None:
        leaving = asyncio.create_task(self._leaving.wait())
        either = (turn, leaving)
        try:
            done, _ = await asyncio.wait(either, timeout=UNSHOWN_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            if not done:
                await self.show(key, "provider")
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
        if self._leaving.is_set():
            raise Halted
