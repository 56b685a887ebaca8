"""The routes that every service answers: `/healthz`, `/readyz` and `/metrics`."""

import asyncio
from collections.abc import Sequence

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from psycopg import OperationalError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from conclave_shared.jobs.leases import live_stages
from conclave_shared.jobs.worker import Worker
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import HURRIED
from conclave_shared.store.disk import disk_is_full

PROBE_SECONDS = 3


class Health:
    def __init__(self, runtime: Runtime, workers: Sequence[Worker], awaited: Sequence[str] = ()) -> None:
        """`awaited` stages must be seen once. A later outage of theirs must not take this service out too."""
        self._runtime = runtime
        self._workers = workers
        self._awaited = set(awaited)

    @property
    def routes(self) -> list[Route]:
        return [Route("/healthz", self._alive), Route("/readyz", self._ready), Route("/metrics", _metrics)]

    async def _alive(self, _: Request) -> Response:
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                stalled = [worker for worker in self._workers if await worker.is_stalled()]
        except (OperationalError, TimeoutError):
            stalled = []  # A restart would not bring the database back.
        return _verdict("events are sent, but none arrives" if stalled else None)

    async def _ready(self, _: Request) -> Response:
        HURRIED.set(True)
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                self._awaited -= await live_stages(
                    self._runtime.database, self._runtime.settings.lease_seconds
                )
        except (OperationalError, TimeoutError) as error:
            return _verdict("the disk is full" if disk_is_full(error) else "the database cannot be reached")
        return _verdict(f"waiting for {', '.join(sorted(self._awaited))}" if self._awaited else None)


def _verdict(fault: str | None) -> Response:
    return (
        JSONResponse({"status": "unavailable", "reason": fault}, 503)
        if fault
        else JSONResponse({"status": "ok"})
    )


async def _metrics(_: Request) -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
