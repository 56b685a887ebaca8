"""Each analyst's own index of a library, brought in line with PostgreSQL before every search."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from uuid import UUID

import numpy as np

from conclave_analyst.embedding import STORED_FLOAT
from conclave_analyst.libraries import stored_terms
from conclave_analyst.libraries.centres import Centres
from conclave_analyst.libraries.word_index import LibraryWords
from conclave_analyst.store import binary_rows
from conclave_shared.compute.pools import Threads
from conclave_shared.compute.turns import ON_BEHALF_OF
from conclave_shared.store.database import Database, Params, Session

MAX_OPEN = 32
IDLE_SECONDS = 3_600
PAGES_AT_ONCE = 1_000

_THREADS = Threads("library-index")
"""Apart from the stage's own, so that indexing a library delays none of its owner's runs."""

_SEARCHABLE = "SELECT id, page_count FROM documents WHERE library_id = %(library)s AND searchable"
_EMBEDDED = """
SELECT document_id AS id, (SELECT page_count FROM documents WHERE id = document_id)
FROM library_embedded WHERE library_id = %(library)s AND model = %(model)s
"""
_FINGERPRINT = "SELECT sum(uuid_hash_extended(id, 0)) AS fingerprint FROM ({}) ids"
_CENTRES = """
SELECT document_id, page, centre FROM library_vectors WHERE document_id = ANY(%(ids)s) AND model = %(model)s
"""


@dataclass
class Mirror:
    """The documents that a structure holds, as against those that a query lists."""

    sql: str
    params: Params
    held: set[UUID] = field(default_factory=set)
    fingerprint: object = None

    async def follow(
        self,
        session: Session,
        add: Callable[[Sequence[UUID]], Awaitable[None]],
        remove: Callable[[Collection[UUID]], None],
    ) -> None:
        fingerprint = (await session.one(_FINGERPRINT.format(self.sql), self.params))["fingerprint"]
        if fingerprint == self.fingerprint:
            return
        listed = {row["id"]: row["page_count"] for row in await session.rows(self.sql, self.params)}
        await _THREADS.run(ON_BEHALF_OF.get(), remove, self.held.difference(listed))
        self.held.intersection_update(listed)
        for some in _in_groups({id_: pages for id_, pages in listed.items() if id_ not in self.held}):
            await add(some)
            self.held.update(some)
        self.fingerprint = fingerprint


class LibraryIndex:
    def __init__(self, library_id: UUID) -> None:
        self.words = LibraryWords()
        self._library_id = library_id
        self._searchable = Mirror(_SEARCHABLE, {"library": library_id})
        self._embedded: dict[str, tuple[Mirror, Centres]] = {}
        self._changing = asyncio.Lock()

    async def refresh(self, database: Database) -> int:
        """Returns how many documents can be searched."""

        async def add(ids: Sequence[UUID]) -> None:
            await _THREADS.run(ON_BEHALF_OF.get(), self.words.add, await stored_terms.load(database, ids))

        async with self._changing:
            await self._searchable.follow(database, add, self.words.remove)
            if self.words.changed:
                await _THREADS.run(ON_BEHALF_OF.get(), self.words.commit)
            return len(self._searchable.held)

    async def refresh_meaning(self, session: Session, model: str) -> tuple[Centres, int]:
        """Also returns how many documents have vectors of this model."""
        params = {"library": self._library_id, "model": model}
        mirror, centres = self._embedded.setdefault(model, (Mirror(_EMBEDDED, params), Centres()))

        async def add(ids: Sequence[UUID]) -> None:
            rows = await binary_rows(session, _CENTRES, {"ids": list(ids), "model": model})
            vectors = {
                (row["document_id"], row["page"]): np.frombuffer(row["centre"], STORED_FLOAT) for row in rows
            }
            sizes = {len(vector) for vector in vectors.values()}
            if len(sizes) == 1 and centres.fits(*sizes):
                centres.add(list(vectors), np.array(list(vectors.values()), dtype=np.float32))

        async with self._changing:
            await mirror.follow(session, add, centres.remove)
            return centres, len(mirror.held)


_OPEN: dict[UUID, tuple[LibraryIndex, asyncio.TimerHandle]] = {}


def index_of(library_id: UUID) -> LibraryIndex:
    """The indexes used least recently are dropped, and so is one that nobody has used for a while."""
    index = _drop(library_id) or LibraryIndex(library_id)
    _OPEN[library_id] = index, asyncio.get_running_loop().call_later(IDLE_SECONDS, _drop, library_id)
    if len(_OPEN) > MAX_OPEN:
        _drop(next(iter(_OPEN)))
    return index


def _drop(library_id: UUID) -> LibraryIndex | None:
    if library_id not in _OPEN:
        return None
    index, timer = _OPEN.pop(library_id)
    timer.cancel()
    return index


def _in_groups(page_counts: Mapping[UUID, int]) -> Iterator[Sequence[UUID]]:
    """By pages, so that memory is bounded however long the documents are."""
    ends = zip(page_counts, accumulate(page_counts.values()), strict=True)
    for _, group in groupby(ends, key=lambda each: each[1] // PAGES_AT_ONCE):
        yield [id_ for id_, _ in group]
