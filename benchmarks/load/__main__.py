"""`python -m benchmarks.load [SCENARIO ...]`. All of them take about twenty minutes."""

import argparse
import resource

import uvloop

from benchmarks.load.bench import open_bench
from benchmarks.load.resources import memory, readers, scaling, throughput
from benchmarks.load.timing import burst, fairness, latency, steady

SCENARIOS = {
    scenario.__name__: scenario
    for scenario in (latency, throughput, steady, burst, scaling, readers, memory, fairness)
}


async def main(names: list[str]) -> None:
    async with open_bench() as bench:
        for name in names:
            print(f"{name}: {SCENARIOS[name].__doc__}", flush=True)
            await SCENARIOS[name](bench)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    chosen = parser.parse_args().scenarios or list(SCENARIOS)
    if unknown := set(chosen) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    uvloop.run(main(chosen))
