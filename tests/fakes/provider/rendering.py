"""A scripted reply in OpenRouter's two forms: one body, or a stream of events."""

import json
import re
import time
from dataclasses import dataclass, field

from tests.fakes.provider.contract import CHARACTERS_PER_TOKEN
from tests.fakes.provider.instances import PLAIN_ANSWER, instance
from tests.fakes.provider.replies import Calls, Cut, Empty, ErrorInBody, Garbage
from tests.fakes.provider.requests import Request

COMMENT = b": OPENROUTER PROCESSING\n\n"
GARBAGE = b'{"choices": [{"mess<html>Bad gateway</html>'


@dataclass(frozen=True)
class Generation:
    id: str
    model: str
    request: Request
    reply: object
    cost: object
    asked_at: float = field(default_factory=time.time)

    def body(self):
        if isinstance(self.reply, Garbage):
            return GARBAGE
        if isinstance(self.reply, ErrorInBody) and not self.reply.partial:
            return json.dumps({"error": self._error()}).encode()
        text = self._text()
        message = {"role": "assistant", "content": text or None}
        if calls := self._tool_calls():
            message["tool_calls"] = calls
        choice = {"index": 0, "message": message, "finish_reason": self._finish_reason()}
        if isinstance(self.reply, ErrorInBody):
            return self._document("chat.completion", choices=[choice | {"error": self._error()}])
        return self._document("chat.completion", choices=[choice], usage=self.usage(text))

    def events(self):
        """The events that carry the reply, then those that close the stream."""
        if isinstance(self.reply, Garbage):
            return [], [b"data: " + GARBAGE + b"\n\n"]
        text = self._text()
        deltas = [{"role": "assistant", "content": word} for word in re.findall(r"\S+\s*|\s+", text)]
        deltas += [{"tool_calls": [fragment]} for fragment in self._call_fragments()]
        ending = {"index": 0, "delta": {"content": ""}, "finish_reason": self._finish_reason()}
        if isinstance(self.reply, ErrorInBody):
            closing = [self._event(choices=[ending], error=self._error())]
        else:
            closing = [self._event(choices=[ending]), self._event(choices=[], usage=self.usage(text))]
        content = [self._event(choices=[{"index": 0, "delta": d, "finish_reason": None}]) for d in deltas]
        return content, [*closing, b"data: [DONE]\n\n"]

    def usage(self, text):
        read, written = (-(-len(part) // CHARACTERS_PER_TOKEN) for part in (self.request.prompt, text))
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        if self.cost is None:
            return usage
        cost = float(self.cost)
        return usage | {"cost": cost, "is_byok": False, "cost_details": {"upstream_inference_cost": cost}}

    def _text(self):
        schema = self.request.schema
        match self.reply:
            case str(text) | Cut(text) | ErrorInBody(partial=text):
                return text
            case Empty() | Calls():
                return ""
            case None if schema is None:
                return PLAIN_ANSWER
            case None | dict():
                return json.dumps(instance(schema, self.reply) if schema else self.reply, ensure_ascii=False)
        raise TypeError(f"a script cannot reply with {self.reply!r}")

    def _finish_reason(self):
        return {Cut: "length", Calls: "tool_calls", ErrorInBody: "error"}.get(type(self.reply), "stop")

    def _error(self):
        return {"code": self.reply.status, "message": self.reply.message}

    def _tool_calls(self):
        calls = self.reply.calls if isinstance(self.reply, Calls) else []
        return [
            {
                "id": f"{self.id}-call-{n}",
                "type": "function",
                "function": {"name": name, "arguments": arguments},
            }
            for n, (name, arguments) in enumerate(calls)
        ]

    def _call_fragments(self):
        for index, call in enumerate(self._tool_calls()):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            middle = len(arguments) // 2
            yield call | {"index": index, "function": {"name": name, "arguments": arguments[:middle]}}
            yield {"index": index, "function": {"arguments": arguments[middle:]}}

    def _event(self, **fields):
        return b"data: " + self._document("chat.completion.chunk", **fields) + b"\n\n"

    def _document(self, kind, **fields):
        return json.dumps(
            {"id": self.id, "object": kind, "model": self.model, "provider": "Fake", **fields}
        ).encode()
