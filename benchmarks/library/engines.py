"""Tantivy against PostgreSQL's own full-text search, each on the same stems of the same pages."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from uuid import UUID, uuid4

from benchmarks.library.collection import Collection, Question, latency, recall
from conclave.stack.postgres import Postgres
from conclave_analyst.extraction.formats import open_file
from conclave_analyst.libraries.searching import CANDIDATES
from conclave_analyst.libraries.terms import PageTerms, page_terms, wanted_by
from conclave_analyst.libraries.word_index import LibraryWords
from conclave_shared.store.database import open_database
from tests.support.servers import temporary

_FILL = """
CREATE TABLE pages AS
SELECT id,
    setweight(to_tsvector('simple', lead), 'A') || setweight(to_tsvector('simple', stems), 'B') AS terms
FROM unnest(%(ids)s::uuid[], %(leads)s::text[], %(stems)s::text[]) given (id, lead, stems)
"""
_SEARCH = """
SELECT id FROM pages, to_tsquery('simple', %(query)s) query WHERE terms @@ query
ORDER BY ts_rank(terms, query, 1) DESC LIMIT %(limit)s
"""


def main(collection: Collection) -> None:
    names = {uuid4(): name for name in collection.files}
    pages = [
        (id_, terms)
        for id_, name in names.items()
        for terms in page_terms(
            name, [read(False).text for read in open_file(name, collection.files[name]).pages]
        )
    ]
    with temporary(Postgres) as postgres:
        asyncio.run(compare(postgres.create_database(), pages, names, collection.questions))


async def compare(
    url: str,
    pages: Sequence[tuple[UUID, PageTerms]],
    names: Mapping[UUID, str],
    questions: Sequence[Question],
) -> None:
    async def report(engine: str, search: Callable[[str], Awaitable[list[UUID]]]) -> None:
        found, seconds = [], []
        for question in questions:
            started = time.perf_counter()
            found.append([names[id_] for id_ in dict.fromkeys(await search(question.text))])
            seconds.append(time.perf_counter() - started)
        print(f"{engine:11} {recall(questions, found)}; {latency(seconds)}")

    async def in_tantivy(query: str) -> list[UUID]:
        return [id_ for id_, _ in words.search(query, CANDIDATES)]

    async def in_postgres(query: str) -> list[UUID]:
        any_stem = " | ".join(f"'{stem}'" for stem in wanted_by(query, ["fr"]).stems)
        return [row["id"] for row in await database.rows(_SEARCH, {"query": any_stem, "limit": CANDIDATES})]

    words = LibraryWords()
    words.add(pages)
    words.commit()
    await report("tantivy", in_tantivy)
    async with open_database(url, 1) as database:
        columns = {"leads": [terms.lead for _, terms in pages], "stems": [terms.stems for _, terms in pages]}
        await database.execute(_FILL, {"ids": [id_ for id_, _ in pages], **columns})
        await database.execute("CREATE INDEX ON pages USING gin (terms)")
        await database.execute("ANALYZE pages")
        await report("PostgreSQL", in_postgres)
