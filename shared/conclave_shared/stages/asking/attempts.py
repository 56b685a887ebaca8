"""Asks for text, a structure or a tool call, with the second chances that each is due.

An unusable structure gets one retry at temperature 0. A step is replayed once on its first fallback
when it is structured and ran out of time, or when the provider could not fall back by itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic, TypeVar

from pydantic import BaseModel

from conclave_shared.configuration.casting import Cast
from conclave_shared.jobs.journal import RETRY_SUCCEEDED
from conclave_shared.jobs.model import StepFailed
from conclave_shared.jobs.notices import BUDGET_REACHED
from conclave_shared.llm.messages import Message, OutputSchema, Reply, Tool
from conclave_shared.llm.notices import CALL_TIMEOUT, EMPTY_REPLY, REPLY_CUT
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.stages.asking.briefs import Brief
from conclave_shared.stages.asking.model_call import ModelInput, ModelOutput, call_model
from conclave_shared.stages.asking.notices import (
    FALLBACK_FAILED,
    FALLBACK_SUCCEEDED,
    INVALID_OUTPUT,
    TEXT_TRUNCATED,
)
from conclave_shared.stages.work import Work

T = TypeVar("T")
V = TypeVar("V", bound=BaseModel)

_UNUSABLE = (INVALID_OUTPUT.code, EMPTY_REPLY.code, REPLY_CUT.code)


@dataclass(frozen=True)
class Text:
    text: str
    model: str
    truncated: bool


@dataclass(frozen=True)
class Structured(Generic[V]):
    value: V
    model: str


async def ask_text(work: Work, key: str, cast: Cast, brief: Brief, *, stream: bool = False) -> Text:
    """`stream` shows the text to the user as the run's draft. Raises StepFailed."""
    given = ModelInput(brief.messages, _temperature(cast, brief.temperature), stream=stream)
    done = await _ask(work, key, cast, given, lambda done: done)
    if done.reply.truncated:
        work.note(TEXT_TRUNCATED(model=done.model, role=cast.role))
    return Text(done.reply.text.strip(), done.model, done.reply.truncated)


async def ask_structured(
    work: Work, key: str, cast: Cast, brief: Brief, shape: type[V], *, insist: bool = False
) -> Structured[V]:
    """With `insist`, any failure goes to the first fallback. Raises StepFailed."""

    def read(done: ModelOutput) -> Structured[V]:
        try:
            return Structured(parse_structured(done.reply.text, shape), done.model)
        except InvalidOutput as error:
            cut = done.reply.truncated
            cause = REPLY_CUT(model=done.model) if cut else INVALID_OUTPUT(model=done.model, detail=error)
            raise StepFailed(cause, [key]) from None

    given = ModelInput(brief.messages, _temperature(cast, brief.temperature), _schema(cast.role, shape))
    return await _ask(work, key, cast, given, read, insist=insist)


async def ask_with_tools(
    work: Work,
    key: str,
    cast: Cast,
    messages: Sequence[Message],
    tools: Sequence[Tool],
    *,
    temperature: float | None = None,
) -> Reply:
    """One turn of a tool loop. Raises StepFailed."""
    given = ModelInput(tuple(messages), _temperature(cast, temperature), tools=tuple(tools))
    return await _ask(work, key, cast, given, lambda done: done.reply)


async def _ask(
    work: Work,
    key: str,
    cast: Cast,
    given: ModelInput,
    read: Callable[[ModelOutput], T],
    *,
    insist: bool = False,
) -> T:
    try:
        return await _ask_twice(work, key, cast, given, read)
    except StepFailed as failure:
        first = failure.cause
        if not _replays_on_fallback(cast, given, first.code, insist):
            raise
    fallback = cast.fallbacks[0]
    try:
        result = read(await call_model(work, f"{key}#fallback", Cast(cast.role, fallback), given))
    except StepFailed as second:
        raise StepFailed(
            FALLBACK_FAILED(cause=first, fallback=fallback.id, second=second.cause), [key]
        ) from None
    work.note(FALLBACK_SUCCEEDED(role=cast.role, fallback=fallback.id, cause=first))
    return result


async def _ask_twice(
    work: Work, key: str, cast: Cast, given: ModelInput, read: Callable[[ModelOutput], T]
) -> T:
    try:
        return read(await call_model(work, key, cast, given))
    except StepFailed as failure:
        first = failure.cause
        if given.output is None or first.code not in _UNUSABLE:
            raise
    result = read(await call_model(work, f"{key}#retry", cast, replace(given, temperature=0)))
    work.note(RETRY_SUCCEEDED(role=cast.role, cause=first))
    return result


def _replays_on_fallback(cast: Cast, given: ModelInput, code: str, insist: bool) -> bool:
    if not cast.fallbacks or code == BUDGET_REACHED.code:
        return False
    if insist:
        return True
    if code == CALL_TIMEOUT.code:
        return given.output is not None
    tried_by_provider = cast.model.server == cast.fallbacks[0].server == "openrouter"
    return code not in _UNUSABLE and not tried_by_provider


def _temperature(cast: Cast, of_prompt: float | None) -> float | None:
    return of_prompt if cast.temperature is None else cast.temperature


@cache
def _schema(role: str, shape: type[BaseModel]) -> OutputSchema:
    return OutputSchema(name=role, json_schema=shape.model_json_schema())
