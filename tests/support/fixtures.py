"""The fixtures that most tests need."""

from functools import partial

import pytest

from tests.fakes.collector import Collector
from tests.fakes.provider import FakeProvider
from tests.support import instances

SHORT_LEASE_SECONDS = 4


@pytest.fixture(scope="session")
def provider_server():
    with FakeProvider() as server:
        yield server


@pytest.fixture
def provider(provider_server):
    provider_server.reset()
    yield provider_server
    provider_server.reset()


@pytest.fixture(scope="session")
def environment(postgres, redis_server, provider_server):
    """Makes the variables of a new instance: `async with embedded(environment(slots=1)) as instance`."""
    return partial(instances.environment, postgres, redis_server, provider_server, outage_patience_seconds=0)


@pytest.fixture(scope="session")
async def instance(environment):
    """Embedded, and shared by the whole session: a test that changes its settings needs its own."""
    async with instances.embedded(environment()) as running:
        yield running


@pytest.fixture
async def own_instance(environment, provider):
    async with instances.embedded(environment()) as running:
        yield running
        provider.reset()  # Or the instance would wait for the calls that are still held.


@pytest.fixture
async def api(instance, provider):
    """A new member of the shared instance."""
    async with await instance.user() as member:
        yield member


@pytest.fixture(scope="session")
def collector():
    with Collector() as receiver:
        yield receiver


@pytest.fixture(scope="session")
async def kafka_cluster(environment, kafka, collector):
    variables = environment(
        kafka_bootstrap=kafka.bootstrap,
        lease_seconds=SHORT_LEASE_SECONDS,
        OTEL_EXPORTER_OTLP_ENDPOINT=collector.url,
        OTEL_BSP_SCHEDULE_DELAY=500,
    )
    async with instances.cluster(variables) as running:
        yield running


@pytest.fixture
async def cluster(kafka_cluster, provider):
    """Six processes on Kafka, shared by the session. Whatever a test kills is started again for the next."""
    await kafka_cluster.restore()
    return kafka_cluster
