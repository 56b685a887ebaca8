"""Deletes what an account has stored. Its rows hang on it or on its jobs, and go with them."""

from uuid import UUID

from conclave_gateway.history.deletion import forget_drafts
from conclave_gateway.spend.ledger import forget_spender
from conclave_shared.calibration.claims import CHECKER_CAMPAIGN
from conclave_shared.calibration.trials import CAMPAIGN
from conclave_shared.jobs.live import DRAFT_TTL_SECONDS
from conclave_shared.jobs.transitions import Transition
from conclave_shared.stages.runtime import Runtime

_CAMPAIGNS = [CAMPAIGN, CHECKER_CAMPAIGN]
_RUNNING = "SELECT id FROM jobs WHERE account_id = %(id)s AND status = 'running'"
_RECENT_DRAFTS = """
SELECT c.id FROM jobs j JOIN calls c ON c.job_id = j.id
WHERE j.account_id = %(id)s AND c.streamed
  AND (j.finished_at IS NULL OR j.finished_at > now() - make_interval(secs => %(seconds)s))
"""
_LOCK_CONVERSATIONS = "SELECT FROM conversations WHERE account_id = %(id)s FOR UPDATE"
# A campaign's results belong to the instance, and hold nothing about whoever started it.
# A library is no history, and others may be using it: it stays until it or its owner is deleted.
_DELETE_JOBS = """
DELETE FROM jobs j WHERE account_id = %(id)s AND kind <> ALL(%(campaigns)s) AND parent_id IS NULL
  AND NOT EXISTS (SELECT FROM documents WHERE id = j.id AND library_id IS NOT NULL)
  AND NOT EXISTS (SELECT FROM library_jobs WHERE job_id = j.id)
  AND NOT EXISTS (SELECT FROM stages WHERE job_id = j.id AND lane = 'libraries')
"""
_HAND_OVER_CAMPAIGNS = """
WITH heir AS (
    SELECT id FROM accounts WHERE is_admin AND id <> %(id)s ORDER BY status <> 'approved', created_at LIMIT 1
), handed AS (
    UPDATE jobs SET account_id = heir.id FROM heir WHERE account_id = %(id)s AND kind = ANY(%(campaigns)s)
    RETURNING jobs.id, account_id
)
UPDATE stages SET account_id = handed.account_id FROM handed WHERE job_id = handed.id
"""
_DELETE_CONVERSATIONS = """
DELETE FROM conversations c
WHERE account_id = %(id)s AND NOT EXISTS (SELECT FROM runs WHERE conversation_id = c.id)
"""


async def erase_history(runtime: Runtime, change: Transition, account_id: UUID) -> None:
    """Runs, conversations and documents. A worker that holds one of them loses its lease."""
    transaction, params = change.transaction, {"id": account_id}
    await transaction.execute(_LOCK_CONVERSATIONS, params)
    change.changed |= {row["id"]: True for row in await transaction.rows(_RUNNING, params)}
    drafts = await transaction.rows(_RECENT_DRAFTS, params | {"seconds": DRAFT_TTL_SECONDS})
    await forget_drafts(runtime, drafts)
    await transaction.execute(_DELETE_JOBS, params | {"campaigns": _CAMPAIGNS})
    await transaction.execute(_DELETE_CONVERSATIONS, params)


async def erase_account(runtime: Runtime, change: Transition, account_id: UUID) -> None:
    """The instance's spend keeps the amounts, attributed to nobody. An administrator gets the campaigns."""
    await erase_history(runtime, change, account_id)
    await change.transaction.execute(_HAND_OVER_CAMPAIGNS, {"id": account_id, "campaigns": _CAMPAIGNS})
    await change.transaction.execute("DELETE FROM accounts WHERE id = %(id)s", {"id": account_id})
    await forget_spender(change.transaction, account_id)
