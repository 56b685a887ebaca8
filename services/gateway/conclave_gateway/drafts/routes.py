from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Header, Path
from pydantic import Field

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.drafts.versions import admit_version
from conclave_gateway.problems import not_found
from conclave_gateway.runs.schemas import DecidedCorrection, Run
from conclave_gateway.runs.store import load_run, load_stored
from conclave_shared.runs.drafts import MAX_DRAFT_CHARACTERS, Decision
from conclave_shared.values import Submitted

_DECIDE = """
INSERT INTO correction_decisions SELECT id, %(correction)s, %(decision)s FROM runs WHERE id = %(run)s
ON CONFLICT (run_id, correction_id) DO UPDATE SET decision = excluded.decision
"""
_UNDECIDE = "DELETE FROM correction_decisions WHERE run_id = %(run)s AND correction_id = %(correction)s"

router = APIRouter(prefix="/api/v1/runs/{run_id}", tags=["signing"])


class NewVersion(Submitted):
    text: Annotated[str, Field(max_length=MAX_DRAFT_CHARACTERS)] | None = None
    """The whole edited text. Without it, the corrections that were accepted are applied."""


class CorrectionChoice(Submitted):
    decision: Decision | None


@router.post("/versions", status_code=202)
async def create_version(
    gateway: Context,
    account: Member,
    run_id: UUID,
    given: NewVersion,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255)] = None,
) -> Run:
    """Starts a `check` run in the same conversation, in which only the changed statements are checked."""
    stored = await load_stored(gateway.database, account.id, run_id)
    version_id = await admit_version(gateway.runtime, account, stored, given.text, idempotency_key)
    return await load_run(gateway.database, account.id, version_id)


@router.put("/corrections/{correction_id}")
async def decide_correction(
    gateway: Context,
    account: Member,
    run_id: UUID,
    correction_id: Annotated[str, Path(max_length=20)],
    given: CorrectionChoice,
) -> DecidedCorrection:
    """A null decision withdraws the choice."""
    corrections = (await load_run(gateway.database, account.id, run_id)).corrections
    if (correction := next((each for each in corrections if each.id == correction_id), None)) is None:
        raise not_found()
    row = {"run": run_id, "correction": correction_id, "decision": given.decision}
    await gateway.database.execute(_DECIDE if given.decision else _UNDECIDE, row)
    return correction.model_copy(update={"decision": given.decision})
