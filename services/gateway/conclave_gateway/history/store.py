"""An account's history. No status is hidden unless the reader asks."""

from uuid import UUID

from conclave_gateway.costs import priced
from conclave_gateway.history.schemas import ConversationSummary, RunListing, RunSummary
from conclave_gateway.paging import Listing, Page, page_of
from conclave_gateway.problems import not_found
from conclave_shared.store.database import Row, Session

_RUNS = """
SELECT r.id, r.conversation_id, left(r.question, 300) AS question, r.mode, r.score, r.created_at, j.status,
       j.cost_usd, j.unknown_cost_calls, CASE WHEN j.status <> 'running' THEN j.duration_ms END AS duration_ms
FROM runs r JOIN jobs j USING (id)
WHERE r.account_id = %(account)s {filters}
ORDER BY r.created_at DESC LIMIT %(limit)s + 1
"""
# Only those asked for enter the statement, so that each combination gets the index that suits it.
_RUN_FILTERS = {
    "before": "r.created_at < %(before)s",
    "since": "r.created_at >= %(since)s",
    "mode": "r.mode = %(mode)s",
    "status": "j.status = %(status)s AND j.account_id = %(account)s",
    "q": "strpos(r.search_text, (SELECT searchable(%(q)s))) > 0",
}
_CONVERSATIONS = """
SELECT id, title, updated_at FROM conversations
WHERE account_id = %(account)s AND updated_at < coalesce(%(before)s::timestamptz, 'infinity')
  AND strpos(search_text, (SELECT searchable(%(q)s))) > 0
ORDER BY updated_at DESC LIMIT %(limit)s + 1
"""
MINE = "id = %(id)s AND account_id = %(account)s"


async def list_runs(session: Session, account_id: UUID, listing: RunListing) -> Page[RunSummary]:
    filters = " ".join(f"AND {sql}" for name, sql in _RUN_FILTERS.items() if getattr(listing, name))
    rows = await session.rows(_RUNS.format(filters=filters), vars(listing) | {"account": account_id})
    return Page[RunSummary].model_validate(
        page_of([priced(row) for row in rows], listing.limit, "created_at")
    )


async def list_conversations(
    session: Session, account_id: UUID, listing: Listing
) -> Page[ConversationSummary]:
    rows = await session.rows(_CONVERSATIONS, vars(listing) | {"account": account_id})
    return Page[ConversationSummary].model_validate(page_of(rows, listing.limit, "updated_at"))


async def find_conversation(session: Session, account_id: UUID, conversation_id: UUID) -> ConversationSummary:
    sql = f"SELECT * FROM conversations WHERE {MINE}"
    return ConversationSummary.model_validate(await owned(session, sql, account_id, conversation_id))


async def rename(
    session: Session, account_id: UUID, conversation_id: UUID, title: str
) -> ConversationSummary:
    sql = f"UPDATE conversations SET title = %(title)s WHERE {MINE} RETURNING *"
    return ConversationSummary.model_validate(
        await owned(session, sql, account_id, conversation_id, title=title)
    )


async def owned(session: Session, sql: str, account_id: UUID, row_id: UUID, **more: object) -> Row:
    if row := await session.first(sql, {"id": row_id, "account": account_id, **more}):
        return row
    raise not_found()
