"""List the Kafka records that could not be read, with the reason."""

import os
from datetime import UTC, datetime
from typing import Annotated

import typer
from aiokafka import AIOKafkaConsumer, ConsumerRecord
from aiokafka.errors import KafkaError
from faststream.kafka.security import parse_security

from conclave.errors import ConclaveError
from conclave.instance.serving import run
from conclave.terminal import show, show_json, tell
from conclave_shared.bus.dead_letters import ORIGIN, REASON
from conclave_shared.bus.kafka import kafka_security
from conclave_shared.bus.topics import Topics
from conclave_shared.environment.settings import KafkaSettings, read_environment
from conclave_shared.values import shorten


def command(
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many of the latest to list.")] = 50,
    as_json: Annotated[bool, typer.Option("--json", help="Print them as JSON, with whole values.")] = False,
) -> None:
    if not (bootstrap := os.environ.get("CONCLAVE_KAFKA_BOOTSTRAP")):
        raise ConclaveError("CONCLAVE_KAFKA_BOOTSTRAP is not set. `conclave up --kafka` prints its own.")
    letters = [_describe(record) for record in run(_latest(bootstrap, limit))]
    if as_json:
        return show_json(letters)
    for letter in letters:
        show(
            f"{letter['time']}  {letter['topic']}  {letter['reason']}\n    {shorten(letter['value'], 200)!r}"
        )
    return tell(f"{len(letters)} dead letters listed.")


async def _latest(bootstrap: str, limit: int) -> list[ConsumerRecord]:
    """Reads without a group, so that listing changes nothing."""
    settings = read_environment(KafkaSettings)
    topic = Topics(settings.topic_prefix).dead_letters
    consumer = AIOKafkaConsumer(
        topic, bootstrap_servers=bootstrap, **parse_security(kafka_security(settings))
    )
    try:
        await consumer.start()
        return sorted(await _tail(consumer, limit), key=lambda record: record.timestamp)[-limit:]
    except KafkaError as error:
        raise ConclaveError(f"{topic} cannot be read at {bootstrap}: {error}") from error
    finally:
        await consumer.stop()


async def _tail(consumer: AIOKafkaConsumer, limit: int) -> list[ConsumerRecord]:
    partitions = list(consumer.assignment())
    starts, ends = await consumer.beginning_offsets(partitions), await consumer.end_offsets(partitions)
    records: list[ConsumerRecord] = []
    for partition in partitions:
        consumer.seek(partition, max(starts[partition], ends[partition] - limit))
        while await consumer.position(partition) < ends[partition]:
            records.append(await consumer.getone(partition))
    return records


def _describe(record: ConsumerRecord) -> dict[str, str]:
    headers = {name: (value or b"").decode(errors="replace") for name, value in record.headers}
    return {
        "time": datetime.fromtimestamp(record.timestamp / 1000, UTC).isoformat(timespec="seconds"),
        "topic": headers.get(ORIGIN, ""),
        "reason": headers.get(REASON, ""),
        "key": (record.key or b"").decode(errors="replace"),
        "value": (record.value or b"").decode(errors="replace"),
    }
