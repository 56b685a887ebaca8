"""Reads campaigns. Scores are computed from the trials at each read, so that they follow a running one."""

from collections.abc import Sequence
from uuid import UUID

from conclave_gateway.calibration.conformity import CaseResult, change, score
from conclave_gateway.calibration.schemas import Campaign, CaseTrials, Regression
from conclave_gateway.costs import known_cost
from conclave_gateway.problems import not_found
from conclave_shared.calibration.trials import TRIALS_PER_CASE
from conclave_shared.store.database import Row, Session

MAX_LISTED_CAMPAIGNS = 50
CAMPAIGNS_BEHIND_A_RECORD = 10

_CAMPAIGNS = """
SELECT c.id, c.model, c.temperature, c.prompts, c.estimated_cost_usd, j.status, j.created_at, j.cost_usd,
    j.unknown_cost_calls, j.failure, (SELECT diagnostics FROM stages WHERE job_id = c.id) AS notes,
    (SELECT json_agg(json_build_object(
        'id', k.id, 'name', k.name, 'pattern', k.pattern, 'domain', k.domain,
        'grades', ARRAY(SELECT grade FROM trials WHERE campaign_id = c.id AND case_id = k.id ORDER BY number)
     ) ORDER BY k.name) FROM calibration_cases k WHERE k.id = ANY(c.case_ids)) AS cases
FROM campaigns c JOIN jobs j USING (id)
"""
_ONE = f"{_CAMPAIGNS} WHERE c.id = %(id)s"
_LATEST = f"{_CAMPAIGNS} ORDER BY j.created_at DESC LIMIT {MAX_LISTED_CAMPAIGNS}"
_PREVIOUS = f"""{_CAMPAIGNS}
WHERE j.created_at < %(before)s AND j.status <> 'running' AND c.model = coalesce(%(model)s, c.model)
  AND (SELECT count(*) FROM trials
       WHERE campaign_id = c.id AND case_id = ANY(%(cases)s) AND grade IS NOT NULL) >= %(enough)s
ORDER BY j.created_at DESC LIMIT 1
"""
_OF_MODELS = f"""{_CAMPAIGNS}
WHERE c.id IN (
    SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY model ORDER BY created_at DESC) AS age
        FROM campaigns JOIN jobs USING (id) WHERE model = ANY(%(models)s) AND status <> 'running'
    ) aged WHERE age <= {CAMPAIGNS_BEHIND_A_RECORD})
"""
_TRIALS = """
SELECT k.body AS "case",
    ARRAY(SELECT to_jsonb(t) FROM trials t WHERE campaign_id = c.id AND case_id = k.id
          ORDER BY number) AS trials
FROM campaigns c JOIN calibration_cases k ON k.id = ANY(c.case_ids) WHERE c.id = %(id)s AND k.id = %(case)s
"""


async def load_campaign(session: Session, campaign_id: UUID) -> Campaign:
    if (row := await session.first(_ONE, {"id": campaign_id})) is None:
        raise not_found()
    campaign = _campaign(row)
    if campaign.status == "running":
        return campaign
    return campaign.model_copy(update={"regressions": await _regressions(session, campaign)})


async def latest_campaigns(session: Session) -> list[Campaign]:
    return list(map(_campaign, await session.rows(_LATEST)))


async def ended_campaigns(session: Session, models: Sequence[str]) -> list[Campaign]:
    return list(map(_campaign, await session.rows(_OF_MODELS, {"models": list(models)})))


async def load_trials(session: Session, campaign_id: UUID, case_id: UUID) -> CaseTrials:
    if (row := await session.first(_TRIALS, {"id": campaign_id, "case": case_id})) is None:
        raise not_found()
    return CaseTrials.model_validate(row)


async def _regressions(session: Session, campaign: Campaign) -> tuple[Regression, ...]:
    """Against the previous campaign, and against this model's own previous one.

    One that made under half of this one's reviews is passed over, or a false start would hide a drop.
    """
    decided = [case.id for case in campaign.cases if case.is_decided]
    params = {"before": campaign.created_at, "cases": decided, "enough": len(decided) * TRIALS_PER_CASE / 2}
    rows = [await session.first(_PREVIOUS, params | {"model": model}) for model in (None, campaign.model)]
    previous = {row["id"]: _campaign(row) for row in rows if row}
    return tuple(
        Regression(campaign_id=earlier.id, model=earlier.model, created_at=earlier.created_at, change=drop)
        for earlier in previous.values()
        if (drop := change(earlier.cases, campaign.cases)) and drop.regression
    )


def _campaign(row: Row) -> Campaign:
    cases = list(map(CaseResult.model_validate, row["cases"]))
    one_of_each_kind = {note["code"]: note for note in filter(None, [row["failure"], *row["notes"]])}
    return Campaign.model_validate(
        row
        | {
            "cases": cases,
            "score": score(cases),
            "trials": TRIALS_PER_CASE * len(cases),
            "trials_done": sum(grade is not None for case in cases for grade in case.grades),
            "cost_usd": known_cost(row),
            "diagnostics": list(one_of_each_kind.values()),
        }
    )
