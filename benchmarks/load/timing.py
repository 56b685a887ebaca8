"""How long runs take, against the bare pipeline."""

import asyncio
from statistics import median

from benchmarks.load import research
from benchmarks.load.bench import Bench
from benchmarks.load.callers import Ask, arrivals, timed
from benchmarks.load.meter import listed

CROWD = 1_000
SLOW_CALL_SECONDS = 30
STARTS_PER_SECOND = 12
READERS = 200
REINFORCED_CALL_SECONDS = 20
MULTITUDE, MULTITUDE_CALL_SECONDS, ROLES_REPLICAS = 5_000, 60, 5


async def latency(bench: Bench) -> None:
    """One run at a time, at 1 s a call, embedded and on Kafka."""
    async with bench.embedded_user() as embedded:
        bare = bench.pace(1)
        await embedded.ask(0)
        ways = {"bare": bare, "embedded": embedded.ask, "Kafka": (await bench.user()).ask}
        took = {name: median([await timed(ask(n)) for n in range(5)]) for name, ask in ways.items()}
    print(f"  seconds: {listed(took, digits=2)}")
    print(f"  times bare: {listed(took, 1 / took['bare'], 3)}")


async def rules(bench: Bench) -> None:
    """A run with search under each set of rules, against its critical path, at 1 s a call or search."""
    async with bench.embedded_user() as embedded:
        users = {"embedded": embedded, "Kafka": await bench.user()}
        for name, shape in research.SHAPES.items():
            ways = {way: shape.asked_by(user) for way, user in users.items()}
            bench.provider.pace(0, research.script)
            await asyncio.gather(*(ask(n) for ask in ways.values() for n in range(5)))
            bench.provider.pace(1, research.script)
            took = {way: median([await timed(ask(n)) for n in range(3)]) for way, ask in ways.items()}
            path = shape.path_seconds(1)
            print(f"  {name}: {shape.calls} calls and {shape.searches} searches, {path:.0f} in a row")
            print(f"    times its critical path: {listed(took, 1 / path, 3)}", flush=True)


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


async def reinforced(bench: Bench) -> None:
    """Over 1,000 `reinforced` runs with search in flight, started at a steady rate, at 20 s a call."""
    bench.provider.pace(REINFORCED_CALL_SECONDS, research.script)
    path, count = research.REINFORCED.path_seconds(REINFORCED_CALL_SECONDS), CROWD + 50
    await _against_path(bench, research.REINFORCED.asked_by(await bench.user()), count, count / path, path)


async def multitude(bench: Bench) -> None:
    """Over 5,000 runs in flight, started at a steady rate, at 60 s a call, on five replicas of roles."""
    cluster, path, count = bench.site.cluster, 3 * MULTITUDE_CALL_SECONDS, MULTITUDE + 100
    await asyncio.gather(*(cluster.start("roles") for _ in range(ROLES_REPLICAS - 1)))
    bench.pace(MULTITUDE_CALL_SECONDS)
    await _against_path(bench, (await bench.user()).ask, count, count / path, path)
    await cluster.restore()


async def _against_path(bench: Bench, ask: Ask, count: int, per_second: float, path_seconds: float) -> None:
    async with bench.meter.measuring() as usage:
        took = await arrivals(ask, count, per_second)
    middle, slowest = median(took) / path_seconds, max(took) / path_seconds
    print(f"  {len(took)} finished; times the critical path: median {middle:.3f}, slowest {slowest:.3f}")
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
