"""A page's terms are kept in PostgreSQL: finding them takes ten times as long as indexing them."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from pydantic import TypeAdapter

from conclave_analyst.libraries.terms import PageTerms, page_terms
from conclave_analyst.sandbox import BULK_NICENESS, Limits, run_limited
from conclave_analyst.search.words import WORDS_VERSION
from conclave_shared.compute.pools import in_thread
from conclave_shared.store.database import Database, Session

LIMITS = Limits(seconds=300, niceness=BULK_NICENESS)
THREAD_CHARACTERS = 200_000
"""Past this, a thread would slow the service's event loop for longer than a child takes to start."""

Texts = Sequence[tuple[str, Sequence[str]]]
"""Documents, each as its name and the texts of its pages."""

_TERMS = TypeAdapter(list[list[PageTerms]])
_COPY = "COPY library_terms (document_id, version, page, language, stems, loose, lead) FROM STDIN"
_LOAD = """
SELECT document_id, version, page, language, stems, loose, lead FROM library_terms
WHERE document_id = ANY(%(ids)s) ORDER BY document_id, page
"""
_TEXTS = """
SELECT id, name, ARRAY(SELECT text FROM document_pages WHERE document_id = id ORDER BY page) AS texts
FROM documents WHERE id = %(id)s
"""
_HOLD = "SELECT FROM documents WHERE id = %(id)s FOR NO KEY UPDATE"
_FORGET = "DELETE FROM library_terms WHERE document_id = %(id)s"


async def find(documents: Texts) -> list[list[PageTerms]]:
    """Raises FileRefused if the child that does it is stopped."""
    if sum(len(text) for _, texts in documents for text in texts) <= THREAD_CHARACTERS:
        return _TERMS.validate_json(await in_thread(_as_json, documents))
    return _TERMS.validate_json(await run_limited(_as_json, documents, limits=LIMITS))


async def save(transaction: Session, pages: Iterable[tuple[UUID, PageTerms]]) -> None:
    async with transaction.connection() as connection, connection.cursor().copy(_COPY) as copy:
        for document_id, terms in pages:
            await copy.write_row((document_id, WORDS_VERSION, *terms))


async def load(database: Database, ids: Sequence[UUID]) -> list[tuple[UUID, PageTerms]]:
    """Terms that an earlier release found are found again, and replaced."""
    rows = await database.rows(_LOAD, {"ids": list(ids)})
    pages = [
        (row["document_id"], PageTerms(*(row[name] for name in PageTerms._fields)))
        for row in rows
        if row["version"] >= WORDS_VERSION
    ]
    for outdated in {row["document_id"] for row in rows if row["version"] < WORDS_VERSION}:
        pages += await _find_again(database, outdated)
    return pages


async def _find_again(database: Database, document_id: UUID) -> list[tuple[UUID, PageTerms]]:
    params = {"id": document_id}
    found = await find([(row["name"], row["texts"]) for row in await database.rows(_TEXTS, params)])
    pages = [(document_id, terms) for own in found for terms in own]
    async with database.transaction() as transaction:
        if await transaction.rows(_HOLD, params):
            await transaction.execute(_FORGET, params)
            await save(transaction, pages)
    return pages


def _as_json(documents: Texts) -> bytes:
    return _TERMS.dump_json([page_terms(name, texts) for name, texts in documents])
