"""A document's rows: its file, then its pages and index."""

from uuid import UUID

from conclave_analyst import notices
from conclave_analyst.document import Document
from conclave_analyst.extraction.extract import Extraction
from conclave_analyst.extraction.pages import Heading
from conclave_analyst.indexing import index
from conclave_analyst.outline import Outline, outline
from conclave_analyst.search.index import WordIndex
from conclave_analyst.shelf import DOCUMENTS
from conclave_shared.compute.pools import in_thread
from conclave_shared.documents.files import READER_VERSION, extension_of
from conclave_shared.jobs.model import StepFailed
from conclave_shared.store.database import Database, Params, Row, Session, jsonb

_FILE = "SELECT data FROM document_files WHERE document_id = %(id)s ORDER BY part"
_PAGES = "SELECT text, origin FROM document_pages WHERE document_id = %(id)s ORDER BY page"
_INDEX = "SELECT word_index FROM document_indexes WHERE document_id = %(id)s"
_COUNT_ONCE = """
UPDATE documents SET page_count = %(count)s, reader_version = %(version)s
WHERE id = %(id)s AND page_count IS NULL
"""
_COPY_PAGES = "COPY document_pages (document_id, page, text, origin, label, scan) FROM STDIN"
_FORGET_OCR = "DELETE FROM recognised_pages WHERE document_id = %(id)s"
_INSERT_INDEX = "INSERT INTO document_indexes VALUES (%(id)s, %(word_index)s, %(headings)s)"
_OUTLINE = """
SELECT name, headings, outline FROM document_indexes JOIN documents ON id = document_id WHERE id = %(id)s
"""
_SAVE_OUTLINE = "UPDATE document_indexes SET outline = %(outline)s WHERE document_id = %(id)s"


async def read_file(session: Session, document_id: UUID) -> bytes:
    """The file as it was uploaded. Open it only in the sandbox."""
    return b"".join(row["data"] for row in await binary_rows(session, _FILE, {"id": document_id}))


async def is_indexed(session: Session, document_id: UUID) -> bool:
    return bool(
        await session.rows("SELECT FROM document_indexes WHERE document_id = %(id)s", {"id": document_id})
    )


async def save(database: Database, document_id: UUID, extraction: Extraction, word_index: bytes) -> None:
    """All or nothing. Does nothing if the document is gone, or was saved by an earlier holder of its job."""
    params = {"id": document_id, "count": len(extraction.pages), "version": READER_VERSION}
    async with database.transaction() as transaction:
        if not await transaction.execute(_COUNT_ONCE, params):
            return
        async with transaction.connection() as connection, connection.cursor().copy(_COPY_PAGES) as copy:
            for number, page in enumerate(extraction.pages, 1):
                scan = page.scan and page.scan.model_dump_json()
                await copy.write_row((document_id, number, page.text, page.origin, page.label, scan))
        indexed = {"headings": jsonb(extraction.headings), "word_index": word_index}
        await transaction.execute(_INSERT_INDEX, params | indexed)
        await transaction.execute(_FORGET_OCR, params)


async def open_document(session: Session, document_id: UUID) -> Document:
    """From memory when it is there. Raises StepFailed if it must be loaded and is gone."""
    return await DOCUMENTS.get(document_id, lambda: _load(session, document_id))


async def _load(session: Session, document_id: UUID) -> Document:
    stored = await binary_rows(session, _INDEX, {"id": document_id})
    pages = await session.rows(_PAGES, {"id": document_id})
    if not stored or not pages:
        raise StepFailed(notices.DOCUMENT_DELETED())
    texts = [page["text"] for page in pages]
    word_index = stored[0]["word_index"] or await index(texts)  # A library's document has none of its own.
    return Document(
        texts=texts,
        origins=[page["origin"] for page in pages],
        index=await in_thread(WordIndex.from_bytes, word_index),
    )


async def open_outline(session: Session, document_id: UUID, document: Document) -> Outline:
    """Made by the first reading that needs it, since most documents are read whole. Empty once deleted."""
    if (row := await session.first(_OUTLINE, {"id": document_id})) is None:
        return Outline()
    if row["outline"]:
        return Outline.model_validate(row["outline"])
    declared = [Heading.model_validate(heading) for heading in row["headings"]]
    markdown = extension_of(row["name"]) in (".md", ".markdown")
    made = await in_thread(
        lambda: outline(document.texts, declared, document.index.language, markdown=markdown)
    )
    await session.execute(_SAVE_OUTLINE, {"id": document_id, "outline": jsonb(made)})
    return made


async def binary_rows(session: Session, sql: str, params: Params) -> list[Row]:
    """As text, large byte strings would travel at twice their size."""
    async with session.connection() as connection:
        return await (await connection.execute(sql, params, binary=True)).fetchall()
