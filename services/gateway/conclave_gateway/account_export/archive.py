"""Writes a zip as it is sent, so that its size costs no memory."""

import math
from collections.abc import AsyncIterable, AsyncIterator
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from conclave_gateway.computing import THREADS
from conclave_shared.compute.turns import Turns

Member = tuple[str, AsyncIterable[bytes]]

_EXPORTING = Turns(math.inf, per_account=1)


class _Outlet:
    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes, /) -> int:
        self._parts.append(data)
        return len(data)

    def flush(self) -> None:
        """Nothing is buffered beyond what `take` returns."""

    close = flush

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


async def zipped(account_id: UUID, members: AsyncIterable[Member]) -> AsyncIterator[bytes]:
    outlet = _Outlet()
    async with _EXPORTING.taken(account_id):
        with ZipFile(outlet, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            async for name, parts in members:
                with archive.open(name, "w") as member:
                    async for part in parts:
                        await THREADS.run(account_id, member.write, part)
                        yield outlet.take()
    yield outlet.take()
