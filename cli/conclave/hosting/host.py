"""Runs services, and the HTTP server that answers for them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

import uvicorn
from starlette.applications import Starlette

from conclave.hosting.installation import GATEWAY, SERVICES, install, load_services
from conclave.hosting.protocol import BoundedProtocol
from conclave_shared.environment.settings import Settings
from conclave_shared.jobs.background import in_background
from conclave_shared.jobs.sweeper import Sweeper
from conclave_shared.jobs.worker import Worker
from conclave_shared.stages.execution import worker_for
from conclave_shared.stages.health import Health
from conclave_shared.stages.runtime import Runtime, open_runtime
from conclave_shared.telemetry.export import exporting_spans

EVERY_RUN_NEEDS = ("router", "roles", "consolidator")
HTTP_GRACE_SECONDS = 5
KEEP_ALIVE_SECONDS = 75
"""Longer than that of the usual proxies, which must be the ones to close."""


@asynccontextmanager
async def hosting(
    settings: Settings, listener: socket.socket, names: Sequence[str] = SERVICES
) -> AsyncIterator[Runtime]:
    """Serves for the length of the block. Leaving it waits for calls in flight; cancel again to give them up.

    Raises SettingsError, BusError, or psycopg's OperationalError if it cannot start.
    """
    services = load_services(names)
    for service in services:
        if service.check_environment:
            service.check_environment()
    async with open_runtime(settings) as runtime, AsyncExitStack() as stack:
        stack.enter_context(exporting_spans(f"conclave-{names[0]}" if len(names) == 1 else "conclave"))
        await install(runtime, names)
        await stack.enter_async_context(in_background(Sweeper(runtime).run()))
        workers = [worker_for(runtime, service) for service in services]
        for worker in workers:
            await stack.enter_async_context(worker.running())
        serving = _gateway if GATEWAY in names else _probes
        await stack.enter_async_context(serving(runtime, workers, listener))
        for worker in workers:
            stack.callback(worker.stop_starting)
        yield runtime


def listen(address: str, port: int) -> socket.socket:
    """Port 0 takes a free one. Raises OSError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    listener = socket.create_server((address, port), family=family, backlog=2_048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@asynccontextmanager
async def _probes(
    runtime: Runtime, workers: Sequence[Worker], listener: socket.socket
) -> AsyncIterator[None]:
    async with _serving(Starlette(routes=Health(runtime, workers).routes), listener):
        yield


@asynccontextmanager
async def _gateway(
    runtime: Runtime, workers: Sequence[Worker], listener: socket.socket
) -> AsyncIterator[None]:
    from conclave_gateway.app import create_app
    from conclave_gateway.context import Gateway

    app, watchers = create_app(), runtime.watchers
    app.state.gateway = Gateway(runtime, watchers)
    app.router.routes[:0] = Health(runtime, workers, EVERY_RUN_NEEDS).routes
    async with _serving(app, listener):
        try:
            yield
        finally:
            watchers.close()


class _Server(uvicorn.Server):
    """Leaves signals to whoever owns the process."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.listening = asyncio.Event()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.listening.set()


@asynccontextmanager
async def _serving(app: Starlette, listener: socket.socket) -> AsyncIterator[None]:
    config = uvicorn.Config(
        app,
        lifespan="off",
        http=BoundedProtocol,
        ws="none",
        log_config=None,
        access_log=False,  # Addresses can hold one-time sign-in tokens.
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=HTTP_GRACE_SECONDS,
    )
    server = _Server(config)
    async with app.router.lifespan_context(app):
        serving = asyncio.create_task(server.serve([listener]))
        serving.add_done_callback(lambda _: server.listening.set())
        try:
            await server.listening.wait()
            yield
        finally:
            server.should_exit = True
            await serving
