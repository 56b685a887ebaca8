"""Turns each record of the questions topic into one run, a refusal, or a dead letter."""

import hashlib
import logging
from collections.abc import Sequence
from contextlib import AsyncExitStack
from io import BytesIO
from uuid import UUID

from opentelemetry.trace import SpanKind
from psycopg import OperationalError
from psycopg.errors import UniqueViolation
from pydantic import ValidationError
from starlette.datastructures import UploadFile

from conclave_gateway.accounts.store import Account
from conclave_gateway.documents import store as documents
from conclave_gateway.documents.upload import tidy_name
from conclave_gateway.notices import GATEWAY_ERROR
from conclave_gateway.problems import Problem, Refusal, invalid
from conclave_gateway.questions import notices
from conclave_gateway.questions.envelope import Envelope, open_envelope
from conclave_gateway.questions.messages import InlineDocument, Question
from conclave_gateway.runs import admission
from conclave_shared.bus.dead_letters import dead_letter
from conclave_shared.bus.events import MalformedEvent
from conclave_shared.bus.interface import Record
from conclave_shared.jobs.transitions import transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row, jsonb
from conclave_shared.telemetry.tracing import current_traceparent, span

log = logging.getLogger(__name__)

_ASKER = """
SELECT a.*,
    EXISTS (SELECT FROM questions WHERE account_id = a.id AND source = %(source)s AND id = %(id)s) AS asked
FROM accounts a
WHERE a.email = lower(%(email)s) AND a.status = 'approved' AND a.events_enabled
"""
_REMEMBER = "INSERT INTO questions VALUES (%(account)s, %(source)s, %(id)s, %(run)s)"
_REFUSE = """
INSERT INTO answers_outbox (event_id, account_id, source, question_id, refusal, traceparent)
VALUES (%(event)s, %(account)s, %(source)s, %(id)s, %(refusal)s, %(traceparent)s) ON CONFLICT DO NOTHING
"""


async def take_questions(runtime: Runtime, records: Sequence[Record]) -> None:
    """Raises only while the database or the broker is away, so that the records come again."""
    for record in records:
        await _take(runtime, record)


async def _take(runtime: Runtime, record: Record) -> None:
    try:
        envelope = open_envelope(record)
    except MalformedEvent as error:
        return await dead_letter(runtime.bus, runtime.topics, record, str(error))
    with span("process questions", SpanKind.CONSUMER, {}, traceparent=envelope.traceparent):
        email = envelope.data.get("account") if isinstance(envelope.data, dict) else None
        params = {"email": str(email).strip(), "source": envelope.source, "id": envelope.id}
        asker = await runtime.database.first(_ASKER, params)
        if asker and asker["asked"]:
            return None
        if problem := await _try_to_admit(runtime, envelope, asker):
            await _refuse(runtime, envelope, asker, problem)
        return None


async def _try_to_admit(runtime: Runtime, envelope: Envelope, asker: Row | None) -> Problem | None:
    try:
        question = Question.model_validate(envelope.data)
        if asker is None:
            raise Refusal(403, notices.NOT_ENABLED(), field="account")
        await _admit(runtime, envelope, question, Account.model_validate(asker))
    except UniqueViolation:
        return None  # Another replica took the same question.
    except ValidationError as error:
        return invalid(error.errors(), "en")
    except Refusal as refusal:
        return refusal.problem("en")
    except OperationalError:
        raise
    except Exception:
        log.exception("A question could not be admitted")
        return Refusal(500, GATEWAY_ERROR()).problem("en")
    return None


async def _admit(runtime: Runtime, envelope: Envelope, question: Question, account: Account) -> None:
    async with AsyncExitStack() as undo:
        inline = [await _upload(runtime, account, document, undo) for document in question.documents]
        request = question.run_request(inline)
        job = await admission.prepare(runtime, account, request)
        asked = {"account": account.id, "source": envelope.source, "id": envelope.id, "run": job.id}
        async with transition(runtime) as change:
            await change.transaction.execute(_REMEMBER, asked)
            await admission.store(change, job, request, None)
        undo.pop_all()


async def _upload(runtime: Runtime, account: Account, document: InlineDocument, undo: AsyncExitStack) -> UUID:
    file = UploadFile(BytesIO(document.content), size=len(document.content))
    document_id = await documents.create(runtime, account.id, tidy_name(document.name), file)
    undo.push_async_callback(documents.delete, runtime, account.id, document_id)
    return document_id


async def _refuse(runtime: Runtime, envelope: Envelope, asker: Row | None, problem: Problem) -> None:
    account = asker["id"] if asker else None
    identity = f"{account}\n{envelope.source}\n{envelope.id}\n{problem.detail}"
    refusal = {
        "event": f"refusal/{hashlib.sha256(identity.encode()).hexdigest()[:32]}",
        "account": account,
        "source": envelope.source,
        "id": envelope.id,
        "refusal": jsonb(problem),
        "traceparent": current_traceparent(),
    }
    await runtime.database.execute(_REFUSE, refusal)
