"""The one way in for a run, whether it came by HTTP, Kafka, MCP or the OpenAI endpoint."""

import hashlib
from collections.abc import Callable, Sequence
from uuid import UUID, uuid4

from opentelemetry.trace import SpanKind
from psycopg.errors import ForeignKeyViolation, UniqueViolation

from conclave_gateway.accounts.store import Account
from conclave_gateway.annotations.admission import pipeline_for
from conclave_gateway.council.clarification import with_its_question
from conclave_gateway.drafts.admission import subject_of, with_draft
from conclave_gateway.libraries.admission import libraries_for
from conclave_gateway.limits.budgets import EXHAUSTED, refuse_if_exhausted
from conclave_gateway.memory.recall import recall
from conclave_gateway.problems import Refusal, not_found
from conclave_gateway.runs import notices
from conclave_shared.configuration.setup import Setup
from conclave_shared.documents.sizes import excess_of
from conclave_shared.jobs.transitions import NewJob, Transition, transition
from conclave_shared.runs.modes import MODES, given_documents
from conclave_shared.runs.packs import GENERAL_PACK_ID
from conclave_shared.runs.request import RunInput, RunRequest
from conclave_shared.runs.routing import RUN
from conclave_shared.runs.rules import RULE_SETS
from conclave_shared.runs.thread import Exchange
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session
from conclave_shared.telemetry.tracing import span
from conclave_shared.values import shorten
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import AttachedDocument

TITLE_CHARACTERS = 80

_EARLIER = "SELECT id, request_digest FROM runs WHERE account_id = %(account)s AND idempotency_key = %(key)s"
_DOCUMENTS = """
SELECT d.id, d.name, j.failure, coalesce(d.batch_id, d.id) AS read_by FROM documents d JOIN jobs j USING (id)
WHERE d.id = ANY(%(ids)s) AND d.account_id = %(account)s
"""
_INSERT = f"""
WITH conversation AS (
    INSERT INTO conversations (id, account_id, title) VALUES (%(conversation)s, %(account)s, %(title)s)
    ON CONFLICT (id) DO UPDATE SET updated_at = clock_timestamp()
)
INSERT INTO runs (id, account_id, conversation_id, question, mode, idempotency_key, request_digest,
                  clarification, automatic, first_asked_at)
VALUES (%(id)s, %(account)s, %(conversation)s, %(question)s, %(mode)s, %(key)s, %(digest)s,
        %(clarification)s, %(mode)s = 'auto',
        (SELECT coalesce(first_asked_at, created_at) FROM runs WHERE id = %(rerun_of)s))
RETURNING {EXHAUSTED}
"""


async def admit(
    runtime: Runtime,
    account: Account,
    request: RunRequest,
    key: str | None = None,
    *,
    earlier: Sequence[Exchange] = (),
    instructions: str = "",
    traceparent: str | None = None,
    amend: Callable[[NewJob], NewJob] = lambda job: job,
) -> UUID:
    """The run is stored, and will end. The same `key` gives the same run. Raises Refusal.

    A caller that keeps the conversation itself gives its `earlier` exchanges, whole and oldest first.
    Its `instructions` follow the account's own.
    """
    with span("admit run", SpanKind.PRODUCER, {"conclave.mode": request.mode}, traceparent=traceparent):
        if known := await _admitted_before(runtime.database, account, request, key):
            return known
        job = amend(await prepare(runtime, account, request, earlier, instructions))
        try:
            async with transition(runtime) as change:
                await store(change, job, request, key)
        except UniqueViolation:
            if known := await _admitted_before(runtime.database, account, request, key):
                return known
            raise
        except ForeignKeyViolation:
            raise not_found("document_ids") from None
        return job.id


