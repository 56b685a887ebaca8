"""An exported answer, report or transcript as an HTTP response."""

from datetime import UTC
from typing import Literal

from fastapi import Response

from conclave_gateway.downloads import DOCX_MEDIA_TYPE, disposition
from conclave_gateway.exports.html import POLICY
from conclave_gateway.runs.schemas import Run

FileFormat = Literal["md", "html", "docx", "pdf"]

MEDIA_TYPES: dict[FileFormat, str] = {
    "md": "text/markdown",
    "html": "text/html",
    "docx": DOCX_MEDIA_TYPE,
    "pdf": "application/pdf",
}


def download(content: str | bytes, stem: str, run: Run, extension: FileFormat) -> Response:
    """The name carries the time at which the run began, in UTC, and no outside text."""
    name = f"{stem}-{run.created_at.astimezone(UTC):%Y%m%d-%H%M%S}.{extension}"
    headers = {
        **disposition(name),
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
    }
    return Response(content, media_type=MEDIA_TYPES[extension], headers=headers)
