"""The Conclave client and command."""

from importlib import import_module
from typing import TYPE_CHECKING

from conclave.errors import ApiError, ConclaveError, Unreachable

if TYPE_CHECKING:
    from conclave.client import Client, Document, Library, Run, RunOptions, Tokens

__all__ = [
    "ApiError",
    "Client",
    "ConclaveError",
    "Document",
    "Library",
    "Run",
    "RunOptions",
    "Tokens",
    "Unreachable",
]


def __getattr__(name: str) -> object:
    """Import the client on first use: every command passes through this package, and few need it."""
    if name in __all__:
        return getattr(import_module("conclave.client"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
