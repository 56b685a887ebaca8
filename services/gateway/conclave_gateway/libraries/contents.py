"""Lists and removes a library's documents."""

from uuid import UUID

from conclave_gateway.libraries.schemas import DocumentStatus, LibraryDocument, LibraryPath
from conclave_gateway.paging import Listing, Page, page_of
from conclave_gateway.problems import not_found
from conclave_shared.documents.libraries import LOCK_LIBRARY, RESTORE_OLDER
from conclave_shared.store.database import Database, Row, Session
from conclave_shared.values import Language
from conclave_shared.values.diagnostics import Diagnostic

_LISTED = """
SELECT * FROM (
    SELECT id, name, size_bytes, page_count, d.created_at, failure,
           CASE WHEN searchable THEN 'ready' WHEN status = 'running' THEN 'processing'
                ELSE 'refused' END AS status,
           ARRAY(SELECT path FROM library_paths WHERE document_id = id ORDER BY path) AS paths
    FROM documents d JOIN jobs USING (id)
    WHERE library_id = %(library)s AND d.created_at < coalesce(%(before)s, 'infinity'::timestamptz)
) listed
WHERE status = coalesce(%(status)s, status)
  AND (%(q)s = '' OR strpos(lower(name || '/' || array_to_string(paths, '/')), lower(%(q)s)) > 0)
ORDER BY created_at DESC LIMIT %(limit)s + 1
"""
_PATHS = """
SELECT path, digest AS sha256 FROM library_paths p JOIN documents ON id = document_id
WHERE p.library_id = %(library)s ORDER BY path
"""
_DELETE = """
DELETE FROM jobs WHERE id IN (SELECT id FROM documents WHERE id = %(id)s AND library_id = %(library)s)
"""
_FORGET_PATH = (
    "DELETE FROM library_paths WHERE library_id = %(library)s AND path = %(path)s RETURNING document_id"
)
_DELETE_IF_PATHLESS = """
DELETE FROM jobs WHERE id IN (SELECT id FROM documents WHERE id = %(id)s OR replaced_by = %(id)s)
    AND NOT EXISTS (SELECT FROM library_paths WHERE document_id = %(id)s)
"""
_RENAME = """
UPDATE documents d SET name = coalesce(
    (SELECT min(regexp_replace(path, '.*/', '')) FROM library_paths WHERE document_id = d.id), name)
WHERE id = ANY(%(ids)s)
"""


class LibraryListing(Listing):
    status: DocumentStatus | None = None


async def listed(
    session: Session, library_id: UUID, listing: LibraryListing, language: Language
) -> Page[LibraryDocument]:
    rows = await session.rows(_LISTED, vars(listing) | {"library": library_id})
    worded = [row | {"reason": _reason(row, language)} for row in rows]
    return Page[LibraryDocument].model_validate(page_of(worded, listing.limit, "created_at"))


async def paths(session: Session, library_id: UUID) -> list[LibraryPath]:
    return [LibraryPath.model_validate(row) for row in await session.rows(_PATHS, {"library": library_id})]


async def delete_document(database: Database, library_id: UUID, document_id: UUID) -> None:
    params = {"library": library_id, "id": document_id}
    async with database.transaction() as transaction:
        await transaction.execute(LOCK_LIBRARY, params)
        await transaction.execute(RESTORE_OLDER, params)
        if not await transaction.execute(_DELETE, params):
            raise not_found()


async def delete_path(database: Database, library_id: UUID, path: str) -> None:
    """Its document stays if another path leads to it."""
    params = {"library": library_id, "path": path}
    async with database.transaction() as transaction:
        await transaction.execute(LOCK_LIBRARY, params)
        if (row := await transaction.first(_FORGET_PATH, params)) is None:
            raise not_found()
        await transaction.execute(_DELETE_IF_PATHLESS, {"id": row["document_id"]})
        await name_after_paths(transaction, [row["document_id"]])


async def name_after_paths(transaction: Session, document_ids: list[UUID]) -> None:
    """For documents that have lost a path, whose name may have been that one's."""
    await transaction.execute(_RENAME, {"ids": document_ids})


def _reason(row: Row, language: Language) -> str | None:
    return Diagnostic.model_validate(row["failure"]).text(language) if row["failure"] else None
