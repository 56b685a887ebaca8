"""Some compatible servers drop the start of a prompt that exceeds their window, and answer all the same."""

from conclave_shared.llm import notices
from conclave_shared.llm.messages import ChatRequest, Reply
from conclave_shared.values.calls import FREE, CallError

GENEROUS_CHARACTERS_PER_TOKEN = 5
"""More than prose averages in any common tokenizer, so that a prompt that fits is not refused."""
WHOLE_SHARE = 0.85
MIN_CUT_TOKENS = 256
"""A cut leaves about half a window. A smaller count is a placeholder, not a measure."""


def refuse_overflow(request: ChatRequest) -> None:
    model = request.model
    if model.server == "compatible" and model.context_tokens:
        tokens = _characters(request) // GENEROUS_CHARACTERS_PER_TOKEN
        if tokens > model.context_tokens:
            detail = f"≥ {tokens} tokens, max. {model.context_tokens}"
            raise CallError(notices.PROMPT_TOO_LONG(model=model.id, detail=detail), bill=FREE)


def refuse_cut_prompt(request: ChatRequest, reply: Reply) -> None:
    """A count well under both a token a word and a token for five characters cannot be the whole prompt's."""
    usage = reply.bill.usage
    read = usage.input_tokens or 0
    if request.model.server != "compatible" or read < MIN_CUT_TOKENS:
        return
    words = sum(len(message.content.split()) for message in request.messages)
    least = min(words, _characters(request) // GENEROUS_CHARACTERS_PER_TOKEN)
    # A server that reports more cached tokens than it read has left them out of its count.
    if max(read, usage.cached_tokens or 0) == read < least * WHOLE_SHARE:
        cause = notices.PROMPT_CUT(model=request.model.id, read=read, sent=least)
        raise CallError(cause, bill=reply.bill, partial_reply=reply.raw)


def _characters(request: ChatRequest) -> int:
    return sum(len(message.content) for message in request.messages)
