"""A library's pages in tantivy, in a temporary folder. It holds terms and ids, and no text."""

import math
from collections.abc import Collection, Iterable, Sequence
from tempfile import TemporaryDirectory
from uuid import UUID

import tantivy
from tantivy import Occur, Query

from conclave_analyst.libraries.terms import PageTerms, Wanted, wanted_by
from conclave_shared.values import Language

WRITER_BYTES = 50_000_000
LOOSE_WEIGHT = 0.4
LEAD_WEIGHT = 0.6
PHRASE_WEIGHT = 1.0
MAX_PHRASE_TERMS = 12

Place = tuple[UUID, int]
"""A document and a page."""

_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("document", stored=True, tokenizer_name="raw", index_option="basic")
    .add_integer_field("page", stored=True)
    .add_text_field("stems", tokenizer_name="whitespace")
    .add_text_field("loose", tokenizer_name="whitespace", index_option="freq")
    .add_text_field("lead", tokenizer_name="whitespace", index_option="freq")
    .build()
)


class LibraryWords:
    """Every method blocks. One thread at a time may change it, while any number search."""

    def __init__(self) -> None:
        # Removed once nothing refers to it, so never under a search.
        self._folder = TemporaryDirectory(prefix="conclave-library-", ignore_cleanup_errors=True)
        self._index = tantivy.Index(_SCHEMA, self._folder.name)
        self._index.config_reader("manual")
        self._writer: tantivy.IndexWriter | None = None
        self._languages: frozenset[Language] = frozenset()

    @property
    def changed(self) -> bool:
        return self._writer is not None

    def add(self, pages: Sequence[tuple[UUID, PageTerms]]) -> None:
        """Whole documents. One that an interrupted refresh had already added is replaced."""
        self.remove({document_id for document_id, _ in pages})
        for document_id, terms in pages:
            self._languages |= {terms.language}
            fields = {"stems": terms.stems, "loose": terms.loose, "lead": terms.lead}
            self._writing().add_document(
                tantivy.Document(document=document_id.hex, page=terms.page, **fields)
            )

    def remove(self, document_ids: Iterable[UUID]) -> None:
        for document_id in document_ids:
            self._writing().delete_documents_by_term("document", document_id.hex)

    def commit(self) -> None:
        """Searches see the changes from here on, and the writer's memory is given back."""
        if self._writer:
            writer, self._writer = self._writer, None
            writer.commit()
            writer.wait_merging_threads()
            self._index.reload()

    def search(
        self, query: str, limit: int, among: Collection[UUID] = (), but: Collection[UUID] = ()
    ) -> dict[Place, float]:
        """BM25, best first. A page must share a stem with the query.

        Scores are divided by the weight of the rarest possible term, so a small library's compare with a
        large one's.
        """
        wanted = wanted_by(query, self._languages)
        if not wanted.stems:
            return {}
        clauses = _clauses(wanted)
        if among:
            clauses.append((Occur.Must, Query.const_score_query(_of(among), 0)))
        if but:
            clauses.append((Occur.MustNot, _of(but)))
        searcher = self._index.searcher()
        hits = searcher.search(Query.boolean_query(clauses), limit, count=False).hits
        found = ((searcher.doc(address), score) for score, address in hits)
        rarest = math.log(2 + searcher.num_docs / 1.5)
        return {(UUID(page["document"][0]), page["page"][0]): score / rarest for page, score in found}

    def _writing(self) -> tantivy.IndexWriter:
        self._writer = self._writer or self._index.writer(WRITER_BYTES, 1)
        return self._writer


def _clauses(wanted: Wanted) -> list[tuple[Occur, Query]]:
    phrases = [
        Query.boost_query(Query.phrase_query(_SCHEMA, "stems", list(stems)), PHRASE_WEIGHT)
        for stems in wanted.phrases
        if 1 < len(stems) <= MAX_PHRASE_TERMS
    ]
    loose, lead = _any("loose", wanted.loose, LOOSE_WEIGHT), _any("lead", wanted.stems, LEAD_WEIGHT)
    sharing_a_stem = Query.boolean_query(
        [(Occur.Should, _any("stems", wanted.stems, 1)), (Occur.Should, lead)]
    )
    return [(Occur.Must, sharing_a_stem), *((Occur.Should, each) for each in (loose, *phrases))]


def _any(field: str, terms: Iterable[str], weight: float) -> Query:
    each = [(Occur.Should, Query.term_query(_SCHEMA, field, term, "freq")) for term in terms]
    return Query.boost_query(Query.boolean_query(each), weight)


def _of(document_ids: Iterable[UUID]) -> Query:
    return Query.term_set_query(_SCHEMA, "document", [each.hex for each in document_ids])
