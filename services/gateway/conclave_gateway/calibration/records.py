"""What campaigns say of each model as a reviewer, and which one measured best."""

from collections.abc import Iterable

from conclave_gateway.calibration.planning import review_prompts, review_temperature
from conclave_gateway.calibration.schemas import Campaign, Reviewer, ReviewerRecord
from conclave_shared.configuration.setup import Setup


def record_of(model: str, campaigns: Iterable[Campaign], setup: Setup) -> ReviewerRecord | None:
    """From one campaign: a complete one if possible, then one with today's settings, then the latest."""
    records = (_record(campaign, setup) for campaign in campaigns if campaign.model == model)
    measured = (record for record in records if record.cases)
    return max(measured, key=lambda each: (each.complete, each.current, each.measured_at), default=None)


def best_reviewer(reviewers: Iterable[Reviewer]) -> str | None:
    """Among complete and current records: one that conforms, then the widest proven margin."""
    ranked = [
        (record.conformity == "conforming", margin, reviewer.id)
        for reviewer in reviewers
        if (record := reviewer.record) and record.complete and record.current
        if (margin := _proven_margin(record)) > 0
    ]
    return max(ranked)[-1] if ranked else None


def _proven_margin(record: ReviewerRecord) -> float:
    """Not above zero for a model that may object to sound answers as often as to faulty ones."""
    if record.detection is None or record.false_alarms is None:
        return 0
    return record.detection.low - record.false_alarms.high


def _record(campaign: Campaign, setup: Setup) -> ReviewerRecord:
    score = campaign.score
    same_prompts = [each.fingerprint for each in campaign.prompts] == [
        each.fingerprint for each in review_prompts(setup)
    ]
    return ReviewerRecord(
        campaign_id=campaign.id,
        measured_at=campaign.created_at,
        cases=sum(case.is_decided for case in campaign.cases),
        conformity=score.conformity,
        complete=all(row.outcome in ("passed", "failed") for row in score.patterns),
        current=same_prompts and campaign.temperature == review_temperature(setup),
        detection=score.detection,
        false_alarms=score.false_alarms,
    )
