"""Calls to models. Each makes exactly one request: retries belong to the journal, which records them."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

import httpx

from conclave_shared.llm import notices
from conclave_shared.llm.adapting import Adaptation, KnownQuirks
from conclave_shared.llm.billing import reported_cost_usd, reported_usage
from conclave_shared.llm.catalogue import read_catalogue
from conclave_shared.llm.completion import Completion, Listener
from conclave_shared.llm.embeddings import read_vectors
from conclave_shared.llm.failures import reported_failure
from conclave_shared.llm.messages import ChatRequest, DataCollection, Embeddings, Reply
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.payloads import chat_payload, embedding_payload
from conclave_shared.llm.servers import Server, ServerKind
from conclave_shared.llm.sse import EventDecoder
from conclave_shared.llm.transport import Exchange, read_body, read_chunks, unreadable
from conclave_shared.llm.wire import Unreadable, as_name, as_object, decode_object
from conclave_shared.values.calls import FREE, Bill, CallError

# More than prose averages in any common tokenizer, so that a prompt that fits is not refused.
GENEROUS_CHARACTERS_PER_TOKEN = 5

_SETTINGS = {"openrouter": "OPENROUTER_API_KEY", "compatible": "CONCLAVE_LLM_URL"}
_SERVER_NAMES = {"openrouter": "OpenRouter", "compatible": "CONCLAVE_LLM_URL"}


class ModelClient:
    """Every failure is a CallError, whose cause is one of `notices` and holds no secret."""

    def __init__(self, http: httpx.AsyncClient, servers: Sequence[Server]) -> None:
        self._http = http
        self._servers = {server.kind: server for server in servers}
        self.quirks: KnownQuirks = {}

    async def chat(
        self, request: ChatRequest, *, on_text: Listener | None = None, on_start: Listener | None = None
    ) -> Reply:
        """`on_text` gets the text as it is written, and `on_start` the generation id once it is known."""
        server = self._server(request.model.server, request.model.id)
        _refuse_silent_overflow(request)
        exchange = Exchange(self._http, server, request.model.id)
        completion = Completion(server, on_text, on_start)
        payload = chat_payload(request, stream=on_text is not None or _may_be_slow(request.model, server))
        try:
            async with exchange.open("/chat/completions", payload) as response:
                await _receive(response, exchange, completion)
        except CallError as error:
            if not completion.finished:
                raise _with_partial_reply(error, completion.reply()) from None
        reply = completion.reply()
        # An empty structured reply gets its one retry from the caller, at temperature 0.
        if failure := completion.failure(reply, retry_empty=request.output is None):
            raise exchange.error(failure, reply.bill, reply.raw)
        return reply

    async def chat_adapting(self, request: ChatRequest, *, on_text: Listener | None = None) -> Reply:
        """For a connection test: the refusals that it mends are free, and leave no record."""
        adaptation = Adaptation(request, self.quirks)
        while True:
            try:
                reply = await self.chat(adaptation.request, on_text=on_text)
            except CallError as error:
                if not adaptation.adapt(error.cause):
                    raise
            else:
                adaptation.remember()
                return reply

    async def embed(
        self, model: ModelSpec, texts: Sequence[str], *, data_collection: DataCollection = "deny"
    ) -> Embeddings:
        server = self._server(model.server, model.id)
        if not texts:
            return Embeddings(vectors=(), bill=FREE)
        exchange = Exchange(self._http, server, model.id)
        async with exchange.open("/embeddings", embedding_payload(model, texts, data_collection)) as response:
            document = decode_object(await read_body(response), exact=False)
        usage = as_object(document.get("usage"))
        bill = Bill(
            cost_usd=Decimal(0) if server.local else reported_cost_usd(usage),
            usage=reported_usage(usage),
            served_model=as_name(document.get("model")),
            generation_id=as_name(document.get("id")),
        )
        if document.get("error"):
            raise exchange.error(reported_failure(document["error"]), bill)
        try:
            return Embeddings(vectors=read_vectors(document, len(texts)), bill=bill)
        except Unreadable as error:
            raise exchange.error(unreadable(error), bill) from None

    async def catalogue(self, server_kind: ServerKind) -> list[ModelSpec]:
        """Chat models, then embedding models. OpenRouter lists the latter apart, and they may be missing."""
        server = self._server(server_kind, _SERVER_NAMES[server_kind])
        models = {model.id: model for model in await self._listing(server, "/models")}
        if server_kind == "openrouter":
            with suppress(CallError):
                for model in await self._listing(server, "/models?output_modalities=embeddings"):
                    models.setdefault(model.id, model.model_copy(update={"kind": "embedding"}))
        return list(models.values())

    async def _listing(self, server: Server, path: str) -> list[ModelSpec]:
        exchange = Exchange(self._http, server, _SERVER_NAMES[server.kind])
        async with exchange.open(path) as response:
            document = decode_object(await read_body(response), exact=False)
            if document.get("error"):
                raise exchange.error(reported_failure(document["error"]), FREE)
            return read_catalogue(document, server)

    def _server(self, kind: ServerKind, subject: str) -> Server:
        if kind not in self._servers:
            raise CallError(notices.SERVER_NOT_CONFIGURED(model=subject, setting=_SETTINGS[kind]), bill=FREE)
        return self._servers[kind]


def _may_be_slow(model: ModelSpec, server: Server) -> bool:
    """Only a stream tells a model that is still writing from one that has hung."""
    return "reasoning" in model.parameters or (server.local and not server.demo)


async def _receive(response: httpx.Response, exchange: Exchange, completion: Completion) -> None:
    completion.start(response.headers.get("x-generation-id"))
    if "text/event-stream" not in response.headers.get("content-type", "").lower():
        completion.add_body(await read_body(response))
        return
    decoder = EventDecoder()

    def consume(chunk: bytes) -> None:
        events = decoder.feed(chunk)
        for event in events:
            completion.add_event(event)
        if completion.closed:
            exchange.linger()
        elif events:
            exchange.heard()

    await read_chunks(response, consume)
    for event in decoder.close():
        completion.add_event(event)


def _with_partial_reply(error: CallError, partial: Reply) -> CallError:
    cost_usd = error.bill.cost_usd if partial.bill.cost_usd is None else partial.bill.cost_usd
    error.bill = partial.bill.model_copy(update={"cost_usd": cost_usd})
    error.partial_reply = partial.raw
    return error


def _refuse_silent_overflow(request: ChatRequest) -> None:
    """Ollama drops the start of a prompt that exceeds its window, and answers as if nothing had happened."""
    model = request.model
    if model.server == "compatible" and model.context_tokens:
        tokens = sum(len(message.content) for message in request.messages) // GENEROUS_CHARACTERS_PER_TOKEN
        if tokens > model.context_tokens:
            detail = f"≥ {tokens} tokens, max. {model.context_tokens}"
            raise CallError(notices.PROMPT_TOO_LONG(model=model.id, detail=detail), bill=FREE)
