"""The three rules that a route can declare: `SignedIn`, `Member` or `Admin`."""

from typing import Annotated
from uuid import NAMESPACE_OID, uuid5

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPAuthorizationCredentials, HTTPBearer

from conclave_gateway.accounts import notices
from conclave_gateway.accounts.sign_ins import COOKIE, account_by_sign_in
from conclave_gateway.accounts.store import Account, account_by_key
from conclave_gateway.context import Context
from conclave_gateway.problems import CSRF_HEADER as CSRF_HEADER
from conclave_gateway.problems import Refusal
from conclave_shared.compute.turns import ON_BEHALF_OF

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
SignInToken = Annotated[str | None, Depends(APIKeyCookie(name=COOKIE, auto_error=False))]


async def from_our_pages(request: Request) -> None:
    """A browser lets no other origin add a header of its choice, since the gateway allows none by CORS."""
    if request.method not in ("GET", "HEAD") and CSRF_HEADER not in request.headers:
        raise Refusal(403, notices.CSRF_HEADER_MISSING(header=CSRF_HEADER))


async def _signed_in(gateway: Context, request: Request, bearer: _Bearer, token: SignInToken) -> Account:
    account = None
    # Until the account is known, its credential stands for it.
    ON_BEHALF_OF.set(uuid5(NAMESPACE_OID, ascii(bearer.credentials if bearer else token)))
    if bearer:
        account = await account_by_key(gateway.database, bearer.credentials)
    elif token:
        await from_our_pages(request)
        account = await account_by_sign_in(gateway.database, token)
    if account is None:
        raise Refusal(401, notices.NOT_SIGNED_IN(), headers={"WWW-Authenticate": "Bearer"})
    ON_BEHALF_OF.set(account.id)
    request.state.is_admin = account.is_admin
    return account


SignedIn = Annotated[Account, Depends(_signed_in)]
"""Any account, even one that is pending."""


async def approved(account: SignedIn) -> Account:
    if account.status != "approved":
        raise Refusal(
            403, notices.ACCOUNT_PENDING() if account.status == "pending" else notices.ACCOUNT_SUSPENDED()
        )
    return account


Member = Annotated[Account, Depends(approved)]


async def _admin(account: Member) -> Account:
    if not account.is_admin:
        raise Refusal(403, notices.ADMIN_ONLY())
    return account


Admin = Annotated[Account, Depends(_admin)]
