"""Reads a conversation's earlier exchanges, and makes of them what the run's rules remember."""

from collections.abc import Sequence
from uuid import UUID

from conclave_gateway.memory import fitting
from conclave_gateway.memory.cited import Carried
from conclave_gateway.problems import not_found
from conclave_shared.configuration.casting import cast
from conclave_shared.configuration.setup import Setup
from conclave_shared.documents.libraries import READABLE
from conclave_shared.runs import json_paths
from conclave_shared.runs.record import RunRecord
from conclave_shared.runs.request import RunInput
from conclave_shared.runs.thread import REFERENCE, Exchange, Thread, without_references
from conclave_shared.store.database import Session

MAX_EXCHANGES = 1_000
MAX_CITING_RUNS = 10

_CONVERSATION = """
SELECT r.id AS rerun_id, coalesce(r.first_asked_at, r.created_at) AS until
FROM conversations c LEFT JOIN runs r ON r.conversation_id = c.id AND r.id = %(rerun)s
WHERE c.id = %(id)s AND c.account_id = %(account)s
"""
_EXCHANGES = f"""
SELECT r.id, concat_ws(E'\\n\\n', r.question, nullif(r.clarification, '')) AS question,
       {json_paths.ANSWER} AS answer
FROM runs r JOIN stages s ON s.job_id = r.id AND s.name = 'consolidator' AND s.state = 'done'
WHERE r.conversation_id = %(id)s AND r.created_at < coalesce(%(until)s, 'infinity'::timestamptz)
ORDER BY r.created_at DESC LIMIT %(limit)s
"""
_RECORDS = """
SELECT id, input, (SELECT jsonb_object_agg(name, output) FROM stages WHERE job_id = j.id) AS outputs
FROM jobs j WHERE id = ANY(%(ids)s) ORDER BY created_at DESC
"""
_SUMMARIES = """
SELECT digest, summary FROM thread_summaries WHERE account_id = %(account)s AND digest = ANY(%(digests)s)
ORDER BY array_position(%(digests)s, digest) DESC LIMIT 1
"""
_READABLE = f"SELECT id FROM documents d WHERE id = ANY(%(ids)s) AND {READABLE}"


class Past(Exchange):
    id: UUID | None = None
    """Of its run. None for an exchange that the caller supplied."""


async def recall(
    session: Session, setup: Setup, account_id: UUID, given: RunInput, supplied: Sequence[Exchange]
) -> RunInput:
    """`given`, with its memory. Raises Refusal."""
    past = [Past(**vars(each)) for each in supplied[-MAX_EXCHANGES:]]
    if not (past := past or await _stored(session, account_id, given)):
        return given
    memory = fitting.remember(past[-1].question, past[-1].answer)
    thread = await _thread(session, setup, account_id, given, past) if given.rules.remembers_thread else None
    return given.model_copy(update={"memory": memory, "thread": thread})


async def _stored(session: Session, account_id: UUID, given: RunInput) -> list[Past]:
    request, whole = given.request, given.rules.remembers_thread
    if request.conversation_id is None and request.rerun_of is None:
        return []
    params = {"id": request.conversation_id, "account": account_id, "rerun": request.rerun_of}
    if (conversation := await session.first(_CONVERSATION, params)) is None:
        raise not_found("conversation_id")
    if request.rerun_of != conversation["rerun_id"]:
        raise not_found("rerun_of")
    reach = {"until": conversation["until"], "limit": MAX_EXCHANGES} if whole else {"until": None, "limit": 1}
    return [Past.model_validate(row) for row in reversed(await session.rows(_EXCHANGES, params | reach))]


async def _thread(
    session: Session, setup: Setup, account_id: UUID, given: RunInput, past: Sequence[Past]
) -> Thread:
    budget = fitting.budget_for(cast(setup, "builder").model.context_tokens)
    split = len(past) - fitting.count_recent(past, budget)
    names = fitting.digests(past[:split])
    known = await session.first(_SUMMARIES, {"account": account_id, "digests": names}) if names else None
    summary, covered = (known["summary"], names.index(known["digest"]) + 1) if known else ("", 0)
    records = await _records(session, past)
    carried = Carried(given.documents, await _readable(session, account_id, records), budget)
    answers = {
        each.id: carried.relabel(each.answer, records[each.id]) for each in past[::-1] if each.id in records
    }
    notebook = carried.notebook(list(records.values()))
    recent = [
        Exchange(question=each.question, answer=answers.get(each.id) or without_references(each.answer))
        for each in past[split:]
    ]
    older = [Exchange(question=each.question, answer=each.answer) for each in past[:split]]
    material = {
        "sources": tuple(carried.sources.values()),
        "documents": tuple(carried.documents),
        "pages": tuple(carried.pages.values()),
        "notebook": notebook,
    }
    return fitting.thread_of(older, recent, budget, summary, covered).model_copy(update=material)


async def _records(session: Session, past: Sequence[Past]) -> dict[UUID | None, RunRecord]:
    """Of the latest runs that cited something, the latest first."""
    citing = [each.id for each in past if each.id and REFERENCE.search(each.answer)][-MAX_CITING_RUNS:]
    rows = await session.rows(_RECORDS, {"ids": citing}) if citing else []
    return {row["id"]: RunRecord.of(row["input"], row["outputs"]) for row in rows}


async def _readable(session: Session, account_id: UUID, records: dict[UUID | None, RunRecord]) -> set[UUID]:
    """A document deleted since, or no longer shared, is not carried."""
    ids = [document.id for record in records.values() for document in record.documents]
    rows = await session.rows(_READABLE, {"ids": ids, "account": account_id}) if ids else []
    return {row["id"] for row in rows}
