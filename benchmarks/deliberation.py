"""A five-member debate and a council against their critical paths: `python -m benchmarks.deliberation`.

Every call takes one second and every answer is 300 words long. A debate waits for three calls in a row,
a council for four. The time is the client's, from its request to the finished run.
"""

import argparse
import asyncio
import statistics
import sys
import time
from contextlib import ExitStack

from conclave.stack.kafka import Kafka
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider
from tests.support import instances
from tests.support.api import Api
from tests.support.panels import script_council
from tests.support.servers import temporary

CALL_SECONDS = 1.0
MAX_RATIO = 1.10
SHAPES = {"debate": (11, 3), "council": (12, 4)}
"""Calls in all, and calls in a row."""
ANSWER = "The rent is due each month, and the lease allows one rise a year at most. " * 19


async def seconds_of(api: Api, mode: str) -> float:
    started = time.perf_counter()
    run = await api.ask(mode=mode)
    seconds = time.perf_counter() - started
    assert (run["status"], run["call_count"]) == ("completed", SHAPES[mode][0]), run["diagnostics"]
    return seconds


async def measure(variables: dict[str, str], runs: int, *, on_kafka: bool) -> list[float]:
    ratios = []
    async with (instances.cluster if on_kafka else instances.embedded)(variables) as instance:
        await instance.database.execute("UPDATE model_settings SET panel_size = 5")
        for mode, (calls, in_a_row) in SHAPES.items():
            await seconds_of(instance.admin, mode)  # Warms up imports, connections and consumer groups.
            times = [await seconds_of(instance.admin, mode) for _ in range(runs)]
            median, path = statistics.median(times), in_a_row * CALL_SECONDS
            ratios.append(median / path)
            print(
                f"{mode:<8} {calls} calls, critical path {path:.0f} s: median {median:.2f} s, "
                f"{median / path:.3f} times; slowest of {runs}, {max(times) / path:.3f} times"
            )
    return ratios


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--kafka", action="store_true", help="six processes on Kafka, rather than one")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        postgres, redis = (stack.enter_context(temporary(server)) for server in (Postgres, Redis))
        bootstrap = stack.enter_context(temporary(Kafka)).bootstrap if arguments.kafka else ""
        provider = stack.enter_context(FakeProvider(delay_seconds=CALL_SECONDS))
        script_council(provider)
        provider.script("text", ANSWER)
        variables = instances.environment(postgres, redis, provider, kafka_bootstrap=bootstrap)
        ratios = asyncio.run(measure(variables, arguments.runs, on_kafka=arguments.kafka))
    return 0 if max(ratios) <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
