"""What OpenRouter, or the strictest vendor behind it, refuses."""

import re

from tests.fakes.provider.replies import HttpError

MAX_MODELS = 3
CHARACTERS_PER_TOKEN = 4
UNLIMITED_ALLOWANCE_TOKENS = 65_536

_NOT_PARAMETERS = {
    "model",
    "models",
    "messages",
    "stream",
    "stream_options",
    "provider",
    "plugins",
    "cache_control",
}
_KEYWORDS = {"type", "description", "enum", "items", "properties", "required", "additionalProperties"}
_TYPES = ("object", "array", "string", "integer", "number", "boolean")


class Refused(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.reply = HttpError(status, message)


def serving_model(request, models):
    """The first of the request's models that can serve it."""
    names = [request.model, *request.fallbacks]
    if len(names) > MAX_MODELS:
        raise Refused(400, f"'models' may name {MAX_MODELS} models at most")
    refusals = []
    for name in names:
        try:
            return _able(request, models.get(name), name)
        except Refused as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _able(request, model, name):
    if model is None or model.embedding != (request.role == "embedding"):
        raise Refused(400, f"{name} is not a valid model ID")
    if request.body.get("provider", {}).get("require_parameters"):
        lacking = request.body.keys() - _NOT_PARAMETERS - set(model.parameters)
        if lacking:
            raise Refused(404, f"No endpoints found that can handle the parameters {sorted(lacking)}")
    longest = max(map(len, request.inputs or [request.prompt]))
    written = request.output_limit or 0
    if longest > (model.context_tokens - written) * CHARACTERS_PER_TOKEN:
        window = f"This endpoint's maximum context length is {model.context_tokens} tokens"
        raise Refused(400, f"{window}. You asked for {written} in the output" if written else window)
    if written > (model.max_output_tokens or written):
        raise Refused(404, "No endpoints found that can write that much")
    if (effort := request.body.get("reasoning", {}).get("effort")) and effort not in model.efforts:
        raise Refused(400, f"{name} does not offer that level of reasoning")
    return model


def small_balance(affordable_tokens, reply=None):
    """A script's reply: the 402 that a request gets when the balance cannot cover its output limit."""

    def answer(request):
        wanted = request.output_limit or UNLIMITED_ALLOWANCE_TOKENS
        message = (
            "This request requires more credits, or fewer max_tokens. "
            f"You requested up to {wanted} tokens, but can only afford {affordable_tokens}."
        )
        return reply if wanted <= affordable_tokens else HttpError(402, message)

    return answer


def credit_held(retry_after):
    """The 402 that a request gets while other requests hold the balance."""
    message = "This request would exceed your available credits."
    return HttpError(402, message, retry_after, {"reason": "in_flight_budget_exhausted"})


def check_chat(request):
    if not request.messages:
        raise Refused(400, "messages must not be empty")
    _check_tool_turns(request)
    if request.schema is None:
        return
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", request.role):
        raise Refused(400, "json_schema.name may hold letters, digits, underscores and dashes only")
    if request.body["response_format"]["json_schema"].get("strict") is not True:
        raise Refused(400, "json_schema must be strict")
    if "provider" in request.body:  # Local servers, which get no such field, accept any schema.
        _check_schema(request.schema, "$")


def _check_tool_turns(request):
    asked = [call["id"] for message in request.messages for call in message.get("tool_calls", [])]
    answered = [message.get("tool_call_id", "") for message in request.messages if message["role"] == "tool"]
    if sorted(asked) != sorted(answered):
        raise Refused(400, "each tool call needs exactly one tool message")
    if asked and not request.body.get("tools"):
        raise Refused(400, "tools must be sent again on every turn")


def _check_schema(node, path):
    if unsupported := node.keys() - _KEYWORDS:
        raise Refused(400, f"Invalid schema at {path}: {sorted(unsupported)} is not supported")
    if node.get("type") not in (("object",) if path == "$" else _TYPES):
        raise Refused(400, f"Invalid schema at {path}: unsupported type")
    if not all(isinstance(choice, str) for choice in node.get("enum", [])):
        raise Refused(400, f"Invalid schema at {path}: enums must be strings")
    if node["type"] == "array":
        _check_schema(node.get("items", {}), f"{path}[]")
    if node["type"] == "object":
        fields = node.get("properties", {})
        if node.get("additionalProperties") is not False or set(node.get("required", [])) != set(fields):
            raise Refused(400, f"Invalid schema at {path}: objects must be closed, with every field required")
        for name, field in fields.items():
            _check_schema(field, f"{path}.{name}")
