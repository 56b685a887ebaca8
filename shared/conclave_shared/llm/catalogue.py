"""Reads a server's list of models."""

from conclave_shared.llm.compatible import compatible_model
from conclave_shared.llm.messages import JsonObject
from conclave_shared.llm.models import EFFORTS, Effort, ModelSpec, vendor_of
from conclave_shared.llm.servers import Server
from conclave_shared.llm.wire import (
    Unreadable,
    as_count,
    as_list,
    as_money,
    as_name,
    as_object,
    smallest_count,
)


def entries_of(listing: JsonObject) -> list[JsonObject]:
    if "data" not in listing:
        raise Unreadable("no list of models")
    return list(map(as_object, as_list(listing["data"])))


def read_catalogue(entries: list[JsonObject], server: Server) -> list[ModelSpec]:
    """An entry without an id is skipped; any other malformed field reads as unknown."""
    read = _openrouter_model if server.kind == "openrouter" else compatible_model
    models = (read(model_id, entry, server) for entry in entries if (model_id := as_name(entry.get("id"))))
    return list(filter(None, models))


def _openrouter_model(model_id: str, entry: JsonObject, server: Server) -> ModelSpec:
    host = as_object(entry.get("top_provider"))
    pricing = as_object(entry.get("pricing"))
    outputs = as_list(as_object(entry.get("architecture")).get("output_modalities"))
    return ModelSpec(
        id=model_id,
        server=server.kind,
        name=as_name(entry.get("name")) or model_id,
        vendor=vendor_of(model_id),
        canonical_slug=as_name(entry.get("canonical_slug")),
        kind="embedding" if "embeddings" in outputs else "chat",
        context_tokens=smallest_count(entry.get("context_length"), host.get("context_length")),
        max_output_tokens=smallest_count(host.get("max_completion_tokens")),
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
