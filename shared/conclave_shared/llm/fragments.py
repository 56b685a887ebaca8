"""Joins the tool calls and the reasoning that a stream delivers in fragments."""

import json
from dataclasses import dataclass, field

from conclave_shared.llm.messages import JsonObject, ToolCall
from conclave_shared.llm.wire import TooLarge, as_count, as_name, as_object, as_text, scrubbed

MAX_TOOL_CALLS = 256


@dataclass
class _PartialCall:
    id: str | None = None
    name: str | None = None
    arguments: list[str] = field(default_factory=list)


class ToolCalls:
    def __init__(self) -> None:
        self._calls: list[_PartialCall] = []
        self._by_index: dict[int | None, _PartialCall] = {}

    def add_whole(self, wire: JsonObject) -> int:
        self._by_index.clear()
        return self.add_fragment(wire)

    def add_fragment(self, wire: JsonObject) -> int:
        """Returns the number of characters added."""
        function = as_object(wire.get("function"))
        call_id = as_name(wire.get("id"))
        call = self._call_for(as_count(wire.get("index")), call_id)
        call.id = call.id or call_id
        call.name = call.name or as_name(function.get("name"))
        arguments = function.get("arguments")
        call.arguments.append(
            json.dumps(scrubbed(arguments)) if isinstance(arguments, dict) else as_text(arguments)
        )
        return len(call.arguments[-1])

    def joined(self) -> tuple[ToolCall, ...]:
        return tuple(
            ToolCall(
                id=call.id or f"call_{n}", name=call.name, arguments="".join(call.arguments).strip() or "{}"
            )
            for n, call in enumerate(self._calls)
            if call.name
        )

    def _call_for(self, index: int | None, call_id: str | None) -> _PartialCall:
        call = self._by_index.get(index)
        # Some servers give every call the same index, or none: a new id then starts a new call.
        if call is None or (call_id and call.id and call_id != call.id):
            if len(self._calls) == MAX_TOOL_CALLS:
                raise TooLarge(f"more than {MAX_TOOL_CALLS} tool calls")
            call = self._by_index[index] = _PartialCall()
            self._calls.append(call)
        return call


class Reasoning:
    """A signature covers a whole block and arrives last, so a block's fragments must be one again."""

    def __init__(self) -> None:
        self._blocks: list[tuple[JsonObject, list[str]]] = []

    def add_whole(self, wire: JsonObject) -> None:
        self._blocks.append((scrubbed(wire), [as_text(wire.get("text"))]))

    def add_fragment(self, wire: JsonObject) -> None:
        if not self._continues(wire):
            self.add_whole(wire)
            return
        block, texts = self._blocks[-1]
        texts.append(as_text(wire.get("text")))
        block |= scrubbed({key: value for key, value in wire.items() if value and not block.get(key)})

    def joined(self) -> tuple[JsonObject, ...]:
        return tuple(
            block | {"text": "".join(texts)} if any(texts) else block for block, texts in self._blocks
        )

    def _continues(self, wire: JsonObject) -> bool:
        if not self._blocks:
            return False
        block, _ = self._blocks[-1]
        both_text = block.get("type") == wire.get("type") == "reasoning.text"
        return both_text and block.get("index") == wire.get("index", block.get("index"))
