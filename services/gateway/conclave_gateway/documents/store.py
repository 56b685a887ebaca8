from collections.abc import AsyncIterator
from itertools import count
from uuid import UUID, uuid4

from starlette.datastructures import UploadFile

from conclave_gateway.costs import known_cost
from conclave_gateway.documents import notices
from conclave_gateway.documents.schemas import Document, DocumentListing, DocumentPage
from conclave_gateway.limits.quota import check_quota
from conclave_gateway.problems import Refusal, not_found
from conclave_shared.compute.turns import Turns
from conclave_shared.documents.files import DOCUMENT_JOB, READER_VERSION, Upload
from conclave_shared.documents.libraries import READABLE, RESTORE_OLDER
from conclave_shared.jobs.transitions import NewJob, transition
from conclave_shared.stages.runtime import Runtime
from conclave_shared.store.database import Row, Session
from conclave_shared.values import Language
from conclave_shared.values.diagnostics import Diagnostic

PART_BYTES = 2**20
STORING = Turns(3, per_account=1)
"""Storing a file holds a connection throughout, and the pool has only a few."""

_READABLE = f"d.id = %(id)s AND {READABLE}"
_OWNED = "SELECT FROM documents WHERE id = %(id)s AND account_id = %(account)s"
_INSERT = """
INSERT INTO documents (id, account_id, name, size_bytes) VALUES (%(id)s, %(account)s, %(name)s, %(size)s)
"""
_INSERT_PART = "INSERT INTO document_files VALUES (%(id)s, %(part)s, %(data)s)"
_PART = "SELECT data FROM document_files WHERE document_id = %(id)s AND part = %(part)s"
_PAGE = """
SELECT page, text, origin, label,
       jsonb_path_query_array(
           coalesce(headings, '[]'), '$[*] ? (@.page == $n)', jsonb_build_object('n', page)
       ) AS headings
FROM document_pages LEFT JOIN document_indexes USING (document_id)
WHERE document_id = %(id)s AND page = %(page)s
"""
_STATE = f"SELECT j.status, j.failure, d.page_count FROM documents d JOIN jobs j USING (id) WHERE {_READABLE}"
_DOCUMENTS = """
SELECT d.*, j.status AS job_status, j.failure, s.progress, pages.*, embeddings.*
FROM documents d JOIN jobs j USING (id) LEFT JOIN stages s ON s.job_id = d.id,
LATERAL (
    SELECT coalesce(array_agg(page ORDER BY page) FILTER (WHERE origin = 'unread'), '{}') AS unread_pages,
           coalesce(array_agg(page ORDER BY page) FILTER (WHERE origin = 'ocr'), '{}') AS ocr_pages,
           coalesce(bool_or(origin = 'estimated'), false) AS estimated_pages
    FROM document_pages WHERE document_id = d.id
) pages,
LATERAL (
    SELECT (array_agg(status ORDER BY created_at DESC))[1] AS embedding_status,
           coalesce(sum(cost_usd), 0) AS cost_usd, coalesce(sum(unknown_cost_calls), 0) AS unknown_cost_calls
    FROM document_embeddings JOIN jobs ON jobs.id = job_id WHERE document_id = d.id
) embeddings
"""
_LISTED = """
WHERE d.account_id = %(account)s AND d.library_id IS NULL
  AND d.created_at < coalesce(%(before)s, 'infinity'::timestamptz)
ORDER BY d.created_at DESC LIMIT %(limit)s
"""
_EMBEDDING_JOBS = "SELECT job_id FROM document_embeddings WHERE document_id = %(id)s ORDER BY job_id"
# Searches, framings and annotated copies name the document, and hold some of its text.
_DELETE_REQUESTS = """
DELETE FROM jobs j USING stages s
WHERE j.account_id = %(account)s AND s.job_id = j.id AND s.lane = 'requests'
  AND strpos(j.input::text, %(id)s::text) > 0
"""
# A batch of OCR that ends locks itself, then its document: deletion keeps to that order.
_DELETE_OCR = "DELETE FROM jobs WHERE id IN (SELECT awaited_id FROM job_waits WHERE job_id = %(id)s)"
_EMBEDDING = {None: "none", "running": "running", "completed": "ready", "partial": "ready"}


