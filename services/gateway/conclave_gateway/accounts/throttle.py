"""Counts attempts in Redis, so that the limits hold across gateways."""

import math
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from fastapi import Request
from redis.exceptions import RedisError

from conclave_gateway.accounts import notices
from conclave_gateway.accounts.store import digest
from conclave_gateway.problems import Refusal
from conclave_shared.stages.runtime import Runtime

WINDOW_SECONDS = 900
MAX_FAILURES_PER_ACCOUNT_AND_CLIENT = 10
MAX_FAILURES_PER_ACCOUNT = 50
MAX_FAILURES_PER_CLIENT = 200
MAX_SIGN_UPS_PER_CLIENT = 30

# A refused attempt counts nowhere: one client cannot use up an account's allowance and lock its owner out.
_TAKE = """
for n, key in ipairs(KEYS) do
    if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[n + 1]) then
        return math.max(redis.call('TTL', key), 1)
    end
end
for _, key in ipairs(KEYS) do
    if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[1]) end
end
return 0
"""
_GIVE_BACK = """
for _, key in ipairs(KEYS) do
    if redis.call('DECR', key) <= 0 then redis.call('DEL', key) end
end
"""


@dataclass(frozen=True)
class _Allowance:
    subject: str
    attempts: int
    email: str = ""
    """Whose lock-out it is part of."""


@asynccontextmanager
async def password_attempt(runtime: Runtime, request: Request, email: str) -> AsyncIterator[None]:
    """Counted before the block, so that parallel guesses gain nothing; forgiven unless the block raises."""
    client = f"client {_client(request)}"
    allowances = (
        _Allowance(client, MAX_FAILURES_PER_ACCOUNT_AND_CLIENT, email),
        _Allowance("any client", MAX_FAILURES_PER_ACCOUNT, email),
        _Allowance(client, MAX_FAILURES_PER_CLIENT),
    )
    await _take(runtime, allowances)
    yield
    with suppress(RedisError, OSError):
        await runtime.redis.register_script(_GIVE_BACK)(_keys(runtime, allowances))


async def lift_lock_out(runtime: Runtime, email: str) -> None:
    """For every client: the failures were about a password that is gone."""
    with suppress(RedisError, OSError):
        async for key in runtime.redis.scan_iter(f"{_prefix(runtime, email)}:*", count=1_000):
            await runtime.redis.delete(key)


async def count_sign_up(runtime: Runtime, request: Request) -> None:
    await _take(runtime, [_Allowance(f"sign-up {_client(request)}", MAX_SIGN_UPS_PER_CLIENT)])


async def _take(runtime: Runtime, allowances: Sequence[_Allowance]) -> None:
    arguments = [WINDOW_SECONDS, *(allowance.attempts for allowance in allowances)]
    try:
        wait_seconds = await runtime.redis.register_script(_TAKE)(_keys(runtime, allowances), arguments)
    except (RedisError, OSError):
        raise Refusal(503, notices.THROTTLE_UNAVAILABLE(), headers={"Retry-After": "5"}) from None
    if wait_seconds:
        cause = notices.TOO_MANY_ATTEMPTS(minutes=math.ceil(wait_seconds / 60))
        raise Refusal(429, cause, headers={"Retry-After": str(wait_seconds)})


def _keys(runtime: Runtime, allowances: Sequence[_Allowance]) -> list[str]:
    return [f"{_prefix(runtime, each.email)}:{digest(each.subject).hex()}" for each in allowances]


def _prefix(runtime: Runtime, email: str) -> str:
    return f"{runtime.settings.topic_prefix}:attempts:{digest(email.casefold()).hex()}"


def _client(request: Request) -> str:
    return request.client.host if request.client else ""
