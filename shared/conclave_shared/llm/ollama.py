"""Ollama's own chat route. Unlike `/v1`, it takes a window, and can refuse a prompt instead of cutting it."""

from contextlib import suppress

from conclave_shared.llm.messages import ChatRequest, JsonObject, Message
from conclave_shared.llm.sampling import output_limit
from conclave_shared.llm.wire import Unreadable, as_object, decode_object

CHAT_PATH = "/api/chat"


def native_payload(request: ChatRequest, compatible: JsonObject) -> JsonObject:
    """`compatible` is the same request in OpenAI's form."""
    options = {
        "num_ctx": request.model.context_tokens,
        "num_predict": output_limit(compatible),
        "temperature": compatible.get("temperature"),
        "repeat_penalty": compatible.get("repeat_penalty"),
    }
    effort = compatible.get("reasoning_effort")
    tool_names = {call.id: call.name for message in request.messages for call in message.tool_calls}
    payload = {
        "model": compatible["model"],
        "messages": [_message(message, tool_names) for message in request.messages],
        "stream": True,
        "truncate": False,
        "shift": False,
        "options": _given(options),
        "format": compatible.get("response_format", {}).get("json_schema", {}).get("schema"),
        "tools": compatible.get("tools"),
        "think": effort and effort != "none",
    }
    return _given(payload)


def as_completion(line: JsonObject) -> JsonObject:
    """One line of the reply, in OpenAI's form."""
    reason = (line.get("done_reason") or "stop") if line.get("done") else None
    counts = {"prompt_tokens": line.get("prompt_eval_count"), "completion_tokens": line.get("eval_count")}
    return {
        "model": line.get("model"),
        "error": line.get("error"),
        "usage": _given(counts),
        "choices": [{"message": as_object(line.get("message")), "finish_reason": reason}],
    }


class LineDecoder:
    """Turns bytes into the lines of a reply, however the network cuts them."""

    def __init__(self) -> None:
        self._unfinished = bytearray()

    def feed(self, chunk: bytes) -> list[bytes]:
        whole, newline, rest = chunk.rpartition(b"\n")
        self._unfinished += whole
        lines = self.close() if newline else []
        self._unfinished += rest
        return lines

    def close(self) -> list[bytes]:
        lines = [line for line in bytes(self._unfinished).split(b"\n") if line.strip()]
        self._unfinished.clear()
        return lines


def _message(message: Message, tool_names: dict[str, str]) -> JsonObject:
    calls = [
        {"id": call.id, "function": {"name": call.name, "arguments": _arguments(call.arguments)}}
        for call in message.tool_calls
    ]
    wire = {"role": message.role, "content": message.content, "tool_calls": calls or None}
    answered = message.tool_call_id
    return _given(wire | {"tool_call_id": answered, "tool_name": tool_names.get(answered or "")})


def _arguments(written: str) -> JsonObject:
    with suppress(Unreadable):
        return decode_object(written.encode(), exact=False)
    return {}


def _given(fields: JsonObject) -> JsonObject:
    return {name: value for name, value in fields.items() if value is not None}
