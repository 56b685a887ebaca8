"""Six services with servers of their own, which may be broken at will."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from conclave.stack.kafka import Kafka
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave_shared.store.database import despite_outage
from tests.support.instances import Cluster, cluster, environment
from tests.support.servers import temporary


@dataclass(frozen=True)
class Site:
    postgres: Postgres
    redis: Redis
    kafka: Kafka
    cluster: Cluster

    def setting(self, name):
        return self.cluster.variables[f"CONCLAVE_{name.upper()}"]

    async def ask(self, sql, params=None):
        return await despite_outage(lambda: self.cluster.database.rows(sql, params))


@asynccontextmanager
async def open_site(provider, **settings):
    """As in production, commits reach the disk and the broker creates no topic by itself."""
    servers = (
        temporary(Postgres),
        temporary(Redis),
        temporary(Kafka, properties={"auto.create.topics.enable": "false"}),
    )
    async with AsyncExitStack() as stack:
        postgres, redis, kafka = await asyncio.gather(
            *(asyncio.to_thread(stack.enter_context, server) for server in servers)
        )
        variables = environment(postgres, redis, provider, kafka_bootstrap=kafka.bootstrap, **settings)
        yield Site(postgres, redis, kafka, await stack.enter_async_context(cluster(variables)))
