"""OCR in batches of pages. Each batch is a job that any analyst takes, and each page is stored once read."""

from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from uuid import UUID, uuid4

from conclave_analyst import store
from conclave_analyst.extraction.extract import Extraction, checked, recognise_pages
from conclave_analyst.extraction.pages import Page
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import OCR_JOB, ExtractionProgress
from conclave_shared.jobs.deferring import defer
from conclave_shared.jobs.transitions import NewJob
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Session, despite_outage, jsonb
from conclave_shared.values import Frozen

BATCH_PAGES = 4
"""Each batch loads the whole file, and another account's scan waits for one batch to end."""

_HAS_WAITED = "SELECT FROM job_waits WHERE job_id = %(job)s LIMIT 1"
_FORGET_BATCHES = "DELETE FROM jobs WHERE id IN (SELECT awaited_id FROM job_waits WHERE job_id = %(job)s)"
_READ = "SELECT page, content FROM recognised_pages WHERE document_id = %(id)s AND content IS NOT NULL"
_STATE = """
SELECT name, ARRAY(SELECT page FROM recognised_pages WHERE document_id = d.id) AS done
FROM documents d JOIN jobs USING (id) WHERE id = %(id)s AND status = 'running'
"""
_SAVE = """
INSERT INTO recognised_pages SELECT id, %(page)s, %(content)s FROM documents WHERE id = %(id)s FOR KEY SHARE
ON CONFLICT DO NOTHING
"""
_ADVANCE = """
UPDATE stages
SET progress = jsonb_set(progress, '{pages_done}', to_jsonb((progress -> 'pages_done')::integer + 1))
WHERE job_id = %(id)s AND state = 'waiting'
"""
# Among accounts with as many batches running, claims favour the longest wait: a backlog would always win.
_TO_THE_BACK = """
WITH queued AS MATERIALIZED (
    SELECT job_id, queued_at FROM stages
    WHERE name = 'analyst' AND lane = 'scans' AND state = 'ready' AND account_id = %(account)s
    FOR NO KEY UPDATE SKIP LOCKED
)
UPDATE stages s SET queued_at = s.queued_at + (clock_timestamp() - (SELECT min(queued_at) FROM queued))
FROM queued WHERE s.job_id = queued.job_id AND s.name = 'analyst'
"""


class Batch(Frozen):
    document_id: UUID
    pages: tuple[int, ...]


def awaiting_ocr(extraction: Extraction) -> list[int]:
    return [number for number, page in enumerate(extraction.pages, 1) if page.awaits_ocr]


async def with_scans_read(
    work: Work, extractions: Mapping[UUID, Extraction]
) -> dict[UUID, Extraction | FileRefused]:
    """Of documents extracted without OCR. Call it once for a job, with all of them.

    If some pages await OCR, the first call orders it and halts the stage, which runs again when that is done.
    A page whose batch failed stays unread.
    """
    database, claim = work.runtime.database, work.claim
    batches = [
        Batch(document_id=document_id, pages=pages[at : at + BATCH_PAGES])
        for document_id, extraction in extractions.items()
        for pages in [awaiting_ocr(extraction)]
        for at in range(0, len(pages), BATCH_PAGES)
    ]
    if not batches:
        return dict(extractions)
    if not await database.rows(_HAS_WAITED, {"job": claim.job_id}):
        await defer(work.runtime, claim, [_job(work, batch) for batch in batches])
    work.on_finish(_FORGET_BATCHES, {"job": claim.job_id})
    return {id: await _completed(database, id, extraction) for id, extraction in extractions.items()}


async def recognise_batch(work: Work) -> None:
    batch, database = Batch.model_validate(work.claim.input), work.runtime.database
    document = {"id": batch.document_id}
    await database.execute(_TO_THE_BACK, {"account": work.claim.account_id})
    if (state := await database.first(_STATE, document)) is None:
        return
    numbers = [number for number in batch.pages if number not in state["done"]]
    data = await store.read_file(database, batch.document_id)
    async with aclosing(recognise_pages(state["name"], data, numbers)) as pages:
        for done, number in enumerate(numbers):
            await work.report(ExtractionProgress(pages_done=done, page_count=len(numbers)))
            page = await anext(pages)
            saved = document | {"page": number, "content": page and jsonb(page)}
            if await despite_outage(partial(database.execute, _SAVE, saved)):
                await database.execute(_ADVANCE, document)


def _job(work: Work, batch: Batch) -> NewJob:
    owner, revision = work.claim.account_id, work.claim.setup_revision
    return NewJob(uuid4(), OCR_JOB, owner, batch, revision, "analyst", "scans", "document.uploaded")


async def _completed(session: Session, document_id: UUID, extraction: Extraction) -> Extraction | FileRefused:
    pages = list(extraction.pages)
    for row in await session.rows(_READ, {"id": document_id}) if awaiting_ocr(extraction) else ():
        pages[row["page"] - 1] = Page.model_validate(row["content"])
    try:
        return checked(replace(extraction, pages=pages))
    except FileRefused as refusal:
        return refusal
