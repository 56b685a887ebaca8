"""Reads checkers' campaigns, and the record that they give each model."""

from uuid import UUID

from conclave_gateway.calibration.checkers.lifecycle import CHECK_PROMPTS
from conclave_gateway.calibration.checkers.schemas import (
    CheckerCampaign,
    CheckerCampaignSummary,
    CheckerRecord,
)
from conclave_gateway.calibration.checkers.scoring import Accuracy, conformity, judged_right, score
from conclave_gateway.calibration.planning import frozen_prompts, temperature_of
from conclave_gateway.costs import priced
from conclave_gateway.problems import not_found
from conclave_shared.calibration.claims import ClaimTrial
from conclave_shared.configuration.setup import Setup
from conclave_shared.store.database import Session

MAX_LISTED_CAMPAIGNS = 50

_CAMPAIGNS = """
SELECT c.*, j.status, j.created_at, j.cost_usd, j.unknown_cost_calls, j.failure,
    (SELECT count(trial) FROM checker_trials WHERE campaign_id = c.id) AS claims_done
FROM checker_campaigns c JOIN jobs j USING (id)
"""
_NEWEST_FIRST = f"ORDER BY j.created_at DESC LIMIT {MAX_LISTED_CAMPAIGNS}"
_ONE = f"{_CAMPAIGNS} WHERE c.id = %(id)s"
_LATEST = f"{_CAMPAIGNS} {_NEWEST_FIRST}"
_OF_MODEL = f"{_CAMPAIGNS} WHERE model = %(model)s AND status = 'completed' AND NOT one_off {_NEWEST_FIRST}"
_TRIALS = (
    "SELECT trial FROM checker_trials WHERE campaign_id = %(id)s AND trial IS NOT NULL ORDER BY position"
)


async def load_campaign(session: Session, campaign_id: UUID) -> CheckerCampaign:
    """Scored at each read, so that the figures follow a running campaign."""
    if (row := await session.first(_ONE, {"id": campaign_id})) is None:
        raise not_found()
    trials = [
        ClaimTrial.model_validate(each["trial"]) for each in await session.rows(_TRIALS, {"id": campaign_id})
    ]
    measured = score(trials)
    results = {
        "claims_done": len(trials),
        "score": measured,
        "conformity": conformity(measured, complete=len(trials) == row["claims"]),
        "mistakes": [trial for trial in trials if not judged_right(trial)],
    }
    return CheckerCampaign.model_validate(priced(row) | results)


async def latest_campaigns(session: Session) -> list[CheckerCampaignSummary]:
    return [CheckerCampaignSummary.model_validate(priced(row)) for row in await session.rows(_LATEST)]


async def record_of(session: Session, setup: Setup, model: str) -> CheckerRecord | None:
    """From the latest complete campaign with today's settings, or else the latest complete one."""
    rows = await session.rows(_OF_MODEL, {"model": model})
    summaries = map(CheckerCampaignSummary.model_validate, rows)
    if (chosen := max(summaries, key=lambda each: _is_current(each, setup), default=None)) is None:
        return None
    campaign = await load_campaign(session, chosen.id)
    return CheckerRecord(
        **{name: getattr(campaign.score, name) for name in Accuracy.model_fields},
        campaign_id=campaign.id,
        measured_at=campaign.created_at,
        claims=campaign.claims,
        conformity=campaign.conformity,
        current=_is_current(campaign, setup),
    )


def _is_current(campaign: CheckerCampaignSummary, setup: Setup) -> bool:
    then, now = (
        [each.fingerprint for each in prompts]
        for prompts in (campaign.prompts, frozen_prompts(setup, CHECK_PROMPTS))
    )
    return then == now and campaign.temperature == temperature_of(setup, "checker")
