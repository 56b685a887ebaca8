"""An account's history. No status is hidden unless the reader asks."""

from uuid import UUID

from conclave_gateway.costs import priced
from conclave_gateway.history.schemas import ConversationSummary, RunListing, RunSummary
from conclave_gateway.paging import Listing, Page, page_of
from conclave_gateway.problems import not_found
from conclave_shared.store.database import Row, Session

_COST = "CASE WHEN j.unknown_cost_calls = 0 OR j.cost_usd <> 0 THEN j.cost_usd END"
# The page is chosen first, so that a sort of all the account's runs carries none of their text.
_RUNS = """
SELECT r.id, r.conversation_id, left(r.question, 300) AS question, r.mode, r.score, r.created_at, j.status,
       j.cost_usd, j.unknown_cost_calls,
       CASE WHEN j.status <> 'running' THEN j.duration_ms END AS duration_ms,
       (SELECT title FROM conversations WHERE id = r.conversation_id) AS conversation_title
FROM (SELECT r.id, {rank} AS rank FROM runs r JOIN jobs j USING (id)
      WHERE r.account_id = %(account)s AND {conditions}
      ORDER BY rank DESC, r.created_at DESC LIMIT %(limit)s + 1) page
JOIN runs r USING (id) JOIN jobs j USING (id) ORDER BY rank DESC, r.created_at DESC
"""
_RANK_OF_LAST = """
SELECT ({rank})::text AS rank FROM runs r JOIN jobs j USING (id)
WHERE r.account_id = %(account)s AND r.created_at = %(before)s
"""
_RANKS = {"cost": f"-{_COST}", "-cost": _COST, "score": "-r.score", "-score": "r.score"}
_COST_BANDS = {
    "low": "j.cost_usd < 0.05 AND (j.unknown_cost_calls = 0 OR j.cost_usd > 0)",
    "medium": "j.cost_usd BETWEEN 0.05 AND 0.2",
    "high": "j.cost_usd > 0.2",
    "unknown": "j.unknown_cost_calls > 0 AND j.cost_usd = 0",
}
_RUN_HOLDS_WORD = """
strpos(r.search_text, {word}) > 0 OR r.conversation_id IN (
    SELECT id FROM conversations WHERE account_id = %(account)s AND strpos(search_text, {word}) > 0)
"""
_CONVERSATIONS = """
SELECT id, title, updated_at FROM conversations
WHERE account_id = %(account)s AND updated_at < coalesce(%(before)s::timestamptz, 'infinity') AND {search}
ORDER BY updated_at DESC LIMIT %(limit)s + 1
"""
_CONVERSATION_HOLDS_WORD = """
strpos(search_text, {word}) > 0 OR id IN (
    SELECT conversation_id FROM runs WHERE account_id = %(account)s AND strpos(search_text, {word}) > 0)
"""
MINE = "id = %(id)s AND account_id = %(account)s"


async def list_runs(session: Session, account_id: UUID, listing: RunListing) -> Page[RunSummary]:
    """A sorted list goes on from the run that `before` dates, and is refused if that run is gone."""
    params = listing.params | {"account": account_id}
    rank = f"coalesce(({_RANKS[listing.sort]})::numeric, '-Infinity')" if listing.sort else "0"
    conditions = _filters(listing)
    if listing.before and listing.sort:
        if not (last := await session.first(_RANK_OF_LAST.format(rank=rank), params)):
            raise not_found("before")
        params |= last
        conditions.append(f"({rank}, r.created_at) < (%(rank)s::numeric, %(before)s)")
    elif listing.before:
        conditions.append("r.created_at < %(before)s")
    rows = await session.rows(_RUNS.format(rank=rank, conditions=" AND ".join(conditions)), params)
    return Page[RunSummary].model_validate(
        page_of([priced(row) for row in rows], listing.limit, "created_at")
    )


def _filters(listing: RunListing) -> list[str]:
    """Only those asked for enter the statement, so that each combination gets the index that suits it."""
    asked = (
        listing.since and "r.created_at >= %(since)s",
        listing.mode and ("r.automatic" if listing.mode == "auto" else "r.mode = %(mode)s"),
        listing.status and "j.status = %(status)s",
        listing.cost and _COST_BANDS[listing.cost],
        (listing.status or listing.cost or listing.sort) and "j.account_id = %(account)s",
        listing.search(_RUN_HOLDS_WORD),
    )
    return [sql for sql in asked if sql]


async def list_conversations(
    session: Session, account_id: UUID, listing: Listing
) -> Page[ConversationSummary]:
    sql = _CONVERSATIONS.format(search=listing.search(_CONVERSATION_HOLDS_WORD))
    rows = await session.rows(sql, listing.params | {"account": account_id})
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
