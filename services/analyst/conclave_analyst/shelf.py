"""Keeps in memory the documents and vectors used most recently. Neither ever changes once stored."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, Protocol, TypeVar
from uuid import UUID

from conclave_analyst.document import Document
from conclave_analyst.search.meaning import Vectors

SHELF_BYTES = 200 * 2**20


class Sized(Protocol):
    @property
    def size_bytes(self) -> int: ...


V = TypeVar("V", bound=Sized)


class Shelf(Generic[V]):
    def __init__(self, capacity_bytes: int = SHELF_BYTES) -> None:
        self._capacity_bytes = capacity_bytes
        self._kept: dict[UUID, V] = {}
        self._loading = asyncio.Lock()

    async def get(self, key: UUID, load: Callable[[], Awaitable[V]]) -> V:
        """Loads one at a time, so that many runs on one document share one copy."""
        if key not in self._kept:
            async with self._loading:
                if key not in self._kept:
                    self._keep(key, await load())
        self._kept[key] = self._kept.pop(key)
        return self._kept[key]

    def _keep(self, key: UUID, value: V) -> None:
        used = value.size_bytes + sum(kept.size_bytes for kept in self._kept.values())
        while self._kept and used > self._capacity_bytes:
            used -= self._kept.pop(next(iter(self._kept))).size_bytes
        self._kept[key] = value


DOCUMENTS = Shelf[Document]()
VECTORS = Shelf[Vectors]()
