"""The body of a request, in the dialect of each kind of server."""

from collections.abc import Sequence

from conclave_shared.llm.messages import ChatRequest, DataCollection, JsonObject, Message, Tool, ToolCall
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.schemas import bounded, portable

MAX_MODELS = 3
MIN_OUTPUT_TOKENS = 16
COMPRESSED_WINDOW_TOKENS = 8192
DEMO_TEXT_TOKENS = 350
DEMO_STRUCTURED_TOKENS = 900
DEMO_REPEAT_PENALTY = 1.1


def chat_payload(request: ChatRequest, *, stream: bool) -> JsonObject:
    model = request.model
    payload: JsonObject = {
        "model": model.id,
        "messages": [_message(message, model) for message in request.messages],
        "stream": stream,
    }
    if request.output:
        schema = (bounded if model.demo else portable)(request.output.json_schema)
        json_schema = {"name": request.output.name, "strict": True, "schema": schema}
        payload["response_format"] = {"type": "json_schema", "json_schema": json_schema}
    if request.tools:
        payload["tools"] = [_tool(tool) for tool in request.tools]
    options = (
        _openrouter_options(request) if model.server == "openrouter" else _other_options(request, stream)
    )
    return payload | {name: value for name, value in options.items() if value is not None}


def embedding_payload(model: ModelSpec, texts: Sequence[str], data_collection: DataCollection) -> JsonObject:
    payload: JsonObject = {"model": model.id, "input": list(texts), "encoding_format": "float"}
    if model.server == "openrouter":
        payload["provider"] = {"data_collection": data_collection}
    return payload


def _openrouter_options(request: ChatRequest) -> JsonObject:
    models = [request.model, *_usable_fallbacks(request)]
    options: JsonObject = {
        "models": [model.id for model in models[1:]] or None,
        "provider": {"data_collection": request.data_collection},
    }
    if request.output or request.tools:
        # Without this a host may silently drop the schema or the tools.
        options["provider"]["require_parameters"] = True
        options |= _listed_sampling(request, models)
    else:
        options |= {"temperature": request.temperature, "max_tokens": _output_limit(request)}
    if any(model.context_tokens and model.context_tokens <= COMPRESSED_WINDOW_TOKENS for model in models):
        # A refusal is better than an answer to a prompt whose middle was silently removed.
        options["plugins"] = [{"id": "context-compression", "enabled": False}]
    return options


def _usable_fallbacks(request: ChatRequest) -> list[ModelSpec]:
    usable = {
        model.id: model
        for model in request.fallbacks
        if model.server == "openrouter"
        and model.id != request.model.id
        and (model.structured or not request.output)
        and (model.tools or not request.tools)
    }
    return list(usable.values())[: MAX_MODELS - 1]


def _listed_sampling(request: ChatRequest, models: list[ModelSpec]) -> JsonObject:
    """Every parameter sent now rules out the hosts that lack it, those of the fallbacks included."""
    shared = set.intersection(*(set(model.parameters) for model in models))
    sampling: JsonObject = {"temperature": request.temperature} if "temperature" in shared else {}
    for listed in (shared, request.model.parameters):
        for name in ("max_tokens", "max_completion_tokens"):
            if name in listed:
                return sampling | {name: _output_limit(request)}
    return sampling


def _other_options(request: ChatRequest, stream: bool) -> JsonObject:
    options: JsonObject = {"temperature": request.temperature, "max_tokens": _output_limit(request)}
    if stream:
        options["stream_options"] = {"include_usage": True}
    if request.model.demo:
        options["repeat_penalty"] = DEMO_REPEAT_PENALTY
    return options


def _output_limit(request: ChatRequest) -> int | None:
    if request.max_tokens is not None:
        wanted = max(request.max_tokens, MIN_OUTPUT_TOKENS)
        return min(wanted, request.model.max_output_tokens or wanted)
    if request.model.demo:
        return DEMO_STRUCTURED_TOKENS if request.output else DEMO_TEXT_TOKENS
    return None


def _message(message: Message, model: ModelSpec) -> JsonObject:
    wire: JsonObject = {"role": message.role, "content": message.content}
    if message.tool_calls:
        wire |= {"content": message.content or None, "tool_calls": [_call(c) for c in message.tool_calls]}
    if message.tool_call_id:
        wire["tool_call_id"] = message.tool_call_id
    if message.reasoning_details and model.server == "openrouter":
        wire["reasoning_details"] = list(message.reasoning_details)
    return wire


def _call(call: ToolCall) -> JsonObject:
    return {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}


def _tool(tool: Tool) -> JsonObject:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}
