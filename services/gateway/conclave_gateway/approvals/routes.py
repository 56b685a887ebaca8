from datetime import UTC, datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter
from pydantic import Field

from conclave_gateway.accounts.access import Member
from conclave_gateway.approvals import notices
from conclave_gateway.approvals.marks import digest_of, open_marks
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.store import check_owner, load_stored
from conclave_gateway.runs.stored import StoredRun
from conclave_shared.runs.approval import Approval, OpenMark
from conclave_shared.runs.conclusion import Conclusion
from conclave_shared.store.database import jsonb
from conclave_shared.values import Frozen, Submitted

MAX_MARKS = 50_000

# The first approval of a conclusion stands, so that a second click does not move its date.
_APPROVE = """
INSERT INTO approvals SELECT id, %(inputs)s, %(body)s FROM runs WHERE id = %(run)s
ON CONFLICT (run_id) DO UPDATE SET inputs_digest = excluded.inputs_digest,
    body = excluded.body
WHERE approvals.inputs_digest <> excluded.inputs_digest
"""

router = APIRouter(prefix="/api/v1/runs/{run_id}/approval", tags=["signing"])


class ApprovalState(Frozen):
    digest: str
    open_marks: tuple[OpenMark, ...]
    approval: Approval | None


class NewApproval(Submitted):
    acknowledged: Annotated[
        tuple[Annotated[str, Field(max_length=20)], ...], Field(max_length=MAX_MARKS)
    ] = ()
    """The id of every open mark."""
    digest: Annotated[str, Field(max_length=64)] | None = None
    """Of the text that was read. If it is given, any other text is refused."""


@router.get("")
async def read_approval(gateway: Context, account: Member, run_id: UUID) -> ApprovalState:
    stored = await load_stored(gateway.database, account.id, run_id)
    conclusion = _conclusion(stored)
    marks = tuple(open_marks(conclusion, stored.record.deliberation))
    return ApprovalState(digest=digest_of(conclusion.answer), open_marks=marks, approval=stored.approval)


@router.put("")
async def approve(gateway: Context, account: Member, run_id: UUID, given: NewApproval) -> ApprovalState:
    """Approves this version alone: an edit makes another run, which has no approval."""
    stored = await load_stored(gateway.database, account.id, run_id)
    conclusion = _conclusion(stored)
    digest, marks = digest_of(conclusion.answer), tuple(open_marks(conclusion, stored.record.deliberation))
    if given.digest not in (None, digest):
        raise Refusal(409, notices.TEXT_CHANGED(), field="digest")
    acknowledged = set(given.acknowledged)
    if missing := [mark.id for mark in marks if mark.id not in acknowledged]:
        raise Refusal(409, notices.NOT_ACKNOWLEDGED(marks=", ".join(missing)), field="acknowledged")
    approval = Approval(
        name=account.name,
        email=account.email,
        approved_at=datetime.now(UTC),
        digest=digest,
        acknowledged=marks,
    )
    row = {"run": run_id, "inputs": conclusion.inputs_digest, "body": jsonb(approval)}
    await gateway.database.execute(_APPROVE, row)
    return await read_approval(gateway, account, run_id)


@router.delete("", status_code=204)
async def withdraw_approval(gateway: Context, account: Member, run_id: UUID) -> None:
    await check_owner(gateway.database, account.id, run_id)
    await gateway.database.execute("DELETE FROM approvals WHERE run_id = %(run)s", {"run": run_id})


def _conclusion(stored: StoredRun) -> Conclusion:
    if stored.status == "running" or stored.record.conclusion is None:
        raise Refusal(409, notices.NOTHING_TO_APPROVE())
    return stored.record.conclusion
