from typing import Annotated

from fastapi import APIRouter, Query

from conclave_gateway.accounts.access import Admin, Member
from conclave_gateway.audit.log import record
from conclave_gateway.calibration.campaign_store import ended_campaigns
from conclave_gateway.calibration.planning import reviewer_model
from conclave_gateway.calibration.records import best_reviewer, record_of
from conclave_gateway.calibration.schemas import (
    MAX_MODEL_CHARACTERS,
    Reviewer,
    ReviewerChoice,
    ReviewerRecord,
    Reviewers,
)
from conclave_gateway.context import Context
from conclave_shared.configuration.casting import candidates, cast

_ASSIGN = """
INSERT INTO role_assignments AS current (role, model) VALUES ('reviewer', %(model)s)
ON CONFLICT (role) DO UPDATE
SET model = excluded.model, fallbacks = array_remove(current.fallbacks, excluded.model)
RETURNING model, fallbacks, temperature
"""

router = APIRouter()


@router.get("/record")
async def read_reviewer_record(
    gateway: Context, _: Member, model: Annotated[str, Query(max_length=MAX_MODEL_CHARACTERS)]
) -> ReviewerRecord | None:
    """Null for a model that was never measured. Open to members, who see it beside a run's index."""
    setup = await gateway.runtime.setups.current()
    return record_of(model, await ended_campaigns(gateway.database, [model]), setup)


@router.get("/reviewers")
async def list_reviewers(gateway: Context, _: Admin) -> Reviewers:
    """The active models that can review."""
    setup = await gateway.runtime.setups.current()
    able = sorted(model.id for model in candidates(setup, "reviewer"))
    campaigns = await ended_campaigns(gateway.database, able)
    reviewers = tuple(Reviewer(id=model, record=record_of(model, campaigns, setup)) for model in able)
    return Reviewers(
        models=reviewers,
        assigned=setup.assignment("reviewer").model,
        in_use=reviewer_model(setup, None).id if able else None,
        best=best_reviewer(reviewers),
        builder=cast(setup, "builder").model.id if able else None,
    )


@router.put("/reviewer", status_code=204)
async def assign_reviewer(gateway: Context, admin: Admin, choice: ReviewerChoice) -> None:
    """Makes it the role's main model. The temperature and the other fallbacks stay."""
    setup = await gateway.runtime.setups.current()
    model = reviewer_model(setup, choice.model)
    async with gateway.database.transaction() as transaction:
        before, after = setup.assignment("reviewer"), await transaction.one(_ASSIGN, {"model": model.id})
        await record(transaction, admin.id, "role.changed", "reviewer", before=before, after=after)
