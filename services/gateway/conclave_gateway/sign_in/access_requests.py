"""Tells someone who awaits approval from someone who mistyped, without telling which accounts exist.

The hash of the password last given at sign-up is kept, whether or not the address was free. Only those who
know that password hear that their request is not approved, which is nothing that they did not know.
Losing Redis loses only that wording.
"""

from contextlib import suppress
from datetime import timedelta

from redis.exceptions import RedisError

from conclave_gateway.accounts.passwords import matches
from conclave_gateway.accounts.store import digest
from conclave_shared.stages.runtime import Runtime

KEPT_FOR = timedelta(days=30)


async def remember_request(runtime: Runtime, email: str, hashed: str) -> None:
    with suppress(RedisError, OSError):
        await runtime.redis.set(_key(runtime, email), hashed, ex=KEPT_FOR)


async def made_request(runtime: Runtime, email: str, password: str) -> bool:
    hashed = None
    with suppress(RedisError, OSError):
        hashed = await runtime.redis.get(_key(runtime, email))
    return await matches(password, hashed.decode() if isinstance(hashed, bytes) else None)


async def forget_request(runtime: Runtime, email: str) -> None:
    with suppress(RedisError, OSError):
        await runtime.redis.delete(_key(runtime, email))


def _key(runtime: Runtime, email: str) -> str:
    return f"{runtime.settings.topic_prefix}:access-request:{digest(email.casefold()).hex()}"
