import asyncio
from uuid import UUID

from fastapi import APIRouter, Response

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import Context
from conclave_gateway.exports.downloads import FileFormat, download
from conclave_gateway.exports.html import html_file
from conclave_gateway.exports.markdown import markdown_file
from conclave_gateway.exports.notices import NOTHING_TO_EXPORT
from conclave_gateway.problems import Refusal
from conclave_gateway.runs.schemas import Run
from conclave_gateway.runs.store import load_run

router = APIRouter(prefix="/api/v1/runs", tags=["runs"])


@router.get("/{run_id}/export", response_class=Response)
async def export_answer(
    gateway: Context, account: Member, run_id: UUID, format: FileFormat = "md"
) -> Response:
    """The answer with its bibliography, its index and its reservations, as a file."""
    run = await load_run(gateway.database, account.id, run_id)
    if run.answer is None:
        raise Refusal(409, NOTHING_TO_EXPORT())
    return download(await asyncio.to_thread(_file, run, format), "conclave-answer", run, format)


def _file(run: Run, extension: FileFormat) -> str | bytes:
    if extension == "docx":
        from conclave_gateway.exports.docx import docx_file  # python-docx is slow to import.

        return docx_file(run)
    return html_file(run) if extension == "html" else markdown_file(run)
