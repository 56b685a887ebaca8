"""The writing end of the live feed. Redis may lose all of it: readers fall back on the database."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from uuid import UUID

from redis.asyncio import Redis
from redis.exceptions import RedisError

FLUSH_SECONDS = 0.1
DRAFT_TTL_SECONDS = 900
CHANGED, ENDED, WRITTEN = "c", "e", "w"

log = logging.getLogger(__name__)


def channel(prefix: str) -> str:
    """Each message lists job ids, each after a letter: `CHANGED`, `ENDED`, or `WRITTEN` for its draft."""
    return f"{prefix}:live"


def draft_key(call_id: UUID) -> str:
    return f"conclave:draft:{call_id}"


class Feed:
    """Sends all that a process has to say in one pipeline: a write per token slows every stream."""

    def __init__(self, redis: Redis, prefix: str) -> None:
        self._redis = redis
        self._channel = channel(prefix)
        self._news: set[str] = set()
        self._tokens: dict[UUID, tuple[int, bytearray]] = {}
        self._pending = asyncio.Event()
        self._urgent = asyncio.Event()

    def changed(self, job_id: UUID, *, ended: bool = False) -> None:
        self._news.add(f"{ENDED if ended else CHANGED}{job_id}")
        self._pending.set()
        if ended:
            self._urgent.set()

    def draft_writer(self, job_id: UUID, call_id: UUID) -> Callable[[str], None]:
        """Tokens are kept under their call, so that a retry starts a new draft."""
        written, news = 0, f"{WRITTEN}{job_id}"

        def write(text: str) -> None:
            nonlocal written
            encoded = text.encode()
            self._tokens.setdefault(call_id, (written, bytearray()))[1].extend(encoded)
            written += len(encoded)
            self._news.add(news)
            self._pending.set()

        return write

    async def run(self) -> None:
        while await self._pending.wait():
            with suppress(TimeoutError):
                async with asyncio.timeout(FLUSH_SECONDS):
                    await self._urgent.wait()
            await self.flush()

    async def flush(self) -> None:
        news, tokens, self._news, self._tokens = self._news, self._tokens, set(), {}
        self._pending.clear()
        self._urgent.clear()
        if not news:
            return
        pipeline = self._redis.pipeline(transaction=False)
        for call_id, (offset, text) in tokens.items():
            pipeline.setrange(draft_key(call_id), offset, bytes(text))
            pipeline.expire(draft_key(call_id), DRAFT_TTL_SECONDS)
        pipeline.publish(self._channel, " ".join(news))
        try:
            await pipeline.execute()
        except (RedisError, OSError) as error:
            log.warning("The live feed is unavailable: %s", error)
            await asyncio.sleep(1)
