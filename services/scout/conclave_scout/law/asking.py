"""Puts requests to the services of law: journalled, within a time budget, and once a day at most."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from pydantic import BaseModel, ValidationError
from redis.exceptions import RedisError

from conclave_scout.budget import TimeBudget, in_time
from conclave_scout.clients.bounded_http import RemoteService
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.stages.work import Work

CACHE_SECONDS = 86_400

V = TypeVar("V", bound=BaseModel)


class Cache:
    """Holds answers only, never failures. Without Redis, every request goes out."""

    def __init__(self, work: Work, service: RemoteService, asked: BaseModel) -> None:
        self._redis = work.runtime.redis
        self._key = (
            f"{work.runtime.settings.topic_prefix}:law:{digest(service.name + asked.model_dump_json(), 32)}"
        )

    async def get(self, shape: type[V]) -> V | None:
        with suppress(RedisError, OSError, ValidationError):
            if stored := await self._redis.get(self._key):
                return shape.model_validate_json(stored)
        return None

    async def put(self, answer: BaseModel) -> None:
        with suppress(RedisError, OSError):
            await self._redis.set(self._key, answer.model_dump_json(), ex=CACHE_SECONDS)


async def ask(
    work: Work,
    budget: TimeBudget,
    key: str,
    service: RemoteService,
    asked: BaseModel,
    shape: type[V],
    request: Callable[[], Awaitable[Paid[V]]],
) -> V:
    """The cockpit shows `asked`, which is all that leaves. Raises StepFailed."""

    async def send(_: UUID) -> Paid[V]:
        return await in_time(budget, service, request)

    return await work.journal.call(key, shape, Call("search", "scout", service.name, asked), send)


def digest(text: str, length: int = 12) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]
