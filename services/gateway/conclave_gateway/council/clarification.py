"""Keeps a reply with the question that the council asked."""

from uuid import UUID

from conclave_shared.runs import json_paths
from conclave_shared.runs.council import FRAMING
from conclave_shared.runs.request import MAX_CLARIFICATION_CHARACTERS, RunRequest
from conclave_shared.store.database import Session
from conclave_shared.values import shorten

_LAST_ASKED = f"""
SELECT {json_paths.CLARIFYING_QUESTION} AS asked FROM jobs j JOIN stages s ON s.job_id = j.id
WHERE j.account_id = %(account)s AND j.kind = '{FRAMING}' AND j.status = 'completed'
  AND j.created_at > now() - interval '1 day' AND {json_paths.ASKED_QUESTION} = %(question)s
ORDER BY j.created_at DESC LIMIT 1
"""


async def with_its_question(session: Session, account_id: UUID, request: RunRequest) -> RunRequest:
    """For a caller that sends only the reply."""
    if not request.clarification or request.clarifying_question is not None:
        return request
    row = await session.first(_LAST_ASKED, {"account": account_id, "question": request.question})
    asked = shorten(row["asked"], MAX_CLARIFICATION_CHARACTERS) if row and row["asked"] else None
    return request.model_copy(update={"clarifying_question": asked})
