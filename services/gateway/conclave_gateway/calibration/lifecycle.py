"""Starts and resumes campaigns."""

from uuid import UUID, uuid4

from conclave_gateway.calibration import planning
from conclave_gateway.calibration.case_store import cases_in_force
from conclave_gateway.calibration.notices import ALREADY_RUNNING, NOT_RESUMABLE
from conclave_gateway.calibration.schemas import Campaign, CampaignRequest
from conclave_gateway.problems import Refusal
from conclave_shared.calibration.trials import CAMPAIGN, CampaignPlan
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session, jsonb

_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('conclave.campaigns'))"
_RUNNING = "SELECT id FROM campaigns JOIN jobs USING (id) WHERE model = %(model)s AND status = 'running'"
_ADD = """
INSERT INTO campaigns (id, model, temperature, prompts, case_ids, estimated_cost_usd)
VALUES (%(id)s, %(model)s, %(temperature)s, %(prompts)s, %(case_ids)s, %(estimate)s)
"""
_DROP_FAILED = "DELETE FROM trials WHERE campaign_id = %(id)s AND failure IS NOT NULL RETURNING step"


async def start(runtime: Runtime, account_id: UUID, request: CampaignRequest) -> UUID:
    setup = await runtime.setups.current()
    model = planning.reviewer_model(setup, request.model)
    cases = planning.choose_cases(await cases_in_force(runtime.database), request)
    case_ids = [each.id for each in cases]
    plan = CampaignPlan(model=model, temperature=planning.review_temperature(setup), case_ids=tuple(case_ids))
    job = NewJob(
        uuid4(), CAMPAIGN, account_id, plan, setup.revision, "roles", "background", "campaign.requested"
    )
    row = {
        "id": job.id,
        "model": model.id,
        "temperature": plan.temperature,
        "prompts": jsonb(planning.review_prompts(setup)),
        "case_ids": case_ids,
        "estimate": planning.estimate(setup, model, cases).cost_usd,
    }
    async with transition(runtime) as change:
        await _refuse_a_second(change.transaction, model.id)
        await change.submit(job)
        await change.transaction.execute(_ADD, row)
    return job.id


async def resume(runtime: Runtime, campaign: Campaign) -> None:
    """With the model, prompts and cases of its start. Graded trials are kept; failed ones are tried again."""
    setup = await runtime.setups.current()
    planning.reviewer_model(setup, campaign.model)
    async with transition(runtime) as change:
        await _refuse_a_second(change.transaction, campaign.model)
        if not await change.resume(campaign.id, setup.revision):
            raise Refusal(409, NOT_RESUMABLE())
        failed = await change.transaction.rows(_DROP_FAILED, {"id": campaign.id})
        # The journal would replay a failure as a failure.
        await change.forget_steps(campaign.id, "roles", [trial["step"] for trial in failed])


async def _refuse_a_second(transaction: Session, model: str) -> None:
    """A double click must not pay for the same measure twice."""
    await transaction.execute(_TAKE_TURN)
    if running := await transaction.first(_RUNNING, {"model": model}):
        raise Refusal(409, ALREADY_RUNNING(id=running["id"], model=model))
