"""What both buses promise."""

from uuid import uuid4

import pytest
from aiokafka.admin import AIOKafkaAdminClient

from conclave_shared.bus.interface import BusError, Record
from conclave_shared.bus.kafka import KafkaBus
from conclave_shared.bus.memory import MemoryBus
from conclave_shared.environment.settings import KafkaSettings
from tests.support.api import eventually


@pytest.fixture(params=["memory", "kafka"])
async def bus(request, kafka):
    bus = MemoryBus()
    if request.param == "kafka":
        bus = KafkaBus(kafka.bootstrap, KafkaSettings())
        await bus.connect()
    yield bus
    await bus.close()


@pytest.fixture
async def topic(bus):
    name = f"contract-{uuid4().hex[:8]}"
    await bus.create_topics([name])
    await bus.create_topics([name])
    return name


async def subscribed(bus, topic, group="group"):
    received = []

    async def keep(records):
        received.extend(records)

    await bus.subscribe(topic, f"{topic}-{group}", keep)
    return received


async def test_a_new_group_gets_earlier_records_whole_and_in_order(bus, topic):
    values = [b'{"a": 1}', b"\xff\x00 not text", b"", *(str(n).encode() for n in range(20))]
    for value in values:
        await bus.publish(Record(topic, b"key", value, {"ce_id": "é", "content-type": "application/json"}))
    received = await subscribed(bus, topic)
    await eventually(lambda: len(received) == len(values))
    assert [record.value for record in received] == values
    assert {(record.topic, record.key, record.headers["ce_id"]) for record in received} == {
        (topic, b"key", "é")
    }


async def test_each_group_gets_every_record_and_its_members_share_them(bus, topic):
    first, second, other = [await subscribed(bus, topic, group) for group in ("a", "a", "b")]
    for number in range(10):
        await bus.publish(Record(topic, str(number).encode(), b"x"))
    await eventually(lambda: len(other) == 10 and len({record.key for record in first + second}) == 10)
    assert len(first + second) == 10


async def test_a_record_comes_again_until_its_subscriber_succeeds(bus, topic):
    seen = []

    async def fail_once(records):
        seen.extend(record.value for record in records)
        if len(seen) == 1:
            raise ConnectionError("the database is away")

    await bus.subscribe(topic, topic, fail_once)
    for value in (b"1", b"2"):
        await bus.publish(Record(topic, b"key", value))
    await eventually(lambda: b"2" in seen)
    assert seen == [b"1", b"1", b"2"]


async def test_a_backlog_comes_in_batches_and_a_failed_one_comes_again_whole(bus, topic):
    failed, batches = [], []

    async def fail_one_batch(records):
        if len(records) > 1 and not failed:
            failed.extend(records)
            raise ConnectionError("the database is away")
        batches.append([int(record.value) for record in records])

    for number in range(60):
        await bus.publish(Record(topic, str(number % 20).encode(), str(number).encode()))
    await bus.subscribe(topic, topic, fail_one_batch, at_once=25)
    await eventually(lambda: sum(map(len, batches)) >= 60)
    numbers = [number for batch in batches for number in batch]
    assert failed
    assert max(map(len, batches)) == 25
    assert sorted(numbers, key=lambda number: number % 20) == sorted(range(60), key=lambda n: n % 20)


async def test_a_topic_has_three_copies_once_the_cluster_could_hold_them(kafka, monkeypatch):
    """The one real broker refuses the factor, and so says which was asked for."""

    async def six_brokers(_):
        return {"brokers": [{}] * 6}

    monkeypatch.setattr(AIOKafkaAdminClient, "describe_cluster", six_brokers)
    for settings, copies in ((KafkaSettings(), 3), (KafkaSettings(topic_replication=2), 2)):
        with pytest.raises(BusError, match=f"replication factor of {copies} "):
            await KafkaBus(kafka.bootstrap, settings).create_topics([f"copies-{uuid4().hex[:8]}"])
