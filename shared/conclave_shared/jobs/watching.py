"""The reading end of the live feed: one subscription per process, and two flags per reader."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from psycopg import OperationalError
from redis.asyncio import Redis
from redis.exceptions import RedisError

from conclave_shared.jobs.live import CHANGED, ENDED, WRITTEN, channel, draft_key
from conclave_shared.store.database import Database

POLL_SECONDS = 3.0
POLL_WITHOUT_FEED_SECONDS = 0.5

log = logging.getLogger(__name__)

_ENDED = """
SELECT watched AS id FROM unnest(%(ids)s::text[]) watched
WHERE (SELECT status FROM jobs WHERE id = watched::uuid) IS DISTINCT FROM 'running'
"""


class Watch:
    """News is never queued, so a slow reader costs no memory."""

    def __init__(self, wakes_on: str) -> None:
        self._wakes_on = wakes_on
        self._woken = asyncio.Event()
        self._changed = False

    def tell(self, news: str) -> None:
        if news in self._wakes_on:
            self._changed |= news != WRITTEN
            self._woken.set()

    async def wait(self, at_most_seconds: float) -> bool:
        """True if the job should be read again; False if only its draft has grown."""
        try:
            async with asyncio.timeout(at_most_seconds):
                await self._woken.wait()
        except TimeoutError:
            return True
        changed, self._changed = self._changed, False
        self._woken.clear()
        return changed


class Watchers:
    def __init__(self, database: Database, redis: Redis, prefix: str) -> None:
        self._database = database
        self._redis = redis
        self._channel = channel(prefix)
        self._watches: dict[str, set[Watch]] = defaultdict(set)
        self.listening = False
        self.closing = False

    @property
    def poll_seconds(self) -> float:
        """News can be lost even while the feed is up, so the database is always asked too."""
        return POLL_SECONDS if self.listening else POLL_WITHOUT_FEED_SECONDS

    @contextmanager
    def watch(self, job_id: UUID, wakes_on: str = CHANGED + ENDED + WRITTEN) -> Iterator[Watch]:
        """Enter before reading the job, so that no change slips in between."""
        watch, key = Watch(wakes_on), str(job_id)
        self._watches[key].add(watch)
        try:
            yield watch
        finally:
            self._watches[key].remove(watch)
            if not self._watches[key]:
                del self._watches[key]

    async def until_ended(self, job_id: UUID, seconds: float) -> None:
        """Returns early when the job ends or vanishes, or when the gateway shuts down."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        with self.watch(job_id, ENDED) as watch:
            while (
                not self.closing and (left := deadline - loop.time()) > 0 and await self._is_running(job_id)
            ):
                await watch.wait(left)

    async def read_draft(self, call_id: UUID, offset: int) -> bytes:
        with suppress(RedisError, OSError):
            written = await self._redis.getrange(draft_key(call_id), offset, -1)
            return written if isinstance(written, bytes) else b""
        return b""

    def close(self) -> None:
        self.closing = True
        self._wake_all()

    async def listen(self) -> None:
        while True:
            try:
                await self._relay()
            except (RedisError, OSError) as error:
                if self.listening:
                    log.warning("The live feed is unavailable, so readers poll the database: %s", error)
            self.listening = False
            await asyncio.sleep(1)

    async def poll_endings(self) -> None:
        """One query for all who wait, however many they are."""
        while True:
            await asyncio.sleep(self.poll_seconds)
            if watched := list(self._watches):
                with suppress(OperationalError):
                    for row in await self._database.rows(_ENDED, {"ids": watched}):
                        self._tell(row["id"], ENDED)

    async def _relay(self) -> None:
        async with self._redis.pubsub(ignore_subscribe_messages=True) as feed:
            await feed.subscribe(self._channel)
            self.listening = True
            self._wake_all()
            while True:
                message = await feed.get_message(timeout=30)
                for news in message["data"].decode(errors="replace").split() if message else ():
                    self._tell(news[1:], news[0])

    def _tell(self, job_id: str, news: str) -> None:
        for watch in self._watches.get(job_id, ()):
            watch.tell(news)

    def _wake_all(self) -> None:
        for job_id in self._watches:
            self._tell(job_id, ENDED)

    async def _is_running(self, job_id: UUID) -> bool:
        sql = "SELECT FROM jobs WHERE id = %(id)s AND status = 'running'"
        return bool(await self._database.rows(sql, {"id": job_id}))
