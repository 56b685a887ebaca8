"""CPU, memory and database connections, read from outside the processes."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import psutil

from conclave.hosting.installation import SERVICES
from conclave_shared.jobs.background import in_background
from tests.faults.site import Site

_GAUGES = """
SELECT (SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()) AS connections,
       (SELECT count(*) FROM jobs WHERE status = 'running' AND kind = 'run') AS in_flight
"""


@dataclass
class Usage:
    cpu_seconds: Counter[str] = field(default_factory=Counter)
    peaks: Counter[str] = field(default_factory=Counter)
    """Megabytes of each service, `connections`, and runs `in_flight`."""


class Meter:
    def __init__(self, site: Site, provider_pid: int) -> None:
        self._site = site
        self._services = {
            f"{name} {rank}" if rank > 1 else name: psutil.Process(replica.process.pid)
            for name in SERVICES
            for rank, replica in enumerate(site.cluster.running(name), 1)
        }
        servers = {"PostgreSQL": site.postgres.pid, "Kafka": site.kafka.pid, "Redis": site.redis.pid}
        others = servers | {"provider": provider_pid}
        self._all = self._services | {name: psutil.Process(pid) for name, pid in others.items()}

    def megabytes(self) -> dict[str, float]:
        return {name: process.memory_info().rss / 1e6 for name, process in self._services.items()}

    @asynccontextmanager
    async def measuring(self) -> AsyncIterator[Usage]:
        usage, before = Usage(), self._cpu()
        async with in_background(self._sample(usage)):
            yield usage
        usage.cpu_seconds.update(self._cpu() - before)

    async def _sample(self, usage: Usage) -> None:
        while True:
            usage.peaks |= Counter(self.megabytes() | (await self._site.ask(_GAUGES))[0])
            await asyncio.sleep(1)

    def _cpu(self) -> Counter[str]:
        return Counter({name: cpu_seconds_of(process) for name, process in self._all.items()})


def cpu_seconds_of(process: psutil.Process) -> float:
    """With its children, living or dead."""
    with suppress(psutil.NoSuchProcess):
        return sum(process.cpu_times()[:4]) + sum(map(cpu_seconds_of, process.children()))
    return 0.0


def listed(figures: Mapping[str, float], scale: float = 1, digits: int = 0) -> str:
    return ", ".join(f"{name} {value * scale:.{digits}f}" for name, value in figures.items())
