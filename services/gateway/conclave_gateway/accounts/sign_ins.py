"""A browser's sign-in: a random token in an HttpOnly cookie, and its digest in the database."""

import secrets
from datetime import datetime, timedelta
from uuid import UUID

from fastapi import Request, Response

from conclave_gateway.accounts.store import Account, digest
from conclave_gateway.context import Gateway
from conclave_shared.store.database import Session
from conclave_shared.values import Frozen, shorten

COOKIE = "conclave_sign_in"
LIFETIME = timedelta(days=30)
MAX_USER_AGENT_CHARACTERS = 300

_ACCOUNT = """
SELECT a.* FROM sign_ins s JOIN accounts a ON a.id = s.account_id
WHERE s.digest = %(digest)s AND s.expires_at > now()
"""
_OPEN = """
WITH expired AS (DELETE FROM sign_ins WHERE expires_at < now())
INSERT INTO sign_ins (account_id, digest, user_agent, expires_at)
VALUES (%(account)s, %(digest)s, %(agent)s, now() + %(lifetime)s)
"""
_LIST = """
SELECT id, user_agent, created_at, digest = %(digest)s AS current FROM sign_ins
WHERE account_id = %(account)s AND expires_at > now() ORDER BY created_at DESC
"""


class SignIn(Frozen):
    id: UUID
    user_agent: str
    created_at: datetime
    current: bool


async def account_by_sign_in(session: Session, token: str) -> Account | None:
    row = await session.first(_ACCOUNT, {"digest": digest(token)})
    return Account.model_validate(row) if row else None


async def open_sign_in(session: Session, account_id: UUID, user_agent: str = "") -> str:
    """Returns the cookie's value."""
    token = secrets.token_urlsafe(32)
    agent = shorten(user_agent, MAX_USER_AGENT_CHARACTERS)
    await session.execute(
        _OPEN, {"account": account_id, "digest": digest(token), "agent": agent, "lifetime": LIFETIME}
    )
    return token


async def sign_browser_in(gateway: Gateway, request: Request, response: Response, account_id: UUID) -> None:
    await _close_current(gateway.database, request)
    response.set_cookie(
        COOKIE,
        await open_sign_in(gateway.database, account_id, request.headers.get("user-agent", "")),
        max_age=int(LIFETIME.total_seconds()),
        httponly=True,
        samesite="lax",
        secure=is_https(gateway, request),
    )


async def sign_browser_out(gateway: Gateway, request: Request, response: Response) -> None:
    await _close_current(gateway.database, request)
    response.delete_cookie(COOKIE, httponly=True, secure=is_https(gateway, request))


async def list_sign_ins(session: Session, account_id: UUID, current_token: str | None) -> list[SignIn]:
    rows = await session.rows(_LIST, {"account": account_id, "digest": digest(current_token or "")})
    return [SignIn.model_validate(row) for row in rows]


async def close_sign_in(session: Session, account_id: UUID, sign_in_id: UUID) -> bool:
    sql = "DELETE FROM sign_ins WHERE id = %(id)s AND account_id = %(account)s"
    return bool(await session.execute(sql, {"id": sign_in_id, "account": account_id}))


async def close_sign_ins(session: Session, account_id: UUID, *, but: str | None = None) -> None:
    sql = "DELETE FROM sign_ins WHERE account_id = %(account)s AND digest <> %(kept)s"
    await session.execute(sql, {"account": account_id, "kept": digest(but or "")})


def public_url(gateway: Gateway, request: Request) -> str:
    return (gateway.runtime.settings.public_url or str(request.base_url)).rstrip("/")


def is_https(gateway: Gateway, request: Request) -> bool:
    return public_url(gateway, request).startswith("https:")


async def _close_current(session: Session, request: Request) -> None:
    if token := request.cookies.get(COOKIE):
        await session.execute("DELETE FROM sign_ins WHERE digest = %(digest)s", {"digest": digest(token)})
