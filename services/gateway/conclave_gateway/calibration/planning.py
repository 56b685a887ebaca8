"""What a campaign would run, on which model, and for how much."""

from collections.abc import Sequence
from decimal import Decimal

from conclave_gateway.calibration.notices import NO_CASE, NOT_A_CHECKER, NOT_A_REVIEWER
from conclave_gateway.calibration.schemas import CampaignEstimate, CampaignRequest, FrozenPrompt, StoredCase
from conclave_gateway.problems import Refusal
from conclave_shared.calibration.cases import DOMAINS, PATTERNS, Case
from conclave_shared.calibration.trials import TRIALS_PER_CASE
from conclave_shared.configuration.casting import candidates, cast
from conclave_shared.configuration.setup import Role, Setup
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.stages.asking import estimate_tokens

REVIEW_PROMPTS = ("base", "reviewer")
"""All that a review with no pack and no criterion is told."""
ASSUMED_SCHEMA_TOKENS = 600
ASSUMED_REPLY_TOKENS = 600


def reviewer_model(setup: Setup, model_id: str | None) -> ModelSpec:
    return measured_model(setup, "reviewer", model_id)


def measured_model(setup: Setup, role: Role, model_id: str | None) -> ModelSpec:
    """The model named, or the one that would judge the builder's draft in this role."""
    try:
        default = cast(setup, role, unlike=cast(setup, "builder").model).model
    except StepFailed as failure:
        raise Refusal(409, failure.cause) from None
    able = {model.id: model for model in candidates(setup, role)}
    if model_id is not None and model_id not in able:
        unable = NOT_A_CHECKER if role == "checker" else NOT_A_REVIEWER
        raise Refusal(422, unable(model=model_id, able=", ".join(able)), field="model")
    return able[model_id] if model_id else default


def review_prompts(setup: Setup) -> tuple[FrozenPrompt, ...]:
    return frozen_prompts(setup, REVIEW_PROMPTS)


def frozen_prompts(setup: Setup, names: Sequence[str]) -> tuple[FrozenPrompt, ...]:
    present = (name for name in names if name in setup.prompts)
    return tuple(FrozenPrompt(name=name, **vars(setup.prompts[name])) for name in present)


def review_temperature(setup: Setup) -> float | None:
    return temperature_of(setup, "reviewer")


def temperature_of(setup: Setup, role: Role) -> float | None:
    assigned, prompt = setup.assignment(role).temperature, setup.prompts.get(role)
    return prompt.temperature if assigned is None and prompt else assigned


def choose_cases(cases: Sequence[StoredCase], request: CampaignRequest) -> list[StoredCase]:
    """Domain by domain, so that a provider that blocks one pattern does not fail three cases in a row."""
    chosen = [
        each
        for each in cases
        if each.case.pattern in request.patterns and each.case.domain in request.domains
    ]
    if not chosen:
        raise Refusal(422, NO_CASE())
    return sorted(
        chosen, key=lambda each: (DOMAINS.index(each.case.domain), PATTERNS.index(each.case.pattern))
    )


def estimate(setup: Setup, model: ModelSpec, cases: Sequence[StoredCase]) -> CampaignEstimate:
    """At list prices. A model that reasons before it replies will cost more."""
    trials = TRIALS_PER_CASE * len(cases)
    instructions = sum(estimate_tokens(setup.prompts[name].body) for name in REVIEW_PROMPTS)
    read = sum(instructions + ASSUMED_SCHEMA_TOKENS + _tokens(each.case) for each in cases)
    cost_usd = list_price(model, TRIALS_PER_CASE * read, trials * ASSUMED_REPLY_TOKENS)
    return CampaignEstimate(model=model.id, cases=len(cases), trials=trials, cost_usd=cost_usd)


def _tokens(case: Case) -> int:
    return estimate_tokens(case.text) + sum(estimate_tokens(source.text) for source in case.sources)


def list_price(model: ModelSpec, input_tokens: int, output_tokens: int) -> Decimal | None:
    if model.prompt_price_usd is None or model.completion_price_usd is None:
        return None
    return input_tokens * model.prompt_price_usd + output_tokens * model.completion_price_usd
