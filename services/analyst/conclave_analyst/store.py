"""A document's rows: its file, then its pages and index."""

import asyncio
from collections.abc import Sequence
from uuid import UUID

from conclave_analyst import notices
from conclave_analyst.document import Document
from conclave_analyst.extraction.pages import Page
from conclave_analyst.indexing import Indexed
from conclave_analyst.outline import Outline
from conclave_analyst.search.index import WordIndex
from conclave_analyst.shelf import DOCUMENTS
from conclave_shared.jobs.model import StepFailed
from conclave_shared.store.database import Database, Params, Row, Session, jsonb

_FILE = "SELECT data FROM document_files WHERE document_id = %(id)s ORDER BY part"
_PAGES = "SELECT text, origin FROM document_pages WHERE document_id = %(id)s ORDER BY page"
_INDEX = "SELECT outline, word_index FROM document_indexes WHERE document_id = %(id)s"
_COUNT_ONCE = "UPDATE documents SET page_count = %(count)s WHERE id = %(id)s AND page_count IS NULL"
_COPY_PAGES = "COPY document_pages (document_id, page, text, origin) FROM STDIN"
_INSERT_INDEX = "INSERT INTO document_indexes VALUES (%(id)s, %(outline)s, %(word_index)s)"


async def read_file(session: Session, document_id: UUID) -> bytes:
    """The file as it was uploaded. Open it only in the sandbox."""
    return b"".join(row["data"] for row in await binary_rows(session, _FILE, {"id": document_id}))


async def is_indexed(session: Session, document_id: UUID) -> bool:
    return bool(
        await session.rows("SELECT FROM document_indexes WHERE document_id = %(id)s", {"id": document_id})
    )


async def save(database: Database, document_id: UUID, pages: Sequence[Page], indexed: Indexed) -> None:
    """All or nothing. Does nothing if the document is gone, or was saved by an earlier holder of its job."""
    params = {"id": document_id, "count": len(pages)}
    async with database.transaction() as transaction:
        if not await transaction.execute(_COUNT_ONCE, params):
            return
        async with transaction.connection() as connection, connection.cursor().copy(_COPY_PAGES) as copy:
            for number, page in enumerate(pages, 1):
                await copy.write_row((document_id, number, page.text, page.origin))
        index = {"outline": jsonb(indexed.outline), "word_index": indexed.word_index}
        await transaction.execute(_INSERT_INDEX, params | index)


async def open_document(session: Session, document_id: UUID) -> Document:
    """From memory when it is there. Raises StepFailed if it must be loaded and is gone."""
    return await DOCUMENTS.get(document_id, lambda: _load(session, document_id))


async def _load(session: Session, document_id: UUID) -> Document:
    stored = await binary_rows(session, _INDEX, {"id": document_id})
    pages = await session.rows(_PAGES, {"id": document_id})
    if not stored or not pages:
        raise StepFailed(notices.DOCUMENT_DELETED())
    return Document(
        texts=[page["text"] for page in pages],
        origins=[page["origin"] for page in pages],
        index=await asyncio.to_thread(WordIndex.from_bytes, stored[0]["word_index"]),
        outline=Outline.model_validate(stored[0]["outline"]),
    )


async def binary_rows(session: Session, sql: str, params: Params) -> list[Row]:
    """As text, large byte strings would travel at twice their size."""
    async with session.connection() as connection:
        return await (await connection.execute(sql, params, binary=True)).fetchall()
