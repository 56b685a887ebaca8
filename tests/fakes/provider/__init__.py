"""A model provider on loopback that keeps to OpenRouter's contract and says what a test tells it to.

    with FakeProvider() as provider:
        provider.script("reviewer", HttpError(429, "slow down"), {"scores": {"accuracy": 3}})
        provider.script("text", "Blue.", when=lambda request: "sky" in request.user)
        ...  # point the product at provider.url, with provider.key
        assert len(provider.seen("reviewer")) == 2

A request's role is its schema's name, else "tools" if it offers any, else "text"; or "embedding".
For benchmarks: python -m tests.fakes.provider --port N --delay S
"""

from tests.fakes.provider.catalogue import CHAT_MODELS, DEFAULT_MODELS, EMBEDDING_MODEL, FakeModel
from tests.fakes.provider.instances import PLAIN_ANSWER
from tests.fakes.provider.replies import Calls, Cut, Empty, ErrorInBody, Garbage, Held, HttpError, Priced, Raw
from tests.fakes.provider.requests import Request
from tests.fakes.provider.server import FakeProvider

__all__ = [
    "CHAT_MODELS",
    "DEFAULT_MODELS",
    "EMBEDDING_MODEL",
    "PLAIN_ANSWER",
    "Calls",
    "Cut",
    "Empty",
    "ErrorInBody",
    "FakeModel",
    "FakeProvider",
    "Garbage",
    "Held",
    "HttpError",
    "Priced",
    "Raw",
    "Request",
]
