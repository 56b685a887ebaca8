from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, FastAPI
from pydantic import Field

from conclave_gateway.accounts.access import Admin
from conclave_gateway.administration.editing import editing
from conclave_gateway.audit.log import record
from conclave_gateway.context import Context
from conclave_gateway.problems import Refusal, not_found
from conclave_gateway.questions.intake import take_questions
from conclave_gateway.questions.notices import TOPIC_UNUSABLE
from conclave_gateway.questions.relay import relay_answers
from conclave_gateway.versions import ReadVersion, SavedVersion
from conclave_shared.bus.interface import BusError
from conclave_shared.jobs.background import in_background
from conclave_shared.runs.request import Budget
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Session
from conclave_shared.values import Submitted

_READ = """
SELECT e.answer_topic, a.daily_usd AS daily_limit_usd
FROM accounts a LEFT JOIN event_settings e ON e.account_id = a.id WHERE a.id = %(id)s
"""
_WRITE = """
WITH account AS (UPDATE accounts SET daily_usd = %(daily_limit_usd)s WHERE id = %(id)s RETURNING id)
INSERT INTO event_settings SELECT id, %(answer_topic)s FROM account
ON CONFLICT (account_id) DO UPDATE SET answer_topic = excluded.answer_topic
"""


class EventSettings(Submitted):
    answer_topic: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,248}$")] | None = None
    """Where this account's answers go, instead of the shared topic."""
    daily_limit_usd: Budget | None = None
    """The account's own daily budget, which holds for every way in."""


@asynccontextmanager
async def _answering(app: FastAPI) -> AsyncIterator[None]:
    runtime: Runtime = app.state.gateway.runtime
    topics = runtime.topics
    await runtime.bus.subscribe(topics.questions, topics.group("gateway"), partial(take_questions, runtime))
    async with in_background(relay_answers(runtime)):
        yield


router = APIRouter(prefix="/api/v1/admin/accounts", tags=["events"], lifespan=_answering)


@router.get("/{account_id}/events")
async def read_event_settings(
    gateway: Context, _: Admin, account_id: UUID, version: ReadVersion
) -> EventSettings:
    return version.shown(await _read(gateway.database, account_id))


@router.put("/{account_id}/events")
async def set_event_settings(
    gateway: Context, admin: Admin, account_id: UUID, settings: EventSettings, version: SavedVersion
) -> EventSettings:
    """Creates the answer topic if it does not exist."""
    await _read(gateway.database, account_id)
    if settings.answer_topic:
        await _open_topic(gateway.runtime, settings.answer_topic)
    async with editing(gateway.database, admin.id) as edit:
        version.check(before := await _read(edit.transaction, account_id))
        await edit.transaction.execute(_WRITE, vars(settings) | {"id": account_id})
        await record(edit.transaction, admin.id, "account.changed", account_id, before=before, after=settings)
    return version.shown(settings)


async def _read(session: Session, account_id: UUID) -> EventSettings:
    if row := await session.first(_READ, {"id": account_id}):
        return EventSettings.model_validate(row)
    raise not_found()


async def _open_topic(runtime: Runtime, topic: str) -> None:
    if topic in runtime.topics.all and topic != runtime.topics.answers:
        raise Refusal(422, TOPIC_UNUSABLE(topic=topic, detail=""), field="answer_topic")
    try:
        await runtime.bus.create_topics([topic])
    except BusError as error:
        raise Refusal(409, TOPIC_UNUSABLE(topic=topic, detail=error), field="answer_topic") from error
