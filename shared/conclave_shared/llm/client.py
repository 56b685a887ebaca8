"""Calls to models. Each makes exactly one request: retries belong to the journal, which records them."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

import httpx

from conclave_shared.llm import notices, ollama
from conclave_shared.llm.adapting import Adaptation, KnownQuirks
from conclave_shared.llm.billing import reported_cost_usd, reported_usage
from conclave_shared.llm.catalogue import entries_of, read_catalogue
from conclave_shared.llm.compatible import with_declared
from conclave_shared.llm.completion import Completion, Listener
from conclave_shared.llm.discovery import with_discovered
from conclave_shared.llm.embeddings import read_vectors
from conclave_shared.llm.failures import reported_failure
from conclave_shared.llm.messages import ChatRequest, DataCollection, Embeddings, JsonObject, Reply
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.overflow import refuse_cut_prompt, refuse_overflow
from conclave_shared.llm.payloads import chat_payload, embedding_payload
from conclave_shared.llm.servers import Server, ServerKind
from conclave_shared.llm.sse import EventDecoder
from conclave_shared.llm.transport import Exchange, read_body, read_chunks, unreadable
from conclave_shared.llm.wire import Unreadable, as_name, as_object, decode_object
from conclave_shared.values.calls import FREE, Bill, CallError

_SETTINGS = {"openrouter": "OPENROUTER_API_KEY", "compatible": "CONCLAVE_LLM_URL"}


class ModelClient:
    """Every failure is a CallError, whose cause is one of `notices` and holds no secret."""

    def __init__(self, http: httpx.AsyncClient, servers: Sequence[Server]) -> None:
        self._http = http
        self._servers = {(server.kind, server.name): server for server in servers}
        self.quirks: KnownQuirks = {}

    async def chat(
        self, request: ChatRequest, *, on_text: Listener | None = None, on_start: Listener | None = None
    ) -> Reply:
        """`on_text` gets the text as it is written, and `on_start` the generation id once it is known."""
        model, native = request.model, request.model.api == "ollama"
        server = self._server(model.server, model.server_name, model.id)
        refuse_overflow(request)
        exchange = Exchange(self._http, server.root() if native else server, model.id)
        completion = Completion(server, on_text, on_start)
        payload = chat_payload(request, stream=on_text is not None or _may_be_slow(model, server))
        path = "/chat/completions"
        if native:
            path, payload = ollama.CHAT_PATH, ollama.native_payload(request, payload)
        try:
            async with exchange.open(path, payload) as response:
                await _receive(response, exchange, completion, native)
        except CallError as error:
            if not completion.finished:
                raise _with_partial_reply(error, completion.reply()) from None
        reply = completion.reply()
        refuse_cut_prompt(request, reply)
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
        server = self._server(model.server, model.server_name, model.id)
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

    async def catalogue(self, kind: ServerKind, name: str = "") -> list[ModelSpec]:
        """Chat models, then embedding models. OpenRouter lists the latter apart, and they may be missing."""
        server = self._server(kind, name, name or kind)
        if kind == "compatible":
            return await self._compatible_catalogue(server)
        models = {model.id: model for model in read_catalogue(await self._listing(server, "/models"), server)}
        with suppress(CallError):
            entries = await self._listing(server, "/models?output_modalities=embeddings")
            for model in read_catalogue(entries, server):
                models.setdefault(model.id, model.model_copy(update={"kind": "embedding"}))
        return list(models.values())

    async def _compatible_catalogue(self, server: Server) -> list[ModelSpec]:
        try:
            listed = await self._listing(server, "/models")
        except CallError as error:
            if not (server.declared and error.cause.code == notices.MODEL_UNAVAILABLE.code):
                raise
            listed = []
        return read_catalogue(
            await with_discovered(self._http, server, with_declared(listed, server)), server
        )

    async def _listing(self, server: Server, path: str) -> list[JsonObject]:
        exchange = Exchange(self._http, server, server.label)
        async with exchange.open(path) as response:
            document = decode_object(await read_body(response), exact=False)
            if document.get("error"):
                raise exchange.error(reported_failure(document["error"]), FREE)
            return entries_of(document)

    def _server(self, kind: ServerKind, name: str, subject: str) -> Server:
        if (kind, name) not in self._servers:
            setting = "CONCLAVE_LLM_SERVERS" if name else _SETTINGS[kind]
            raise CallError(notices.SERVER_NOT_CONFIGURED(model=subject, setting=setting), bill=FREE)
        return self._servers[kind, name]


def _may_be_slow(model: ModelSpec, server: Server) -> bool:
    """Only a stream tells a model that is still writing from one that has hung."""
    return "reasoning" in model.parameters or (server.local and not server.demo)


async def _receive(
    response: httpx.Response, exchange: Exchange, completion: Completion, native: bool
) -> None:
    completion.start(response.headers.get("x-generation-id"))
    if not native and "text/event-stream" not in response.headers.get("content-type", "").lower():
        completion.add_body(await read_body(response))
        return
    decoder = ollama.LineDecoder() if native else EventDecoder()
    add = completion.add_line if native else completion.add_event

    def consume(chunk: bytes) -> None:
        events = decoder.feed(chunk)
        for event in events:
            add(event)
        if completion.closed:
            exchange.linger()
        elif events:
            exchange.heard()

    await read_chunks(response, consume)
    for event in decoder.close():
        add(event)


def _with_partial_reply(error: CallError, partial: Reply) -> CallError:
    cost_usd = error.bill.cost_usd if partial.bill.cost_usd is None else partial.bill.cost_usd
    error.bill = partial.bill.model_copy(update={"cost_usd": cost_usd})
    error.partial_reply = partial.raw
    return error
