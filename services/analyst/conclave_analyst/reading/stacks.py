"""A run's libraries. Their pages are fetched one by one, and a document is labelled when it is first read.

Every search and every fetch checks the account's rights, and is a step of the journal: a replay gives the
same labels, whatever has become of the library.
"""

import re
from collections.abc import Iterable, Sequence
from uuid import UUID

from conclave_analyst.libraries import notices
from conclave_analyst.libraries.searching import LibrarySearch
from conclave_analyst.reading.corpus import Corpus
from conclave_shared.documents.files import MAX_QUERY_CHARACTERS, Origin
from conclave_shared.documents.libraries import READABLE, LibraryHit, LibraryHits
from conclave_shared.runs.reading import LibraryReach, Reading
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen
from conclave_shared.values.material import AttachedDocument

HITS_PER_SEARCH = 8
PAGES_PER_DOCUMENT = 2

_HANDLE = re.compile(r"\bL\d+(?= p\.)")
_FETCH = f"""
SELECT d.id, d.name, d.library_id,
       ARRAY(SELECT origin FROM document_pages WHERE document_id = d.id ORDER BY page) AS origins,
       (SELECT coalesce(jsonb_object_agg(page, text), '{{}}') FROM document_pages
        WHERE document_id = d.id AND page = ANY(%(pages)s) AND text <> '') AS texts
FROM documents d WHERE d.id = %(id)s AND {READABLE}
"""
_UNSEARCHED = """
SELECT count(*) FILTER (WHERE status = 'running') AS processing,
       count(*) FILTER (WHERE status <> 'running') AS refused
FROM documents JOIN jobs USING (id) WHERE library_id = ANY(%(ids)s) AND NOT searchable
"""


class Searched(Frozen):
    result: LibraryHits
    allowed: tuple[UUID, ...]


class Excerpt(Frozen):
    id: UUID
    name: str
    library_id: UUID | None
    origins: tuple[Origin, ...]
    """Of all its pages."""
    texts: dict[int, str]


class Fetched(Frozen):
    excerpt: Excerpt | None
    """None once the document is deleted, or no longer shared."""


class Unsearched(Frozen):
    processing: int
    refused: int


