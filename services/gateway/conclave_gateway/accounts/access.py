"""The three rules that a route can declare: `SignedIn`, `Member` or `Admin`."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from conclave_gateway.accounts import notices
from conclave_gateway.accounts.store import Account, account_by_key
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _signed_in(gateway: Context, bearer: _Bearer) -> Account:
    account = await account_by_key(gateway.database, bearer.credentials) if bearer else None
    if account is None:
        raise Refusal(401, notices.NOT_SIGNED_IN(), headers={"WWW-Authenticate": "Bearer"})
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
