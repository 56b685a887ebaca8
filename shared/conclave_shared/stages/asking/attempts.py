"""Asks for text, a structure or a tool call, with the second chances that each is due.

An unusable structure gets one retry at temperature 0. A step that fails or runs out of time is replayed on
the fallbacks that the provider has not tried: on each declared one in turn, but on one automatic one only.
Only then does it wait for an outage to end.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic, TypeVar

from pydantic import BaseModel

from conclave_shared.configuration.casting import Cast
from conclave_shared.configuration.setup import Setup
from conclave_shared.jobs.budgets import OUT_OF_BUDGET
from conclave_shared.jobs.journal import RETRY_SUCCEEDED
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.messages import Message, OutputSchema, Reply, Tool
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.notices import CALL_TIMEOUT, EMPTY_REPLY, PROVIDER_ERROR, REPLY_CUT
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.llm.sampling import able_fallbacks, carried_fallbacks
from conclave_shared.stages.asking.briefs import Brief
from conclave_shared.stages.asking.model_call import ModelInput, ModelOutput, call_model, chat_request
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
    given = replace(_input(cast, brief), stream=stream)
    done = await _ask(work, key, cast, given, lambda done: done)
    if done.reply.truncated:
        work.note(TEXT_TRUNCATED(model=done.model, role=cast.role))
    return Text(done.reply.text.strip(), done.model, done.reply.truncated)


async def ask_structured(
    work: Work, key: str, cast: Cast, brief: Brief, shape: type[V], *, insist: bool = False
) -> Structured[V]:
    """With `insist`, any failure goes to the fallbacks. Raises StepFailed."""

    def read(done: ModelOutput) -> Structured[V]:
        try:
            return Structured(parse_structured(done.reply.text, shape), done.model)
        except InvalidOutput as error:
            cut = done.reply.truncated
            cause = REPLY_CUT(model=done.model) if cut else INVALID_OUTPUT(model=done.model, detail=error)
            raise StepFailed(cause, [key]) from None

    given = replace(_input(cast, brief), output=_schema(cast.role, shape))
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
    patient = replace(given, patience_seconds=work.patience_seconds)
    try:
        if not _left_to_try(work.setup, cast, given, PROVIDER_ERROR.code, insist):
            return await _ask_each(work, key, cast, patient, read, insist)
        try:
            return await _ask_each(work, key, cast, given, read, insist)
        except StepFailed:
            if not (patient.patience_seconds and (worth_waiting := _met_outage(work, key, cast))):
                raise
        return await _ask_twice(work, f"{key}#waited", worth_waiting, patient, read)
    except StepFailed as failure:
        work.journal.missing.update(step.partition("#")[0] for step in failure.steps)
        raise


def _met_outage(work: Work, key: str, cast: Cast) -> Cast | None:
    """The first of the step's models that failed only because its provider was full or down."""
    failed = {model for step, model in work.journal.met_outage.items() if f"{step}#".startswith(f"{key}#")}
    if cast.model.id in failed:
        return cast
    return next((Cast(cast.role, model) for model in cast.fallbacks if model.id in failed), None)


async def _ask_each(
    work: Work, key: str, cast: Cast, given: ModelInput, read: Callable[[ModelOutput], T], insist: bool
) -> T:
    try:
        return await _ask_twice(work, key, cast, given, read)
    except StepFailed as failure:
        first = failure.cause
        fallbacks = _left_to_try(work.setup, cast, given, first.code, insist)
        if not fallbacks:
            raise
    for rank, fallback in enumerate(fallbacks, 1):
        step = f"{key}#fallback" if rank == 1 else f"{key}#fallback-{rank}"
        try:
            result = read(await call_model(work, step, Cast(cast.role, fallback), given))
        except StepFailed as failure:
            last = failure.cause
            if last.code in OUT_OF_BUDGET:
                break
        else:
            work.note(FALLBACK_SUCCEEDED(role=cast.role, fallback=fallback.id, cause=first))
            return result
    raise StepFailed(FALLBACK_FAILED(cause=first, fallback=fallback.id, second=last), [key])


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


def _left_to_try(setup: Setup, cast: Cast, given: ModelInput, code: str, insist: bool) -> list[ModelSpec]:
    if not cast.fallbacks or code in OUT_OF_BUDGET or (code in _UNUSABLE and not insist):
        return []
    request = chat_request(setup, cast, given)
    # OpenRouter moves down its list after an error, but not while a model keeps it waiting.
    tried = 0 if insist or code == CALL_TIMEOUT.code else len(carried_fallbacks(request))
    left = able_fallbacks(request)[tried:]
    assignment = setup.assignment(cast.role)
    declared = (assignment.model, *assignment.fallbacks)
    return [*left[:1], *(model for model in left[1:] if model.id in declared)]


def _input(cast: Cast, brief: Brief) -> ModelInput:
    temperature = _temperature(cast, brief.temperature)
    return ModelInput(brief.messages, temperature, shared_characters=brief.shared_characters)


def _temperature(cast: Cast, of_prompt: float | None) -> float | None:
    return of_prompt if cast.temperature is None else cast.temperature


@cache
def _schema(role: str, shape: type[BaseModel]) -> OutputSchema:
    return OutputSchema(name=role, json_schema=shape.model_json_schema())
