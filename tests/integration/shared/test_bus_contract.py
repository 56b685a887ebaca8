"""What both buses promise."""

from uuid import uuid4

import pytest

from conclave_shared.bus.interface import Record
from conclave_shared.bus.kafka import KafkaBus
from conclave_shared.bus.memory import MemoryBus
from conclave_shared.settings import KafkaSettings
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

    async def keep(record):
        received.append(record)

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

    async def fail_once(record):
        seen.append(record.value)
        if len(seen) == 1:
            raise ConnectionError("the database is away")

    await bus.subscribe(topic, topic, fail_once)
    for value in (b"1", b"2"):
        await bus.publish(Record(topic, b"key", value))
    await eventually(lambda: b"2" in seen)
    assert seen == [b"1", b"1", b"2"]
