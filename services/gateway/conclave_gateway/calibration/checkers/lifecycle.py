"""Plans, starts and resumes checkers' campaigns."""

from uuid import UUID, uuid4

from conclave_gateway.calibration.checkers.schemas import (
    CheckerCampaign,
    CheckerCampaignRequest,
    CheckerEstimate,
)
from conclave_gateway.calibration.checkers.set_store import load_sets
from conclave_gateway.calibration.notices import ALREADY_RUNNING, NO_CLAIM, NOT_RESUMABLE
from conclave_gateway.calibration.planning import frozen_prompts, list_price, measured_model, temperature_of
from conclave_gateway.problems import Refusal
from conclave_shared.calibration.claims import CHECKER_CAMPAIGN, CheckerPlan, ClaimSet, count_claims
from conclave_shared.configuration.setup import Setup
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.stages.asking import estimate_tokens
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session, jsonb

CHECK_PROMPTS = ("base", "checker")
"""All that a checker is told."""
ONE_OFF_SET = "request"
ASSUMED_CLAIMS_A_CALL = 20
ASSUMED_MATERIAL_CHARACTERS = 2_200
ASSUMED_REPLY_TOKENS = 40
"""This and the material are for one claim."""

_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('conclave.checker_campaigns'))"
_RUNNING = (
    "SELECT id FROM checker_campaigns JOIN jobs USING (id) WHERE model = %(model)s AND status = 'running'"
)
_ADD = """
INSERT INTO checker_campaigns (id, model, temperature, prompts, claims, one_off, estimated_cost_usd)
VALUES (%(id)s, %(model)s, %(temperature)s, %(prompts)s, %(claims)s, %(one_off)s, %(cost_usd)s)
"""
_DROP_FAILED = "DELETE FROM checker_trials WHERE campaign_id = %(id)s AND trial IS NULL RETURNING step"


async def plan_of(session: Session, setup: Setup, request: CheckerCampaignRequest) -> CheckerPlan:
    model = measured_model(setup, "checker", request.model)
    given = ClaimSet(name=ONE_OFF_SET, sources=request.sources)
    if not (sets := (given,) if request.sources else await load_sets(session)):
        raise Refusal(422, NO_CLAIM())
    return CheckerPlan(model=model, temperature=temperature_of(setup, "checker"), sets=sets)


def estimate(setup: Setup, plan: CheckerPlan) -> CheckerEstimate:
    """At list prices. A model that reasons before it replies will cost more."""
    sources = [source for each in plan.sets for source in each.sources]
    claims = count_claims(sources)
    calls = max(-(-claims // ASSUMED_CLAIMS_A_CALL), *(len(source.claims) for source in sources))
    read = calls * sum(estimate_tokens(setup.prompts[name].body) for name in CHECK_PROMPTS) + sum(
        estimate_tokens(source.text[:ASSUMED_MATERIAL_CHARACTERS] + each.claim)
        for source in sources
        for each in source.claims
    )
    cost_usd = list_price(plan.model, read, claims * ASSUMED_REPLY_TOKENS)
    return CheckerEstimate(model=plan.model.id, claims=claims, cost_usd=cost_usd)


async def start(runtime: Runtime, account_id: UUID, request: CheckerCampaignRequest) -> UUID:
    setup = await runtime.setups.current()
    plan = await plan_of(runtime.database, setup, request)
    job = NewJob(
        uuid4(),
        CHECKER_CAMPAIGN,
        account_id,
        plan,
        setup.revision,
        "roles",
        "background",
        "campaign.requested",
    )
    row = vars(estimate(setup, plan)) | {
        "id": job.id,
        "temperature": plan.temperature,
        "prompts": jsonb(frozen_prompts(setup, CHECK_PROMPTS)),
        "one_off": bool(request.sources),
    }
    async with transition(runtime) as change:
        await _refuse_a_second(change.transaction, plan.model.id)
        await change.submit(job)
        await change.transaction.execute(_ADD, row)
    return job.id


async def resume(runtime: Runtime, campaign: CheckerCampaign) -> None:
    """With the model, prompts and claims of its start. Only the calls that failed are made again."""
    setup = await runtime.setups.current()
    measured_model(setup, "checker", campaign.model)
    async with transition(runtime) as change:
        await _refuse_a_second(change.transaction, campaign.model)
        if not await change.resume(campaign.id, setup.revision):
            raise Refusal(409, NOT_RESUMABLE())
        failed = await change.transaction.rows(_DROP_FAILED, {"id": campaign.id})
        # The journal would replay a failure as a failure.
        await change.forget_steps(campaign.id, "roles", sorted({trial["step"] for trial in failed}))


async def _refuse_a_second(transaction: Session, model: str) -> None:
    """A double click must not pay for the same measure twice."""
    await transaction.execute(_TAKE_TURN)
    if running := await transaction.first(_RUNNING, {"model": model}):
        raise Refusal(409, ALREADY_RUNNING(id=running["id"], model=model))
