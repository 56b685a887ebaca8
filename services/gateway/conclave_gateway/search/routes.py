from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.allowance import SEARCH_TESTS, count_test
from conclave_gateway.administration.editing import editing
from conclave_gateway.context import Context
from conclave_gateway.search.settings import WebSearchSettings, read_search, save_search
from conclave_gateway.short_requests import ask_service
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.connection_tests.search import (
    SEARCH_STATUS,
    SEARCH_TEST,
    SearchStatus,
    SearchTest,
    SearchTestResult,
)
from conclave_shared.values import Frozen

router = APIRouter(prefix="/api/v1/admin/search", tags=["search"])


@router.get("")
async def read_search_settings(gateway: Context, _: Admin, version: ReadVersion) -> WebSearchSettings:
    return version.shown(await read_search(gateway.database))


@router.put("")
async def save_search_settings(
    gateway: Context, admin: Admin, given: WebSearchSettings, version: SavedVersion
) -> WebSearchSettings:
    async with editing(gateway.database, admin.id) as edit:
        version.check(await read_search(edit.transaction))
        await save_search(edit, given)
    return version.shown(given)


@router.get("/status")
async def read_search_status(gateway: Context, admin: Admin) -> SearchStatus:
    return await ask_service(gateway, admin.id, "scout", SEARCH_STATUS, Frozen(), SearchStatus)


@router.post("/test")
async def run_search_test(gateway: Context, admin: Admin, given: SearchTest) -> SearchTestResult:
    """One charged search."""
    await count_test(gateway.database, SEARCH_TESTS)
    return await ask_service(gateway, admin.id, "scout", SEARCH_TEST, given, SearchTestResult)
