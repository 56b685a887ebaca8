"""A search made for a caller, over HTTP or MCP."""

from uuid import UUID

from conclave_gateway.context import Gateway
from conclave_gateway.libraries.schemas import LibrarySearch
from conclave_gateway.libraries.store import require
from conclave_gateway.short_requests import ask_service
from conclave_shared.documents.libraries import LIBRARY_SEARCH_JOB, LibraryHits, LibraryQuery

SEARCH_SECONDS = 110
"""An analyst that has not indexed the library does so at its first search."""


async def search(gateway: Gateway, account_id: UUID, library_id: UUID, asked: LibrarySearch) -> LibraryHits:
    """Raises Refusal. No copy of the snippets is kept, since their documents may be deleted."""
    await require(gateway.database, account_id, library_id, "reader")
    query = LibraryQuery(library_id=library_id, query=asked.q, limit=asked.limit, by_meaning=asked.by_meaning)
    return await ask_service(
        gateway,
        account_id,
        "analyst",
        LIBRARY_SEARCH_JOB,
        query,
        LibraryHits,
        timeout_seconds=SEARCH_SECONDS,
        keep_result=False,
    )
