"""Embeds a document once for each model, in a job of its own: nothing waits for it to search by words."""

import asyncio
from collections.abc import Sequence
from itertools import islice
from uuid import UUID, uuid4

import numpy as np
from pydantic import BaseModel

from conclave_analyst import store
from conclave_analyst.search import notices
from conclave_analyst.search.meaning import BATCH_CHUNKS, MAX_CHUNKS, Floats, Vectors, chunks, unit
from conclave_shared.jobs.call_rows import Call
from conclave_shared.jobs.journal import Paid
from conclave_shared.jobs.model import StepFailed
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.llm.messages import Embeddings
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.notices import CALL_TIMEOUT
from conclave_shared.stages.work import Work, together
from conclave_shared.store.database import Session, despite_outage
from conclave_shared.values import Frozen
from conclave_shared.values.calls import Bill, CallError

EMBEDDING_JOB = "document_embedding"
BATCHES_AT_ONCE = 4
QUERY_SECONDS = 10
STORED_FLOAT = "<f2"

_FIND = "SELECT job_id FROM document_embeddings WHERE document_id = %(document)s AND model = %(model)s"
_RESERVE = """
INSERT INTO document_embeddings SELECT %(job)s, id, %(model)s
FROM documents WHERE id = %(document)s FOR KEY SHARE
ON CONFLICT DO NOTHING
"""
_SAVE = """
INSERT INTO document_vectors SELECT job_id, %(batch)s, %(pages)s, %(vectors)s
FROM document_embeddings WHERE job_id = %(job)s FOR KEY SHARE
ON CONFLICT DO NOTHING
"""
_VECTORS = "SELECT pages, vectors FROM document_vectors WHERE job_id = %(job)s ORDER BY batch"


class EmbeddingOrder(Frozen):
    document_id: UUID
    model: ModelSpec


class Saved(BaseModel):
    """All that the journal keeps of a batch: its vectors go with the document when that is deleted."""


async def ensure(work: Work, document_id: UUID) -> UUID | None:
    """The document's embedding job, started if it is the first to ask. None without a model or a document."""
    if (model := work.setup.embedding_model) is None:
        return None
    params = {"job": (job_id := uuid4()), "document": document_id, "model": model.id}
    if row := await work.runtime.database.first(_FIND, params):
        return UUID(str(row["job_id"]))
    order = EmbeddingOrder(document_id=document_id, model=model)
    job = NewJob(
        job_id,
        EMBEDDING_JOB,
        work.claim.account_id,
        order,
        work.claim.setup_revision,
        "analyst",
        "runs",
        "document.uploaded",
    )
    async with transition(work.runtime) as change:
        if await change.transaction.execute(_RESERVE, params):
            await change.submit(job)
        row = await change.transaction.first(_FIND, params)
    return row["job_id"] if row else None


async def embed_document(work: Work) -> None:
    order = EmbeddingOrder.model_validate(work.claim.input)
    document = await store.open_document(work.runtime.database, order.document_id)
    passages = list(islice(chunks(document.texts), MAX_CHUNKS + 1))
    if len(passages) > MAX_CHUNKS:
        raise StepFailed(notices.TOO_LONG_TO_EMBED(limit=MAX_CHUNKS))
    batches = list(
        enumerate(passages[at : at + BATCH_CHUNKS] for at in range(0, len(passages), BATCH_CHUNKS))
    )
    for start in range(0, len(batches), BATCHES_AT_ONCE):
        wave = batches[start : start + BATCHES_AT_ONCE]
        results = await together(_embed_batch(work, order.model, *batch) for batch in wave)
        if failures := [result for result in results if isinstance(result, StepFailed)]:
            raise StepFailed(failures[0].cause, [step for failure in failures for step in failure.steps])


async def embed_query(work: Work, key: str, model: ModelSpec, query: str) -> Floats:
    """One short try, since words alone can serve. Raises StepFailed."""

    async def send(_: UUID) -> Paid[Embeddings]:
        try:
            async with asyncio.timeout(QUERY_SECONDS):
                reply = await work.runtime.models.embed(
                    model, [query], data_collection=work.setup.data_collection
                )
        except TimeoutError:
            raise CallError(CALL_TIMEOUT(model=model.id, seconds=QUERY_SECONDS), bill=Bill()) from None
        except CallError as error:
            raise CallError(error.cause, bill=error.bill) from None
        return Paid(reply, reply.bill)

    call = Call("embedding", "analyst", model.id, {"input": query})
    return unit((await work.journal.call(key, Embeddings, call, send)).vectors[0])


async def load_vectors(session: Session, job_id: UUID) -> Vectors:
    """Of a completed job. Raises StepFailed if its batches do not fit together."""
    rows = await store.binary_rows(session, _VECTORS, {"job": job_id})
    batches = [np.frombuffer(row["vectors"], STORED_FLOAT).reshape(len(row["pages"]), -1) for row in rows]
    if len({batch.shape[1] for batch in batches}) > 1:
        raise StepFailed(notices.VECTORS_DIFFER())
    pages = np.array([page for row in rows for page in row["pages"]], dtype=np.int32)
    return Vectors(pages, np.concatenate(batches or [np.empty((0, 0))], dtype=np.float32))


async def _embed_batch(work: Work, model: ModelSpec, number: int, batch: Sequence[tuple[int, str]]) -> Saved:
    pages, texts = [page for page, _ in batch], [text for _, text in batch]

    async def send(_: UUID) -> Paid[Saved]:
        reply = await work.runtime.models.embed(model, texts, data_collection=work.setup.data_collection)
        vectors = unit(reply.vectors).astype(STORED_FLOAT).tobytes()
        params = {"job": work.claim.job_id, "batch": number, "pages": pages, "vectors": vectors}
        await despite_outage(lambda: work.runtime.database.execute(_SAVE, params))
        return Paid(Saved(), reply.bill)

    shown = {"passages": len(texts), "first_page": pages[0] + 1, "last_page": pages[-1] + 1}
    return await work.journal.call(
        f"batch/{number}", Saved, Call("embedding", "analyst", model.id, shown), send
    )
