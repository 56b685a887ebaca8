"""The request job that writes a marked copy of a document."""

import asyncio

from conclave_analyst import store
from conclave_analyst.extraction.pages import Scan
from conclave_analyst.marking.notes import notes_for
from conclave_analyst.sandbox import FileRefused, Limits, run_limited
from conclave_shared.documents.marking import MARKING_SECONDS, MarkedFile, MarkingOrder
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Row

_PAGES = "SELECT page, text, origin, scan FROM document_pages WHERE document_id = %(id)s ORDER BY page"

# The lane has many slots, since searches are light. Each of these is a process that holds a whole file.
_CHILDREN = asyncio.Semaphore(2)


async def mark_document(work: Work) -> MarkedFile:
    order = MarkingOrder.model_validate(work.claim.input)
    async with _CHILDREN:
        data = await store.read_file(work.runtime.database, order.document_id)
        pages = await work.runtime.database.rows(_PAGES, {"id": order.document_id})
        try:
            content = await run_limited(_write, order, data, pages, limits=Limits(seconds=MARKING_SECONDS))
        except FileRefused as refusal:
            raise StepFailed(refusal.reason) from None
    return MarkedFile(content=content)


def _write(order: MarkingOrder, data: bytes, pages: list[Row]) -> bytes:
    """Writers are imported here, so that only the child loads one."""
    notes = notes_for(order.annotations, order.agents, order.language)
    texts = [page["text"] for page in pages]
    if order.format == "pdf":
        from conclave_analyst.marking.pdf import highlight_pdf

        scanned = (page for page in pages if page["origin"] == "ocr" or page["scan"])
        scans = {page["page"]: page["scan"] and Scan.model_validate(page["scan"]) for page in scanned}
        return highlight_pdf(data, texts, scans, notes)
    from conclave_analyst.marking.docx import comment_docx

    return comment_docx(data, texts, notes)
