"""Embeds the documents that a library's owner agreed to send. No page is sent twice."""

from collections.abc import AsyncIterator, Sequence
from itertools import islice
from uuid import UUID

import numpy as np

from conclave_analyst.embedding import BATCHES_AT_ONCE, STORED_FLOAT, Saved
from conclave_analyst.libraries.word_index import Place
from conclave_analyst.search.meaning import BATCH_CHUNKS, Floats, chunks, unit
from conclave_analyst.store import binary_rows
from conclave_shared.documents.libraries import LibraryEmbeddingOrder
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.llm.models import ModelSpec
from conclave_shared.stages.work import Work, together
from conclave_shared.store.database import Session, despite_outage

Batch = dict[Place, list[str]]
"""Whole pages, each as its passages."""

_PAGES = """
SELECT page, text FROM document_pages p WHERE document_id = %(id)s AND text <> '' AND NOT EXISTS (
    SELECT FROM library_vectors WHERE document_id = %(id)s AND model = %(model)s AND page = p.page
) ORDER BY page
"""
_SAVE = """
INSERT INTO library_vectors SELECT id, %(model)s, page, centre, vectors
FROM unnest(%(ids)s::uuid[], %(pages)s::integer[], %(centres)s::bytea[], %(vectors)s::bytea[])
     AS given (id, page, centre, vectors) JOIN documents USING (id) FOR KEY SHARE OF documents
ON CONFLICT DO NOTHING
"""
_DONE = """
INSERT INTO library_embedded SELECT id, %(model)s, library_id
FROM documents WHERE id = ANY(%(ids)s) FOR KEY SHARE
ON CONFLICT DO NOTHING
"""
_VECTORS = """
SELECT document_id, page, length(centre) AS width, vectors FROM library_vectors
JOIN unnest(%(ids)s::uuid[], %(pages)s::integer[]) AS wanted (document_id, page) USING (document_id, page)
WHERE model = %(model)s
"""


async def embed_library(work: Work) -> None:
    order = LibraryEmbeddingOrder.model_validate(work.claim.input)
    wave: list[Batch] = []
    async for batch in _batches(work.runtime.database, order):
        wave.append(batch)
        if len(wave) == BATCHES_AT_ONCE:
            await _embed_wave(work, order.model, wave)
            wave = []
    await _embed_wave(work, order.model, wave)
    work.on_finish(_DONE, {"ids": list(order.document_ids), "model": order.model.id})


async def cosines(session: Session, model: str, places: Sequence[Place], query: Floats) -> dict[Place, float]:
    """Of each page's closest passage. A page with no vectors of the query's size is absent."""
    params = {"ids": [id_ for id_, _ in places], "pages": [page for _, page in places], "model": model}
    return {
        (row["document_id"], row["page"]): float(
            (np.frombuffer(row["vectors"], STORED_FLOAT).reshape(-1, len(query)) @ query).max()
        )
        for row in await binary_rows(session, _VECTORS, params)
        if row["width"] == len(query) * np.dtype(STORED_FLOAT).itemsize
    }


async def _batches(session: Session, order: LibraryEmbeddingOrder) -> AsyncIterator[Batch]:
    batch: Batch = {}
    for document_id in order.document_ids:
        for row in await session.rows(_PAGES, {"id": document_id, "model": order.model.id}):
            passages = [text for _, text in islice(chunks([row["text"]]), BATCH_CHUNKS)]
            if sum(map(len, batch.values())) + len(passages) > BATCH_CHUNKS:
                yield batch
                batch = {}
            if passages:
                batch[document_id, row["page"]] = passages
    if batch:
        yield batch


async def _embed_wave(work: Work, model: ModelSpec, wave: Sequence[Batch]) -> None:
    for result in await together(_embed(work, model, batch) for batch in wave):
        if isinstance(result, StepFailed):
            raise result


async def _embed(work: Work, model: ModelSpec, batch: Batch) -> Saved:
    texts = [text for passages in batch.values() for text in passages]

    async def send(_: UUID) -> Paid[Saved]:
        reply = await work.runtime.models.embed(model, texts, data_collection=work.setup.data_collection)
        pages = np.split(unit(reply.vectors), np.cumsum([len(each) for each in batch.values()])[:-1])
        params = {
            "model": model.id,
            "ids": [document_id for document_id, _ in batch],
            "pages": [page for _, page in batch],
            "centres": [unit(each.mean(axis=0)).astype(STORED_FLOAT).tobytes() for each in pages],
            "vectors": [each.astype(STORED_FLOAT).tobytes() for each in pages],
        }
        await despite_outage(lambda: work.runtime.database.execute(_SAVE, params))
        return Paid(Saved(), reply.bill)

    key = "from/{}/{}".format(*next(iter(batch)))
    return await work.journal.call(
        key, Saved, Call("embedding", "analyst", model.id, {"passages": len(texts)}), send
    )
