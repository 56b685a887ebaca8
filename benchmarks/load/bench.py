"""What every scenario starts from."""

import asyncio
import signal
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import aiohttp
import httpx

from benchmarks.load.callers import Ask, User, bare_pipeline, closed_loop
from benchmarks.load.meter import Meter
from benchmarks.load.provider import Provider, provider_process
from conclave_shared.network.http import create_http_client
from tests.faults.site import Site, open_site
from tests.support.command import in_background, ready_url
from tests.support.instances import ADMIN_KEY, environment

WARM_UP_RUNS = 100


@dataclass(frozen=True)
class Bench:
    site: Site
    provider: Provider
    session: aiohttp.ClientSession
    http: httpx.AsyncClient

    @property
    def meter(self) -> Meter:
        return Meter(self.site, self.provider.pid)

    async def user(self) -> User:
        return User(self.session, self.site.cluster.url, (await self.site.cluster.user()).key)

    def pace(self, call_seconds: float) -> Ask:
        """Returns the bare pipeline."""
        return bare_pipeline(self.http, self.provider, self.provider.pace(call_seconds))

    @asynccontextmanager
    async def embedded_user(self) -> AsyncIterator[User]:
        """Of a `conclave up` beside the cluster."""
        site, provider = self.site, self.provider
        with tempfile.TemporaryDirectory() as home:
            settings = environment(site.postgres, site.redis, provider, home=home, **provider.search_settings)
            with in_background("up", "--port", 0, settings=settings) as up:
                yield User(self.session, await asyncio.to_thread(ready_url, up), ADMIN_KEY)

    @asynccontextmanager
    async def replacing(self, service: str, **variables: str) -> AsyncIterator[None]:
        """The service has these settings for the length of the block."""
        cluster = self.site.cluster
        await cluster.service(service).end(signal.SIGTERM)
        replacement = await cluster.start(service, **variables)
        yield
        await replacement.end(signal.SIGTERM)
        await cluster.start(service)


@asynccontextmanager
async def open_bench() -> AsyncIterator[Bench]:
    async with AsyncExitStack() as stack:
        provider = stack.enter_context(provider_process())
        site = await stack.enter_async_context(open_site(provider, **provider.search_settings))
        unbounded = {"connector": aiohttp.TCPConnector(limit=0), "timeout": aiohttp.ClientTimeout()}
        session = await stack.enter_async_context(aiohttp.ClientSession(**unbounded, raise_for_status=True))
        http = await stack.enter_async_context(create_http_client())
        bench = Bench(site, provider, session, http)
        await closed_loop((await bench.user()).ask, WARM_UP_RUNS, in_flight=20)
        yield bench
