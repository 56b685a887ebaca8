"""Builds a chat reply from a whole body or from the events of a stream, and judges it."""

from collections.abc import Callable
from decimal import Decimal

from conclave_shared.llm import notices
from conclave_shared.llm.billing import reported_cost_usd, reported_usage
from conclave_shared.llm.failures import Failure, reported_failure
from conclave_shared.llm.fragments import Reasoning, ToolCalls
from conclave_shared.llm.messages import JsonObject, Reply
from conclave_shared.llm.ollama import as_completion
from conclave_shared.llm.servers import Server
from conclave_shared.llm.thinking import ThinkFilter, without_thinking
from conclave_shared.llm.wire import TooLarge, as_list, as_name, as_object, as_text, decode_object
from conclave_shared.values.calls import Bill

MAX_REPLY_CHARACTERS = 1_000_000

Listener = Callable[[str], None]


class Completion:
    def __init__(self, server: Server, on_text: Listener | None, on_start: Listener | None) -> None:
        self._server = server
        self._on_text = on_text
        self._on_start = on_start
        self._think_filter = ThinkFilter()
        self._content: list[str] = []
        self._refusal: list[str] = []
        self._tool_calls = ToolCalls()
        self._reasoning = Reasoning()
        self._characters = 0
        self._usage: JsonObject = {}
        self._error: object = None
        self._has_choice = False
        self._generation_id: str | None = None
        self._served_model: str | None = None
        self._finish_reason: str | None = None
        self.closed = False
        """Nothing more is expected, not even the usage."""

    @property
    def finished(self) -> bool:
        """The model has said all it will: losing the connection now loses only the usage."""
        return self.closed or self._finish_reason is not None or self._error is not None

    def start(self, generation_id: object) -> None:
        if self._generation_id is None and (name := as_name(generation_id)):
            self._generation_id = name
            if self._on_start:
                self._on_start(name)

    def add_body(self, body: bytes) -> None:
        self._absorb(decode_object(body), whole=True)
        self.closed = True

    def add_event(self, data: bytes) -> None:
        if data == b"[DONE]":
            self.closed = True
        elif not self.closed:
            self._absorb(decode_object(data), whole=False)

    def add_line(self, line: bytes) -> None:
        """Of Ollama's own route, where each tool call comes whole and the last line has the usage."""
        if not self.closed:
            self._absorb(as_completion(decode_object(line)), whole=True)
            self.closed = self.finished

    def reply(self) -> Reply:
        """What has arrived, complete or not. Call it once, at the end."""
        self._show(self._think_filter.close())
        raw = "".join(self._content)
        return Reply(
            text=without_thinking(raw),
            raw=raw,
            tool_calls=self._tool_calls.joined(),
            reasoning_details=self._reasoning.joined(),
            bill=Bill(
                cost_usd=self._cost_usd(),
                usage=reported_usage(self._usage),
                served_model=self._served_model,
                generation_id=self._generation_id,
                finish_reason=self._finish_reason,
            ),
        )

    def failure(self, reply: Reply, *, retry_empty: bool) -> Failure | None:
        usable = bool(reply.text or reply.tool_calls)
        if reply.truncated:
            # Some hosts follow the length limit with an error that only repeats it.
            return None if usable else Failure(notices.REPLY_CUT)
        if self._error is not None:
            return reported_failure(self._error)
        if self._finish_reason == "content_filter" or (self._refusal and not usable):
            return Failure(notices.CONTENT_REFUSED, "".join(self._refusal) or "content filter")
        if not self.finished:
            return Failure(notices.BAD_REPLY, "the stream ended early", retryable=True)
        if not self._has_choice:
            return Failure(notices.BAD_REPLY, "no choices", retryable=True)
        return None if usable else Failure(notices.EMPTY_REPLY, retryable=retry_empty)

    def _cost_usd(self) -> Decimal | None:
        if self._server.local:
            return Decimal(0)
        cost = reported_cost_usd(self._usage)
        return Decimal(0) if cost is None and self._waived() else cost

    def _waived(self) -> bool:
        """OpenRouter charges nothing for a generation that ends in error, or fails before any output."""
        if self._server.kind != "openrouter" or self._error is None:
            return False
        return self._finish_reason == "error" or not (self._finish_reason or self._characters)

    def _absorb(self, document: JsonObject, *, whole: bool) -> None:
        self.start(document.get("id"))
        self._served_model = self._served_model or as_name(document.get("model"))
        self._usage = as_object(document.get("usage")) or self._usage
        self._error = self._error or document.get("error") or None
        if choices := as_list(document.get("choices")):
            self._absorb_choice(as_object(choices[0]), whole=whole)

    def _absorb_choice(self, choice: JsonObject, *, whole: bool) -> None:
        self._has_choice = True
        self._absorb_message(as_object(choice.get("delta") or choice.get("message")), whole=whole)
        reason = as_name(choice.get("finish_reason"))
        self._finish_reason = self._finish_reason or reason
        self._error = self._error or choice.get("error") or None
        if reason == "error":
            self._error = self._error or "the generation ended in error"

    def _absorb_message(self, message: JsonObject, *, whole: bool) -> None:
        if piece := _text_of(message.get("content")):
            self._count(len(piece))
            self._content.append(piece)
            self._show(self._think_filter.feed(piece))
        if refusal := as_text(message.get("refusal")):
            self._count(len(refusal))
            self._refusal.append(refusal)
        for call in map(as_object, as_list(message.get("tool_calls"))):
            self._count(self._tool_calls.add_whole(call) if whole else self._tool_calls.add_fragment(call))
        for detail in filter(None, map(as_object, as_list(message.get("reasoning_details")))):
            self._count(len(as_text(detail.get("text"))))
            (self._reasoning.add_whole if whole else self._reasoning.add_fragment)(detail)

    def _count(self, characters: int) -> None:
        self._characters += characters
        if self._characters > MAX_REPLY_CHARACTERS:
            raise TooLarge(f"more than {MAX_REPLY_CHARACTERS:,} characters")

    def _show(self, text: str) -> None:
        if text and self._on_text:
            self._on_text(text)


def _text_of(content: object) -> str:
    if isinstance(content, list):
        return "".join(
            as_text(part.get("text")) for part in map(as_object, content) if part.get("type") == "text"
        )
    return as_text(content)
