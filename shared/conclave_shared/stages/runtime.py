"""The connections that one process shares between the services it hosts."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import httpx
from redis.asyncio import BlockingConnectionPool, Redis

from conclave_shared.bus.interface import Bus
from conclave_shared.bus.memory import MemoryBus
from conclave_shared.bus.topics import Topics
from conclave_shared.configuration.snapshots import Setups
from conclave_shared.environment.settings import Settings
from conclave_shared.jobs.background import in_background
from conclave_shared.jobs.engine import Engine
from conclave_shared.jobs.live import Feed
from conclave_shared.jobs.throttle import Throttle
from conclave_shared.jobs.watching import Watchers
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.servers import server_key
from conclave_shared.network.http import create_http_client
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.run_plan import RunPlan
from conclave_shared.store.database import open_database


@dataclass(frozen=True)
class Runtime(Engine):
    redis: Redis
    http: httpx.AsyncClient
    models: ModelClient
    setups: Setups
    throttles: Mapping[str, Throttle]
    """By kind of model server."""


@asynccontextmanager
async def open_runtime(settings: Settings) -> AsyncIterator[Runtime]:
    """Needs PostgreSQL, and Kafka if it is configured. Redis may come later."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(
            open_database(settings.database_url.get_secret_value(), settings.database_connections)
        )
        redis = await stack.enter_async_context(_redis(settings))
        feed = Feed(redis, settings.topic_prefix)
        stack.push_async_callback(feed.flush)
        watchers = Watchers(database, redis, settings.topic_prefix)
        await stack.enter_async_context(in_background(feed.run(), watchers.listen(), watchers.poll_endings()))
        keys = (server_key(server.kind, server.name) for server in settings.servers)
        throttles = {key: Throttle(redis, f"{settings.topic_prefix}:throttle:{key}") for key in keys}
        await stack.enter_async_context(in_background(*(each.run() for each in throttles.values())))
        bus = await _connect_bus(settings)
        stack.push_async_callback(bus.close)
        http = await stack.enter_async_context(create_http_client())
        yield Runtime(
            settings=settings,
            database=database,
            redis=redis,
            feed=feed,
            watchers=watchers,
            bus=bus,
            topics=Topics(settings.topic_prefix),
            plans={RUN: RunPlan()},
            http=http,
            models=ModelClient(http, settings.servers),
            setups=Setups(database),
            throttles=throttles,
        )


def _redis(settings: Settings) -> Redis:
    pool = BlockingConnectionPool.from_url(
        settings.redis_url.get_secret_value(),
        max_connections=16,
        timeout=2,
        socket_timeout=2,
        socket_connect_timeout=2,
    )
    return Redis.from_pool(pool)


async def _connect_bus(settings: Settings) -> Bus:
    if settings.kafka_bootstrap is None:
        return MemoryBus()
    from conclave_shared.bus.kafka import KafkaBus  # slow to import, and unused when embedded

    bus = KafkaBus(settings.kafka_bootstrap, settings)
    await bus.connect()
    return bus
