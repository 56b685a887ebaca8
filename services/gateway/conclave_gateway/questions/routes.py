from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, FastAPI
from pydantic import Field

from conclave_gateway.accounts.access import Admin
from conclave_gateway.audit.log import record
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal, not_found
from conclave_gateway.questions.intake import take_questions
from conclave_gateway.questions.notices import TOPIC_UNUSABLE
from conclave_gateway.questions.relay import relay_answers
from conclave_shared.bus.interface import BusError
from conclave_shared.jobs.background import in_background
from conclave_shared.runs.request import Budget
from conclave_shared.stages.runtime import Runtime
from conclave_shared.values import Submitted

_READ = """
SELECT e.answer_topic, e.daily_limit_usd FROM accounts a LEFT JOIN event_settings e ON e.account_id = a.id
WHERE a.id = %(id)s
"""
_WRITE = """
INSERT INTO event_settings SELECT id, %(answer_topic)s, %(daily_limit_usd)s FROM accounts WHERE id = %(id)s
ON CONFLICT (account_id)
DO UPDATE SET answer_topic = excluded.answer_topic, daily_limit_usd = excluded.daily_limit_usd
"""


class EventSettings(Submitted):
    answer_topic: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,248}$")] | None = None
    """Where this account's answers go, instead of the shared topic."""
    daily_limit_usd: Budget | None = None


@asynccontextmanager
async def _answering(app: FastAPI) -> AsyncIterator[None]:
    runtime: Runtime = app.state.gateway.runtime
    topics = runtime.topics
    await runtime.bus.subscribe(topics.questions, topics.group("gateway"), partial(take_questions, runtime))
    async with in_background(relay_answers(runtime)):
        yield


router = APIRouter(prefix="/api/v1/admin/accounts", tags=["events"], lifespan=_answering)


@router.get("/{account_id}/events")
async def read_event_settings(gateway: Context, _: Admin, account_id: UUID) -> EventSettings:
    if row := await gateway.database.first(_READ, {"id": account_id}):
        return EventSettings.model_validate(row)
    raise not_found()


@router.put("/{account_id}/events")
async def set_event_settings(
    gateway: Context, admin: Admin, account_id: UUID, settings: EventSettings
) -> EventSettings:
    """Creates the answer topic if it does not exist."""
    before = await read_event_settings(gateway, admin, account_id)
    if settings.answer_topic:
        await _open_topic(gateway.runtime, settings.answer_topic)
    async with gateway.database.transaction() as transaction:
        if not await transaction.execute(_WRITE, vars(settings) | {"id": account_id}):
            raise not_found()
        await record(transaction, admin.id, "account.changed", account_id, before=before, after=settings)
    return settings


async def _open_topic(runtime: Runtime, topic: str) -> None:
    if topic in runtime.topics.all and topic != runtime.topics.answers:
        raise Refusal(422, TOPIC_UNUSABLE(topic=topic, detail=""), field="answer_topic")
    try:
        await runtime.bus.create_topics([topic])
    except BusError as error:
        raise Refusal(409, TOPIC_UNUSABLE(topic=topic, detail=error), field="answer_topic") from error
