"""The parameters that a model is sent beside its prompt, and the fallbacks that can share them."""

from itertools import takewhile

from conclave_shared.llm.messages import ChatRequest, JsonObject
from conclave_shared.llm.models import EFFORTS, Effort, ModelSpec

MAX_MODELS = 3
"""OpenRouter takes this many in one request, the main one included."""
MIN_OUTPUT_TOKENS = 16
DEMO_TEXT_TOKENS = 350
DEMO_STRUCTURED_TOKENS = 900
CHARACTERS_PER_TOKEN = 3
"""Low on purpose: French, figures and code take more tokens than English prose."""
TEMPLATE_TOKENS = 256

LIMIT_NAMES = ("max_tokens", "max_completion_tokens")


def sampling(request: ChatRequest) -> JsonObject:
    """Exactly as they go on the wire, which is also how a call records them."""
    build = _for_openrouter if request.model.server == "openrouter" else _for_compatible
    parameters = build(request)
    if "no_temperature" in request.quirks:
        parameters.pop("temperature", None)
    return {name: value for name, value in parameters.items() if value is not None}


def output_limit(sent: JsonObject) -> int | None:
    return next((sent[name] for name in LIMIT_NAMES if name in sent), None)


def able_fallbacks(request: ChatRequest) -> list[ModelSpec]:
    return [
        model
        for model in dict.fromkeys(request.fallbacks)
        if model.id != request.model.id
        and (model.structured or not request.output)
        and (model.tools or not request.tools)
    ]


def carried_fallbacks(request: ChatRequest) -> list[ModelSpec]:
    """Those that OpenRouter tries by itself. The caller tries the others, so the order is kept.

    One request has one set of parameters, and the main model gives up none of its own for a fallback.
    """
    if request.model.server != "openrouter" or not request.fallbacks:
        return []
    sent = sampling(request)
    return list(takewhile(lambda model: _takes(model, sent), able_fallbacks(request)))[: MAX_MODELS - 1]


def _takes(model: ModelSpec, sent: JsonObject) -> bool:
    limit = output_limit(sent) or 0
    ceilings = filter(None, (model.max_output_tokens, model.context_tokens))
    effort = sent.get("reasoning", {}).get("effort")
    return (
        model.server == "openrouter"
        and all(name in model.parameters for name in sent)
        and all(limit <= ceiling for ceiling in ceilings)
        and (effort in model.efforts if effort else not model.efforts)
    )


def _for_openrouter(request: ChatRequest) -> JsonObject:
    """Only what the catalogue lists: anything else is dropped in silence, or leaves no host."""
    listed = request.model.parameters
    names = LIMIT_NAMES[::-1] if "max_completion_tokens" in request.quirks else LIMIT_NAMES
    effort = _nearest_effort(request.effort, request.model)
    wanted = {
        "temperature": request.temperature,
        next((name for name in names if name in listed), names[0]): _fitting_limit(request),
        "reasoning": {"effort": effort} if effort and "no_effort" not in request.quirks else None,
    }
    return {name: value for name, value in wanted.items() if name in listed or not listed}


def _for_compatible(request: ChatRequest) -> JsonObject:
    quirks = request.quirks
    effort = None if "no_effort" in quirks else request.effort
    return {
        "temperature": request.temperature,
        "max_completion_tokens" if "max_completion_tokens" in quirks else "max_tokens": _fitting_limit(
            request
        ),
        "reasoning_effort": "none" if request.tools and "tools_without_reasoning" in quirks else effort,
    }


def _nearest_effort(wanted: Effort | None, model: ModelSpec) -> Effort | None:
    if wanted is None:
        return None
    rank = EFFORTS.index
    return min(model.efforts, key=lambda each: (abs(rank(each) - rank(wanted)), rank(each)), default=None)


def _fitting_limit(request: ChatRequest) -> int | None:
    """Servers refuse a limit that does not fit in the window beside the prompt."""
    model = request.model
    if model.demo:
        bound = DEMO_STRUCTURED_TOKENS if request.output else DEMO_TEXT_TOKENS
        return min(bound, request.max_tokens or bound)
    if request.max_tokens is None or "no_output_limit" in request.quirks:
        return None
    wanted = max(request.max_tokens, MIN_OUTPUT_TOKENS)
    wanted = min(wanted, model.max_output_tokens or wanted)
    if model.context_tokens is None:
        return wanted
    room = model.context_tokens - _prompt_tokens(request)
    if wanted <= room:
        return wanted
    # The estimate is high: past half the window, a limit drawn from it would cut a reply that fits.
    return room if room >= model.context_tokens // 2 else None


def _prompt_tokens(request: ChatRequest) -> int:
    said = sum(len(message.content) + len(str(message.tool_calls)) for message in request.messages)
    shapes = len(str(request.tools)) + (request.output.characters if request.output else 0)
    return (said + shapes) // CHARACTERS_PER_TOKEN + TEMPLATE_TOKENS
