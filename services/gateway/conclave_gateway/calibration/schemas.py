from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from conclave_gateway.calibration.conformity import CampaignChange, CampaignScore, CaseResult, Conformity
from conclave_gateway.calibration.rates import Rate
from conclave_shared.calibration.cases import DOMAINS, PATTERNS, Case, Domain, Pattern
from conclave_shared.calibration.trials import Trial
from conclave_shared.jobs.model import Status
from conclave_shared.values import TIDY, Frozen, Money, Submitted
from conclave_shared.values.diagnostics import Diagnostic

MAX_NAME_CHARACTERS = 100
MAX_MODEL_CHARACTERS = 500

ModelId = Annotated[str, Field(min_length=1, max_length=MAX_MODEL_CHARACTERS), TIDY]


class CaseSubmission(Submitted):
    name: Annotated[str, Field(min_length=1, max_length=MAX_NAME_CHARACTERS), TIDY]
    case: Case


class StoredCase(Frozen):
    id: UUID
    """Of this version: editing the case gives it a new one."""
    name: str
    built_in: bool
    case: Case


class CampaignRequest(Submitted):
    model: ModelId | None = None
    """By default, the model that the reviewer's role would get."""
    patterns: Annotated[tuple[Pattern, ...], Field(min_length=1, max_length=len(PATTERNS))] = PATTERNS
    domains: Annotated[tuple[Domain, ...], Field(min_length=1, max_length=len(DOMAINS))] = DOMAINS


class CampaignEstimate(Frozen):
    model: str
    cases: int
    trials: int
    cost_usd: Money | None


class FrozenPrompt(Frozen):
    name: str
    version: int
    fingerprint: str


class CampaignSummary(Frozen):
    id: UUID
    model: str
    temperature: float | None
    prompts: tuple[FrozenPrompt, ...]
    status: Status
    created_at: datetime
    trials: int
    trials_done: int
    estimated_cost_usd: Money | None
    cost_usd: Money | None
    unknown_cost_calls: int
    score: CampaignScore


class Regression(Frozen):
    """Names the earlier campaign."""

    campaign_id: UUID
    model: str
    created_at: datetime
    change: CampaignChange


class Campaign(CampaignSummary):
    cases: tuple[CaseResult, ...]
    diagnostics: tuple[Diagnostic, ...]
    regressions: tuple[Regression, ...] = ()


class CaseTrials(Frozen):
    case: Case
    trials: tuple[Trial, ...]


class ReviewerRecord(Frozen):
    campaign_id: UUID
    measured_at: datetime
    cases: int
    conformity: Conformity
    complete: bool
    """Every pattern has a result."""
    current: bool
    """It was measured with the prompts and the temperature now in force."""
    detection: Rate | None
    false_alarms: Rate | None


class Reviewer(Frozen):
    id: str
    record: ReviewerRecord | None


class Reviewers(Frozen):
    models: tuple[Reviewer, ...]
    assigned: str | None
    in_use: str | None
    """The assigned model if it can serve, else the automatic choice."""
    best: str | None
    builder: str | None
    """As the reviewer, this model would review its own drafts."""


class ReviewerChoice(Submitted):
    model: ModelId
