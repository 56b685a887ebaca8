"""Accounts and their API keys. A key is stored as its digest and cannot be read back."""

import hashlib
import secrets
from typing import Literal
from uuid import UUID

from conclave_shared.store.database import Session
from conclave_shared.values import Frozen

FIRST_ADMIN_EMAIL = "admin@localhost"
_ADMIN_KEY_NAME = "CONCLAVE_ADMIN_KEY"

AccountStatus = Literal["pending", "approved", "suspended"]

_BY_KEY = """
SELECT a.* FROM api_keys k JOIN accounts a ON a.id = k.account_id
WHERE k.digest = %(digest)s AND k.revoked_at IS NULL
"""
_CREATE = """
INSERT INTO accounts (email, name, email_verified, status, is_admin, events_enabled)
VALUES (lower(%(email)s), %(name)s, %(verified)s, %(status)s, %(admin)s, %(events)s)
ON CONFLICT (email) DO NOTHING RETURNING *
"""
_CREATE_FIRST_ADMIN = """
INSERT INTO accounts (email, email_verified, status, is_admin, is_first_admin)
VALUES (%(email)s, true, 'approved', true, true)
ON CONFLICT (email) DO UPDATE SET is_first_admin = true RETURNING id
"""
_ADD_KEY = """
INSERT INTO api_keys (account_id, name, hint, digest) VALUES (%(account)s, %(name)s, %(hint)s, %(digest)s)
ON CONFLICT (digest) DO NOTHING
"""
_DROP_OTHER_KEYS = """
DELETE FROM api_keys WHERE account_id = %(account)s AND hint = '' AND digest <> %(digest)s
"""


class Account(Frozen):
    id: UUID
    email: str
    name: str
    status: AccountStatus
    is_admin: bool
    events_enabled: bool
    default_pack: str
    blocked_domains: tuple[str, ...]
    instructions: str = ""
    """Who I am and how I want answers. Every run of the account gets them."""


async def account_by_key(session: Session, key: str) -> Account | None:
    row = await session.first(_BY_KEY, {"digest": digest(key)})
    return Account.model_validate(row) if row else None


async def account_by_email(session: Session, email: str) -> Account | None:
    row = await session.first("SELECT * FROM accounts WHERE email = lower(%(email)s)", {"email": email})
    return Account.model_validate(row) if row else None


async def create_account(
    session: Session,
    email: str,
    *,
    name: str = "",
    admin: bool = False,
    pending: bool = False,
    events: bool = False,
    verified: bool = True,
) -> Account | None:
    """None if the address is taken. It is not `verified` when only its claimant vouches for it."""
    params = {
        "email": email,
        "name": name,
        "verified": verified,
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


async def first_admin_id(session: Session) -> UUID:
    """The account is made on first need. It has no password until a person takes it over."""
    row = await session.first("SELECT id FROM accounts WHERE is_first_admin")
    admin_id: UUID = (row or await session.one(_CREATE_FIRST_ADMIN, {"email": FIRST_ADMIN_EMAIL}))["id"]
    return admin_id


async def adopt_admin_key(session: Session, key: str) -> None:
    """Gives the first administrator this key, in place of the one that the setting held before."""
    params = {
        "account": await first_admin_id(session),
        "name": _ADMIN_KEY_NAME,
        "hint": "",
        "digest": digest(key),
    }
    await session.execute(_DROP_OTHER_KEYS, params)
    await session.execute(_ADD_KEY, params)


def digest(secret: str) -> bytes:
    """A fast hash is enough for a secret that is long and random."""
    return hashlib.sha256(secret.encode()).digest()
