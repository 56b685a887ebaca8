"""Served under the prefix of the calibration routes."""

from pathlib import PurePath
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, UploadFile
from starlette.concurrency import run_in_threadpool

from conclave_gateway.accounts.access import Admin
from conclave_gateway.calibration.checkers import lifecycle, set_store
from conclave_gateway.calibration.checkers.campaign_store import latest_campaigns, load_campaign, record_of
from conclave_gateway.calibration.checkers.schemas import (
    Checker,
    CheckerCampaign,
    CheckerCampaignRequest,
    CheckerCampaignSummary,
    CheckerEstimate,
    CheckerRecord,
    Checkers,
    StoredClaimSet,
)
from conclave_gateway.calibration.planning import measured_model
from conclave_gateway.calibration.schemas import MAX_MODEL_CHARACTERS, MAX_NAME_CHARACTERS
from conclave_gateway.context import Context, Wait
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.calibration.claim_files import MAX_FILE_BYTES, read_claims
from conclave_shared.calibration.claims import ClaimSet
from conclave_shared.calibration.reading import CaseError
from conclave_shared.configuration.casting import candidates
from conclave_shared.jobs.transitions import transition
from conclave_shared.values import shorten, storable

router = APIRouter(prefix="/checkers")


@router.get("")
async def list_checkers(gateway: Context, _: Admin) -> Checkers:
    """The active models that can check statements."""
    setup = await gateway.runtime.setups.current()
    able = sorted(model.id for model in candidates(setup, "checker"))
    models = [Checker(id=model, record=await record_of(gateway.database, setup, model)) for model in able]
    return Checkers(models=tuple(models), in_use=measured_model(setup, "checker", None).id if able else None)


@router.get("/record")
async def read_checker_record(
    gateway: Context, _: Admin, model: Annotated[str, Query(max_length=MAX_MODEL_CHARACTERS)]
) -> CheckerRecord | None:
    """Null for a model that has completed no campaign on the instance's claims."""
    return await record_of(gateway.database, await gateway.runtime.setups.current(), storable(model))


@router.get("/sets")
async def list_claim_sets(gateway: Context, _: Admin) -> list[StoredClaimSet]:
    return await set_store.list_sets(gateway.database)


@router.post("/sets", status_code=201)
async def import_claim_set(gateway: Context, _: Admin, file: UploadFile) -> StoredClaimSet:
    """Labelled claims in YAML or JSON lines, named after their file."""
    path = PurePath(storable(file.filename or "claims.yaml"))
    try:
        sources = await run_in_threadpool(read_claims, path.name, await file.read(MAX_FILE_BYTES + 1))
    except CaseError as error:
        raise Refusal(422, error.cause) from None
    name = shorten(path.stem.strip() or "claims", MAX_NAME_CHARACTERS)
    async with gateway.database.transaction() as transaction:
        return await set_store.add_set(transaction, name, sources)


@router.get("/sets/{id}")
async def read_claim_set(gateway: Context, _: Admin, id: UUID) -> ClaimSet:
    if not (found := await set_store.load_sets(gateway.database, id)):
        raise not_found()
    return found[0]


@router.delete("/sets/{id}", status_code=204)
async def delete_claim_set(gateway: Context, _: Admin, id: UUID) -> None:
    """Past campaigns keep its claims and their results."""
    await set_store.delete_set(gateway.database, id)


@router.post("/estimate")
async def estimate_checker_campaign(
    gateway: Context, _: Admin, request: CheckerCampaignRequest
) -> CheckerEstimate:
    """Calls no model."""
    setup = await gateway.runtime.setups.current()
    return lifecycle.estimate(setup, await lifecycle.plan_of(gateway.database, setup, request))


@router.post("/campaigns", status_code=202)
async def start_checker_campaign(
    gateway: Context, admin: Admin, request: CheckerCampaignRequest
) -> CheckerCampaign:
    return await load_campaign(gateway.database, await lifecycle.start(gateway.runtime, admin.id, request))


@router.get("/campaigns")
async def list_checker_campaigns(gateway: Context, _: Admin) -> list[CheckerCampaignSummary]:
    """The 50 latest, newest first."""
    return await latest_campaigns(gateway.database)


@router.get("/campaigns/{id}")
async def read_checker_campaign(gateway: Context, _: Admin, id: UUID, wait: Wait = 0) -> CheckerCampaign:
    campaign = await load_campaign(gateway.database, id)
    if wait and campaign.status == "running":
        await gateway.watchers.until_ended(id, wait)
        return await load_campaign(gateway.database, id)
    return campaign


@router.post("/campaigns/{id}/stop")
async def stop_checker_campaign(gateway: Context, _: Admin, id: UUID) -> CheckerCampaign:
    """The call in flight finishes and counts; no other starts."""
    campaign = await load_campaign(gateway.database, id)
    async with transition(gateway.runtime) as stopping:
        await stopping.stop(campaign.id)
    return await load_campaign(gateway.database, id)


@router.post("/campaigns/{id}/resume", status_code=202)
async def resume_checker_campaign(gateway: Context, _: Admin, id: UUID) -> CheckerCampaign:
    await lifecycle.resume(gateway.runtime, await load_campaign(gateway.database, id))
    return await load_campaign(gateway.database, id)