async def prepare(
    runtime: Runtime,
    account: Account,
    request: RunRequest,
    earlier: Sequence[Exchange] = (),
    instructions: str = "",
) -> NewJob:
    """Checks the request against the instance, and freezes what the run depends on. Raises Refusal."""
    setup = await runtime.setups.current()
    pack = _pack(setup, account, request)
    documents, reading_jobs = await _documents(runtime.database, account, request)
    libraries = await libraries_for(runtime.database, account.id, request, setup.packs[pack])
    given = RunInput(
        request=await with_its_question(runtime.database, account.id, request),
        pack=pack,
        instructions="\n\n".join(filter(None, (account.instructions, instructions))),
        documents=documents,
        libraries=libraries.attached,
        libraries_withheld=libraries.withheld,
        blocked_domains=account.blocked_domains,
        pipeline=await pipeline_for(runtime.database, setup, account.id, request),
        rules=RULE_SETS[request.rules or setup.rules],
    )
    _check_models(setup, given)
    given = await recall(runtime.database, setup, account.id, given, earlier)
    return NewJob(
        id=uuid4(),
        kind=RUN,
        account_id=account.id,
        input=await with_draft(runtime, account.id, given),
        setup_revision=setup.revision,
        stage="router",
        lane="runs",
        event="run.requested",
        max_cost_usd=request.max_cost_usd,
        awaits=(*reading_jobs, *libraries.awaits, *filter(None, [request.draft_document_id])),
    )


async def store(change: Transition, job: NewJob, request: RunRequest, key: str | None) -> None:
    assert isinstance(job.input, RunInput)
    await change.submit(job)
    subject = subject_of(job.input)
    row = {
        "id": job.id,
        "account": job.account_id,
        "conversation": request.conversation_id or uuid4(),
        "title": shorten(" ".join(subject.split()), TITLE_CHARACTERS),
        "question": subject,
        "clarification": job.input.request.clarified,
        "mode": request.mode,
        "key": key,
        "rerun_of": request.rerun_of,
        "digest": _digest(request),
    }
    refuse_if_exhausted(await change.transaction.one(_INSERT, row))


async def _admitted_before(
    session: Session, account: Account, request: RunRequest, key: str | None
) -> UUID | None:
    row = await session.first(_EARLIER, {"account": account.id, "key": key}) if key else None
    if row and row["request_digest"] != _digest(request):
        raise Refusal(409, notices.KEY_REUSED())
    return row["id"] if row else None


def _digest(request: RunRequest) -> str:
    return hashlib.sha256(request.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:32]


def _check_models(setup: Setup, given: RunInput) -> None:
    request = given.request
    if not setup.models and MODES[request.mode].least_models:
        raise Refusal(409, notices.NO_ACTIVE_MODEL())
    mode = given_documents(request.mode, attached=given.has_documents)
    if len(setup.models) < (least := MODES[mode].least_models):
        raise Refusal(422, notices.TOO_FEW_MODELS(least=least, count=len(setup.models)), field="mode")


def _pack(setup: Setup, account: Account, request: RunRequest) -> str:
    if request.pack is None:
        return account.default_pack if account.default_pack in setup.packs else GENERAL_PACK_ID
    if request.pack not in setup.packs:
        raise Refusal(
            422, notices.UNKNOWN_PACK(pack=request.pack, known=", ".join(setup.packs)), field="pack"
        )
    return request.pack


async def _documents(
    session: Session, account: Account, request: RunRequest
) -> tuple[tuple[AttachedDocument, ...], list[UUID]]:
    """Also the jobs that read them: their own, or for a library's document its batch."""
    ids = list(dict.fromkeys(request.document_ids))
    rows = (
        {row["id"]: row for row in await session.rows(_DOCUMENTS, {"ids": ids, "account": account.id})}
        if ids
        else {}
    )
    if len(rows) < len(ids):
        raise not_found("document_ids")
    for row in rows.values():
        if row["failure"]:
            cause = notices.DOCUMENT_UNUSABLE(
                name=row["name"], cause=Diagnostic.model_validate(row["failure"])
            )
            raise Refusal(422, cause, field="document_ids")
    if excess := await excess_of(session, ids):
        raise Refusal(422, excess, field="document_ids")
    labelled = (
        AttachedDocument(id=id_, label=f"D{n}", name=rows[id_]["name"]) for n, id_ in enumerate(ids, 1)
    )
    return tuple(labelled), [row["read_by"] for row in rows.values()]
