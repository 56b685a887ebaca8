"""Passwords, hashed with Argon2id off the event loop."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from conclave_shared.store.database import Session

# OWASP's parameters. Two threads bound the memory and processor time that a flood of attempts can take.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "passwords")

_STORE = """
INSERT INTO passwords VALUES (%(account)s, %(hash)s) ON CONFLICT (account_id) DO UPDATE SET hash = %(hash)s
"""


async def hash_password(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, _HASHER.hash, _encoded(password))


async def matches(password: str, stored: str | None) -> bool:
    """Takes as long without a stored hash, so that time does not tell which accounts exist."""
    if stored is None:
        await hash_password(password)
        return False
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _THREADS, _HASHER.verify, stored, _encoded(password)
        )
    except VerificationError:
        return False


async def stored_hash(session: Session, email: str) -> str | None:
    sql = "SELECT hash FROM passwords JOIN accounts ON id = account_id WHERE email = lower(%(email)s)"
    row = await session.first(sql, {"email": email})
    return row["hash"] if row else None


async def store_hash(session: Session, account_id: UUID, hashed: str) -> None:
    await session.execute(_STORE, {"account": account_id, "hash": hashed})


def _encoded(password: str) -> bytes:
    """Keyboards disagree on whether an accented letter is one character or two."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
