"""What the gateway, the analyst and the command agree on about libraries."""

from collections.abc import Iterator, Mapping
from typing import Literal
from uuid import UUID

from conclave_shared.llm.models import ModelSpec
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

LIBRARY_DOCUMENT_JOB = "library_document"
LIBRARY_BATCH_JOB = "library_batch"
LIBRARY_SEARCH_JOB = "library_search"
LIBRARY_EMBEDDING_JOB = "library_embedding"

MAX_LIBRARY_DOCUMENTS = 50_000
MAX_ARCHIVE_MEGABYTES = 500
BATCH_FILES = 200
BATCH_BYTES = 16 * 2**20

LibraryRole = Literal["owner", "editor", "reader"]

READABLE = "(d.account_id = %(account)s OR library_role(d.library_id, %(account)s) IS NOT NULL)"
"""Whether `account` may read the `documents` row aliased `d`."""

DROP_REPLACED = """
DELETE FROM jobs WHERE id IN (
    SELECT old.id FROM documents old JOIN documents new ON new.id = old.replaced_by
    WHERE old.library_id = %(library)s AND (new.searchable OR NOT old.searchable)
)
"""
"""An older version stays until the newer one can be searched, so a damaged file costs nothing."""

RESTORE_OLDER = """
UPDATE library_paths p SET document_id = old.id FROM documents old
WHERE p.document_id = %(id)s AND old.replaced_by = %(id)s AND old.name = regexp_replace(p.path, '.*/', '')
"""
"""Before a newer version that never took over is deleted. With no path, the older could not be replaced."""

LOCK_LIBRARY = "SELECT account_id FROM libraries WHERE id = %(library)s FOR NO KEY UPDATE"
"""Whoever changes a library's documents takes this lock first."""


class LibraryBatch(Frozen):
    """Its documents are those whose `batch_id` is the job's id."""

    library_id: UUID


class LibraryEmbeddingOrder(Frozen):
    library_id: UUID
    model: ModelSpec
    document_ids: tuple[UUID, ...]
    """Those that the owner agreed to send."""


class LibraryQuery(Frozen):
    library_id: UUID
    query: str
    limit: int
    by_meaning: bool = True


class LibraryHit(Frozen):
    document_id: UUID
    name: str
    page: int
    page_count: int
    snippet: str
    score: float


class LibraryHits(Frozen):
    hits: tuple[LibraryHit, ...]
    searched: int
    """How many documents were searched."""
    hybrid: bool
    diagnostics: tuple[Diagnostic, ...]


def is_clutter(path: str) -> bool:
    """What systems and editors leave beside people's files: hidden files and folders, locks, thumbnails."""
    parts = path.lower().split("/")
    hidden = any(part.startswith((".", "~$")) or part == "__macosx" for part in parts)
    return hidden or parts[-1] in ("thumbs.db", "desktop.ini", "icon", "icon\r")


def in_batches(sizes: Mapping[str, int], files: int = BATCH_FILES) -> Iterator[list[str]]:
    """Groups paths by their sizes in bytes. A file larger than a batch is alone in one."""
    batch: list[str] = []
    used = 0
    for path, size in sizes.items():
        if batch and (len(batch) == files or used + size > BATCH_BYTES):
            yield batch
            batch, used = [], 0
        batch.append(path)
        used += size
    if batch:
        yield batch
