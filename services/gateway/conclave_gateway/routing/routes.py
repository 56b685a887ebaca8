from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.routing.outlook import with_outlook
from conclave_gateway.runs.admission import prepare
from conclave_gateway.short_requests import ask_service
from conclave_shared.runs.request import RunRequest
from conclave_shared.runs.routing import ROUTE_PREVIEW, Proposal

PREVIEW_TIMEOUT_SECONDS = 60

router = APIRouter(prefix="/api/v1/routing", tags=["routing"])


@router.post("/preview")
async def preview_routing(gateway: Context, account: Member, request: RunRequest) -> Proposal:
    """Takes the body of a run. A launch of the same question within the hour reuses the result."""
    job = await prepare(gateway.runtime, account, request)
    proposal = await ask_service(
        gateway,
        account.id,
        "router",
        ROUTE_PREVIEW,
        job.input,
        Proposal,
        timeout_seconds=PREVIEW_TIMEOUT_SECONDS,
    )
    return await with_outlook(gateway, account.id, job.input, proposal)
