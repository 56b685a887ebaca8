"""`python -m benchmarks.load [SCENARIO ...]`. All of them take about forty minutes."""

import argparse
import resource

import uvloop

from benchmarks.load.bench import open_bench
from benchmarks.load.resources import memory, readers, scaling, throughput
from benchmarks.load.timing import burst, fairness, latency, multitude, reinforced, rules, steady

OF_TIME = (latency, rules, steady, burst, reinforced, multitude, fairness)
OF_RESOURCES = (throughput, scaling, readers, memory)
SCENARIOS = {scenario.__name__: scenario for scenario in (*OF_RESOURCES, *OF_TIME)}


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
