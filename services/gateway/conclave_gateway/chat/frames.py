"""OpenAI's envelopes for a completion and for the chunks of a stream."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

DONE = "data: [DONE]\n\n"

Json = dict[str, Any]


@dataclass(frozen=True)
class Frames:
    id: UUID
    model: str
    created_at: datetime

    def whole(self, content: str, finish_reason: str = "stop") -> Json:
        message = {"role": "assistant", "content": content}
        return self._frame(
            "chat.completion", [{"index": 0, "message": message, "finish_reason": finish_reason}]
        )

    def chunk(self, delta: Json, finish_reason: str | None = None) -> str:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return event(self._frame("chat.completion.chunk", [choice]))

    def last_chunk(self, fields: Json) -> str:
        return event(self._frame("chat.completion.chunk", []) | fields)

    def _frame(self, kind: str, choices: list[Json]) -> Json:
        return {
            "id": f"chatcmpl-{self.id}",
            "object": kind,
            "created": int(self.created_at.timestamp()),
            "model": self.model,
            "choices": choices,
        }


def event(data: Json) -> str:
    return f"data: {json.dumps(data)}\n\n"
