from collections.abc import Sequence
from uuid import UUID

from fastapi import APIRouter

from conclave_gateway.accounts.access import Admin
from conclave_gateway.calibration import case_routes, lifecycle, planning, reviewer_routes
from conclave_gateway.calibration.campaign_store import latest_campaigns, load_campaign, load_trials
from conclave_gateway.calibration.case_store import cases_in_force
from conclave_gateway.calibration.checkers import endpoints as checker_routes
from conclave_gateway.calibration.conformity import CampaignChange, change
from conclave_gateway.calibration.schemas import (
    Campaign,
    CampaignEstimate,
    CampaignRequest,
    CampaignSummary,
    CaseTrials,
)
from conclave_gateway.context import Context, Wait
from conclave_shared.jobs.transitions import transition

router = APIRouter(prefix="/api/v1/calibration", tags=["calibration"])
router.include_router(case_routes.router)
router.include_router(reviewer_routes.router)
router.include_router(checker_routes.router)


@router.post("/estimate")
async def estimate_campaign(gateway: Context, _: Admin, request: CampaignRequest) -> CampaignEstimate:
    """Calls no model."""
    setup = await gateway.runtime.setups.current()
    cases = planning.choose_cases(await cases_in_force(gateway.database), request)
    return planning.estimate(setup, planning.reviewer_model(setup, request.model), cases)


@router.post("/campaigns", status_code=202)
async def start_campaign(gateway: Context, admin: Admin, request: CampaignRequest) -> Campaign:
    return await load_campaign(gateway.database, await lifecycle.start(gateway.runtime, admin.id, request))


@router.get("/campaigns")
async def list_campaigns(gateway: Context, _: Admin) -> Sequence[CampaignSummary]:
    """The 50 latest, newest first."""
    return await latest_campaigns(gateway.database)


@router.get("/campaigns/{id}")
async def read_campaign(gateway: Context, _: Admin, id: UUID, wait: Wait = 0) -> Campaign:
    campaign = await load_campaign(gateway.database, id)
    if wait and campaign.status == "running":
        await gateway.watchers.until_ended(id, wait)
        return await load_campaign(gateway.database, id)
    return campaign


@router.get("/campaigns/{id}/cases/{case_id}")
async def read_trials(gateway: Context, _: Admin, id: UUID, case_id: UUID) -> CaseTrials:
    """A case as the campaign ran it, with each review and how it was matched."""
    return await load_trials(gateway.database, id, case_id)


@router.get("/campaigns/{id}/against/{other_id}")
async def compare_campaigns(gateway: Context, _: Admin, id: UUID, other_id: UUID) -> CampaignChange | None:
    """`before` is the other campaign. Null when the two decided no case in common."""
    before, after = [await load_campaign(gateway.database, each) for each in (other_id, id)]
    return change(before.cases, after.cases)


@router.post("/campaigns/{id}/stop")
async def stop_campaign(gateway: Context, _: Admin, id: UUID) -> Campaign:
    """Reviews in flight finish and count; no other starts."""
    campaign = await load_campaign(gateway.database, id)
    async with transition(gateway.runtime) as stopping:
        await stopping.stop(campaign.id)
    return await load_campaign(gateway.database, id)


@router.post("/campaigns/{id}/resume", status_code=202)
async def resume_campaign(gateway: Context, _: Admin, id: UUID) -> Campaign:
    await lifecycle.resume(gateway.runtime, await load_campaign(gateway.database, id))
    return await load_campaign(gateway.database, id)
