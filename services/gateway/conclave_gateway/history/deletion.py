"""Deletes runs and conversations with their copies: calls, previews, framings, titles and live drafts."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from redis.exceptions import RedisError

from conclave_gateway.documents import store as documents
from conclave_gateway.history.store import MINE, owned
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.admission import TITLE_CHARACTERS
from conclave_shared.jobs.live import draft_key
from conclave_shared.runs import json_paths
from conclave_shared.runs.chores import CHORE
from conclave_shared.runs.council import FRAMING
from conclave_shared.runs.routing import ROUTE_PREVIEW
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row, Session
from conclave_shared.values import shorten

_LOCK_CONVERSATION_OF = f"""
SELECT id, title FROM conversations WHERE id = (SELECT conversation_id FROM runs WHERE {MINE}) FOR UPDATE
"""
_RUNS_OF = "SELECT id FROM runs WHERE conversation_id = %(id)s"
_OLDEST_TWO = "SELECT id, question FROM runs WHERE conversation_id = %(id)s ORDER BY created_at LIMIT 2"
_DRAFTS = "SELECT id FROM calls WHERE job_id = ANY(%(runs)s) AND streamed"
# A preview is made of each wording of a question, so none can be told to belong to one run: all that have
# ended go, and so do a chat client's chores. The ledger keeps their cost.
_DELETE_JOBS = f"""
DELETE FROM jobs WHERE id = ANY(%(runs)s || ARRAY(
    SELECT id FROM jobs j WHERE account_id = %(account)s
    AND kind IN ('{ROUTE_PREVIEW}', '{FRAMING}', '{CHORE}')
    AND (status <> 'running' OR {json_paths.ASKED_QUESTION} IN (
        SELECT question FROM runs WHERE id = ANY(%(runs)s)))))
"""
_DELETE_IF_EMPTY = """
DELETE FROM conversations WHERE id = %(id)s AND NOT EXISTS (SELECT FROM runs WHERE conversation_id = %(id)s)
"""
_FORGET_SUMMARIES = f"DELETE FROM thread_summaries WHERE run_id IN ({_RUNS_OF})"
# A run awaits the documents that it names, so `job_waits` says who uses which.
_ONLY_THEIRS = """
SELECT DISTINCT d.id FROM job_waits w JOIN documents d ON d.id = w.awaited_id
WHERE w.job_id = ANY(%(runs)s) AND d.library_id IS NULL
  AND NOT EXISTS (SELECT FROM job_waits WHERE awaited_id = d.id AND job_id <> ALL(%(runs)s))
"""
_RETITLE = "UPDATE conversations SET title = %(title)s WHERE id = %(id)s"


async def delete_run(
    runtime: Runtime, account_id: UUID, run_id: UUID, *, with_documents: bool = False
) -> None:
    """A conversation left empty goes too. A worker that holds the run loses its lease."""
    async with runtime.database.transaction() as transaction:
        conversation = await owned(transaction, _LOCK_CONVERSATION_OF, account_id, run_id)
        await transaction.execute(_FORGET_SUMMARIES, conversation)
        await _hand_over_title(transaction, conversation, run_id)
        theirs = await transaction.rows(_ONLY_THEIRS, {"runs": [run_id]}) if with_documents else []
        await _delete(runtime, transaction, account_id, conversation["id"], [run_id])
    runtime.feed.changed(run_id, ended=True)
    await _delete_documents(runtime, account_id, theirs)


async def delete_conversation(
    runtime: Runtime, account_id: UUID, conversation_id: UUID, *, with_documents: bool = False
) -> None:
    async with runtime.database.transaction() as transaction:
        sql = f"SELECT id FROM conversations WHERE {MINE} FOR UPDATE"
        conversation = await owned(transaction, sql, account_id, conversation_id)
        run_ids = [run["id"] for run in await transaction.rows(_RUNS_OF, conversation)]
        theirs = await transaction.rows(_ONLY_THEIRS, {"runs": run_ids}) if with_documents else []
        await _delete(runtime, transaction, account_id, conversation_id, run_ids)
    for run_id in run_ids:
        runtime.feed.changed(run_id, ended=True)
    await _delete_documents(runtime, account_id, theirs)


async def forget_drafts(runtime: Runtime, calls: Sequence[Row]) -> None:
    if calls:
        with suppress(RedisError, OSError):  # They expire by themselves.
            await runtime.redis.delete(*(draft_key(call["id"]) for call in calls))


async def _delete(
    runtime: Runtime, transaction: Session, account_id: UUID, conversation_id: UUID, run_ids: list[UUID]
) -> None:
    params = {"id": conversation_id, "account": account_id, "runs": run_ids}
    await forget_drafts(runtime, await transaction.rows(_DRAFTS, params))
    await transaction.execute(_DELETE_JOBS, params)
    await transaction.execute(_DELETE_IF_EMPTY, params)


async def _delete_documents(runtime: Runtime, account_id: UUID, rows: Sequence[Row]) -> None:
    for row in rows:
        with suppress(Refusal):  # It was deleted meanwhile.
            await documents.delete(runtime, account_id, row["id"])


async def _hand_over_title(transaction: Session, conversation: Row, run_id: UUID) -> None:
    """A title that is still the deleted question becomes the next one."""
    runs = await transaction.rows(_OLDEST_TWO, conversation)
    titles = [shorten(" ".join(run["question"].split()), TITLE_CHARACTERS) for run in runs]
    if len(runs) == 2 and (runs[0]["id"], titles[0]) == (run_id, conversation["title"]):
        await transaction.execute(_RETITLE, conversation | {"title": titles[1]})
