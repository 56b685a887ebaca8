from datetime import datetime
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query
from pydantic import Field

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.paging import Listing, Page, page_of
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.store import check_owner, load_stored
from conclave_gateway.shares import notices
from conclave_shared.values import TIDY, Frozen, Submitted

_READERS = """
SELECT a.id, a.email, a.name FROM run_shares s JOIN accounts a ON a.id = s.account_id
WHERE s.run_id = %(run)s ORDER BY s.created_at
"""
_SHARE = """
INSERT INTO run_shares (run_id, account_id)
SELECT r.id, a.id FROM runs r, accounts a
WHERE r.id = %(run)s AND a.email = lower(%(email)s) AND a.status = 'approved' AND a.id <> r.account_id
ON CONFLICT (run_id, account_id) DO UPDATE SET run_id = excluded.run_id
"""
_WITHDRAW = "DELETE FROM run_shares WHERE run_id = %(run)s AND account_id = %(reader)s"
_SHARED_WITH = """
SELECT r.id, left(r.question, 300) AS question, a.email AS owner, s.created_at AS shared_at
FROM run_shares s JOIN runs r ON r.id = s.run_id JOIN accounts a ON a.id = r.account_id
WHERE s.account_id = %(account)s AND s.created_at < coalesce(%(before)s::timestamptz, 'infinity')
  AND {search}
ORDER BY s.created_at DESC LIMIT %(limit)s + 1
"""

router = APIRouter(prefix="/api/v1", tags=["signing"])


class RunReader(Frozen):
    id: UUID
    email: str
    name: str


class NewReader(Submitted):
    email: Annotated[str, Field(min_length=1, max_length=254), TIDY]


class SharedRun(Frozen):
    id: UUID
    question: str
    owner: str
    shared_at: datetime


@router.get("/runs/{run_id}/readers")
async def list_readers(gateway: Context, account: Member, run_id: UUID) -> list[RunReader]:
    await check_owner(gateway.database, account.id, run_id)
    return [RunReader.model_validate(row) for row in await gateway.database.rows(_READERS, {"run": run_id})]


@router.post("/runs/{run_id}/readers")
async def share_run(gateway: Context, account: Member, run_id: UUID, given: NewReader) -> list[RunReader]:
    """The reader may read and export the run. Its calls, receipt, documents and thread stay private."""
    if (await load_stored(gateway.database, account.id, run_id)).record.conclusion is None:
        raise Refusal(409, notices.NOTHING_TO_SHARE())
    if not await gateway.database.execute(_SHARE, {"run": run_id, "email": given.email}):
        raise Refusal(409, notices.NO_SUCH_READER(), field="email")
    return await list_readers(gateway, account, run_id)


@router.delete("/runs/{run_id}/readers/{reader_id}", status_code=204)
async def withdraw_share(gateway: Context, account: Member, run_id: UUID, reader_id: UUID) -> None:
    await check_owner(gateway.database, account.id, run_id)
    await gateway.database.execute(_WITHDRAW, {"run": run_id, "reader": reader_id})


@router.get("/shared-runs")
async def list_shared_runs(
    gateway: Context, account: Member, listing: Annotated[Listing, Query()]
) -> Page[SharedRun]:
    sql = _SHARED_WITH.format(search=listing.search("strpos(r.search_text, {word}) > 0"))
    rows = await gateway.database.rows(sql, listing.params | {"account": account.id})
    return Page[SharedRun].model_validate(page_of(rows, listing.limit, "shared_at"))
