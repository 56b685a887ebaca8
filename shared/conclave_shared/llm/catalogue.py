"""Reads a server's list of models."""

import re
from decimal import Decimal
from typing import Literal

from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.models import EFFORTS, Effort, ModelSpec
from conclave_shared.llm.servers import Server
from conclave_shared.llm.wire import Unreadable, as_count, as_list, as_money, as_name, as_object

_COMPATIBLE_PARAMETERS = ("max_tokens", "response_format", "structured_outputs", "temperature")
_EMBEDDING_NAME = re.compile(r"embed|minilm|\b(bge|e5|gte)\b", re.IGNORECASE)


def read_catalogue(listing: JsonObject, server: Server) -> list[ModelSpec]:
    """An entry without an id is skipped; any other malformed field reads as unknown."""
    if "data" not in listing:
        raise Unreadable("no list of models")
    read = _openrouter_model if server.kind == "openrouter" else _compatible_model
    entries = map(as_object, as_list(listing["data"]))
    return [read(model_id, entry, server) for entry in entries if (model_id := as_name(entry.get("id")))]


def _openrouter_model(model_id: str, entry: JsonObject, server: Server) -> ModelSpec:
    host = as_object(entry.get("top_provider"))
    pricing = as_object(entry.get("pricing"))
    outputs = as_list(as_object(entry.get("architecture")).get("output_modalities"))
    return ModelSpec(
        id=model_id,
        server=server.kind,
        name=as_name(entry.get("name")) or model_id,
        vendor=_vendor(model_id),
        canonical_slug=as_name(entry.get("canonical_slug")),
        kind="embedding" if "embeddings" in outputs else "chat",
        context_tokens=_smallest(entry.get("context_length"), host.get("context_length")),
        max_output_tokens=_smallest(host.get("max_completion_tokens")),
        prompt_price_usd=as_money(pricing.get("prompt")),
        completion_price_usd=as_money(pricing.get("completion")),
        parameters=tuple(filter(None, map(as_name, as_list(entry.get("supported_parameters"))))),
        efforts=_efforts(as_object(entry.get("reasoning"))),
        created=as_count(entry.get("created")),
        expires=as_name(entry.get("expiration_date")),
        text_only=all(output in ("text", "embeddings") for output in outputs),
    )


def _efforts(reasoning: JsonObject) -> tuple[Effort, ...]:
    supported = as_list(reasoning.get("supported_efforts"))
    possible = EFFORTS[1:] if reasoning.get("mandatory") is True else EFFORTS
    return tuple(effort for effort in possible if effort in supported)


def _compatible_model(model_id: str, entry: JsonObject, server: Server) -> ModelSpec:
    """Such a server lists little but names, so capabilities come from its configuration."""
    kind: Literal["chat", "embedding"] = "embedding" if _EMBEDDING_NAME.search(model_id) else "chat"
    parameters = (
        (*_COMPATIBLE_PARAMETERS, "tools") if server.tools and not server.demo else _COMPATIBLE_PARAMETERS
    )
    price = Decimal(0) if server.local else None
    return ModelSpec(
        id=model_id,
        server=server.kind,
        name=model_id,
        vendor=_vendor(model_id),
        kind=kind,
        context_tokens=_smallest(
            server.context_tokens,
            entry.get("max_model_len"),
            entry.get("context_length"),
            as_object(entry.get("meta")).get("n_ctx"),
        ),
        prompt_price_usd=price,
        completion_price_usd=price,
        parameters=parameters if kind == "chat" else (),
        demo=server.demo,
        created=as_count(entry.get("created")),
    )


def _vendor(model_id: str) -> str:
    """The owner in `owner/name`, else the family: `qwen3:8b` and `qwen2.5:7b` share their blind spots."""
    owner, _, name = model_id.lower().removeprefix("~").rpartition("/")
    family = re.match("[a-z]+", name)
    return owner.rpartition("/")[2] or (family[0] if family else name)


def _smallest(*sizes: object) -> int | None:
    return min(filter(None, map(as_count, sizes)), default=None)
