from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field, field_validator

from conclave_gateway.calibration.checkers.scoring import Accuracy, CheckerScore
from conclave_gateway.calibration.conformity import Conformity
from conclave_gateway.calibration.schemas import FrozenPrompt, ModelId
from conclave_shared.calibration.claims import MAX_CLAIMS, ClaimSource, ClaimTrial, count_claims
from conclave_shared.jobs.model import Status
from conclave_shared.values import FieldFault, Frozen, Money, Submitted
from conclave_shared.values.diagnostics import Diagnostic


class StoredClaimSet(Frozen):
    id: UUID
    name: str
    built_in: bool
    claims: int


class CheckerCampaignRequest(Submitted):
    model: ModelId | None = None
    """By default, the model that the checker's role would get."""
    sources: Annotated[tuple[ClaimSource, ...], Field(max_length=MAX_CLAIMS)] = ()
    """Claims to judge instead of the instance's. Such a campaign is one-off: it makes no record."""

    @field_validator("sources")
    @classmethod
    def _within_limit(cls, sources: tuple[ClaimSource, ...]) -> tuple[ClaimSource, ...]:
        if count_claims(sources) > MAX_CLAIMS:
            raise FieldFault(f"at most {MAX_CLAIMS} claims", fr=f"au plus {MAX_CLAIMS} affirmations")
        return sources


class CheckerEstimate(Frozen):
    model: str
    claims: int
    cost_usd: Money | None


class CheckerCampaignSummary(Frozen):
    id: UUID
    model: str
    temperature: float | None
    prompts: tuple[FrozenPrompt, ...]
    one_off: bool
    status: Status
    created_at: datetime
    claims: int
    claims_done: int
    estimated_cost_usd: Money | None
    cost_usd: Money | None
    unknown_cost_calls: int


class CheckerCampaign(CheckerCampaignSummary):
    score: CheckerScore
    conformity: Conformity
    mistakes: tuple[ClaimTrial, ...]
    failure: Diagnostic | None


class CheckerRecord(Accuracy):
    campaign_id: UUID
    measured_at: datetime
    claims: int
    conformity: Conformity
    current: bool
    """It was measured with the prompts and the temperature now in force."""


class Checker(Frozen):
    id: str
    record: CheckerRecord | None


class Checkers(Frozen):
    models: tuple[Checker, ...]
    in_use: str | None
    """The assigned model if it can serve, else the automatic choice."""
