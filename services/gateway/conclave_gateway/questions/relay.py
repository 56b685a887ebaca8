"""Sends the outbox of answers: at least once, and always under the same `ce_id` for one ending."""

import asyncio
import logging

from opentelemetry.trace import SpanKind
from pydantic import BaseModel

from conclave_gateway.exports.markdown import answer_markdown
from conclave_gateway.problems import Problem, Refusal
from conclave_gateway.questions.messages import MAX_RECORD_BYTES, Answer, AnswerPointer, Refused
from conclave_gateway.questions.notices import RUN_DELETED
from conclave_gateway.runs.store import load_run
from conclave_shared.bus.events import cloud_event_headers
from conclave_shared.bus.interface import Record
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row
from conclave_shared.telemetry.tracing import current_traceparent, span

POLL_SECONDS = 0.25
BATCH = 20

log = logging.getLogger(__name__)

_TAKE = """
WITH due AS (
    SELECT event_id FROM answers_outbox WHERE due_at <= now() ORDER BY due_at LIMIT %(batch)s
    FOR UPDATE SKIP LOCKED
)
UPDATE answers_outbox o SET sends = sends + 1, due_at = now() + least(sends + 1, 12) * interval '5 s'
FROM due WHERE o.event_id = due.event_id
RETURNING o.*, (SELECT answer_topic FROM event_settings WHERE account_id = o.account_id) AS topic
"""
_SENT = "DELETE FROM answers_outbox WHERE event_id = %(event_id)s"


async def relay_answers(runtime: Runtime) -> None:
    while True:
        try:
            due = await runtime.database.rows(_TAKE, {"batch": BATCH})
        except Exception as error:
            log.warning("The outbox of answers cannot be read: %s", error)
            due = []
        await asyncio.gather(*(_send(runtime, row) for row in due))
        if len(due) < BATCH:
            await asyncio.sleep(POLL_SECONDS)


async def _send(runtime: Runtime, row: Row) -> None:
    try:
        with span("send answers", SpanKind.PRODUCER, {}, traceparent=row["traceparent"]):
            message = await _message(runtime, row)
            # A run that was resumed meanwhile will be sent when it ends again.
            if not (isinstance(message, Answer) and message.status == "running"):
                await runtime.bus.publish(_record(runtime, row, message))
        await runtime.database.execute(_SENT, {"event_id": row["event_id"]})
    except Exception as error:
        log.warning("Answer %s will be sent again: %s", row["event_id"], error)


async def _message(runtime: Runtime, row: Row) -> Answer | Refused:
    address = {"question_id": row["question_id"], "question_source": row["source"]}
    if row["refusal"]:
        problem = Problem.model_validate(row["refusal"])
        return Refused(**address, code=problem.code, reason=problem.detail, errors=problem.errors)
    try:
        run = await load_run(runtime.database, row["account_id"], row["run_id"])
    except Refusal:
        return Refused(**address, code=RUN_DELETED.code, reason=RUN_DELETED.en)
    return Answer(**address, **vars(run), report=None if run.answer is None else answer_markdown(run))


def _record(runtime: Runtime, row: Row, message: Answer | Refused) -> Record:
    value = message.model_dump_json().encode()
    if len(value) > MAX_RECORD_BYTES and isinstance(message, Answer):
        value = _pointer(runtime, message).model_dump_json().encode()
    kind = "run.finished" if isinstance(message, Answer) else "question.refused"
    headers = cloud_event_headers(row["event_id"], kind, message.question_id, current_traceparent())
    return Record(row["topic"] or runtime.topics.answers, message.question_id.encode(), value, headers)


def _pointer(runtime: Runtime, answer: Answer) -> BaseModel:
    url = f"{(runtime.settings.public_url or '').rstrip('/')}/api/v1/runs/{answer.id}"
    return AnswerPointer(**vars(answer), url=url)
