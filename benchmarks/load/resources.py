"""What runs cost in CPU and memory."""

import asyncio

from benchmarks.load.bench import Bench
from benchmarks.load.callers import closed_loop, timed
from benchmarks.load.meter import listed

IN_FLIGHT = 100
MANY_RUNS = 10_000
IDLE_READERS = 500


async def throughput(bench: Bench) -> None:
    """An instant provider, 100 runs in flight."""
    count, user, bare = 1_000, await bench.user(), bench.pace(0)
    async with bench.meter.measuring() as usage:
        ours = await timed(closed_loop(user.ask, count, IN_FLIGHT))
    theirs = await timed(closed_loop(bare, count, IN_FLIGHT))
    print(f"  {count / ours:.1f} runs a second; bare {count / theirs:.1f}")
    print(f"  CPU ms a run: {listed(usage.cpu_seconds, 1000 / count, 1)}")
    print(f"  in all: {usage.cpu_seconds.total() * 1000 / count:.1f}")


async def scaling(bench: Bench) -> None:
    """CPU a run, the provider's left out, at 100 and at 1,000 in flight with an instant provider."""
    count, user, spent = 2_000, await bench.user(), {}
    bench.pace(0)
    for in_flight in (IN_FLIGHT, 1_000):
        async with bench.meter.measuring() as usage:
            await closed_loop(user.ask, count, in_flight)
        spent[in_flight] = usage.cpu_seconds.total() - usage.cpu_seconds["provider"]
        print(f"  {in_flight} in flight, CPU ms a run: {listed(usage.cpu_seconds, 1000 / count, 1)}")
    print(f"  {spent[1_000] / spent[IN_FLIGHT]:.2f} times as much at 1,000")


async def memory(bench: Bench) -> None:
    """Megabytes of each service over 10,000 runs."""
    user, step = await bench.user(), MANY_RUNS // 5
    bench.pace(0)
    for done in range(step, MANY_RUNS + 1, step):
        await closed_loop(user.ask, step, IN_FLIGHT)
        print(f"  after {done}: {listed(bench.meter.megabytes())}")


async def readers(bench: Bench) -> None:
    """The gateway's megabytes after each wave of 500 readers who read nothing of a run, then vanish."""
    user = await bench.user()
    bench.pace(4)
    sizes = []
    for wave in range(5):
        run_id = await user.start(wave)
        streams = await asyncio.gather(*(user.open_stream(run_id) for _ in range(IDLE_READERS)))
        for stream in streams:
            if stream.connection and stream.connection.transport:
                stream.connection.transport.pause_reading()
        await asyncio.sleep(4)
        for stream in streams:
            stream.close()
        await user.wait(run_id)
        sizes.append(bench.meter.megabytes()["gateway"])
    print("  " + ", ".join(f"{size:.0f}" for size in sizes))
