"""One chat request, as a journal step with its span. The record holds what was really sent."""

from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import urlsplit
from uuid import UUID

from opentelemetry.trace import Span, SpanKind, StatusCode

from conclave_shared.configuration.allowances import ALLOWANCES, DOSSIER_WRITERS
from conclave_shared.configuration.casting import Cast
from conclave_shared.configuration.setup import Setup
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.adapting import Adaptation
from conclave_shared.llm.messages import ChatRequest, Message, OutputSchema, Reply, Tool
from conclave_shared.llm.sampling import carried_fallbacks, output_limit, sampling
from conclave_shared.llm.servers import server_key
from conclave_shared.stages.asking.notices import CREDIT_LOW, DEMONSTRATION_MODEL, FALLBACK_SERVED
from conclave_shared.stages.work import Work
from conclave_shared.telemetry.tracing import span
from conclave_shared.values import Frozen
from conclave_shared.values.calls import Bill, CallError


@dataclass(frozen=True)
class ModelInput:
    messages: tuple[Message, ...]
    temperature: float | None
    output: OutputSchema | None = None
    tools: tuple[Tool, ...] = ()
    max_tokens: int | None = None
    stream: bool = False
    patience_seconds: float = 0
    shared_characters: int = 0


class ModelOutput(Frozen):
    reply: Reply
    asked: str
    model: str
    """The registry's id for the model that answered, which may be a fallback."""


def chat_request(setup: Setup, cast: Cast, given: ModelInput) -> ChatRequest:
    allowance = ALLOWANCES[cast.role]
    # A server that lists no efforts may refuse one, so it only gets the one that an administrator chose.
    effort = setup.assignment(cast.role).effort or (allowance.effort if cast.model.efforts else None)
    return ChatRequest(
        model=cast.model,
        fallbacks=cast.fallbacks,
        messages=given.messages,
        temperature=given.temperature,
        max_tokens=given.max_tokens or allowance.output_tokens,
        effort=effort,
        output=given.output,
        tools=given.tools,
        data_collection=setup.data_collection,
        shared_characters=given.shared_characters,
    )


async def call_model(work: Work, key: str, cast: Cast, given: ModelInput) -> ModelOutput:
    """A request that is refused for a reason that can be mended is sent again, as a call of its own."""
    first = chat_request(work.setup, cast, given)
    if work.writes_dossier and cast.role in DOSSIER_WRITERS:
        first = first.model_copy(update={"max_tokens": None})
    adaptation = Adaptation(first, work.runtime.models.quirks)
    while True:
        step = f"{key}#adapted-{adaptation.count}" if adaptation.count else key
        try:
            done = await _call(work, step, cast, given, adaptation.request)
        except StepFailed as failure:
            if adaptation.adapt(failure.cause):
                continue
            raise
        adaptation.remember()
        if (tokens := adaptation.request.max_tokens) != first.max_tokens:
            work.note(CREDIT_LOW(role=cast.role, tokens=tokens))
        return done


async def _call(work: Work, key: str, cast: Cast, given: ModelInput, request: ChatRequest) -> ModelOutput:
    notes = (*cast.notes, DEMONSTRATION_MODEL(model=cast.model.id)) if cast.model.demo else cast.notes
    shown = _shown(request)
    # A resume may choose other models, so only what was said to them has to stay the same.
    asked = {name: shown[name] for name in ("messages", "schema", "tools")}
    call = Call(
        "chat",
        cast.role,
        cast.model.id,
        shown,
        given.stream,
        notes,
        asked,
        estimate_usd=_most_usd(request, request.max_tokens or ALLOWANCES[cast.role].output_tokens),
        throttle=work.runtime.throttles.get(server_key(cast.model.server, cast.model.server_name)),
        patience_seconds=given.patience_seconds,
    )
    done = await work.journal.call(
        key, ModelOutput, call, lambda call_id: _send(work, request, call, call_id)
    )
    if done.model != done.asked:
        work.note(FALLBACK_SERVED(role=cast.role, model=done.asked, fallback=done.model))
    return done


async def _send(work: Work, request: ChatRequest, call: Call, call_id: UUID) -> Paid[ModelOutput]:
    on_text = work.runtime.feed.draft_writer(work.claim.job_id, call_id) if call.streamed else None
    with span(f"chat {call.model}", SpanKind.CLIENT, {"gen_ai.operation.name": "chat"}) as current:
        try:
            reply = await work.runtime.models.chat(request, on_text=on_text)
        except CallError as error:
            current.set_status(StatusCode.ERROR)
            current.set_attribute("error.type", error.cause.code)
            _describe(current, work, request, call, error.bill)
            raise
        _describe(current, work, request, call, reply.bill)
    offered = (request.model, *request.fallbacks)
    model = next((model.id for model in offered if model.answers_to(reply.bill.served_model)), call.model)
    kept = ModelOutput(reply=reply.model_copy(update={"raw": ""}), asked=call.model, model=model)
    shown = "\n".join([reply.raw, *(f"{tool.name}({tool.arguments})" for tool in reply.tool_calls)])
    return Paid(kept, reply.bill.model_copy(update={"served_model": model}), shown)


def _most_usd(request: ChatRequest, output_tokens: int) -> Decimal:
    """At the catalogue's prices, if the dearest model offered writes as much as it may."""
    prompt_tokens = sum(len(message.content or "") for message in request.messages) // 2
    return max(
        prompt_tokens * (model.prompt_price_usd or Decimal(0))
        + output_tokens * (model.completion_price_usd or 0)
        for model in (request.model, *request.fallbacks)
    )


def _shown(request: ChatRequest) -> dict[str, object]:
    sent = sampling(request)
    return {
        "messages": [message.model_dump(exclude_defaults=True) for message in request.messages],
        "temperature": sent.get("temperature"),
        "max_tokens": output_limit(sent),
        "effort": sent.get("reasoning", {}).get("effort") or sent.get("reasoning_effort"),
        "fallbacks": [model.id for model in carried_fallbacks(request)],
        "schema": request.output and request.output.name,
        "tools": [tool.name for tool in request.tools],
    }


def _describe(current: Span, work: Work, request: ChatRequest, call: Call, bill: Bill) -> None:
    if not current.is_recording():
        return
    own = (request.model.server, request.model.server_name)
    urls = [server.url for server in work.runtime.settings.servers if (server.kind, server.name) == own]
    sent = sampling(request)
    attributes = {
        "gen_ai.provider.name": request.model.server,
        "gen_ai.request.model": call.model,
        "gen_ai.request.temperature": sent.get("temperature"),
        "gen_ai.request.max_tokens": output_limit(sent),
        "gen_ai.request.stream": call.streamed,
        "gen_ai.response.model": bill.served_model,
        "gen_ai.response.id": bill.generation_id,
        "gen_ai.response.finish_reasons": [bill.finish_reason] if bill.finish_reason else None,
        "gen_ai.usage.input_tokens": bill.usage.input_tokens,
        "gen_ai.usage.output_tokens": bill.usage.output_tokens,
        "gen_ai.usage.cache_read.input_tokens": bill.usage.cached_tokens,
        "gen_ai.usage.reasoning.output_tokens": bill.usage.reasoning_tokens,
        "server.address": urlsplit(urls[0]).hostname if urls else None,
        "conclave.role": call.role,
        "conclave.cost_usd": None if bill.cost_usd is None else float(bill.cost_usd),
    }
    current.set_attributes({name: value for name, value in attributes.items() if value is not None})
