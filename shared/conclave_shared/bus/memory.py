"""The bus of a single process. What it loses at exit, the sweeper sends again from the database."""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Sequence

from conclave_shared.bus.interface import REDELIVERY_PAUSE_SECONDS, Record, Subscriber

RETAINED_RECORDS = 1_000

log = logging.getLogger(__name__)


class MemoryBus:
    def __init__(self) -> None:
        self._retained: dict[str, deque[Record]] = defaultdict(lambda: deque(maxlen=RETAINED_RECORDS))
        self._groups: dict[str, dict[str, asyncio.Queue[Record]]] = defaultdict(dict)
        self._deliveries: list[asyncio.Task[None]] = []

    async def create_topics(self, names: Sequence[str]) -> None:
        """Topics exist as soon as they are named."""

    async def publish(self, record: Record) -> None:
        self._retained[record.topic].append(record)
        for queue in self._groups[record.topic].values():
            queue.put_nowait(record)

    async def subscribe(self, topic: str, group: str, subscriber: Subscriber, at_once: int = 1) -> None:
        if group in self._groups[topic]:
            return  # A topic is one partition, so a group's other members stand by.
        queue = self._groups[topic][group] = asyncio.Queue()
        for record in self._retained[topic]:
            queue.put_nowait(record)
        self._deliveries.append(asyncio.create_task(_deliver(queue, subscriber, at_once)))

    async def close(self) -> None:
        for delivery in self._deliveries:
            delivery.cancel()
        await asyncio.gather(*self._deliveries, return_exceptions=True)


async def _deliver(queue: asyncio.Queue[Record], subscriber: Subscriber, at_once: int) -> None:
    records: list[Record] = []
    while True:
        records = records or [await queue.get()]
        records += [queue.get_nowait() for _ in range(min(queue.qsize(), at_once - len(records)))]
        try:
            await subscriber(tuple(records))
        except Exception:
            log.exception("Records of %s will be delivered again", records[0].topic)
            await asyncio.sleep(REDELIVERY_PAUSE_SECONDS)
        else:
            records = []
