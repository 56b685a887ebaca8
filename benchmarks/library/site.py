"""An instance on Kafka, a process for each service, and what its processes use."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.load.meter import cpu_seconds_of
from conclave.stack.kafka import Kafka
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider
from tests.support import instances
from tests.support.servers import temporary


@dataclass
class Site:
    cluster: instances.Cluster
    provider: FakeProvider

    def cpu_seconds(self) -> float:
        """Of this process and of all that it started: the services and the servers."""
        return cpu_seconds_of(psutil.Process())

    def analyst_peak_megabytes(self) -> int:
        statuses = (
            Path(f"/proc/{each.process.pid}/status").read_text() for each in self.cluster.running("analyst")
        )
        return max(int(peak) for status in statuses for peak in re.findall(r"VmHWM:\s+(\d+)", status)) // 1000


@asynccontextmanager
async def site() -> AsyncIterator[Site]:
    with (
        temporary(Postgres) as postgres,
        temporary(Redis) as redis,
        temporary(Kafka) as kafka,
        FakeProvider(record=False) as provider,
    ):
        variables = instances.environment(
            postgres, redis, provider, kafka_bootstrap=kafka.bootstrap, log_level="warning"
        )
        async with instances.cluster(variables) as cluster:
            yield Site(cluster, provider)
