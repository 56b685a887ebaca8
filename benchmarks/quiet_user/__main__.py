"""Times one user's `quick` runs under `conclave up`, alone and then beside each abuse.

`python -m benchmarks.quiet_user [ABUSE ...]`. Exits with 1 if one delays them by over a second.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from statistics import median, quantiles

import psutil
import uvloop

from benchmarks.quiet_user.abuses import ABUSES, Act
from benchmarks.quiet_user.careless import prepared
from benchmarks.quiet_user.provider import limited_provider
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave_shared.store.database import open_database
from tests.support.api import Api, ok
from tests.support.command import in_background, ready_url
from tests.support.instances import Instance, environment
from tests.support.servers import temporary

MAX_DELAY_SECONDS = 1
PAUSE_SECONDS = 1
RUNS_ALONE = 10
LEAST_RUNS = 30


@asynccontextmanager
async def started() -> AsyncIterator[tuple[Instance, psutil.Process]]:
    async with AsyncExitStack() as stack:
        postgres, redis = stack.enter_context(temporary(Postgres)), stack.enter_context(temporary(Redis))
        home = stack.enter_context(tempfile.TemporaryDirectory())
        settings = environment(postgres, redis, stack.enter_context(limited_provider()), home=home)
        up = stack.enter_context(in_background("up", "--port", 0, settings=settings))
        url = await asyncio.to_thread(ready_url, up)
        database = await stack.enter_async_context(open_database(settings["CONCLAVE_DATABASE_URL"], 2))
        yield Instance(url, database, stack), psutil.Process(up.pid)


@dataclass(frozen=True)
class Sample:
    seconds: float
    cpu_seconds: float
    """What the instance's own process computed meanwhile, for anyone. A busy host does not inflate it."""
    megabytes: float


async def sample(api: Api, process: psutil.Process) -> Sample:
    before, started_at = sum(process.cpu_times()[:2]), time.perf_counter()
    assert (await api.ask(mode="quick"))["status"] == "completed"
    seconds, cpu_seconds = time.perf_counter() - started_at, sum(process.cpu_times()[:2]) - before
    return Sample(seconds, cpu_seconds, process.memory_info().rss / 1e6)


async def beside(api: Api, act: Act, least_runs: int, process: psutil.Process) -> list[Sample]:
    """Repeats the act until there are enough runs. They start at a steady rate, so a stall counts in full."""
    runs: list[asyncio.Task[Sample]] = []

    async def repeat() -> None:
        while len(runs) < least_runs:
            await act()

    async with asyncio.TaskGroup() as group:
        acting = group.create_task(repeat())
        while not acting.done():
            runs.append(group.create_task(sample(api, process)))
            await asyncio.sleep(PAUSE_SECONDS)
    return [run.result() for run in runs]


def p95(seconds: Iterable[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


def report(alone: list[Sample], crowded: list[Sample]) -> float:
    """Returns the delay: the 95th percentile beside the abuse, less the median alone."""
    usual = median(each.seconds for each in alone)
    delay = p95(each.seconds for each in crowded) - usual
    print(f"  alone {usual:.2f} s; beside it, {len(crowded)} runs, {delay:.2f} s more at the 95th percentile")
    print(f"  the slowest {max(each.seconds for each in crowded):.2f} s", end="; ")
    print(f"the instance's CPU during a run {p95(each.cpu_seconds for each in crowded):.2f} s", end="; ")
    print(f"peak {max(each.megabytes for each in crowded):.0f} MB", flush=True)
    return delay


async def main(names: list[str]) -> bool:
    delays = []
    async with started() as (instance, process):
        quiet = await instance.user()
        await sample(quiet, process)
        for name in names:
            print(f"{name}: {ABUSES[name].__doc__}", flush=True)
            careless = await instance.user()
            async with prepared(name, careless) as act:
                alone = await beside(quiet, lambda: asyncio.sleep(PAUSE_SECONDS), RUNS_ALONE, process)
                delays.append(report(alone, await beside(quiet, act, LEAST_RUNS, process)))
            ok(await instance.admin.delete(f"/admin/accounts/{careless.account.id}"))
    return max(delays) <= MAX_DELAY_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("abuses", nargs="*", metavar="ABUSE", help=", ".join(ABUSES))
    chosen = parser.parse_args().abuses or list(ABUSES)
    if unknown := set(chosen) - set(ABUSES):
        parser.error(f"no such abuse: {', '.join(unknown)}")
    sys.exit(not uvloop.run(main(chosen)))
