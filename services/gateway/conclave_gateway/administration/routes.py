from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Request

from conclave_gateway.accounts.access import Admin
from conclave_gateway.accounts.erasure import erase_account
from conclave_gateway.accounts.links import IssuedLink, issue_link
from conclave_gateway.accounts.sign_ins import public_url
from conclave_gateway.accounts.store import AccountStatus, create_account
from conclave_gateway.administration import notices
from conclave_gateway.administration.rights import change_rights, lock_other_account
from conclave_gateway.administration.schemas import (
    AccountListing,
    Invitation,
    Invited,
    ManagedAccount,
    RightsChange,
)
from conclave_gateway.audit.log import record
from conclave_gateway.context import Context
from conclave_gateway.paging import Page, page_of
from conclave_gateway.problems import Refusal
from conclave_shared.jobs.transitions import transition

router = APIRouter(prefix="/api/v1/admin/accounts", tags=["administration"])

_ACCOUNTS = """
SELECT * FROM accounts
WHERE created_at < coalesce(%(before)s::timestamptz, 'infinity') AND status = coalesce(%(status)s, status)
  AND {search}
ORDER BY created_at DESC LIMIT %(limit)s + 1
"""


@router.get("")
async def list_accounts(
    gateway: Context, _: Admin, listing: Annotated[AccountListing, Query()]
) -> Page[ManagedAccount]:
    search = listing.search("strpos(searchable(email || ' ' || name), {word}) > 0")
    rows = await gateway.database.rows(_ACCOUNTS.format(search=search), listing.params)
    return Page[ManagedAccount].model_validate(page_of(rows, listing.limit, "created_at"))


@router.post("", status_code=201)
async def invite_account(gateway: Context, request: Request, admin: Admin, given: Invitation) -> Invited:
    """Creates an approved account, and a link with which its owner chooses a password."""
    async with gateway.database.transaction() as transaction:
        account = await create_account(transaction, given.email, name=given.name)
        if account is None:
            raise Refusal(409, notices.ALREADY_INVITED(), field="email")
        await record(transaction, admin.id, "account.invited", account.id)
        link = await issue_link(transaction, public_url(gateway, request), account.id, "reset")
    return Invited(account_id=account.id, link=link)


@router.patch("/{account_id}")
async def change_account_rights(
    gateway: Context, admin: Admin, account_id: UUID, given: RightsChange
) -> ManagedAccount:
    async with transition(gateway.runtime) as change:
        return await change_rights(change, admin.id, account_id, given)


@router.post("/{account_id}/reset-link", status_code=201)
async def issue_reset_link(gateway: Context, request: Request, admin: Admin, account_id: UUID) -> IssuedLink:
    async with gateway.database.transaction() as transaction:
        await lock_other_account(transaction, admin.id, account_id)
        await record(transaction, admin.id, "account.link_issued", account_id)
        return await issue_link(transaction, public_url(gateway, request), account_id, "reset")


@router.delete("/{account_id}", status_code=204)
async def delete_account(
    gateway: Context, admin: Admin, account_id: UUID, status: AccountStatus | None = None
) -> None:
    """Deletes the account and everything that it has stored. With `status`, only if it still has that one."""
    async with transition(gateway.runtime) as change:
        rights = await lock_other_account(change.transaction, admin.id, account_id)
        if status not in (None, rights.status):
            raise Refusal(409, notices.ALREADY_DECIDED())
        await record(change.transaction, admin.id, "account.deleted", account_id)
        await erase_account(gateway.runtime, change, account_id)
