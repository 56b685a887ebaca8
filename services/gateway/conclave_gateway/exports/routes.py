from typing import Literal
from uuid import UUID

from fastapi import APIRouter, Response

from conclave_gateway.accounts.access import Member
from conclave_gateway.computing import Compute
from conclave_gateway.context import Context, Gateway
from conclave_gateway.exports.downloads import FileFormat, download
from conclave_gateway.exports.html import html_file, html_fragment
from conclave_gateway.exports.markdown import joined, markdown_file
from conclave_gateway.exports.note import note_of
from conclave_gateway.exports.notices import NOTHING_TO_EXPORT
from conclave_gateway.exports.redline import redline_file
from conclave_gateway.exports.signing import date_of
from conclave_gateway.note_template.filling import on_template
from conclave_gateway.note_template.store import template_file
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run
from conclave_gateway.shares.reading import load_readable_run
from conclave_shared.compute.pools import in_thread
from conclave_shared.values import Frozen

router = APIRouter(prefix="/api/v1/runs", tags=["runs"])


class Copy(Frozen):
    markdown: str
    html: str


@router.get("/{run_id}/export", response_class=Response)
async def export_answer(
    gateway: Context,
    account: Member,
    compute: Compute,
    run_id: UUID,
    format: Literal[FileFormat, "redline"] = "md",
) -> Response:
    """The marked answer with its references, its check and its reservations, as a file.

    `redline` is the file that was checked, with its findings and every correction not rejected.
    """
    run = await _answered(gateway, account.id, run_id)
    if format == "redline":
        content, extension = await redline_file(gateway, account.id, run)
        return download(content, "conclave-redline", run, extension)
    file = await compute(_file, run, format)
    if format == "docx" and isinstance(file, bytes) and (template := await template_file(gateway.database)):
        file = await on_template(gateway, account.id, template, file, date_of(run))
    return download(file, "conclave-answer", run, format)


@router.get("/{run_id}/copy")
async def copy_answer(gateway: Context, account: Member, run_id: UUID) -> Copy:
    """What an export holds, without its title and footer, as text to paste."""
    return await in_thread(_copy, await _answered(gateway, account.id, run_id))


async def _answered(gateway: Gateway, account_id: UUID, run_id: UUID) -> Run:
    run = await load_readable_run(gateway.database, account_id, run_id)
    if run.answer is None:
        raise Refusal(409, NOTHING_TO_EXPORT())
    return run


def _copy(run: Run) -> Copy:
    note = note_of(run)
    return Copy(markdown=joined(note.answer), html=html_fragment(note))


def _file(run: Run, extension: FileFormat) -> str | bytes:
    note = note_of(run)
    if extension == "docx":
        from conclave_gateway.exports.docx import docx_file  # python-docx is slow to import.

        return docx_file(note)
    if extension == "pdf":
        from conclave_gateway.exports.pdf import pdf_file

        return pdf_file(note)
    return html_file(note) if extension == "html" else markdown_file(note)
