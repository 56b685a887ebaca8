"""Builds a document's word index away from the service's event loop."""

from collections.abc import Sequence

from conclave_analyst.sandbox import Limits, run_limited
from conclave_analyst.search.index import WordIndex
from conclave_shared.compute.pools import in_thread

THREAD_CHARACTERS = 3_000_000
"""Up to here, indexing takes about as long as starting a child would, and little memory."""
LIMITS = Limits(seconds=300)


async def index(texts: Sequence[str]) -> bytes:
    if sum(map(len, texts)) <= THREAD_CHARACTERS:
        return await in_thread(_build, texts)
    return await run_limited(_build, texts, limits=LIMITS)


def _build(texts: Sequence[str]) -> bytes:
    return WordIndex.build(texts).to_bytes()
