from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query

from conclave_gateway.accounts.access import Admin
from conclave_gateway.audit.log import Entry
from conclave_gateway.context import Context
from conclave_gateway.paging import MAX_PAGE_SIZE, page_of
from conclave_shared.values import Frozen

_LAST_ID = 2**53

router = APIRouter(prefix="/api/v1/admin", tags=["administration"])

_PAGE = """
SELECT l.id, l.created_at, l.action, l.changes, actor.email AS actor,
       coalesce(concerned.email, l.subject) AS subject
FROM audit_log l
LEFT JOIN accounts actor ON actor.id = l.actor_id
LEFT JOIN accounts concerned ON concerned.id = l.account_id
WHERE l.id < %(before)s ORDER BY l.id DESC LIMIT %(limit)s + 1
"""


class AuditEntry(Entry):
    id: int
    created_at: datetime
    actor: str | None
    """Null for a command run on the server, and for an account since deleted."""


class AuditPage(Frozen):
    items: tuple[AuditEntry, ...]
    next: int | None


@router.get("/audit")
async def read_audit_log(
    gateway: Context,
    _: Admin,
    before: Annotated[int | None, Query(ge=1, le=_LAST_ID, description="The previous page's `next`.")] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE_SIZE)] = 50,
) -> AuditPage:
    rows = await gateway.database.rows(_PAGE, {"before": before or _LAST_ID, "limit": limit})
    return AuditPage.model_validate(page_of(rows, limit, "id"))
