"""The request jobs that write a file from one that was uploaded. Only the child process imports a writer."""

import asyncio
from collections.abc import Callable
from uuid import UUID

from conclave_analyst import store
from conclave_analyst.extraction.pages import Scan
from conclave_analyst.marking.notes import notes_for
from conclave_analyst.sandbox import FileRefused, Limits, run_limited
from conclave_shared.documents.marking import MARKING_SECONDS, MarkedFile, MarkingOrder
from conclave_shared.documents.redline import RedlineOrder
from conclave_shared.documents.templates import TEMPLATE_SECONDS, TemplateOrder
from conclave_shared.jobs.model import StepFailed
from conclave_shared.stages.work import Work
from conclave_shared.store.database import Row

_PAGES = "SELECT page, text, origin, scan FROM document_pages WHERE document_id = %(id)s ORDER BY page"

# The lane has many slots, since searches are light. Each of these is a process that holds a whole file.
_CHILDREN = asyncio.Semaphore(2)


async def mark_document(work: Work) -> MarkedFile:
    order = MarkingOrder.model_validate(work.claim.input)
    async with _CHILDREN:
        return await _written(_annotated, order, *await _upload(work, order.document_id))


async def write_redline(work: Work) -> MarkedFile:
    order = RedlineOrder.model_validate(work.claim.input)
    async with _CHILDREN:
        data, pages = await _upload(work, order.document_id) if order.document_id else (b"", [])
        return await _written(_redline, order, data, pages)


async def fill_template(work: Work) -> MarkedFile:
    async with _CHILDREN:
        order = TemplateOrder.model_validate(work.claim.input)
        return await _written(_on_template, order, seconds=TEMPLATE_SECONDS)


async def _upload(work: Work, document_id: UUID) -> tuple[bytes, list[Row]]:
    database = work.runtime.database
    return await store.read_file(database, document_id), await database.rows(_PAGES, {"id": document_id})


async def _written(
    write: Callable[..., bytes], *given: object, seconds: float = MARKING_SECONDS
) -> MarkedFile:
    try:
        return MarkedFile(content=await run_limited(write, *given, limits=Limits(seconds=seconds)))
    except FileRefused as refusal:
        raise StepFailed(refusal.reason) from None


def _annotated(order: MarkingOrder, data: bytes, pages: list[Row]) -> bytes:
    notes = notes_for(order.annotations, order.agents, order.language)
    texts = [page["text"] for page in pages]
    if order.format == "pdf":
        from conclave_analyst.marking.pdf import highlight_pdf

        return highlight_pdf(data, texts, _scans(pages), notes)
    from conclave_analyst.extraction.office.legacy import as_docx
    from conclave_analyst.marking.docx import comment_docx

    return comment_docx(as_docx(data), texts, notes)


def _redline(order: RedlineOrder, data: bytes, pages: list[Row]) -> bytes:
    if order.format == "pdf":
        from conclave_analyst.marking.redline_pdf import redline_pdf

        return redline_pdf(data, [page["text"] for page in pages], _scans(pages), order)
    from conclave_analyst.extraction.office.legacy import as_docx
    from conclave_analyst.marking.redline_docx import redline_docx

    if order.document_id is None:
        from conclave_analyst.marking.docx_of_text import docx_of_text

        data = docx_of_text(order.text, order.language)
    return redline_docx(as_docx(data), order)


def _on_template(order: TemplateOrder) -> bytes:
    from conclave_analyst.marking.template import on_template

    return on_template(order)


def _scans(pages: list[Row]) -> dict[int, Scan | None]:
    scanned = (page for page in pages if page["origin"] == "ocr" or page["scan"])
    return {page["page"]: page["scan"] and Scan.model_validate(page["scan"]) for page in scanned}
