"""The models on offer."""

import math
import re
import zlib
from dataclasses import dataclass
from decimal import Decimal

DIMENSIONS = 256


@dataclass(frozen=True)
class FakeModel:
    """`price` is in dollars per million prompt tokens; output costs four times as much."""

    id: str
    price: float = 1
    context_tokens: int = 200_000
    structured: bool = True
    tools: bool = True
    temperature: bool = True
    embedding: bool = False
    efforts: tuple[str, ...] = ()
    max_output_tokens: int | None = None

    @property
    def slug(self):
        """The dated name that replies carry, as they do on OpenRouter."""
        return f"{self.id}-20260101"

    @property
    def parameters(self):
        offered = {
            "max_tokens": True,
            "temperature": self.temperature,
            "response_format": self.structured,
            "structured_outputs": self.structured,
            "tools": self.tools,
            "tool_choice": self.tools,
            "reasoning": bool(self.efforts),
        }
        return [] if self.embedding else [name for name, supported in offered.items() if supported]

    def entry(self):
        per_token = Decimal(str(self.price)) / 1_000_000
        return {
            "id": self.id,
            "canonical_slug": self.slug,
            "name": self.id.replace("/", ": ").title(),
            "created": 1_767_225_600,
            "context_length": self.context_tokens,
            "architecture": {
                "input_modalities": ["text"],
                "output_modalities": ["embeddings" if self.embedding else "text"],
            },
            "pricing": {
                "prompt": f"{per_token:f}",
                "completion": "0" if self.embedding else f"{per_token * 4:f}",
            },
            "top_provider": {
                "context_length": self.context_tokens,
                "max_completion_tokens": self.max_output_tokens,
            },
            "supported_parameters": self.parameters,
            "reasoning": {"mandatory": True, "supported_efforts": self.efforts} if self.efforts else None,
            "expiration_date": None,
        }


CHAT_MODELS = ("alpha/one", "beta/two", "gamma/three", "delta/four", "epsilon/five", "zeta/six")
EMBEDDING_MODEL = "alpha/embed"
DEFAULT_MODELS = (
    *(FakeModel(model_id, price=rank / 2) for rank, model_id in enumerate(CHAT_MODELS, start=1)),
    FakeModel(EMBEDDING_MODEL, price=0.02, context_tokens=8192, embedding=True),
)


def bag_of_words(text):
    """A unit vector: texts that share words point the same way."""
    vector = [0.0] * DIMENSIONS
    for word in re.findall(r"\w+", text.lower()) or [""]:
        vector[zlib.crc32(word.encode()) % DIMENSIONS] += 1
    norm = math.hypot(*vector)
    return [value / norm for value in vector]
