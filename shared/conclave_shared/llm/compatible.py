"""Reads a compatible server's list of models. Most give little but names; Mistral and Albert say more."""

import re
from decimal import Decimal
from typing import Literal

from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.models import ModelSpec, vendor_of
from conclave_shared.llm.servers import Server
from conclave_shared.llm.wire import as_count, as_list, as_name, as_object, as_text, smallest_count

Kind = Literal["chat", "embedding"]

_PARAMETERS = ("max_tokens", "response_format", "structured_outputs", "temperature")
_KIND_BY_TYPE: dict[str, Kind] = {
    "text-generation": "chat",
    "image-text-to-text": "chat",
    "text-embeddings-inference": "embedding",
    "llm": "chat",
    "embedding": "embedding",
}
_OTHER_TYPE = re.compile(r"speech|audio|classification|rank|image|moderation")
_OTHER_NAME = re.compile(r"whisper|rerank|moderation|transcribe|dall-e|\btts\b", re.IGNORECASE)
_EMBEDDING_NAME = re.compile(r"embed|minilm|\b(bge|e5|gte)\b", re.IGNORECASE)


def with_declared(entries: list[JsonObject], server: Server) -> list[JsonObject]:
    """Adds the declared ids that are not listed, such as an Azure deployment or an alias."""
    if any(entry.get("owned_by") == "llamacpp" for entry in entries):
        # It answers to any name, so a wrong id would put another model's name on its work.
        return entries
    listed = [entry.get("id") for entry in entries]
    return entries + [_declared(name, entries) for name in server.declared if name not in listed]


def _declared(name: str, entries: list[JsonObject]) -> JsonObject:
    same = next((entry for entry in entries if name in as_list(entry.get("aliases"))), None)
    return same | {"id": name, "aliases": [same.get("id")]} if same else {"id": name, "unlisted": True}


def compatible_model(served_id: str, entry: JsonObject, server: Server) -> ModelSpec | None:
    """None for a model that neither chats nor embeds. What is not listed comes from the configuration."""
    kind = _kind(served_id, entry)
    if kind is None:
        return None
    calls_tools = as_object(entry.get("capabilities")).get("function_calling") is not False
    parameters = (*_PARAMETERS, "tools") if calls_tools and server.tools and not server.demo else _PARAMETERS
    price = Decimal(0) if server.local else None
    return ModelSpec(
        id=server.registry_id(served_id),
        server=server.kind,
        server_name=server.name,
        api="ollama" if entry.get("api") == "ollama" else "openai",
        name=served_id,
        vendor="mistralai" if entry.get("owned_by") == "mistralai" else vendor_of(served_id),
        aliases=tuple(map(server.registry_id, filter(None, map(as_name, as_list(entry.get("aliases")))))),
        kind=kind,
        context_tokens=smallest_count(
            server.context_tokens,
            *map(entry.get, ("max_model_len", "context_length", "max_context_length")),
            as_object(entry.get("meta")).get("n_ctx"),
        ),
        prompt_price_usd=price,
        completion_price_usd=price,
        parameters=parameters if kind == "chat" else (),
        demo=server.demo,
        unlisted=entry.get("unlisted") is True,
        created=as_count(entry.get("created")),
        expires=as_name(entry.get("deprecation")),
    )


def _kind(served_id: str, entry: JsonObject) -> Kind | None:
    stated = as_text(entry.get("type"))
    if stated in _KIND_BY_TYPE:
        return _KIND_BY_TYPE[stated]
    chats = as_object(entry.get("capabilities")).get("completion_chat")
    if chats is True:
        return "chat"
    if _OTHER_TYPE.search(stated) or _OTHER_NAME.search(served_id):
        return None
    if _EMBEDDING_NAME.search(served_id):
        return "embedding"
    return None if chats is False else "chat"
