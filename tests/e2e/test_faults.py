"""The short form of `benchmarks.faults`."""

import pytest

from tests.faults.disruptions import FREEZES, KILLS, OUTAGES, ROLL
from tests.faults.harness import PROVIDER_FAULTS, open_harness

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
async def harness():
    async with open_harness(seed=7, lease_seconds=4) as opened:
        yield opened


async def test_a_rolling_restart_repeats_no_call(harness):
    chosen = ["SIGTERM gateway", "SIGTERM roles", "SIGTERM analyst"]
    found = await harness.endure({name: ROLL[name] for name in chosen}, runs=16, in_flight=6)
    assert (found.breaches, found.asked_again, found.lost_in_flight) == ({}, 0, 0)


async def test_no_run_and_no_recorded_call_is_lost_whatever_breaks(harness):
    chosen = [
        "kill -9 roles",
        "kill -9 gateway",
        "freeze roles",
        "wipe Kafka",
        "restart PostgreSQL",
        "stop Redis",
    ]
    disruptions = {name: (KILLS | FREEZES | OUTAGES)[name] for name in chosen}
    found = await harness.endure(disruptions, runs=32, in_flight=8, provider_faults=PROVIDER_FAULTS)
    assert found.breaches == {}
    assert found.takeovers
    assert found.asked_again