class Stacks:
    def __init__(self, run: RunContext) -> None:
        self._work, self._libraries = run.work, run.input.libraries
        self._thread = run.input.thread
        self._labelled = {each.id: each for each in run.record.documents}
        self._named_before = len(self._labelled)
        self._handles: dict[UUID, str] = {}
        self._names: dict[UUID, str] = {}
        self._read: set[UUID] = set()
        self.searched = 0

    @property
    def names(self) -> list[str]:
        return [library.name for library in self._libraries]

    async def search(
        self, key: str, query: str, among: Sequence[UUID] = (), *, by_meaning: bool = True
    ) -> Sequence[LibraryHit]:
        """`key` itself belongs to the call that embeds the query."""
        query = query[:MAX_QUERY_CHARACTERS]
        per_document = HITS_PER_SEARCH if among else PAGES_PER_DOCUMENT

        async def search() -> Searched:
            made = LibrarySearch(self._work, key, query, HITS_PER_SEARCH, per_document, among, by_meaning)
            result = await made.of([library.id for library in self._libraries])
            return Searched(result=result, allowed=tuple(made.allowed))

        request = {"query": query, "among": among}
        searched = await self._work.journal.step(f"{key}/found", Searched, search, request=request)
        self.account_for(searched)
        for hit in searched.result.hits:
            self._handles.setdefault(hit.document_id, f"L{len(self._handles) + 1}")
            self._names[hit.document_id] = hit.name
        return searched.result.hits

    def account_for(self, searched: Searched) -> None:
        self.searched = max(self.searched, searched.result.searched)
        lost = (each for each in self._libraries if each.id not in searched.allowed)
        for note in (*searched.result.diagnostics, *(notices.WITHDRAWN(name=each.name) for each in lost)):
            self._work.note(note)

    def listing(self, hits: Iterable[LibraryHit]) -> str:
        return "\n".join(
            f"[{self._reference(hit.document_id)} p. {hit.page}] {hit.name} ({hit.page_count} pages): "
            + hit.snippet
            for hit in hits
        )

    def meant_by(self, reference: str, corpus: Corpus) -> UUID | None:
        """The document to fetch from, if the model names one by its handle, its label or its name."""
        wanted = reference.strip(" []").casefold()
        first_word = next(iter(wanted.split()), "").rstrip(",:")
        if by_handle := [id_ for id_, handle in self._handles.items() if handle.casefold() == first_word]:
            return by_handle[0]
        if labels := corpus.labels_for(reference):
            in_part = len(labels) == 1 and labels[0] in corpus.in_part
            return (
                next(id_ for id_, label in corpus.labels.items() if label == labels[0]) if in_part else None
            )
        by_name = [id_ for id_, name in self._names.items() if name.casefold() == wanted]
        return by_name[0] if len(by_name) == 1 else None

    async def fetch(self, key: str, document_id: UUID, pages: Sequence[int]) -> Excerpt | None:
        params = {"id": document_id, "pages": [page for page in pages if 0 < page < 2**31]}

        async def read() -> Fetched:
            account = {"account": self._work.claim.account_id}
            row = await self._work.runtime.database.first(_FETCH, params | account)
            return Fetched.model_validate({"excerpt": row})

        return (await self._work.journal.step(key, Fetched, read, request=params)).excerpt

    async def add(self, corpus: Corpus, excerpt: Excerpt | None) -> Corpus:
        """An excerpt with no text gets no label."""
        if excerpt is None or not excerpt.texts:
            return corpus
        new = AttachedDocument(id=excerpt.id, label=f"D{len(self._labelled) + 1}", name=excerpt.name)
        document = self._labelled.setdefault(excerpt.id, new)
        if any(library.id == excerpt.library_id for library in self._libraries):
            self._read.add(excerpt.id)
        return await self._work.compute(corpus.with_pages, document, excerpt.origins, excerpt.texts)

    async def add_recalled(self, corpus: Corpus) -> Corpus:
        """The pages that earlier answers of the conversation cited, in documents that are not attached."""
        if thread := self._thread:
            for each in thread.documents:
                pages = [page.page for page in thread.pages if page.document == each.label]
                corpus = await self.add(corpus, await self.fetch(f"recalled/{each.label}", each.id, pages))
        return corpus

    async def add_best(self, corpus: Corpus, places: Iterable[tuple[UUID, int]]) -> Corpus:
        pages: dict[UUID, list[int]] = {}
        for document_id, page in places:
            pages.setdefault(document_id, []).append(page)
        for number, (document_id, own) in enumerate(pages.items(), 1):
            corpus = await self.add(corpus, await self.fetch(f"best/{number}", document_id, own))
        return corpus

    def relabel(self, text: str) -> str:
        """A handle becomes its document's label, once it has one."""
        labels = {handle: self._reference(id_) for id_, handle in self._handles.items()}
        return _HANDLE.sub(lambda found: labels.get(found[0], found[0]), text)

    async def report(self, reading: Reading, corpus: Corpus) -> Reading:
        """Says how far the libraries were searched, and what of them could not be."""

        async def count() -> Unsearched:
            ids = [library.id for library in self._libraries]
            return Unsearched.model_validate(await self._work.runtime.database.one(_UNSEARCHED, {"ids": ids}))

        unsearched = await self._work.journal.step("unsearched", Unsearched, count)
        reach = LibraryReach(searched=self.searched, read=len(self._read))
        for note in (
            *corpus.caveats(),
            unsearched.processing and notices.STILL_FILLING(count=unsearched.processing),
            unsearched.refused and notices.SOME_REFUSED(count=unsearched.refused),
            notices.REACH(**vars(reach)),
        ):
            if note:
                self._work.note(note)
        documents = tuple(self._labelled.values())[self._named_before :]
        return reading.model_copy(update={"documents": documents, "libraries": reach})

    def _reference(self, document_id: UUID) -> str:
        labelled = self._labelled.get(document_id)
        return labelled.label if labelled else self._handles[document_id]
