"""The bus on Apache Kafka, through FastStream."""

import asyncio
import dataclasses
import logging
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord
from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.errors import KafkaError, TopicAlreadyExistsError, for_code
from faststream import AckPolicy, StreamMessage
from faststream.kafka import KafkaBroker
from faststream.kafka.security import parse_security
from faststream.security import BaseSecurity, SASLPlaintext, SASLScram256, SASLScram512

from conclave_shared.bus.interface import REDELIVERY_PAUSE_SECONDS, BusError, Record, Subscriber
from conclave_shared.environment.settings import KafkaSettings

PUBLISH_TIMEOUT_SECONDS = 3
USUAL_REPLICATION = 3
"""The only factor that Confluent Cloud accepts. aiokafka cannot ask for the broker's own default."""
_SASL = {"PLAIN": SASLPlaintext, "SCRAM-SHA-256": SASLScram256, "SCRAM-SHA-512": SASLScram512}

log = logging.getLogger(__name__)


class KafkaBus:
    def __init__(self, bootstrap: str, settings: KafkaSettings) -> None:
        self._bootstrap = bootstrap.split(",")
        self._settings = settings
        self._topics: set[str] = set()
        self._restoring: asyncio.Task[None] | None = None
        self._subscriptions: list[Any] = []
        self._broker = KafkaBroker(
            self._bootstrap,
            security=kafka_security(settings),
            acks="all",
            request_timeout_ms=20_000,
            metadata_max_age_ms=30_000,
            parser=_parse,
            decoder=_decode,
            apply_types=False,
            logger=None,
            graceful_timeout=5,
        )

    async def connect(self) -> None:
        try:
            # A first contact of our own, since FastStream leaves its producer open when it fails to start.
            async with self._admin():
                await self._broker.start()
        except (KafkaError, OSError) as error:
            await self._broker.stop()
            raise BusError(f"Kafka cannot be reached at CONCLAVE_KAFKA_BOOTSTRAP: {error}") from error

    async def create_topics(self, names: Sequence[str]) -> None:
        self._topics.update(names)
        try:
            async with self._admin() as admin:
                missing = sorted(set(names) - set(await admin.list_topics()))
                if not missing:
                    return
                brokers = len((await admin.describe_cluster())["brokers"])
                copies = self._settings.topic_replication or min(brokers, USUAL_REPLICATION)
                replies = (
                    await admin.create_topics([self._topic(name, copies) for name in missing])
                ).topic_errors
        except (KafkaError, OSError) as error:
            raise BusError(f"Kafka did not create the topics: {error}") from error
        for name, code, *reason in replies:
            if code and for_code(code) is not TopicAlreadyExistsError:
                raise BusError(f"Kafka did not create {name}: {for_code(code).__name__} {reason}")

    async def publish(self, record: Record) -> None:
        try:
            async with asyncio.timeout(PUBLISH_TIMEOUT_SECONDS):
                await self._broker.publish(
                    record.value, record.topic, key=record.key, headers=dict(record.headers)
                )
        except (KafkaError, TimeoutError) as error:
            if self._restoring is None or self._restoring.done():
                self._restoring = asyncio.create_task(self._restore_topics())
            raise BusError(f"Kafka did not take a record of {record.topic}: {error!r}") from error

    async def subscribe(self, topic: str, group: str, subscriber: Subscriber, at_once: int = 1) -> None:
        subscription = self._broker.subscriber(
            topic,
            group_id=group,
            # The default commits before the handler has run, so a crash would lose the record.
            ack_policy=AckPolicy.NACK_ON_ERROR,
            auto_offset_reset="earliest",
            # By default, a record is delivered even if its producer aborts the transaction.
            isolation_level="read_committed",
            # The broker answers as soon as a record comes, so a shorter wait would only cost CPU when idle.
            fetch_max_wait_ms=200,
            session_timeout_ms=6_000,
            heartbeat_interval_ms=1_000,
            no_reply=True,
        )

        async def deliver(first: Record) -> None:
            try:
                async with _already_fetched(subscription.consumer, at_once - 1) as others:
                    await subscriber([first, *others])
            except Exception:
                log.exception("Records of %s will be delivered again", topic)
                await asyncio.sleep(REDELIVERY_PAUSE_SECONDS)  # FastStream would retry at once.
                raise

        subscription(deliver)
        self._subscriptions.append(subscription)
        await subscription.start()

    async def close(self) -> None:
        if self._restoring:
            self._restoring.cancel()
            await asyncio.wait([self._restoring])
        await self._broker.stop()

    async def _restore_topics(self) -> None:
        """A broker that has lost its data has lost its topics too, and may not create them by itself."""
        with suppress(BusError):
            await self.create_topics(tuple(self._topics))

    @asynccontextmanager
    async def _admin(self) -> AsyncIterator[AIOKafkaAdminClient]:
        security = parse_security(kafka_security(self._settings))
        admin = AIOKafkaAdminClient(bootstrap_servers=self._bootstrap, **security)
        try:
            await admin.start()
            yield admin
        finally:
            await admin.close()

    def _topic(self, name: str, copies: int) -> NewTopic:
        retention_ms = self._settings.topic_retention_hours * 3_600_000
        return NewTopic(
            name,
            self._settings.topic_partitions,
            copies,
            topic_configs={"retention.ms": str(retention_ms)},
        )


def kafka_security(settings: KafkaSettings) -> BaseSecurity:
    context = ssl.create_default_context(cafile=settings.kafka_ca_file) if settings.kafka_tls else None
    if settings.kafka_sasl_mechanism is None:
        return BaseSecurity(ssl_context=context, use_ssl=settings.kafka_tls)
    return _SASL[settings.kafka_sasl_mechanism](
        settings.kafka_username,
        settings.kafka_password.get_secret_value(),
        ssl_context=context,
        use_ssl=settings.kafka_tls,
    )


@asynccontextmanager
async def _already_fetched(consumer: AIOKafkaConsumer, at_most: int) -> AsyncIterator[list[Record]]:
    """Takes records that the next commit will cover, and puts them back if the block raises.

    FastStream's own batches would add latency: after an empty poll it sleeps as long again.
    """
    fetched = await consumer.getmany(timeout_ms=0, max_records=at_most) if at_most else {}
    try:
        yield [_as_record(record) for records in fetched.values() for record in records]
    except Exception:
        for partition in fetched.keys() & consumer.assignment():
            consumer.seek(partition, fetched[partition][0].offset)
        raise


def _as_record(record: ConsumerRecord) -> Record:
    headers = {name: (value or b"").decode(errors="replace") for name, value in record.headers}
    return Record(record.topic, record.key, record.value or b"", headers)


async def _parse(
    record: ConsumerRecord, parse: Callable[[ConsumerRecord], Awaitable[StreamMessage[Any]]]
) -> StreamMessage[Any]:
    """FastStream's own parser raises on a header that is null or not UTF-8."""
    message = await parse(dataclasses.replace(record, headers=()))
    message.raw_message = record
    return message


async def _decode(message: StreamMessage[Any]) -> Any:
    return _as_record(message.raw_message)
