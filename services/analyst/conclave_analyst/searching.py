"""Searches stored documents by words and meaning, or by words alone, and says which."""

import time
from collections.abc import Mapping, Sequence
from uuid import UUID

from conclave_analyst import awaiting, embedding, store
from conclave_analyst.document import Document
from conclave_analyst.notices import DOCUMENT_DELETED
from conclave_analyst.search import notices
from conclave_analyst.search.meaning import Vectors
from conclave_analyst.search.ranking import Meaning, rank, snippet
from conclave_analyst.shelf import VECTORS
from conclave_shared.documents.files import DocumentQuery, PageHit, PageHits
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work

_IN_A_LIBRARY = "SELECT id FROM documents WHERE id = ANY(%(ids)s) AND library_id IS NOT NULL"


class Searcher:
    def __init__(
        self, work: Work, documents: Mapping[UUID, Document], *, patience_seconds: float = 0
    ) -> None:
        """With some patience, it tries a failed embedding again and waits for one that is under way."""
        self._work = work
        self._documents = documents
        self._patience_seconds = patience_seconds
        self._vectors: dict[UUID, Vectors] | None = None
        self.hybrid = False

    async def search(
        self, key: str, query: str, among: Sequence[UUID], limit: int
    ) -> list[tuple[UUID, PageHit]]:
        documents = [self._documents[document_id] for document_id in among]
        meaning = await self._meaning(key, query, among)
        hits = []
        for match in rank([document.index for document in documents], query, limit, meaning):
            document = documents[match.document]
            excerpt = snippet(document.texts[match.page - 1], query, document.index.language)
            hits.append((among[match.document], PageHit(page=match.page, score=match.score, snippet=excerpt)))
        return hits

    async def _meaning(self, key: str, query: str, among: Sequence[UUID]) -> Meaning | None:
        if (model := self._work.setup.embedding_model) is None:
            self._work.note(notices.SEARCH_WORDS_ONLY(cause=notices.NO_EMBEDDING_MODEL()))
            return None
        if self._vectors is None:
            self._vectors = await self._gather_vectors()
        vectors = [self._vectors.get(document_id) for document_id in among]
        if not any(vectors):
            return None
        try:
            wanted = await embedding.embed_query(self._work, key, model, query)
            if any(each and each.matrix.shape[1] != len(wanted) for each in vectors):
                raise StepFailed(notices.VECTORS_DIFFER())
        except StepFailed as failure:
            self._vectors = {}  # Later searches do not wait on a provider that is down.
            self._work.note(notices.SEARCH_WORDS_ONLY(cause=failure.cause))
            return None
        self._work.note(notices.SEARCH_HYBRID(model=model.id))
        self.hybrid = True
        return Meaning(wanted, vectors)

    async def _gather_vectors(self) -> dict[UUID, Vectors]:
        """A library's document is left out: only its owner's agreement sends it for embedding."""
        rows = await self._work.runtime.database.rows(_IN_A_LIBRARY, {"ids": list(self._documents)})
        if kept_back := {row["id"] for row in rows}:
            self._work.note(notices.SEARCH_WORDS_ONLY(cause=notices.IN_A_LIBRARY()))
        jobs = {
            id_: await embedding.ensure(self._work, id_) for id_ in self._documents if id_ not in kept_back
        }
        if self._patience_seconds:
            for started in filter(None, jobs.values()):
                await awaiting.try_again(self._work, started)
        deadline = time.monotonic() + self._patience_seconds
        gathered = {}
        for document_id, job_id in jobs.items():
            try:
                gathered[document_id] = await self._vectors_of(job_id, deadline)
            except StepFailed as failure:
                self._work.note(notices.SEARCH_WORDS_ONLY(cause=failure.cause))
        return {document_id: vectors for document_id, vectors in gathered.items() if len(vectors.pages)}

    async def _vectors_of(self, job_id: UUID | None, deadline: float) -> Vectors:
        if job_id is None or (state := await awaiting.ended(self._work, job_id, deadline)) is None:
            raise StepFailed(DOCUMENT_DELETED())
        if state.status not in ("completed", "partial"):
            raise StepFailed(state.failure or notices.STILL_EMBEDDING())
        return await VECTORS.get(job_id, lambda: embedding.load_vectors(self._work.runtime.database, job_id))


async def search_document(work: Work) -> PageHits:
    asked = DocumentQuery.model_validate(work.claim.input)
    document = await store.open_document(work.runtime.database, asked.document_id)
    searcher = Searcher(work, {asked.document_id: document})
    found = await searcher.search("query", asked.query, [asked.document_id], asked.limit)
    return PageHits(
        hits=tuple(hit for _, hit in found), hybrid=searcher.hybrid, diagnostics=tuple(work.notes)
    )
