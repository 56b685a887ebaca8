"""The body of a request, in the dialect of each kind of server."""

from collections.abc import Sequence

from conclave_shared.llm.messages import ChatRequest, DataCollection, JsonObject, Message, Tool, ToolCall
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.sampling import carried_fallbacks, sampling
from conclave_shared.llm.schemas import bounded, portable

COMPRESSED_WINDOW_TOKENS = 8192
DEMO_REPEAT_PENALTY = 1.1

_CACHE_MARK = {"type": "ephemeral"}


def chat_payload(request: ChatRequest, *, stream: bool) -> JsonObject:
    model = request.model
    payload: JsonObject = {
        "model": model.served_id,
        "messages": [_message(message, model) for message in request.messages],
        "stream": stream,
    }
    if request.shared_characters and _caches_on_request(model):
        payload["messages"][-1]["content"] = _marked(request.messages[-1].content, request.shared_characters)
    if request.output:
        schema = (bounded if model.demo else portable)(request.output.json_schema)
        json_schema = {"name": request.output.name, "strict": True, "schema": schema}
        payload["response_format"] = {"type": "json_schema", "json_schema": json_schema}
    if request.tools:
        payload["tools"] = [_tool(tool) for tool in request.tools]
    options = (
        _openrouter_options(request) if model.server == "openrouter" else _other_options(request, stream)
    )
    return payload | sampling(request) | options


def embedding_payload(model: ModelSpec, texts: Sequence[str], data_collection: DataCollection) -> JsonObject:
    payload: JsonObject = {"model": model.served_id, "input": list(texts), "encoding_format": "float"}
    if model.server == "openrouter":
        payload["provider"] = _data_policy(data_collection)
    return payload


def _data_policy(data_collection: DataCollection) -> JsonObject:
    if data_collection == "zdr":
        return {"data_collection": "deny", "zdr": True}
    return {"data_collection": data_collection}


def _openrouter_options(request: ChatRequest) -> JsonObject:
    fallbacks = carried_fallbacks(request)
    options: JsonObject = {"provider": _data_policy(request.data_collection)}
    if fallbacks:
        options["models"] = [model.id for model in fallbacks]
    if request.output or request.tools:
        # Without this a host may silently drop the schema or the tools.
        options["provider"]["require_parameters"] = True
    if request.tools and _caches_on_request(request.model):
        # Each turn of a loop repeats the one before.
        options["cache_control"] = _CACHE_MARK
    windows = filter(None, (model.context_tokens for model in (request.model, *fallbacks)))
    if any(window <= COMPRESSED_WINDOW_TOKENS for window in windows):
        # A refusal is better than an answer to a prompt whose middle was silently removed.
        options["plugins"] = [{"id": "context-compression", "enabled": False}]
    return options


def _other_options(request: ChatRequest, stream: bool) -> JsonObject:
    options: JsonObject = {}
    if stream and "no_stream_options" not in request.quirks:
        options["stream_options"] = {"include_usage": True}
    if request.model.demo:
        options["repeat_penalty"] = DEMO_REPEAT_PENALTY
    return options


def _caches_on_request(model: ModelSpec) -> bool:
    """Other vendors cache a repeated start unasked."""
    return model.server == "openrouter" and model.vendor == "anthropic"


def _marked(content: str, shared_characters: int) -> list[JsonObject]:
    shared, own = content[:shared_characters], content[shared_characters:]
    marked = {"type": "text", "text": shared, "cache_control": _CACHE_MARK}
    return [marked, {"type": "text", "text": own}] if own.strip() else [marked]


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
