"""Takes up a run that was stopped, that failed, or that was delivered without some of its steps."""

from uuid import UUID

from conclave_gateway.limits.budgets import check_budgets
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.notices import COST_LIMIT_SPENT, NOT_RESUMABLE
from conclave_shared.jobs.transitions import transition
from conclave_shared.runs.request import Budget
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values import Submitted

_LIMIT = """
UPDATE jobs SET max_cost_usd = CASE WHEN %(changed)s THEN %(max_cost_usd)s::numeric ELSE max_cost_usd END
WHERE id = %(id)s RETURNING cost_usd, cost_usd >= max_cost_usd AS spent
"""


class Resumption(Submitted):
    max_cost_usd: Budget | None = None
    """For the whole run, what it has spent included. Null lifts the limit; left out, it stays as it is."""


async def resume(runtime: Runtime, account_id: UUID, run_id: UUID, given: Resumption) -> None:
    """Raises Refusal, with nothing changed."""
    revision = (await runtime.setups.current()).revision
    changed = "max_cost_usd" in given.model_fields_set
    async with transition(runtime) as change:
        status = await change.lock(run_id)
        # A limit refuses every later step too, in whatever stage: a new one must reopen them all.
        completes = status == "partial" or (status == "failed" and changed)
        if not await (change.complete if completes else change.resume)(run_id, revision):
            raise Refusal(409, NOT_RESUMABLE())
        limit = await change.transaction.one(_LIMIT, vars(given) | {"id": run_id, "changed": changed})
        if completes and limit["spent"]:
            spent = f"{limit['cost_usd'].normalize():f}"
            raise Refusal(409, COST_LIMIT_SPENT(spent=spent), field="max_cost_usd")
        await check_budgets(change.transaction, account_id)
