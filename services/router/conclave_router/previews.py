"""Reuses the classification that a preview has paid for."""

import asyncio
from datetime import timedelta
from uuid import UUID

from conclave_shared.runs import json_paths
from conclave_shared.runs.routing import ROUTE_PREVIEW, Classification
from conclave_shared.stages.work import Work
from conclave_shared.store.database import despite_outage
from conclave_shared.values import Frozen

REUSABLE_FOR = timedelta(hours=1)
PATIENCE_SECONDS = 10
POLL_SECONDS = 0.1

# Mode, caution and pack may all change after a preview: none of them changes what the question is.
_EARLIER_PREVIEW = f"""
SELECT p.id, {json_paths.PROPOSED_CLASSIFICATION} AS classification
FROM jobs own
JOIN jobs p ON p.kind = '{ROUTE_PREVIEW}' AND p.account_id = own.account_id
    AND p.created_at < own.created_at AND p.created_at > own.created_at - %(window)s
JOIN stages s ON s.job_id = p.id
WHERE own.id = %(id)s
    AND {json_paths.subject_of("p")} = {json_paths.subject_of("own")}
    AND (p.status = 'running' OR {json_paths.PROPOSED_CLASSIFICATION} <> 'null')
ORDER BY p.created_at LIMIT 1
"""


class EarlierPreview(Frozen):
    id: UUID
    classification: Classification


async def earlier_preview(work: Work) -> EarlierPreview | None:
    """One that is still running is awaited for a moment, since its call is being paid for anyway."""
    params = {"id": work.claim.job_id, "window": REUSABLE_FOR}
    for _ in range(round(PATIENCE_SECONDS / POLL_SECONDS)):
        row = await despite_outage(lambda: work.runtime.database.first(_EARLIER_PREVIEW, params))
        if row is None or row["classification"]:
            return EarlierPreview.model_validate(row) if row else None
        await asyncio.sleep(POLL_SECONDS)
    return None
