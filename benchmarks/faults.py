"""Breaks a deployment on Kafka under load, and audits it: `python -m benchmarks.faults [SEED]`.

Leases have their default length. Exits with 1 if a promise is broken.
"""

import asyncio
import sys

from conclave_shared.environment.settings import Settings
from tests.faults.audit import Audit
from tests.faults.disruptions import FREEZES, KILLS, OUTAGES, ROLL
from tests.faults.harness import PROVIDER_FAULTS, open_harness

RUNS, IN_FLIGHT = 2_000, 40
MAX_TAKEOVER_SECONDS = 30


def show(title: str, found: Audit) -> None:
    print(f"{title}: {found.runs} runs, {found.requests} requests to the provider")
    print(f"  asked again {found.asked_again}, shown as lost in flight {found.lost_in_flight}")
    print(f"  failed by the provider, then resumed by the caller {found.resumed_by_caller}")
    print(f"  takeovers {len(found.takeovers)}, the slowest {max(found.takeovers, default=0):.1f} s")
    print(f"  broken promises {found.breaches or 'none'}")


async def main(seed: int) -> bool:
    async with open_harness(seed, Settings.model_fields["lease_seconds"].default) as harness:
        rolled = await harness.endure(ROLL, runs=100, in_flight=16, tell=print)
        everything = KILLS | FREEZES | OUTAGES | ROLL
        broken = await harness.endure(
            everything, runs=RUNS, in_flight=IN_FLIGHT, provider_faults=PROVIDER_FAULTS, tell=print
        )
    show("Rolling restart", rolled)
    show("All faults", broken)
    slow = max(broken.takeovers) > MAX_TAKEOVER_SECONDS
    return not (rolled.breaches or rolled.asked_again or broken.breaches or slow)


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 1)))
