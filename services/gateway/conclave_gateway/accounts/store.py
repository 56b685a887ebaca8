"""Accounts and their API keys. A key is stored as its digest and cannot be read back."""

import hashlib
import secrets
from typing import Literal
from uuid import UUID

from conclave_shared.store.database import Session
from conclave_shared.values import Frozen

FIRST_ADMIN_EMAIL = "admin@localhost"
_ADMIN_KEY_NAME = "CONCLAVE_ADMIN_KEY"

_BY_KEY = """
SELECT a.* FROM api_keys k JOIN accounts a ON a.id = k.account_id
WHERE k.digest = %(digest)s AND k.revoked_at IS NULL
"""
_CREATE = """
INSERT INTO accounts (email, status, is_admin, events_enabled)
VALUES (lower(%(email)s), %(status)s, %(admin)s, %(events)s) ON CONFLICT (email) DO NOTHING RETURNING *
"""
_ADD_KEY = """
INSERT INTO api_keys (account_id, name, hint, digest) VALUES (%(account)s, %(name)s, %(hint)s, %(digest)s)
ON CONFLICT (digest) DO NOTHING
"""
_DROP_OTHER_KEYS = """
DELETE FROM api_keys WHERE account_id = %(account)s AND name = %(name)s AND digest <> %(digest)s
"""


class Account(Frozen):
    id: UUID
    email: str
    name: str
    status: Literal["pending", "approved", "suspended"]
    is_admin: bool
    events_enabled: bool
    default_pack: str
    blocked_domains: tuple[str, ...]


async def account_by_key(session: Session, key: str) -> Account | None:
    row = await session.first(_BY_KEY, {"digest": digest(key)})
    return Account.model_validate(row) if row else None


async def create_account(
    session: Session, email: str, *, admin: bool = False, pending: bool = False, events: bool = False
) -> Account | None:
    """None if the address is taken."""
    params = {
        "email": email,
        "status": "pending" if pending else "approved",
        "admin": admin,
        "events": events,
    }
    row = await session.first(_CREATE, params)
    return Account.model_validate(row) if row else None


async def issue_key(session: Session, account_id: UUID, name: str) -> str:
    key = f"ck_{secrets.token_urlsafe(32)}"
    await session.execute(
        _ADD_KEY, {"account": account_id, "name": name, "hint": key[-4:], "digest": digest(key)}
    )
    return key


async def adopt_admin_key(session: Session, key: str) -> None:
    """Gives the first administrator this key, in place of the one that the setting held before."""
    await create_account(session, FIRST_ADMIN_EMAIL, admin=True)
    admin = await session.one("SELECT id FROM accounts WHERE email = %(email)s", {"email": FIRST_ADMIN_EMAIL})
    params = {"account": admin["id"], "name": _ADMIN_KEY_NAME, "hint": "", "digest": digest(key)}
    await session.execute(_DROP_OTHER_KEYS, params)
    await session.execute(_ADD_KEY, params)


def digest(secret: str) -> bytes:
    """A fast hash is enough for a secret that is long and random."""
    return hashlib.sha256(secret.encode()).digest()
