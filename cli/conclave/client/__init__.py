"""A synchronous client for the HTTP API."""

from conclave.client.client import Client
from conclave.client.options import RunOptions
from conclave_gateway.documents.schemas import Document
from conclave_gateway.libraries.schemas import Library
from conclave_gateway.runs.schemas import Run, Tokens

__all__ = ["Client", "Document", "Library", "Run", "RunOptions", "Tokens"]
