from uuid import UUID

from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.follow_ups.open_points import FollowUp, follow_ups
from conclave_gateway.runs.store import load_run

router = APIRouter(prefix="/api/v1/runs", tags=["runs"])


@router.get("/{run_id}/follow-ups")
async def list_follow_ups(gateway: Context, account: Member, run_id: UUID) -> list[FollowUp]:
    """At most four, and none when the run left nothing open. No model is called."""
    return follow_ups(await load_run(gateway.database, account.id, run_id))
