from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.allowance import Limit, count_test
from conclave_gateway.computing import Compute
from conclave_gateway.context import Context
from conclave_gateway.references.checking import ReferenceCheck, ReferenceReport, check
from conclave_gateway.short_requests import ask_service
from conclave_shared.connection_tests.law import LAW_STATUS, LAW_TEST, LawStatus, LawTest, LawTestResult
from conclave_shared.values import Frozen

LAW_TESTS = Limit("law", per_minute=10, per_hour=600)

router = APIRouter(prefix="/api/v1", tags=["law"])


@router.post("/references/check")
async def check_references(gateway: Context, compute: Compute, asked: ReferenceCheck) -> ReferenceReport:
    """Finds the legal references of a text and looks each one up. Calls no model."""
    return await compute.while_awaited(check(gateway, compute.account_id, asked.text))


@router.get("/admin/law")
async def read_law_status(gateway: Context, admin: Admin) -> LawStatus:
    return await ask_service(gateway, admin.id, "scout", LAW_STATUS, Frozen(), LawStatus)


@router.post("/admin/law/test")
async def run_law_test(gateway: Context, admin: Admin, given: LawTest) -> LawTestResult:
    """Looks one well-known text up."""
    await count_test(gateway.database, LAW_TESTS)
    return await ask_service(gateway, admin.id, "scout", LAW_TEST, given, LawTestResult)
