"""The short form of `benchmarks.faults`."""

import pytest

from tests.faults.crowding import annotation_outage, full_provider, outage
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


async def test_two_replicas_share_a_full_provider_fairly_and_outlast_its_outage(harness):
    async with harness.with_two_roles() as (cluster, provider):
        full = await full_provider(cluster, provider, at_once=5, many=80, few=3)
        provider.reset()
        down = await outage(cluster, provider, runs=20, seconds=5)
        provider.reset()
        annotated = await annotation_outage(cluster, provider, pages=20, seconds=5)
    assert (full.statuses, down.statuses) == ({"completed": 83}, {"completed": 20})
    assert full.overtaken > 0
    assert full.refused < 2 * 83
    assert annotated.statuses == {"completed": 1}
    assert [(each.refused > 0, each.repeated_calls) for each in (down, annotated)] == [(True, 0)] * 2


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
