"""Searches libraries by words, and by meaning where their owners have had them embedded."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from conclave_analyst import embedding
from conclave_analyst.libraries import notices, vectors
from conclave_analyst.libraries.indexes import LibraryIndex, index_of
from conclave_analyst.libraries.word_index import Place
from conclave_analyst.search import notices as search_notices
from conclave_analyst.search.ranking import MEANING_WEIGHT, snippet
from conclave_shared.documents.libraries import LibraryHit, LibraryHits, LibraryQuery
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Row
from conclave_shared.values.diagnostics import Diagnostic

CANDIDATES = 40
"""The pages that words propose, and as many that meaning proposes, before the two scores are fused."""

_ALLOWED = "SELECT id FROM unnest(%(ids)s::uuid[]) id WHERE library_role(id, %(account)s) IS NOT NULL"
_PAGES = """
SELECT document_id, page, name, page_count, text, language
FROM unnest(%(ids)s::uuid[], %(pages)s::integer[]) WITH ORDINALITY AS hit (document_id, page, rank)
JOIN document_pages USING (document_id, page) JOIN library_terms USING (document_id, page)
JOIN documents ON id = document_id ORDER BY rank
"""


@dataclass
class LibrarySearch:
    """One search. `key` is the journal's, for the call that embeds the query."""

    work: Work
    key: str
    query: str
    limit: int
    pages_per_document: int = 1
    among: Collection[UUID] = ()
    """Documents. Without any, all."""
    by_meaning: bool = True
    allowed: list[UUID] = field(default_factory=list)
    notes: list[Diagnostic] = field(default_factory=list)

    async def of(self, library_ids: Sequence[UUID]) -> LibraryHits:
        """Leaves out the libraries that the job's account may not read now."""
        database = self.work.runtime.database
        rows = await database.rows(
            _ALLOWED, {"ids": list(library_ids), "account": self.work.claim.account_id}
        )
        self.allowed = [row["id"] for row in rows]
        indexes = [index_of(library_id) for library_id in self.allowed]
        searched = sum([await index.refresh(database) for index in indexes])
        by_words = await self.work.compute(self._by_words, indexes)
        fused = await self._with_meaning(indexes, by_words, searched) if self.by_meaning else None
        best = _best(fused or by_words, self.pages_per_document)[: self.limit]
        pages = await database.rows(_PAGES, {"ids": [id_ for id_, _ in best], "pages": [n for _, n in best]})
        hits = await self.work.compute(self._hits, pages, fused or by_words)
        return LibraryHits(hits=hits, searched=searched, hybrid=bool(fused), diagnostics=tuple(self.notes))

    def _by_words(self, indexes: Sequence[LibraryIndex]) -> dict[Place, float]:
        scores: dict[Place, float] = {}
        for index in indexes:
            own: dict[Place, float] = {}
            # One long document can fill a whole round, so the next one leaves out those already seen.
            while len(_best(own, self.pages_per_document)) < self.limit:
                seen = {document_id for document_id, _ in own}
                if not (more := index.words.search(self.query, CANDIDATES, self.among, seen)):
                    break
                own |= more
            scores |= own
        return scores

    async def _with_meaning(
        self, indexes: Sequence[LibraryIndex], by_words: Mapping[Place, float], searched: int
    ) -> dict[Place, float] | None:
        try:
            return await self._fused(indexes, by_words, searched)
        except StepFailed as failure:
            self.notes.append(search_notices.SEARCH_WORDS_ONLY(cause=failure.cause))
            return None

    async def _fused(
        self, indexes: Sequence[LibraryIndex], by_words: Mapping[Place, float], searched: int
    ) -> dict[Place, float]:
        database = self.work.runtime.database
        if (model := self.work.setup.embedding_model) is None:
            raise StepFailed(search_notices.NO_EMBEDDING_MODEL())
        meanings = [await index.refresh_meaning(database, model.id) for index in indexes]
        if not (embedded := sum(count for _, count in meanings)):
            raise StepFailed(notices.NOT_EMBEDDED())
        wanted = await embedding.embed_query(self.work, self.key, model, self.query)
        if not all(centres.fits(len(wanted)) for centres, _ in meanings):
            raise StepFailed(search_notices.VECTORS_DIFFER())
        scores = dict(by_words)
        for index, (centres, _) in zip(indexes, meanings, strict=True):
            if near := [] if self.among else centres.nearest(wanted, CANDIDATES):
                theirs = await self.work.compute(
                    index.words.search, self.query, 500, {id_ for id_, _ in near}
                )
                scores |= {place: theirs.get(place, 0.0) for place in near if place not in scores}
        self.notes.append(search_notices.SEARCH_HYBRID(model=model.id))
        if embedded < searched:
            self.notes.append(notices.PARTLY_EMBEDDED(embedded=embedded, total=searched))
        return fuse(scores, await vectors.cosines(database, model.id, list(scores), wanted))

    def _hits(self, pages: Sequence[Row], scores: Mapping[Place, float]) -> tuple[LibraryHit, ...]:
        return tuple(
            LibraryHit(
                document_id=row["document_id"],
                name=row["name"],
                page=row["page"],
                page_count=row["page_count"],
                snippet=snippet(row["text"], self.query, row["language"]),
                score=round(scores[row["document_id"], row["page"]], 4),
            )
            for row in pages
        )


def fuse(by_words: Mapping[Place, float], cosines: Mapping[Place, float]) -> dict[Place, float]:
    """Each side is scaled from 0 to 1. A page with no vector keeps its score by words."""
    best = max(by_words.values(), default=0.0) or 1.0
    low, high = min(cosines.values(), default=0.0), max(cosines.values(), default=0.0)
    closeness = {
        place: (cosine - low) / (high - low) if high > low else 1.0 for place, cosine in cosines.items()
    }
    return {
        place: (1 - MEANING_WEIGHT) * score / best + MEANING_WEIGHT * closeness.get(place, score / best)
        for place, score in by_words.items()
    }


def _best(scores: Mapping[Place, float], pages_per_document: int) -> list[Place]:
    taken: dict[UUID, int] = {}
    kept = []
    for place in sorted(scores, key=lambda place: (-scores[place], place)):
        taken[place[0]] = taken.get(place[0], 0) + 1
        if taken[place[0]] <= pages_per_document and scores[place] > 0:
            kept.append(place)
    return kept


async def search_library(work: Work) -> LibraryHits:
    asked = LibraryQuery.model_validate(work.claim.input)
    search = LibrarySearch(work, "query", asked.query, asked.limit, by_meaning=asked.by_meaning)
    return await search.of([asked.library_id])
