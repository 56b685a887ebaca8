"""How many calls a provider gets at once. There is no limit until it refuses one as too many.

The limit is then what it had accepted, and grows again until the next refusal. While one holds, replicas
tell each other through Redis what they need; without Redis, each finds its own.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID, uuid4

from redis.asyncio import Redis
from redis.exceptions import RedisError

from conclave_shared.compute.shares import LIFTED_AFTER_SECONDS, grown, share
from conclave_shared.compute.turns import Turns
from conclave_shared.values import Frozen

EXCHANGE_SECONDS = 0.1
SILENT_SECONDS = 2


class Report(Frozen):
    beat: int
    held: int
    wanted: dict[UUID, int]


class Throttle:
    def __init__(self, redis: Redis, key: str) -> None:
        self.turns = Turns(math.inf)
        self._redis = redis
        self._limit_key, self._reports_key, self._name = f"{key}:limit", f"{key}:replicas", uuid4().hex
        self._accepted, self._refused_at = 1, -math.inf
        self._to_announce: int | None = None
        self._retrying: Counter[UUID] = Counter()
        self._heard: dict[str, tuple[Report, float]] = {}
        self._limited = asyncio.Event()

    @property
    def is_serving(self) -> bool:
        """Whether calls were in flight at the last refusal, beside the one refused."""
        return self._accepted > 1

    def refused(self) -> None:
        """Call it while the refused call still holds its turn."""
        self._to_announce = self.turns.held.total() - 1
        self._cut(self._to_announce)
        self._resize()
        self._limited.set()

    @contextmanager
    def retrying(self, account_id: UUID) -> Iterator[None]:
        """A call that pauses between attempts keeps its claim on the limit, or it would never find room."""
        self._retrying[account_id] += 1
        try:
            yield
        finally:
            self._retrying -= Counter([account_id])

    async def run(self) -> None:
        beat = 0
        while await self._limited.wait():
            beat += 1
            try:
                await self._exchange(beat)
            except (RedisError, OSError):
                self._heard = {}
            self._resize()
            if self.turns.size == math.inf:
                self._heard = {}
                self._limited.clear()
            await asyncio.sleep(EXCHANGE_SECONDS)

    async def _exchange(self, beat: int) -> None:
        report = Report(beat=beat, held=self.turns.held.total(), wanted=self._wanted())
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.hset(self._reports_key, self._name, report.model_dump_json())
        pipeline.expire(self._reports_key, SILENT_SECONDS)
        pipeline.hgetall(self._reports_key)
        pipeline.get(self._limit_key)
        pipeline.pttl(self._limit_key)
        _, _, reports, accepted, left_ms = await pipeline.execute()
        self._hear({name.decode(): Report.model_validate_json(told) for name, told in reports.items()})
        if self._to_announce is not None:
            self._cut(self._to_announce)
            self._to_announce = None
            await self._redis.set(self._limit_key, self._accepted, ex=LIFTED_AFTER_SECONDS)
        elif accepted and left_ms > 0:
            # The key's remaining life dates the refusal, so no two clocks have to agree.
            self._accepted = int(accepted)
            self._refused_at = time.monotonic() - LIFTED_AFTER_SECONDS + left_ms / 1000

    def _hear(self, reports: dict[str, Report]) -> None:
        """Notes when each replica's report last changed."""
        now, before = time.monotonic(), self._heard
        self._heard = {
            name: before[name] if name in before and before[name][0].beat == report.beat else (report, now)
            for name, report in reports.items()
            if name != self._name
        }

    def _others(self) -> list[Report]:
        return [report for report, at in self._heard.values() if time.monotonic() - at < SILENT_SECONDS]

    def _wanted(self) -> Counter[UUID]:
        return self.turns.wanted() + self._retrying

    def _cut(self, held: int) -> None:
        self._accepted = max(1, held + sum(other.held for other in self._others()))
        self._refused_at = time.monotonic()

    def _resize(self) -> None:
        size = limit = grown(self._accepted, time.monotonic() - self._refused_at)
        if others := self._others():
            fair = share(limit, self._wanted(), [other.wanted for other in others])
            size = min(fair, limit - sum(other.held for other in others))
        self.turns.resize(size)
