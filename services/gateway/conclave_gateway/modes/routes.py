from fastapi import APIRouter

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.modes.ranges import ModeRange, PastRun, mode_ranges
from conclave_shared.runs import json_paths
from conclave_shared.runs.rules import RULE_SETS
from conclave_shared.values.rule_sets import RuleSetName

_RECENT = f"""
SELECT coalesce({json_paths.ASKED_MODE}, 'auto') AS asked, r.mode, j.duration_ms,
    coalesce({json_paths.RULES_NAME}, 'reference') AS rules,
    CASE WHEN j.unknown_cost_calls = 0 THEN j.cost_usd END AS cost_usd
FROM jobs j JOIN runs r USING (id)
WHERE j.status IN ('completed', 'partial') AND j.created_at > now() - interval '30 days'
ORDER BY j.created_at DESC LIMIT 1000
"""

router = APIRouter(prefix="/api/v1/modes", tags=["runs"])


@router.get("")
async def list_modes(gateway: Context, _: Member, rules: RuleSetName | None = None) -> list[ModeRange]:
    """Each mode's declaration, usual cost and usual duration. A range is null while it is unknown.

    The ranges are those of runs under `rules`, by default the instance's.
    """
    chosen = RULE_SETS[rules or (await gateway.runtime.setups.current()).rules]
    return mode_ranges([PastRun.model_validate(row) for row in await gateway.database.rows(_RECENT)], chosen)