def reading_job(account_id: UUID, name: str, revision: int) -> NewJob:
    upload = Upload(name=name)
    return NewJob(
        uuid4(), DOCUMENT_JOB, account_id, upload, revision, "analyst", "background", "document.uploaded"
    )


async def create(runtime: Runtime, account_id: UUID, name: str, file: UploadFile) -> UUID:
    """The file and its job are stored together or not at all."""
    job = reading_job(account_id, name, (await runtime.setups.current()).revision)
    async with STORING.taken(account_id), transition(runtime) as change:
        await check_quota(change.transaction, account_id, file.size or 0)
        await change.submit(job)
        await change.transaction.execute(
            _INSERT, {"id": job.id, "account": account_id, "name": name, "size": file.size}
        )
        for part in count():
            if not (data := await file.read(PART_BYTES)):
                break
            await change.transaction.execute(_INSERT_PART, {"id": job.id, "part": part, "data": data})
    return job.id


async def find(session: Session, account_id: UUID, document_id: UUID, language: Language) -> Document:
    if row := await session.first(
        f"{_DOCUMENTS} WHERE {_READABLE}", {"id": document_id, "account": account_id}
    ):
        return _document(row, language)
    raise not_found()


async def listed(
    session: Session, account_id: UUID, listing: DocumentListing, language: Language
) -> list[Document]:
    rows = await session.rows(_DOCUMENTS + _LISTED, vars(listing) | {"account": account_id})
    return [_document(row, language) for row in rows]


async def count_pages(session: Session, account_id: UUID, document_id: UUID) -> int:
    """Raises Refusal unless this account may read the document, and it is ready."""
    row = await session.first(_STATE, {"id": document_id, "account": account_id})
    if row is None:
        raise not_found()
    if row["failure"]:
        raise Refusal(409, Diagnostic.model_validate(row["failure"]))
    if row["status"] == "running":
        raise Refusal(409, notices.STILL_PROCESSING(), headers={"Retry-After": "1"})
    return int(row["page_count"])


async def read_page(session: Session, account_id: UUID, document_id: UUID, page: int) -> DocumentPage:
    page_count = await count_pages(session, account_id, document_id)
    row = await session.first(_PAGE, {"id": document_id, "page": page}) if 1 <= page <= page_count else None
    if row is None:
        raise Refusal(404, notices.NO_SUCH_PAGE(count=page_count))
    return DocumentPage.model_validate(row)


async def file_parts(session: Session, document_id: UUID) -> AsyncIterator[bytes]:
    for part in count():
        if (row := await session.first(_PART, {"id": document_id, "part": part})) is None:
            return
        yield row["data"]


async def delete(runtime: Runtime, account_id: UUID, document_id: UUID) -> None:
    """Stopping its jobs first releases the runs that wait for it, and ends any spending on it."""
    params = {"id": document_id, "account": account_id}
    async with transition(runtime) as change:
        if not await change.transaction.rows(_OWNED, params):
            raise not_found()
        await change.transaction.execute(_DELETE_OCR, params)
        await change.stop(document_id)
        for row in await change.transaction.rows(_EMBEDDING_JOBS, params):
            await change.stop(row["job_id"])
        await change.transaction.execute(_DELETE_REQUESTS, params)
        await change.transaction.execute(RESTORE_OLDER, params)
        await change.transaction.execute("DELETE FROM jobs WHERE id = %(id)s", params)


def _document(row: Row, language: Language) -> Document:
    failure = Diagnostic.model_validate(row["failure"]) if row["failure"] else None
    processing = row["job_status"] == "running"
    derived = {
        "status": "processing" if processing else "refused" if failure else "ready",
        "reason": failure and failure.text(language),
        "reason_code": failure and failure.code,
        "progress": row["progress"] if processing else None,
        "outdated": not (processing or failure) and row["reader_version"] < READER_VERSION,
        "embedding": _EMBEDDING.get(row["embedding_status"], "failed"),
        "cost_usd": known_cost(row),
    }
    return Document.model_validate(row | derived)
