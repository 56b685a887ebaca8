"""What is sent to a model and what comes back. Every value here survives a round trip through JSON."""

from functools import cached_property
from typing import Any, Literal

from conclave_shared.llm.models import Effort, ModelSpec
from conclave_shared.values import Frozen
from conclave_shared.values.calls import Bill

JsonObject = dict[str, Any]
DataCollection = Literal["allow", "deny", "zdr"]
"""`deny` rules out the hosts that train on prompts. `zdr` also rules out those that keep them."""
Quirk = Literal[
    "no_temperature",
    "no_stream_options",
    "no_effort",
    "tools_without_reasoning",
    "max_completion_tokens",
    "no_output_limit",
]
"""What a model turned out to need, though no catalogue says so."""


class Tool(Frozen):
    name: str
    description: str
    parameters: JsonObject


class ToolCall(Frozen):
    """`arguments` is what the model wrote: it should be a JSON object, and may not be."""

    id: str
    name: str
    arguments: str = "{}"


class Message(Frozen):
    role: Literal["system", "user", "assistant", "tool"]
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None
    reasoning_details: tuple[JsonObject, ...] = ()


class OutputSchema(Frozen):
    """`json_schema` is Pydantic's own: the client makes it portable."""

    name: str
    json_schema: JsonObject

    @cached_property
    def characters(self) -> int:
        return len(repr(self))


class ChatRequest(Frozen):
    model: ModelSpec
    fallbacks: tuple[ModelSpec, ...] = ()
    messages: tuple[Message, ...]
    temperature: float | None = None
    max_tokens: int | None = None
    effort: Effort | None = None
    output: OutputSchema | None = None
    tools: tuple[Tool, ...] = ()
    data_collection: DataCollection = "deny"
    shared_characters: int = 0
    """How much of the start of the last message other calls repeat."""
    quirks: frozenset[Quirk] = frozenset()


class Reply(Frozen):
    """`raw` is the content as received; `text` is the same without its think blocks."""

    text: str
    raw: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning_details: tuple[JsonObject, ...] = ()
    bill: Bill = Bill()

    @property
    def truncated(self) -> bool:
        return self.bill.finish_reason == "length"

    def as_message(self) -> Message:
        """The assistant's turn, to send back in a tool loop with its reasoning untouched."""
        return Message(
            role="assistant",
            content=self.text,
            tool_calls=self.tool_calls,
            reasoning_details=self.reasoning_details,
        )


class Embeddings(Frozen):
    """One vector for each text, in the order of the texts."""

    vectors: tuple[tuple[float, ...], ...]
    bill: Bill = Bill()
