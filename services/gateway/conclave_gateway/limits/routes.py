from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from uuid import UUID

from fastapi import APIRouter, FastAPI

from conclave_gateway.accounts.access import Admin, Member
from conclave_gateway.administration.editing import editing
from conclave_gateway.audit.log import record
from conclave_gateway.context import Context
from conclave_gateway.limits import store
from conclave_gateway.limits.retention import keep_applying_retention
from conclave_gateway.limits.schemas import AccountLimits, AccountUse, InstanceLimits
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.jobs.background import in_background


@asynccontextmanager
async def _retaining(app: FastAPI) -> AsyncIterator[None]:
    async with in_background(keep_applying_retention(app.state.gateway.runtime)):
        yield


router = APIRouter(prefix="/api/v1", tags=["limits"], lifespan=_retaining)


@router.get("/me/usage")
async def read_my_usage(gateway: Context, account: Member) -> AccountUse:
    return await store.read_use(gateway.database, account.id)


@router.get("/admin/limits")
async def read_instance_limits(gateway: Context, _: Admin, version: ReadVersion) -> InstanceLimits:
    return version.shown(await store.read_instance(gateway.database))


@router.put("/admin/limits")
async def save_instance_limits(
    gateway: Context, admin: Admin, given: InstanceLimits, version: SavedVersion
) -> InstanceLimits:
    """Budgets apply from the next call, to runs under way too. Retention applies within ten minutes."""
    async with editing(gateway.database, admin.id) as edit:
        version.check(before := await store.read_instance(edit.transaction))
        await store.save_instance(edit.transaction, given)
        await edit.log("limits.changed", "", before, given)
    return version.shown(given)


@router.get("/admin/accounts/{account_id}/limits")
async def read_account_limits(
    gateway: Context, _: Admin, account_id: UUID, version: ReadVersion
) -> AccountLimits:
    return version.shown(await store.read_account(gateway.database, account_id))


@router.put("/admin/accounts/{account_id}/limits")
async def save_account_limits(
    gateway: Context, admin: Admin, account_id: UUID, given: AccountLimits, version: SavedVersion
) -> AccountLimits:
    async with editing(gateway.database, admin.id) as edit:
        version.check(before := await store.read_account(edit.transaction, account_id))
        await store.save_account(edit.transaction, account_id, given)
        await record(edit.transaction, admin.id, "limits.changed", account_id, before=before, after=given)
    return version.shown(given)


@router.get("/admin/accounts/{account_id}/usage")
async def read_account_usage(gateway: Context, _: Admin, account_id: UUID) -> AccountUse:
    await store.read_account(gateway.database, account_id)
    return await store.read_use(gateway.database, account_id)
