"""How long runs take, against the bare pipeline."""

import asyncio
import tempfile
from statistics import median

from benchmarks.load.bench import Bench
from benchmarks.load.callers import User, arrivals, timed
from benchmarks.load.meter import listed
from tests.support.command import in_background, ready_url
from tests.support.instances import ADMIN_KEY, environment

CROWD = 1_000
SLOW_CALL_SECONDS = 30
STARTS_PER_SECOND = 12
READERS = 200


async def latency(bench: Bench) -> None:
    """One run at a time, at 1 s a call, embedded and on Kafka."""
    with tempfile.TemporaryDirectory() as home:
        settings = environment(bench.site.postgres, bench.site.redis, bench.provider, home=home)
        with in_background("up", "--port", 0, settings=settings) as up:
            embedded = User(bench.session, await asyncio.to_thread(ready_url, up), ADMIN_KEY)
            await embedded.ask(0)
            ways = {"bare": bench.pace(1), "embedded": embedded.ask, "Kafka": (await bench.user()).ask}
            took = {name: median([await timed(ask(n)) for n in range(5)]) for name, ask in ways.items()}
    print(f"  seconds: {listed(took, digits=2)}")
    print(f"  times bare: {listed(took, 1 / took['bare'], 3)}")


async def steady(bench: Bench) -> None:
    """Over 1,000 runs in flight: 30 s a call, 12 started a second, 200 of them read as live streams."""
    await _crowd(bench, STARTS_PER_SECOND * 3 * SLOW_CALL_SECONDS, STARTS_PER_SECOND)


async def burst(bench: Bench) -> None:
    """1,000 runs sent at once, at 30 s a call."""
    await _crowd(bench, CROWD, float("inf"))


async def _crowd(bench: Bench, count: int, per_second: float) -> None:
    user, bare = await bench.user(), bench.pace(SLOW_CALL_SECONDS)

    async def ask(number: int) -> None:
        await (user.watch if number * READERS % count < READERS else user.ask)(number)

    async with bench.meter.measuring() as usage:
        ours = await arrivals(ask, count, per_second)
    theirs, model = await arrivals(bare, count, per_second), 3 * SLOW_CALL_SECONDS
    print(f"  {len(ours)} finished; median {median(ours):.1f} s, slowest {max(ours):.1f} s")
    print(f"  median, times the model's: {median(ours) / model:.3f}, bare {median(theirs) / model:.3f}")
    print(f"  peaks (services in MB): {listed(usage.peaks)}")
    print(f"  CPU ms a run: {listed(usage.cpu_seconds, 1000 / count, 1)}")


async def fairness(bench: Bench) -> None:
    """One account queues 1,000 runs behind 20 slots, at 0.5 s a call. Another then asks once."""
    bench.pace(0.5)
    hog, other = await bench.user(), await bench.user()
    async with bench.replacing("roles", CONCLAVE_SLOTS="20"):
        alone = await timed(other.ask(0))
        queued = await asyncio.gather(*map(hog.start, range(CROWD)))
        behind = await timed(other.ask(1))
        (left,) = await bench.site.ask("SELECT count(*) FROM jobs WHERE status = 'running'")
        bench.pace(0)
        for run_id in queued:
            await hog.wait(run_id)
    print(f"  {behind:.1f} s against {alone:.1f} s alone ({behind / alone:.2f} times)")
    print(f"  the first account still had {left['count']} runs to go")
