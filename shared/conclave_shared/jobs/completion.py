"""Reopens a job that went on without some steps, to make those and whatever depended on them.

The first stages that lack something run again, and the later ones follow as they did. Every other step
becomes provisional: it is replayed if it asks what it asked before, and made again if not.
"""

from collections.abc import Mapping
from uuid import UUID

from conclave_shared.jobs.plan import Plan
from conclave_shared.store.database import Session

_LACKING = """
SELECT s.name, j.kind FROM stages s JOIN jobs j ON j.id = s.job_id
WHERE j.id = %(job)s AND (s.missing IS NOT NULL OR s.state = 'halted')
"""
_KEEP_EARLIER = """
UPDATE jobs SET earlier = (
    SELECT jsonb_object_agg(name, jsonb_build_object(
        'lane', lane, 'event', event, 'output', output, 'diagnostics', diagnostics,
        'missing', CASE WHEN missing IS NOT NULL THEN '{}' END))
    FROM stages WHERE job_id = %(job)s)
WHERE id = %(job)s AND status = 'partial'
"""
_FORGET_MISSING = """
DELETE FROM steps USING stages s
WHERE s.job_id = %(job)s AND steps.job_id = %(job)s AND stage = s.name
  AND split_part(key, '#', 1) = ANY(s.missing)
"""
_WIND_BACK = """
WITH doubted AS (
    UPDATE steps SET outcome = outcome || '{"provisional": true}'
    WHERE job_id = %(job)s AND stage = ANY(%(first)s::text[] || %(later)s::text[])
), dropped AS (
    DELETE FROM stages WHERE job_id = %(job)s AND name = ANY(%(later)s)
)
UPDATE stages SET state = 'halted', output = NULL, missing = NULL
WHERE job_id = %(job)s AND name = ANY(%(first)s)
"""
_RESTORE = """
WITH restored AS (
    INSERT INTO stages (job_id, name, account_id, lane, event, state, output, diagnostics, missing)
    SELECT j.id, kept.key, j.account_id, s.lane, s.event, 'done', s.output, s.diagnostics, s.missing::text[]
    FROM jobs j, jsonb_each(j.earlier) kept,
         jsonb_to_record(kept.value) s (lane text, event text, output jsonb, diagnostics jsonb, missing text)
    WHERE j.id = %(job)s
    ON CONFLICT (job_id, name) DO UPDATE SET state = 'done', output = excluded.output,
        diagnostics = excluded.diagnostics, missing = excluded.missing
    RETURNING name
), dropped AS (
    DELETE FROM stages WHERE job_id = %(job)s AND name NOT IN (SELECT name FROM restored)
)
UPDATE jobs SET status = 'partial', earlier = NULL WHERE id = %(job)s
"""
_DROP_EARLIER = "UPDATE jobs SET earlier = NULL WHERE id = %(job)s"


async def wind_back(transaction: Session, plans: Mapping[str, Plan], job_id: UUID) -> bool:
    """Leaves the locked job's first lacking stages halted. False, with nothing changed, if none lacks."""
    params = {"job": job_id}
    lacking = await transaction.rows(_LACKING, params)
    if not lacking:
        return False
    plan = plans[lacking[0]["kind"]]
    later = {name for stage in lacking for name in plan.stages_after(stage["name"])}
    first = [stage["name"] for stage in lacking if stage["name"] not in later]
    await transaction.execute(_KEEP_EARLIER, params)
    await transaction.execute(_FORGET_MISSING, params)
    await transaction.execute(_WIND_BACK, params | {"first": first, "later": list(later)})
    return True


async def end_completion(transaction: Session, job_id: UUID, *, finished: bool) -> None:
    """One that fails or is stopped gives the job its earlier result back. Its paid steps stay journalled."""
    await transaction.execute(_DROP_EARLIER if finished else _RESTORE, {"job": job_id})
