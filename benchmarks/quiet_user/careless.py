"""The careless account, in a process of its own so that its client does not slow the quiet user's."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection

import httpx
import uvloop
from httpx_aiohttp import AiohttpTransport

from benchmarks.quiet_user.abuses import ABUSES
from tests.support.api import Api


@asynccontextmanager
async def prepared(name: str, api: Api) -> AsyncIterator[Callable[[], Awaitable[object]]]:
    """Yields a function that has the abuse committed once."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(name, api.url, api.key, theirs), daemon=True)
    process.start()
    theirs.close()

    async def act() -> None:
        ours.send(None)
        await asyncio.to_thread(ours.recv)

    try:
        await asyncio.to_thread(ours.recv)
        yield act
    finally:
        process.kill()
        process.join()


def _serve(name: str, url: str, key: str, pipe: Connection) -> None:
    async def serve() -> None:
        unbounded = AiohttpTransport(limits=httpx.Limits(max_connections=None))
        api = Api(url, key, unbounded)
        api.timeout = httpx.Timeout(None)
        act = await ABUSES[name](api)
        while True:
            pipe.send(None)
            await asyncio.to_thread(pipe.recv)
            await act()

    uvloop.run(serve())
