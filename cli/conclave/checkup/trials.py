"""One small real call of each kind that a run makes. Their texts are fixed, and no reply is printed."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

import httpx
from pydantic import BaseModel

from conclave_scout.providers import search_provider
from conclave_scout.results import Query
from conclave_scout.settings import ScoutSettings
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.messages import ChatRequest, Message, OutputSchema, Quirk, Tool
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.parsing import InvalidOutput, parse_structured
from conclave_shared.values.calls import Bill

OUTPUT_TOKENS = 1_024
"""It leaves room for a little reasoning."""
PROMPT_TOKENS = 2_000
"""Above the longest trial, with what a host adds for a schema or a tool."""

_TEXT = "Le conseil municipal vote le budget de la commune."
_READ_PAGE = Tool(
    name="read_page",
    description="Gives the text of one page of the document.",
    parameters={"type": "object", "properties": {"page": {"type": "integer"}}, "required": ["page"]},
)


class _Capital(BaseModel):
    city: str


class Unfit(Exception):
    """The service answered, but not as a run needs."""

    def __init__(self, fault: str, bill: Bill) -> None:
        super().__init__(fault)
        self.bill = bill


@dataclass(frozen=True)
class Outcome:
    seen: str
    bill: Bill
    quirks: frozenset[Quirk] = frozenset()


@dataclass(frozen=True)
class Trial:
    kind: str
    target: str
    most_usd: Decimal | None
    make: Callable[[httpx.AsyncClient, ModelClient], Awaitable[Outcome]]
    """Raises CallError or Unfit."""


def trials_of(model: ModelSpec) -> Iterator[Trial]:
    if model.kind == "embedding":
        most = None if model.prompt_price_usd is None else PROMPT_TOKENS * model.prompt_price_usd
        yield Trial("Embedding", model.id, most, partial(_embed, model))
        return
    yield Trial("Stream", model.id, _most_usd(model, calls=1), partial(_stream, model))
    if model.structured:
        yield Trial("Schema", model.id, _most_usd(model, calls=1), partial(_schema, model))
    if model.tools:
        yield Trial("Tools", model.id, _most_usd(model, calls=2), partial(_tools, model))


def search_trial(http: httpx.AsyncClient, settings: ScoutSettings) -> Trial | None:
    if (provider := search_provider(http, settings)) is None:
        return None
    most = Decimal(0) if provider.id == "searxng" else None
    return Trial("Search", provider.service.name, most, partial(_search, settings))


def _most_usd(model: ModelSpec, calls: int) -> Decimal | None:
    if model.prompt_price_usd is None or model.completion_price_usd is None:
        return None
    return calls * (PROMPT_TOKENS * model.prompt_price_usd + OUTPUT_TOKENS * model.completion_price_usd)


def _request(model: ModelSpec, task: str, **more: object) -> ChatRequest:
    messages = (Message(role="system", content="Be brief."), Message(role="user", content=task))
    effort = "low" if model.efforts else None
    fields = {"messages": messages, "temperature": 0.1, "max_tokens": OUTPUT_TOKENS, "effort": effort}
    return ChatRequest.model_validate({"model": model, **fields, **more})


async def _stream(model: ModelSpec, _: httpx.AsyncClient, client: ModelClient) -> Outcome:
    pieces: list[str] = []
    request = _request(model, "In one sentence, what is the capital of France?")
    bill = (await client.chat_adapting(request, on_text=pieces.append)).bill
    if bill.usage.input_tokens is None:
        raise Unfit("the stream reported no token counts, so a cut prompt would go unnoticed", bill)
    seen = (
        f"{bill.usage.input_tokens} tokens read, {bill.usage.output_tokens} written in {len(pieces)} pieces"
    )
    return Outcome(seen, bill, client.quirks.get(model.id, frozenset()))


async def _schema(model: ModelSpec, _: httpx.AsyncClient, client: ModelClient) -> Outcome:
    output = OutputSchema(name="doctor", json_schema=_Capital.model_json_schema())
    # The prompt names no field, so a valid reply shows that the schema reached the model.
    reply = await client.chat_adapting(_request(model, "Name the capital of France.", output=output))
    try:
        parse_structured(reply.text, _Capital)
    except InvalidOutput:
        raise Unfit("the reply did not keep to the schema, so reviews may fail", reply.bill) from None
    return Outcome("a valid structure", reply.bill, client.quirks.get(model.id, frozenset()))


async def _tools(model: ModelSpec, _: httpx.AsyncClient, client: ModelClient) -> Outcome:
    """Two turns, since some servers take a call and refuse its result."""
    request = _request(model, "Read page 2 with the tool, then say who votes the budget.", tools=[_READ_PAGE])
    first = await client.chat_adapting(request)
    if not first.tool_calls:
        raise Unfit("it called no tool, so it cannot choose the pages of a long document", first.bill)
    results = (Message(role="tool", content=_TEXT, tool_call_id=call.id) for call in first.tool_calls)
    messages = (*request.messages, first.as_message(), *results)
    second = await client.chat_adapting(request.model_copy(update={"messages": messages}))
    one, two = first.bill.cost_usd, second.bill.cost_usd
    bill = Bill(cost_usd=None if one is None or two is None else one + two)
    return Outcome("a call and its result", bill, client.quirks.get(model.id, frozenset()))


async def _embed(model: ModelSpec, _: httpx.AsyncClient, client: ModelClient) -> Outcome:
    embedded = await client.embed(model, [_TEXT])
    return Outcome(f"{len(embedded.vectors[0])} dimensions", embedded.bill)


async def _search(settings: ScoutSettings, http: httpx.AsyncClient, _: ModelClient) -> Outcome:
    provider = search_provider(http, settings)
    assert provider is not None, "The trial was planned from the same settings."
    found = await provider.search(Query(text=_TEXT, count=3, characters=500))
    if not found.results:
        raise Unfit("a common query found nothing", found.bill)
    return Outcome(f"{len(found.results)} results", found.bill)
