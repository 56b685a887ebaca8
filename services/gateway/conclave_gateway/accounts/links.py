"""One-time links. The token is in the address's fragment, which browsers send to no server."""

import secrets
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from conclave_gateway.accounts.store import FIRST_ADMIN_EMAIL, digest, first_admin_id
from conclave_shared.store.database import Session
from conclave_shared.values import Frozen

LIFETIME = timedelta(hours=24)

Purpose = Literal["first_admin", "sign_in", "reset"]

_ISSUE = """
INSERT INTO links VALUES (%(account)s, %(digest)s, %(purpose)s, now() + %(lifetime)s)
ON CONFLICT (account_id) DO UPDATE
SET digest = excluded.digest, purpose = excluded.purpose, expires_at = excluded.expires_at
RETURNING expires_at
"""
_FIND = """
SELECT l.account_id, l.purpose, a.email FROM links l JOIN accounts a ON a.id = l.account_id
WHERE l.digest = %(digest)s AND l.expires_at > now()
"""
_PERSON_IS_ADMIN = """
SELECT FROM accounts WHERE is_admin AND status = 'approved'
   AND (email <> %(placeholder)s OR EXISTS (SELECT FROM passwords WHERE account_id = id)) LIMIT 1
"""


class IssuedLink(Frozen):
    url: str
    expires_at: datetime


class Link(Frozen):
    account_id: UUID
    purpose: Purpose
    email: str


async def issue_link(session: Session, base_url: str, account_id: UUID, purpose: Purpose) -> IssuedLink:
    """Voids the account's previous link."""
    token = secrets.token_urlsafe(32)
    params = {"account": account_id, "digest": digest(token), "purpose": purpose, "lifetime": LIFETIME}
    row = await session.one(_ISSUE, params)
    return IssuedLink(url=f"{base_url.rstrip('/')}/link#{token}", expires_at=row["expires_at"])


async def first_admin_link(session: Session, base_url: str) -> IssuedLink | None:
    """None once a person is an administrator."""
    if await _a_person_is_admin(session):
        return None
    return await issue_link(session, base_url, await first_admin_id(session), "first_admin")


async def find_link(session: Session, token: str) -> Link | None:
    row = await session.first(_FIND, {"digest": digest(token)})
    if row is None or (row["purpose"] == "first_admin" and await _a_person_is_admin(session)):
        return None
    return Link.model_validate(row)


async def use_up(session: Session, token: str) -> bool:
    """False if someone else just did."""
    return bool(await session.execute("DELETE FROM links WHERE digest = %(d)s", {"d": digest(token)}))


async def _a_person_is_admin(session: Session) -> bool:
    return bool(await session.rows(_PERSON_IS_ADMIN, {"placeholder": FIRST_ADMIN_EMAIL}))
