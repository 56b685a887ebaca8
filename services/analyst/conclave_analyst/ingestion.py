"""A document's job: from its uploaded bytes to pages that can be searched by words."""

import asyncio
import time

from conclave_analyst import embedding, notices, scanning, store
from conclave_analyst.extraction.extract import Progress, extract
from conclave_analyst.indexing import index
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import ExtractionProgress, Upload
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.store.database import despite_outage

MAX_SECONDS = 3_600
"""Apart from OCR, which has jobs of its own."""
PROGRESS_SECONDS = 0.5


async def ingest(work: Work) -> None:
    document_id = work.claim.job_id
    if not await store.is_indexed(work.runtime.database, document_id):
        try:
            async with asyncio.timeout(MAX_SECONDS):
                await _extract_and_index(work)
        except FileRefused as refusal:
            raise StepFailed(refusal.reason) from None
        except TimeoutError:
            raise StepFailed(notices.TOO_SLOW(seconds=MAX_SECONDS)) from None
    await embedding.ensure(work, document_id)


async def _extract_and_index(work: Work) -> None:
    database, document_id = work.runtime.database, work.claim.job_id
    name = Upload.model_validate(work.claim.input).name
    data = await store.read_file(database, document_id)
    extraction = await extract(name, data, _reporter(work), with_ocr=False)
    if waiting := scanning.awaiting_ocr(extraction):
        count = len(extraction.pages)
        await work.report(ExtractionProgress(pages_done=count - len(waiting), page_count=count))
        (outcome,) = (await scanning.with_scans_read(work, {document_id: extraction})).values()
        if isinstance(outcome, FileRefused):
            raise outcome
        extraction = outcome
    word_index = await index([page.text for page in extraction.pages])
    await despite_outage(lambda: store.save(database, document_id, extraction, word_index))


def _reporter(work: Work) -> Progress:
    due = 0.0

    async def report(pages_done: int, page_count: int) -> None:
        nonlocal due
        if time.monotonic() >= due or pages_done == page_count:
            due = time.monotonic() + PROGRESS_SECONDS
            await work.report(ExtractionProgress(pages_done=pages_done, page_count=page_count))

    return report
