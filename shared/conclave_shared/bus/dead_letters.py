"""Where a record goes when it can never be read, so that it does not block its partition."""

from conclave_shared.bus.interface import Bus, Record
from conclave_shared.bus.topics import Topics
from conclave_shared.telemetry.metrics import DEAD_LETTERS
from conclave_shared.values import shorten

MAX_VALUE_BYTES = 100_000
REASON, ORIGIN = "dead_letter_reason", "dead_letter_topic"


async def dead_letter(bus: Bus, topics: Topics, record: Record, reason: str) -> None:
    """Keeps the record with why it was refused, cut so that the broker always takes it."""
    headers = {shorten(name, 100): shorten(value, 500) for name, value in list(record.headers.items())[:30]}
    headers |= {REASON: shorten(reason, 1_000), ORIGIN: record.topic}
    key = record.key and record.key[:1_000]
    await bus.publish(Record(topics.dead_letters, key, record.value[:MAX_VALUE_BYTES], headers))
    DEAD_LETTERS.labels(record.topic).inc()
