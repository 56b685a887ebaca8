"""Lets the writes of one stage share statements, rather than queue for their job's row one by one."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from psycopg import OperationalError

Given = TypeVar("Given")
Result = TypeVar("Result")

AT_ONCE = 16


class Batcher(Generic[Given, Result]):
    """Nothing waits for company: a batch is what came together, or while the last one was being written.

    `write` returns a result for each of the first items, one at least. The others are offered again.
    """

    def __init__(self, write: Callable[[Sequence[Given]], Awaitable[Sequence[Result]]]) -> None:
        self._write = write
        self._queue: list[tuple[Given, asyncio.Future[Result]]] = []
        self._writer: asyncio.Task[None] | None = None

    def submit(self, item: Given) -> asyncio.Future[Result]:
        """The item is written even if its caller gives up."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._queue.append((item, result))
        if self._writer is None:
            self._writer = asyncio.create_task(self._drain())
        return result

    async def _drain(self) -> None:
        size = AT_ONCE
        try:
            while batch := [item for item, _ in self._queue[:size]]:
                try:
                    self._settle(await self._write(batch))
                except Exception as error:
                    if len(batch) == 1 or isinstance(error, OperationalError):
                        self._settle([error] * len(batch))
                    else:
                        size = 1  # An item that the database refuses must not take the others with it.
        finally:
            for _, waiting in self._queue:
                waiting.cancel()
            self._queue, self._writer = [], None

    def _settle(self, results: Sequence[Result | Exception]) -> None:
        for result in results:
            _, waiting = self._queue.pop(0)
            if waiting.cancelled():
                continue
            if isinstance(result, Exception):
                waiting.set_exception(result)
            else:
                waiting.set_result(result)
