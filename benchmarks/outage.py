"""A provider that is full, then down, on Kafka with two replicas of `roles`: `python -m benchmarks.outage`.

Exits with 1 unless every run completes and no recorded call is repeated.
"""

import asyncio
import sys

from conclave_shared.environment.settings import Settings
from tests.faults.crowding import Crowded, annotation_outage, full_provider, outage
from tests.faults.harness import open_harness


def holds(title: str, found: Crowded) -> bool:
    print(f"{title}: {dict(found.statuses)}")
    print(
        f"  {found.requests} requests, {found.refused} refused; {found.repeated_calls} calls repeated",
        flush=True,
    )
    return set(found.statuses) == {"completed"} and found.refused > 0 and not found.repeated_calls


async def main() -> bool:
    lease_seconds = Settings.model_fields["lease_seconds"].default
    async with open_harness(1, lease_seconds) as harness, harness.with_two_roles() as (cluster, provider):
        full = await full_provider(cluster, provider, at_once=50, many=300, few=5, call_seconds=3)
        kept = [holds("300 runs and then another account's 5, for 50 calls at once", full)]
        print(f"  {full.overtaken} of the 300 ended after the 5")
        provider.reset()
        kept.append(holds("200 runs, down for 60 s", await outage(cluster, provider, runs=200, seconds=60)))
        provider.reset()
        annotated = await annotation_outage(cluster, provider, pages=200, seconds=5)
        kept.append(holds("An annotation of 200 pages, down for 5 s", annotated))
    return all(kept)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
